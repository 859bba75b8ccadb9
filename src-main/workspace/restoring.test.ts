import fs from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { runs } from '@shared/testing/depth';
import { table, type Window } from '../api/testing/window';
import { Backups } from '../storage/backups';
import { linesOf, scratchFolder } from '../storage/testing/files';
import { Ledger } from './ledger';

// Backups are taken only when a test asks, or on closing.
beforeEach(() => void vi.useFakeTimers({ toFake: ['setInterval', 'Date'] }));
afterEach(() => void vi.useRealTimers());

const textOf = (file: string) => fs.readFileSync(file, 'utf8');

async function write(window: Window, word: string, count: number) {
  for (let i = 1; i <= count; i++) {
    vi.setSystemTime(Date.now() + 1000);
    await window.ask('command', { type: 'note', text: `${word} ${i}` });
  }
}

async function play(window: Window, file: string, word: string, count: number) {
  await window.ask('openCampaign', { file });
  await write(window, word, count);
  await window.ask('closeCampaign');
}

function spoil(file: string, line: number) {
  const lines = linesOf(file);
  fs.writeFileSync(
    file,
    lines
      .with(line - 1, lines[line - 1]!.replace(/"[a-z]+":/g, '"x":').replace(/"x":("\w{8}"\}\n)$/, '"sum":$1'))
      .join(''),
  );
}

async function restored(window: Window, of: string): Promise<string> {
  const [first] = await window.ask('backups', { file: of });
  expect(first.advised).toBe(true);
  return textOf((await window.ask('restoreBackup', { backup: first.id, of })).campaign.file);
}

async function withCopy(ownNotes: number, copyNotes: number) {
  const { folder, file, home, window } = await table();
  await play(window, file, 'both', 3);
  const copy = join(folder, 'What if.scarbook');
  fs.copyFileSync(file, copy);
  await play(window, file, 'real', ownNotes);
  await play(window, copy, 'trial', copyNotes);
  return { file, copy, home, window, whole: textOf(file) };
}

const LOSSES: [string, (file: string) => void][] = [
  ['deleted', (file) => fs.rmSync(file)],
  ['emptied', (file) => fs.writeFileSync(file, '')],
  ['damaged in its header', (file) => spoil(file, 1)],
  ['damaged before the copy was made', (file) => spoil(file, 2)],
  ['cut short', (file) => fs.writeFileSync(file, linesOf(file).slice(0, 2).join(''))],
];

describe('a campaign whose copy was played further and later', () => {
  it.each(LOSSES)('gets its own history back when %s', async (_, lose) => {
    for (const ownNotes of [0, 2]) {
      const { file, window, whole } = await withCopy(ownNotes, 9);
      lose(file);
      expect(await restored(window, file)).toBe(whole);
    }
  });

  it('has every backup listed as whose it is, with what it would leave behind', async () => {
    const { file, copy, window } = await withCopy(2, 9);
    fs.rmSync(file);
    expect(await window.ask('backups', { file })).toMatchObject([
      { whose: 'This file', entries: 5, advised: true, leftBehind: null },
      { whose: 'This file', entries: 3, leftBehind: { first: 4, last: 5 } },
      { whose: 'This file', entries: 0, leftBehind: { first: 1, last: 5 } },
      { whose: 'What if.scarbook', source: copy, entries: 12, parted: true, leftBehind: { first: 4, last: 5 } },
    ]);
  });

  it('names the file after the copy if the GM restores the copy’s backup', async () => {
    const { file, window } = await withCopy(2, 9);
    const { id } = (await window.ask('backups', { file })).at(-1);
    const { campaign } = await window.ask('restoreBackup', { backup: id, of: file });
    expect(basename(campaign.file)).toBe('What if (restored).scarbook');
  });
});

