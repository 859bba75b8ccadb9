// Builds this platform's installers into dist/. Arguments go to electron-builder.
import { ensureBuilt, run, tool } from '../project.js';

ensureBuilt();
run(process.execPath, [tool('electron-builder'), '--publish', 'never', ...process.argv.slice(2)]);
