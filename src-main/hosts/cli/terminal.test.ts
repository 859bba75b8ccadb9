import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { BIN, CommandLine, script } from '../testing/command-line';

const FULL_DISK = '/dev/full';

test.skipIf(!fs.existsSync(FULL_DISK))('output to a full disk is a message, and stops the work', async () => {
  const cli = new CommandLine();
  const file = 'Keep.scarbook';
  await cli.run(['new', file]);
  const full = fs.openSync(FULL_DISK, 'w');
  for (const args of [['run', file, '--keep-going'], ['export', file, '--format', 'json'], ['--help']]) {
    const { status, stderr } = spawnSync(process.execPath, [BIN, ...args], {
      cwd: cli.folder,
      env: { ...process.env, SCARBOOK_HOME: cli.home },
      stdio: ['pipe', full, 'pipe'],
      input: script({ type: 'addCharacter', name: 'Ann' }, { type: 'addCharacter', name: 'Bo' }),
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^Could not write the output: the disk is full\..*\n$/),
    ]);
  }
  fs.closeSync(full);
  expect(await cli.names(file)).toEqual(['Ann']);
});
