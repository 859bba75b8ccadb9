// The set-up that every npm script does for itself. It runs before anything is installed, so it uses Node alone.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** Found through the package's own name, which still works from a bundled script. */
export const ROOT = dirname(createRequire(import.meta.url).resolve('scarbook/package.json'));

const NPM_ON_WINDOWS = join(dirname(process.execPath), 'node_modules/npm/bin/npm-cli.js');
const SOURCES = ['shared', 'src-main', 'src-renderer', 'build', 'docs', 'scripts/manual'];
const BUILD_INPUTS = [
  ...SOURCES,
  'electron.vite.config.ts',
  'scripts/build-time.ts',
  'scripts/licences.ts',
  'package.json',
  'LICENSE',
];
const BUILD_OUTPUTS = ['out/main/cli.cjs', 'out/preload/index.cjs', 'out/renderer/index.html'];

/** @param {string} folder */
export const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/**
 * The script behind a dependency's program. Its link in `.bin` would need a shell on Windows.
 * @param {string} name
 * @param {string} [program]
 */
export function tool(name, program = name) {
  const folder = join(ROOT, 'node_modules', name);
  const { bin } = manifestOf(folder);
  return join(folder, typeof bin === 'string' ? bin : bin[program]);
}

/**
 * Runs a program in the foreground. If it fails, so does this process.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function npm(args, options) {
  // Yarn and pnpm set this too, to themselves.
  const { npm_execpath: running = '' } = process.env;
  if (running.endsWith('npm-cli.js')) run(process.execPath, [running, ...args], options);
  // There `npm` is a batch file, which would need a shell.
  else if (process.platform === 'win32') run(process.execPath, [NPM_ON_WINDOWS, ...args], options);
  else run('npm', args, options);
}

/**
 * An outer `npm install -g` or `npm pack --dry-run` hands its settings down, and this must be a real, local install.
 * @param {string[]} args
 * @param {string} [folder]
 */
export function installLocally(args, folder = ROOT) {
  const local = ['--global=false', '--location=project', '--dry-run=false', '--prefix', folder];
  const quiet = ['--no-audit', '--no-fund', '--loglevel=error'];
  npm([...args, '--ignore-scripts', ...local, ...quiet], { cwd: folder, stdio: ['ignore', 2, 2] });
}

/** Every version in package.json is exact, so comparing them is enough. */
export function ensureDependencies() {
  const installed = Object.entries(manifestOf(ROOT).devDependencies).every(([name, version]) => {
    const folder = join(ROOT, 'node_modules', name);
    return existsSync(join(folder, 'package.json')) && manifestOf(folder).version === version;
  });
  if (installed) return;
  console.error('Installing dependencies…');
  installLocally(['ci', '--include=dev']);
}

/**
 * @param {string} path
 * @returns {number}
 */
function lastChange(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  const inside = stats?.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : [];
  return Math.max(stats?.mtimeMs ?? 0, ...inside);
}

export function ensureBuilt() {
  // The build's tools need this, and Node 21 and early 22 lack it.
  if (!process.features.require_module) {
    console.error(
      `Scarbook needs Node 20.19, or 22.12 or later, and this is ${process.versions.node}. See nodejs.org.`,
    );
    process.exit(1);
  }
  ensureDependencies();
  /** @param {string[]} paths */
  const times = (paths) => paths.map((path) => lastChange(join(ROOT, path)));
  if (Math.min(...times(BUILD_OUTPUTS)) > Math.max(...times(BUILD_INPUTS))) return;
  console.error('Building Scarbook…');
  const env = { ...process.env, NODE_ENV: 'production' };
  run(process.execPath, [tool('electron-vite'), 'build', '--logLevel', 'warn'], { env, stdio: ['ignore', 2, 2] });
}
