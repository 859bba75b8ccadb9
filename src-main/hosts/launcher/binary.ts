import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';

/** Why there can be no desktop window here, as a clause for the launcher's one line. */
export class Unavailable extends Error {}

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

const releasesAnswer = () =>
  fetch(process.env.ELECTRON_MIRROR ?? RELEASES, { method: 'HEAD', signal: AbortSignal.timeout(ANSWER_MS) }).then(
    () => true,
    () => false,
  );

/** Electron's package holds no binary: its installer fetches one, once. */
export async function downloadElectron(folder: string, reachable = releasesAnswer): Promise<void> {
  // Out of reach, the installer still gets a moment, since it may have the download in its cache.
  const online = await reachable();
  if (online) console.error('Fetching Electron for the desktop window. This happens once.');
  await promisify(execFile)(process.execPath, [join(folder, 'install.js')], {
    timeout: online ? DOWNLOAD_MS : ANSWER_MS,
  }).catch(() => {
    throw new Unavailable('Electron could not be downloaded');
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
