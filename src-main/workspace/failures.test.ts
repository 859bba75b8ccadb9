import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { THOROUGH, stride } from '@shared/testing/depth';
import { arrival, closedTable, table, Window } from '../api/testing/window';
import { saveExport } from '../features/export/save';
import { Backups } from '../storage/backups';
import { JournalFile } from '../storage/journal-file';
import { diskError, failing, watchDisk } from '../storage/testing/faulty-disk';
import { linesOf, scratchFolder } from '../storage/testing/files';

// The watch on the file would add operations of its own, at no fixed moment.
beforeEach(() => void vi.useFakeTimers({ toFake: ['setInterval'] }));
afterEach(() => void vi.useRealTimers());

/** Tries with the first file operation failing, then the next, until there are no more. Gives their names. */
async function eachInTurn(trial: (nth: number) => Promise<string | null>, step = 1): Promise<string[]> {
  const operations: string[] = [];
  for (let failed; (failed = await trial(operations.length * step + 1));) operations.push(failed);
  return operations;
}

describe('shown as saved means on disk', () => {
  it('an entry is flushed before the campaign changes', async () => {
    const { window } = await table();
    const steps: string[] = [];
    const stop = watchDisk((operation) => {
      if (/^(write|f(data)?sync)Sync/.test(operation)) {
        steps.push(`${operation} with ${window.dispatcher.workspace.ledger.campaign.entries.length}`);
      }
    });
    await window.add('Aldric');
    stop();
    expect(steps.slice(0, 2)).toEqual(['writeSync with 0', 'fdatasyncSync with 0']);
  });
});

describe('a failure at each file operation in turn', () => {
  it.each([
    ['once', false, ''],
    ['and from then on', true, ''],
    ['with a cut entry to keep aside', false, '{"n":2,"half'],
  ])('of a save, %s, is shown, and the screen never runs ahead of the file', async (_, lasting, tail) => {
    const operations = await eachInTurn(async (nth) => {
      const { folder, file, window, open } = await table('Aldric');
      fs.appendFileSync(file, tail);
      const { result, failed } = await failing(nth, () => window.send('command', arrival('Mirel')), lasting);
      const inMemory = window.dispatcher.workspace.ledger.campaign.entries.length;
      const inFile = (await JournalFile.read(file)).entries;
      if (result.ok) expect([inMemory, inFile]).toEqual([2, 2]);
      else {
        expect(result.error).toEqual({ code: 'storage', message: expect.stringContaining('the disk is full') });
        expect(inMemory).toBe(1);
        // Only a disk that also refuses to take the line back can keep it.
        if (!lasting) expect(inFile).toBe(1);
      }

      await window.add('Osk');
      expect(await (await open()).names()).toEqual(await window.names());
      if (tail) {
        const kept = fs.readdirSync(folder).filter((name) => /tail-\w+$/.test(name));
        expect(kept.map((name) => fs.readFileSync(join(folder, name), 'utf8'))).toContain(tail);
      }
      await window.close();
      return failed;
    });
    expect(operations).toEqual(expect.arrayContaining(['mkdirSync', 'openSync', 'writeSync', 'fdatasyncSync']));
  });

  it('of making a campaign leaves a whole file or none', async () => {
    const operations = await eachInTurn(async (nth) => {
      const window = new Window(scratchFolder());
      const folder = scratchFolder();
      const file = join(folder, 'Keep.scarbook');
      const { result, failed } = await failing(nth, () => window.send('newCampaign', { name: 'Keep', file }));
      if (!result.ok) expect(result.error.code).toBe('storage');
      if (result.ok || fs.existsSync(file)) expect((await JournalFile.read(file)).entries).toBe(0);
      else expect(fs.readdirSync(folder)).toEqual([]);
      await window.ask('closeCampaign');
      return failed;
    });
    expect(operations).toEqual(expect.arrayContaining(['writeSync', 'fsyncSync', 'renameSync', 'readSync']));
  });

  it.each([false, true])('of a backup leaves a good backup or a notice (lasting: %s)', async (lasting) => {
    const operations = await eachInTurn(async (nth) => {
      const { home, window } = await table('Aldric');
      const { ledger } = window.dispatcher.workspace;
      const { failed } = await failing(nth, () => ledger.backUp(), lasting);
      const good = await Promise.all(
        new Backups(home).list().map(({ path }) => JournalFile.read(path).catch(() => null)),
      );
      if (!good.some((copy) => copy?.head === ledger.head)) {
        expect(ledger.notices).toMatchObject([{ kind: 'backup-failed' }]);
      }
      await window.close();
      return failed;
    });
    expect(operations).toContain('renameSync');
  });
});

