// Runs a TypeScript script: `node scripts/run.js [--browser] FILE [ARGUMENT...]`.
// It is bundled first, as the product is, so it can import any source and a benchmark times what ships.
import { join, resolve } from 'node:path';
import { ensureChromium } from './chromium.js';
import { ensureBuilt, ROOT, run } from './project.js';

const words = process.argv.slice(2);
const needsBrowser = words[0] === '--browser';
const [script = '', ...args] = words.slice(needsBrowser ? 1 : 0);

ensureBuilt();
if (needsBrowser) ensureChromium();

// Vite sets NODE_ENV for its build, and the script is not to inherit that.
const env = { ...process.env };
const { build, loadConfigFromFile } = await import('vite');
const loaded = await loadConfigFromFile({ command: 'build', mode: 'production' }, join(ROOT, 'vitest.config.ts'));
const outDir = join(ROOT, '.cache', script.replace(/\W+/g, '-'));
await build({
  ...loaded?.config,
  configFile: false,
  root: ROOT,
  logLevel: 'warn',
  build: {
    ssr: resolve(ROOT, script),
    target: 'node20',
    outDir,
    rolldownOptions: { output: { entryFileNames: 'main.js' } },
  },
});
run(process.execPath, ['--expose-gc', join(outDir, 'main.js'), ...args], { env });