describe('after a crash and damage', () => {
  async function crashed(backedUp: number) {
    const { file, home, window, open } = await table();
    await write(window, 'early', backedUp);
    await window.ask('backUpNow');
    await write(window, 'late', 12 - backedUp);
    const whole = textOf(file);
    spoil(file, 4);
    return { file, home, whole, window: await open() };
  }

  it('the GM is told which entries will be left behind', async () => {
    const { window } = await crashed(1);
    expect((await window.shown()).notices[0].text).toContain('saves 2 entries, and leaves entries 3 to 12 behind');
    expect(await window.ask('backups')).toMatchObject([
      { entries: 2, advised: true, consequence: expect.stringContaining('leaves behind entries 3 to 12.') },
      { entries: 1, leftBehind: { first: 2, last: 12 } },
    ]);
    const entries = await window.ask('entriesFrom', { first: 2 });
    expect(entries.map(({ what }: any) => what)).toEqual(['The note', 'Cannot be read', ...Array(9).fill('Note')]);
  });

  it('the entries that an older backup lacks are listed for a file that is whole, open or not', async () => {
    const { file, window } = await table('Ann', 'Bo', 'Cy');
    const open = await window.ask('entriesFrom', { first: 2 });
    expect(open.map(({ n }: any) => n)).toEqual([2, 3]);
    expect(await window.ask('entriesFrom', { first: 5 })).toEqual([]);
    await window.ask('closeCampaign');
    expect(await window.ask('entriesFrom', { file, first: 2 })).toEqual(open);
  });

  it('no count is given of entries that zeros have run together', async () => {
    const { file, window } = await table();
    await play(window, file, 'early', 3);
    await window.ask('openCampaign', { file });
    await write(window, 'late', 8);
    const bytes = fs.readFileSync(file);
    const elsewhere = join(scratchFolder(), 'Keep.scarbook');
    fs.writeFileSync(elsewhere, bytes.fill(0, bytes.indexOf('late 5'), bytes.length - 30));
    expect((await window.ask('backups', { file: elsewhere }))[0].consequence).toContain(
      'entry 8 and any that followed',
    );
  });

  it('a backup that has the damaged line is joined to the lines after it, and nothing is lost', async () => {
    const { file, whole, window } = await crashed(5);
    expect((await window.shown()).notices[0].text).toContain('all 12 entries');
    expect(await restored(window, file)).toBe(whole);
  });
});

describe('after a conflict in git', () => {
  it.each([true, false])(
    'the file’s own side is advised, though shorter, and the other is offered (first: %s)',
    async (first) => {
      const { file, copy, home, window, whole } = await withCopy(2, 5);
      const [own, other] = [linesOf(file), linesOf(copy)];
      for (const { path } of new Backups(home).list().filter(({ entries }) => entries === 8)) fs.rmSync(path);
      const sides = (first ? [own, other] : [other, own]).map((lines) => lines.slice(4).join(''));
      fs.writeFileSync(file, `${own.slice(0, 4).join('')}<<<<<<< HEAD\n${sides.join('=======\n')}>>>>>>> theirs\n`);
      const offers = await window.ask('backups', { file });
      expect(offers[0].consequence).toContain('two histories');
      expect(offers.at(-1)).toMatchObject({ whose: 'The other side of the conflict', entries: 8 });
      expect(await restored(window, file)).toBe(whole);
    },
  );
});

describe('the default is never', () => {
  it.each([true, false])('a history that the GM dismissed (the path was noted: %s)', async (noted) => {
    const { file, home, window } = await table();
    await play(window, file, 'good', 3);
    const whole = textOf(file);
    await play(window, file, 'bad', 5);
    fs.writeFileSync(file, whole);
    await window.ask('openCampaign', { file });
    await window.ask('dismissNotice', { kind: 'older-copy' });
    await window.ask('closeCampaign');
    fs.rmSync(file);
    if (!noted) fs.rmSync(join(home, 'files'), { recursive: true });
    expect(await restored(window, file)).toBe(whole);
  });

  it('another campaign that was once at that path', async () => {
    const { file, home, window } = await table('Aldric');
    await window.ask('closeCampaign');
    fs.copyFileSync((await table()).file, file);
    await Ledger.open(file, { home });
    fs.rmSync(file);
    expect(await window.ask('backups', { file })).toMatchObject([{ advised: false, whose: 'Keep, once at this path' }]);
  });
});

