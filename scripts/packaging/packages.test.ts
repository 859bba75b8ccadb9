// electron-builder really runs here, but around a dummy in place of Electron's binary. That proves the
// configuration, the archive and the fuses, and not that a packaged app starts.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { FuseState, SENTINEL } from '@electron/fuses/dist/constants.js';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { THOROUGH } from '../../shared/testing/depth';
import { ensureBuilt, ROOT, tool } from '../project.js';
import { archiveFaults, filesIn } from './check-archive.js';

describe.runIf(THOROUGH && process.platform === 'linux')('the app packed around a dummy binary', () => {
  const folder = mkdtempSync(join(tmpdir(), 'scarbook-package-'));
  const packed = (path: string) => join(folder, 'dist/linux-unpacked', path);

  beforeAll(async () => {
    ensureBuilt();
    mkdirSync(join(folder, 'dummy/resources'), { recursive: true });
    // A fuse wire of version 1 and nine fuses, at Electron's defaults.
    writeFileSync(join(folder, 'dummy/electron'), `${SENTINEL}\x01\x09101100011`);
    const settings = [`-c.electronDist=${folder}/dummy`, `-c.directories.output=${folder}/dist`];
    await promisify(execFile)(process.execPath, [tool('electron-builder'), '--linux', '--x64', '--dir', ...settings], {
      cwd: ROOT,
      env: { ...process.env, NO_UPDATE_NOTIFIER: '1' },
    });
  }, 180_000);
  afterAll(() => rmSync(folder, { recursive: true }));

  test('holds the build and nothing else, with its icon where the system can read it', () => {
    const files = filesIn(packed('resources/app.asar'));
    expect(archiveFaults(files)).toEqual([]);
    const icon = files.find((file) => file.includes('window-icon'));
    expect(existsSync(packed(`resources/app.asar.unpacked/${icon}`))).toBe(true);
  });

  test('cannot be run as Node, inspected, or made to load other code', async () => {
    expect(await getCurrentFuseWire(packed('scarbook'))).toMatchObject({
      [FuseV1Options.RunAsNode]: FuseState.DISABLE,
      [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: FuseState.DISABLE,
      [FuseV1Options.EnableNodeCliInspectArguments]: FuseState.DISABLE,
      [FuseV1Options.GrantFileProtocolExtraPrivileges]: FuseState.DISABLE,
      [FuseV1Options.OnlyLoadAppFromAsar]: FuseState.ENABLE,
      [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: FuseState.ENABLE,
    });
  });
});

test('an archive without its preload or licences, or with a library in it, is refused', () => {
  const files = [
    'package.json',
    'LICENSE',
    'out/main/index.cjs',
    'out/renderer/index.html',
    'node_modules/zod/index.js',
  ];
  expect(archiveFaults(files)).toEqual([
    'out/preload/index.cjs is missing',
    'out/renderer/licences.txt is missing',
    'node_modules/zod/index.js does not belong',
  ]);
});
