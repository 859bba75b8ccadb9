// Electron's own installer, with a local mirror that serves a made-up archive.
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ROOT } from '../../../scripts/project.js';
import { scratchFolder } from '../../storage/testing/files';
import { installedElectron } from './binary';
import { downloadElectron } from './download';

const ARCHIVE = zipSync({ electron: randomBytes(2e6) }, { level: 0 });
const whole = (response: ServerResponse) => response.setHeader('content-length', ARCHIVE.length).end(ARCHIVE);

async function mirror(answer: (response: ServerResponse) => unknown) {
  const server = createServer((_request, response) => answer(response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => void server.close().closeAllConnections();
  onTestFinished(close);

  const folder = scratchFolder();
  const sum = createHash('sha256').update(ARCHIVE).digest('hex');
  fs.copyFileSync(join(ROOT, 'node_modules/electron/install.js'), join(folder, 'install.js'));
  fs.writeFileSync(join(folder, 'package.json'), '{"version":"45.0.0"}');
  fs.writeFileSync(join(folder, 'checksums.json'), JSON.stringify({ 'electron-v45.0.0-linux-x64.zip': sum }));
  const settings = {
    NODE_PATH: join(ROOT, 'node_modules'),
    // Of the ways to name a mirror, this one comes first.
    npm_config_electron_mirror: `http://127.0.0.1:${(server.address() as any).port}/`,
    electron_config_cache: join(folder, 'cache'),
    ELECTRON_GET_USE_PROXY: '',
    ELECTRON_INSTALL_PLATFORM: 'linux',
    ELECTRON_INSTALL_ARCH: 'x64',
  };
  for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value);
  const said: string[] = [];
  vi.spyOn(console, 'error').mockImplementation((line) => said.push(line));
  return { folder, said, close };
}

test('a download shows its progress, and the next install needs no network', async () => {
  const { folder, said, close } = await mirror(whole);
  expect(installedElectron(folder)).toBeUndefined();
  await downloadElectron(folder);
  expect(installedElectron(folder)).toBe(join(folder, 'dist/electron'));
  expect(said[0]).toContain('Fetching Electron');
  expect(said.slice(-2)).toEqual([expect.stringMatching(/^ {2}\d0% of 2 MB$/), '  100% of 2 MB']);

  close();
  said.length = 0;
  fs.rmSync(join(folder, 'dist'), { recursive: true });
  await downloadElectron(folder);
  expect([installedElectron(folder), said]).toEqual([join(folder, 'dist/electron'), []]);
});

test.each<[string, (response: ServerResponse) => unknown, RegExp, number?]>([
  ['refuses', (response) => response.writeHead(403).end(), /Response code 403/],
  ['sends something else', (response) => response.end('Sign in to the hotel’s network'), /checksum/],
  ['hangs up', (response) => response.destroy(), /other side closed|ECONNRESET/],
  ['never answers', () => undefined, /127\.0\.0\.1:\d+ sent nothing for 0\.3 seconds/, 300],
  ['stops half-way', (response) => response.write('PK'), /sent nothing for 0\.3 seconds/, 300],
])('a mirror that %s is named as the cause', async (_, answer, cause, patience) => {
  const { folder } = await mirror(answer);
  const { message } = await downloadElectron(folder, patience).catch((thrown) => thrown);
  expect(message).toMatch(/^Electron could not be downloaded: .+$/);
  expect(message).toMatch(cause);
  expect(installedElectron(folder)).toBeUndefined();
});
