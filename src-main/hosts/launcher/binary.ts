import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';

/** Its message is a clause: why there can be no desktop window here. */
export class Unavailable extends Error {
  get notice(): string {
    return `No desktop window (${this.message}), so Scarbook will use your browser.`;
  }
}

/** Editors built on Electron leave this variable in their terminals, and it would turn ours into plain Node. */
export function electronEnvironment(): NodeJS.ProcessEnv {
  const { ELECTRON_RUN_AS_NODE: _, ...rest } = process.env;
  return rest;
}

const RELEASES = 'https://github.com/electron/electron/releases';
const ANSWER_MS = 4000;
const DOWNLOAD_MS = 15 * 60_000;

function packageFolder(): string | undefined {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  } catch {
    return undefined;
  }
}

/** Looks on the disk only: importing `electron` would start a download that has no time limit. */
export function installedElectron(folder = packageFolder()): string | undefined {
  if (!folder || !existsSync(join(folder, 'path.txt'))) return undefined;
  const binary = join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8'));
  return existsSync(binary) ? binary : undefined;
}

export function whyNoWindow(): string | undefined {
  if (process.platform !== 'linux') return undefined;
  if (!process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) return 'there is no display';
  if (process.getuid?.() === 0) return 'Electron does not run sandboxed as root';
  return undefined;
}

/** Any answer counts, and so does a configured proxy, which Node's `fetch` cannot ask but the installer can. */
async function releasesAnswer(): Promise<boolean> {
  if (process.env.ELECTRON_GET_USE_PROXY) return true;
  const address = process.env.ELECTRON_MIRROR ?? process.env.npm_config_electron_mirror ?? RELEASES;
  return fetch(address, { method: 'HEAD', signal: AbortSignal.timeout(ANSWER_MS) }).then(
    () => true,
    () => false,
  );
}

/** Electron's package holds no binary: its installer fetches one, once, and would wait for ever on a silent network. */
export async function downloadElectron(folder: string): Promise<void> {
  const failed = new Unavailable('Electron could not be downloaded');
  if (!(await releasesAnswer())) throw failed;
  console.error('Fetching Electron for the desktop window. This happens once.');
  await promisify(execFile)(process.execPath, [join(folder, 'install.js')], { timeout: DOWNLOAD_MS }).catch(() => {
    throw failed;
  });
}

export async function findElectron(): Promise<string> {
  const obstacle = whyNoWindow();
  if (obstacle) throw new Unavailable(obstacle);
  const folder = packageFolder();
  if (folder && !installedElectron(folder)) await downloadElectron(folder);
  const binary = installedElectron(folder);
  if (!binary) throw new Unavailable('Electron is not installed');
  return binary;
}
