import { ensureBuilt } from './project.js';

ensureBuilt();
// npm runs scripts in the package's folder, but a file is named from where the GM stands.
process.chdir(process.env.INIT_CWD ?? '.');
await import(new URL('../bin/scarbook.js', import.meta.url).href);
