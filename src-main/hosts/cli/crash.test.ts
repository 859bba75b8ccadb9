import { once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { THOROUGH } from '@shared/testing/depth';
import { closedTable, table } from '../../api/testing/window';
import { linesOf } from '../../storage/testing/files';
import { CommandLine, script } from '../testing/command-line';

const notes = (writer: string, count: number) =>
  Array.from({ length: count }, (_, i) => ({ type: 'note', id: `${writer} ${i}`, text: `Note ${i} of ${writer}` }));

const idsIn = (file: string): string[] =>
  linesOf(file)
    .slice(1)
    .map((line) => JSON.parse(line).id);

const KILLS = THOROUGH ? 200 : 20;

it(`killed at ${KILLS} random moments, scripts lose no entry that they answered, and leave none by halves`, async () => {
  const delays = fc.sample(fc.nat(8), { seed: 8, numRuns: KILLS });
  const cli = new CommandLine();

  // Two writers share each file, so that some die holding the lock and some waiting for it.
  for (let round = 0; round < KILLS / 20; round++) {
    const { file, open } = await closedTable();
    const answered: string[] = [];
    const killOne = async (writer: number) => {
      const commands = notes(`writer ${writer}`, 500);
      const child = cli.start('run', file);
      let replies = '';
      child.stdout.on('data', (text) => (replies += text));
      child.stdin.write(script(...commands));
      await once(child.stdout, 'data');
      await sleep(delays[writer]);
      child.kill('SIGKILL');
      await once(child, 'close');
      expect(replies).not.toContain('"ok":false');
      answered.push(...commands.slice(0, replies.split('\n').length - 1).map(({ id }) => id));
    };
    const killTen = async (first: number) => {
      for (let writer = first; writer < first + 10; writer++) await killOne(writer);
    };
    await Promise.all([killTen(round * 20), killTen(round * 20 + 10)]);

    const window = await open();
    await window.add('Survivor');
    const saved = idsIn(file);
    expect(answered.length).toBeGreaterThanOrEqual(20);
    expect(answered.filter((id) => !saved.includes(id))).toEqual([]);
    expect(new Set(saved).size).toBe(saved.length);
    await window.close();
  }
});

it('a window and two scripts writing at once lose nothing, and the window shows it all', async () => {
  const { file, window } = await table();
  const cli = new CommandLine();
  const scripts = ['bot', 'tick'].map((writer) => ({ ...cli.converse('run', file), commands: notes(writer, 150) }));
  await Promise.all(scripts.map(({ say }) => say({ type: 'status' })));
  const writers = [...scripts, { say: (note: object) => window.send('command', note), commands: notes('gm', 150) }];

  await Promise.all(
    writers.map(async ({ say, commands }) => {
      for (const command of commands) expect(await say(command)).toMatchObject({ ok: true });
    }),
  );

  expect(idsIn(file).sort()).toEqual(writers.flatMap(({ commands }) => commands.map(({ id }) => id)).sort());
  const { head, notices } = await window.shown();
  expect(notices).toEqual([]);
  expect((await cli.run(['verify', file])).stdout).toBe(`Keep.scarbook is whole: 450 entries, head ${head}.\n`);
});

it('a script is applied to its end though nobody reads the replies', async () => {
  const { file } = await closedTable();
  const child = new CommandLine().start('run', file);
  child.stdout.destroy();
  // More than a pipe holds, so that the first reply fails before the last command has been read.
  child.stdin.end(script(...notes('bot', 200).map((note) => ({ ...note, text: 'x'.repeat(1000) }))));
  const [status] = await once(child, 'close');
  expect([status, idsIn(file).length]).toEqual([0, 200]);
});

it('an export of a damaged campaign does not replace the last whole one', async () => {
  const { folder, file } = await closedTable('Aldric', 'Mirel');
  const cli = new CommandLine();
  const out = join(folder, 'nightly.json');
  const nightly = async () => (await cli.run(['export', file, '--format', 'json', '--out', out])).code;
  expect(await nightly()).toBe(0);
  fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('Aldric', 'Aldrik'));
  expect(await nightly()).toBe(1);
  expect(fs.readFileSync(out, 'utf8')).toContain('Mirel');
});
