import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { run, tool } from './project.js';

const PROGRAMS = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser'];

function* candidates() {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  for (const program of PROGRAMS) for (const folder of PATH.split(delimiter)) yield join(folder, program);
  for (const name of ['Google Chrome', 'Chromium']) yield `/Applications/${name}.app/Contents/MacOS/${name}`;
  for (const folder of [PROGRAMFILES, LOCALAPPDATA]) {
    if (folder) yield join(folder, 'Google/Chrome/Application/chrome.exe');
  }
  yield createRequire(import.meta.url)('playwright-core').chromium.executablePath();
}

/** @returns {string | undefined} The browser named by `SCARBOOK_CHROMIUM`, or else the first one installed. */
export function findChromium() {
  if (process.env.SCARBOOK_CHROMIUM) return process.env.SCARBOOK_CHROMIUM;
  for (const path of candidates()) if (existsSync(path)) return path;
  return undefined;
}

const isRootOnDebian = () =>
  process.getuid?.() === 0 &&
  existsSync('/etc/os-release') &&
  /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

export function ensureChromium() {
  if (findChromium()) return;
  console.error('Installing Chromium…');
  if (isRootOnDebian()) {
    // A bare container lacks the browser's libraries too, and Debian's package brings them.
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    run('apt-get', ['update', '-qq'], { env });
    run('apt-get', ['install', '-qq', '-y', '--no-install-recommends', 'chromium', 'fonts-liberation'], { env });
  } else {
    run(process.execPath, [tool('@playwright/test', 'playwright'), 'install', '--no-shell', 'chromium']);
  }
}