describe.each(['EPERM', 'EBUSY'])('%s for a moment, as Windows gives, at each file operation in turn', (code) => {
  it('is never noticed in making, saving, backing up, exporting, reopening and restoring a campaign', async () => {
    const operations = await eachInTurn(async (nth) => {
      const folder = scratchFolder();
      const window = new Window(scratchFolder());
      const [file, out] = [join(folder, 'Keep.scarbook'), join(folder, 'Keep.md')];
      const evening = async () => {
        await window.ask('newCampaign', { name: 'Keep', file });
        await window.add('Aldric');
        await window.ask('backUpNow');
        const [{ id }] = await window.ask('backups');
        await saveExport(out, Buffer.from('The book'));
        expect((await window.ask('openCampaign', { file })).campaign.notices).toEqual([]);
        return window.ask('restoreBackup', { backup: id });
      };
      const { result, failed } = await failing(nth, evening, false, code);
      expect(result).toMatchObject({ campaign: { notices: [] }, recent: { length: 2 } });
      expect(await window.names()).toEqual(['Aldric']);
      expect(fs.readFileSync(out, 'utf8')).toBe('The book');
      expect(fs.readdirSync(folder).sort()).toEqual(['Keep (restored).scarbook', 'Keep.md', 'Keep.scarbook']);
      await window.close();
      return failed;
    }, stride(13));
    // Which operations a sample meets is chance.
    if (THOROUGH)
      expect(operations).toEqual(expect.arrayContaining(['mkdirSync', 'openSync', 'renameSync', 'readSync']));
    expect(operations.length).toBeGreaterThan(5);
  });
});

describe('while the campaign is open, a file that is', () => {
  it('read-only can be looked at, and a save is refused in plain words', async () => {
    const { folder, open } = await closedTable('Aldric');
    watchDisk((operation, [path, flags]) => {
      const writes = operation === 'mkdirSync' || (operation === 'openSync' && flags !== 'r');
      if (writes && path.startsWith(folder)) throw diskError('EROFS');
    });
    const window = await open();
    expect((await window.send('command', arrival('Mirel'))).error.message).toBe(
      'Could not save to Keep.scarbook: the disk is read-only.',
    );
    expect(await window.send('command', arrival('Mirel', { dryRun: true }))).toMatchObject({ ok: true });
    expect(await window.names()).toEqual(['Aldric']);
  });

  it('moved is not made again, is backed up from memory, and works once it is back', async () => {
    const { file, window } = await table('Aldric', 'Mirel');
    fs.renameSync(file, `${file}.moved`);
    expect(await window.send('command', arrival('Osk'))).toMatchObject({ error: { code: 'storage' } });
    expect(fs.existsSync(file)).toBe(false);
    expect(await window.shown()).toMatchObject({
      readOnly: true,
      notices: [{ kind: 'unreachable', backup: { entries: 2 } }],
    });

    fs.renameSync(`${file}.moved`, file);
    await window.add('Osk');
    expect(await window.shown()).toMatchObject({ readOnly: false, notices: [] });
  });

  it('replaced in the very moment of a save does not swallow the entry', async () => {
    const { file, window } = await table('Aldric');
    fs.copyFileSync(file, `${file}.copy`);
    const stop = watchDisk((operation) => operation === 'fdatasyncSync' && fs.renameSync(`${file}.copy`, file));
    expect(await window.send('command', arrival('Mirel'))).toMatchObject({ error: { code: 'storage' } });
    stop();
    expect(await window.names()).toEqual(['Aldric']);
  });

  it('replaced by an older copy refuses the next save, and offers what was lost', async () => {
    const { file, window } = await table('Aldric', 'Mirel', 'Osk');
    fs.writeFileSync(file, linesOf(file).slice(0, 2).join(''));
    expect((await window.send('command', arrival('Dorn'))).error.message).toContain('was replaced while open');
    expect(await window.names()).toEqual(['Aldric']);
    const [notice] = (await window.shown()).notices;
    expect(notice.kind).toBe('older-copy');
    await window.ask('restoreBackup', { backup: notice.backup.id });
    expect(await window.names()).toEqual(['Aldric', 'Mirel', 'Osk']);
  });

  it('replaced by another campaign takes no entry meant for the first', async () => {
    const { file, window } = await table('Aldric');
    const { id } = await window.shown();
    fs.renameSync((await closedTable('Stranger')).file, file);
    expect(await window.send('command', arrival('Mirel'), id)).toMatchObject({ ok: false });
    expect(await window.names()).toEqual(['Stranger']);
    expect((await window.shown()).notices).toMatchObject([{ kind: 'replaced' }]);
    expect(await window.ask('backups', { file })).toContainEqual(expect.objectContaining({ entries: 1 }));
  });
});