describe('when the fullest backup is damaged too', () => {
  async function bothLost(line: number) {
    const { file, home, window } = await table();
    await play(window, file, 'early', 3);
    await play(window, file, 'late', 5);
    const lines = linesOf(file);
    fs.rmSync(file);
    spoil(new Backups(home).list()[0]!.path, line);
    return { file, window, lines };
  }

  it.each([1, 3])('an earlier one mends its line %i', async (line) => {
    const { file, window, lines } = await bothLost(line);
    expect(await restored(window, file)).toBe(lines.join(''));
  });

  it('its good part is offered, as damaged', async () => {
    const { file, window, lines } = await bothLost(7);
    const [first] = await window.ask('backups', { file });
    expect(first).toMatchObject({ entries: 5, damaged: true, leftBehind: { first: 6, last: 8 } });
    expect(await restored(window, file)).toBe(lines.slice(0, 6).join(''));
  });
});

describe('a lost campaign’s backups are found', () => {
  it('after its file was renamed and only looked at', async () => {
    const { folder, file, home, window } = await table('Aldric');
    await window.ask('closeCampaign');
    const [renamed, whole] = [join(folder, 'Renamed.scarbook'), textOf(file)];
    fs.renameSync(file, renamed);
    await Ledger.open(renamed, { home });
    fs.rmSync(renamed);
    expect(await restored(window, renamed)).toBe(whole);
  });

  it('after a renaming, though the fullest of them is damaged', async () => {
    const { folder, file, home, window } = await table();
    await play(window, file, 'early', 3);
    await play(window, file, 'late', 7);
    const [renamed, whole] = [join(folder, 'Renamed.scarbook'), textOf(file)];
    fs.renameSync(file, renamed);
    await Ledger.open(renamed, { home });
    fs.rmSync(renamed);
    spoil(new Backups(home).list()[0]!.path, 3);
    expect(await restored(window, renamed)).toBe(whole);
  });

  it('after it was renamed and cut short unseen', async () => {
    const { folder, file, window } = await table();
    await play(window, file, 'note', 10);
    const [renamed, whole] = [join(folder, 'Renamed.scarbook'), textOf(file)];
    fs.renameSync(file, renamed);
    fs.writeFileSync(renamed, whole.slice(0, -300));
    expect(await restored(window, renamed)).toBe(whole);
  });

  it('by its present name, after it was taken off the recent list', async () => {
    const { file, window } = await table('Aldric');
    await window.ask('command', { type: 'changeSettings', name: 'Borderlands' });
    await window.ask('closeCampaign');
    await window.ask('forgetCampaign', { file });
    fs.rmSync(file);
    expect(await window.ask('backedUpFiles')).toMatchObject([{ name: 'Borderlands', file, entries: 2 }]);
  });

  it('when nothing is left but the backups themselves', async () => {
    const { file, home, window } = await table('Aldric');
    await window.ask('closeCampaign');
    const whole = textOf(file);
    for (const path of [file, join(home, 'files'), join(home, 'recent.json')]) fs.rmSync(path, { recursive: true });
    expect(await restored(window, (await window.ask('backedUpFiles'))[0].file)).toBe(whole);
    expect(await restored(window, file)).toBe(whole);
  });
});

it('whatever is copied, put back or played, under any clock, a lost file comes back as it last stood', async () => {
  const step = fc.record({
    from: fc.nat(2),
    to: fc.nat(2),
    notes: fc.integer({ min: 1, max: 4 }),
    days: fc.integer({ min: -400, max: 400 }),
  });
  const property = fc.asyncProperty(fc.array(step, { minLength: 3, maxLength: 12 }), fc.nat(3), async (steps, loss) => {
    const { folder, file, window } = await table('Aldric');
    await window.ask('closeCampaign');
    const files = [file, join(folder, 'B.scarbook'), join(folder, 'C.scarbook')];
    for (const [index, { from, to, notes, days }] of steps.entries()) {
      vi.setSystemTime(Date.now() + days * 86_400_000);
      if (from !== to || !fs.existsSync(files[to]!))
        fs.writeFileSync(files[to]!, textOf(fs.existsSync(files[from]!) ? files[from]! : file));
      await play(window, files[to]!, `step ${index}`, notes);
    }
    for (const lost of files.filter((one) => fs.existsSync(one))) {
      const whole = textOf(lost);
      LOSSES[loss]![1](lost);
      expect(await restored(window, lost)).toBe(whole);
    }
    await window.close();
  });
  await fc.assert(property, { seed: 12, numRuns: runs(25) });
});
