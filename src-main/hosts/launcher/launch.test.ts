import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { scratchFolder } from '../../storage/testing/files';
import { whyNoWindow } from './binary';
import { launch } from './launch';

let folder: string;
let said: string[];

beforeEach(() => {
  folder = scratchFolder();
  said = [];
  vi.spyOn(console, 'error').mockImplementation((line) => said.push(line));
});

describe('launching a script in place of Electron', () => {
  const binary = (script: string) => {
    writeFileSync(join(folder, 'electron.cjs'), `const fs = require('fs'); ${script}; process.exit();`);
    vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(join(folder, 'electron.cjs'))}`);
    return async () => process.execPath;
  };

  test('it gets the campaign’s full path, and is not turned into plain Node', async () => {
    vi.stubEnv('ELECTRON_RUN_AS_NODE', '1');
    const notes = binary(
      `fs.writeFileSync(__dirname + '/got', process.argv[2] + (process.env.ELECTRON_RUN_AS_NODE ?? ''))`,
    );
    expect(await launch('my keep.scarbook', notes)).toBe(true);
    expect(readFileSync(join(folder, 'got'), 'utf8')).toBe(resolve('my keep.scarbook'));
    expect(said).toEqual([]);
  });

  test('when it aborts, one line gives its reason and the browser takes over', async () => {
    const lastWords = JSON.stringify('[1:FATAL:sandbox.cc:1] The helper is not configured.\r\ntrace\r\n');
    const aborts = binary(`fs.writeSync(2, ${lastWords}); process.kill(process.pid, 'SIGKILL')`);
    expect(await launch(undefined, aborts)).toBe(false);
    expect(said).toEqual([
      'No desktop window (Electron stopped: The helper is not configured.), so Scarbook will use your browser.',
    ]);
  });

  test('when it cannot be run, the browser takes over', async () => {
    expect(await launch(undefined, async () => join(folder, 'missing'))).toBe(false);
    expect(said).toEqual([expect.stringContaining('Electron could not be run')]);
  });
});

test.runIf(process.platform === 'linux')('without a display, no window is tried', () => {
  vi.stubEnv('DISPLAY', '');
  vi.stubEnv('WAYLAND_DISPLAY', '');
  expect(whyNoWindow()).toBe('there is no display');
});
