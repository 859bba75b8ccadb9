import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { table, Window } from '../api/testing/window';
import { Backups } from '../storage/backups';
import { scratchFolder } from '../storage/testing/files';

afterEach(() => void vi.useRealTimers());

const counts = (home: string) => new Backups(home).list().map(({ entries }) => entries);

describe('backups', () => {
  it('are taken on opening, every few minutes of play and on closing, away from the campaign', async () => {
    const { folder, home, window } = await table();
    await vi.waitUntil(() => counts(home).length > 0, 10_000);
    await window.add('Aldric');
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 6 * 60_000 });
    await vi.waitUntil(() => counts(home).length > 1, 10_000);
    await window.add('Mirel');
    await window.close();
    expect(counts(home)).toEqual([2, 1, 0]);
    expect(fs.readdirSync(folder)).toEqual(['Keep.scarbook']);
  });

  it('are not taken twice of the same entries, unless the first has been damaged', async () => {
    const { home, window } = await table('Aldric');
    await window.ask('backUpNow');
    await window.ask('backUpNow');
    expect(counts(home).filter((entries) => entries === 1)).toHaveLength(1);
    fs.truncateSync(new Backups(home).list()[0]!.path, 20);
    await window.ask('backUpNow');
    expect((await window.ask('backups'))[0]).toMatchObject({ entries: 1, damaged: false, advised: true });
  });

  it('of a campaign and all its copies stay within ten times its size, and keep every history', async () => {
    const { folder, file, home, window } = await table('Aldric');
    const files = [file];
    for (let night = 1; night <= 45; night++) {
      if (night % 15 === 0) {
        files.push(join(folder, `Copy ${night}.scarbook`));
        fs.copyFileSync(file, files.at(-1)!);
      }
      for (const played of files) {
        await window.ask('openCampaign', { file: played });
        await window.ask('command', { type: 'note', text: `${played} ${night}` });
        await window.ask('backUpNow');
      }
      const size = new Backups(home).list().reduce((total, { path }) => total + fs.statSync(path).size, 0);
      expect(size).toBeLessThan(10 * fs.statSync(file).size);
    }
    await window.ask('closeCampaign');
    for (const lost of files) {
      const whole = fs.readFileSync(lost, 'utf8');
      fs.rmSync(lost);
      const [{ id }] = await window.ask('backups', { file: lost });
      const { campaign } = await window.ask('restoreBackup', { backup: id, of: lost });
      expect(fs.readFileSync(campaign.file, 'utf8')).toBe(whole);
    }
  });

  it('bring back an emptied campaign into a new file beside it', async () => {
    const { folder, file, home, window } = await table('Aldric');
    await window.close();
    fs.writeFileSync(file, '');
    const later = new Window(home);
    const [backup] = await later.ask('backups', { file });
    const { campaign } = await later.ask('restoreBackup', { backup: backup.id, of: file });
    expect(campaign).toMatchObject({ file: join(folder, 'Keep (restored).scarbook'), notices: [] });
    expect(await later.names()).toEqual(['Aldric']);
    expect(await later.send('restoreBackup', { backup: backup.id, file })).toMatchObject({ error: { field: 'file' } });
    expect(fs.readFileSync(file, 'utf8')).toBe('');
  });

  it('hold the true entries even if the file was spoilt unnoticed', async () => {
    const { file, home, window } = await table('Aldric');
    const whole = fs.readFileSync(file, 'utf8');
    fs.writeFileSync(file, whole.replace('Aldric', 'Aldrik'));
    await window.dispatcher.workspace.ledger.backUp();
    expect(fs.readFileSync(new Backups(home).list()[0]!.path, 'utf8')).toBe(whole);
  });

  it('can be written from memory, to the byte, after any kind of play', async () => {
    const home = scratchFolder();
    const window = new Window(home);
    const { file } = (await window.ask('openSample')).campaign;
    await window.add('Newcomer');
    const hit = { type: 'hit', character: 'Newcomer', damageType: 'crushing', allowDeaths: true };
    const { entry } = await window.ask('command', hit);
    for (const command of [
      { type: 'advance', weeks: 9, allowDeaths: true },
      { type: 'strike', entry, allowDeaths: true, dropConflicts: true },
      { type: 'undo' },
      { type: 'redo' },
    ]) {
      await window.ask('command', command);
    }
    const whole = fs.readFileSync(file, 'utf8');
    fs.rmSync(file);
    const [{ backup }] = (await window.shown()).notices;
    expect(fs.readFileSync(join(home, 'backups', backup.id), 'utf8')).toBe(whole);
  });

  it('cannot be used to copy any other file', async () => {
    const { file, window } = await table();
    await window.ask('backUpNow');
    const [{ id }] = await window.ask('backups');
    for (const backup of [file, `../backups/${id}`, `..\\${id}`]) {
      expect(await window.send('restoreBackup', { backup })).toMatchObject({ error: { code: 'not-found' } });
    }
  });
});

describe('a copy put back by a sync service', () => {
  async function putBack() {
    const setting = await table('Aldric');
    const old = fs.readFileSync(setting.file);
    await setting.window.add('Mirel', 'Osk');
    await setting.window.close();
    const newest = fs.readFileSync(setting.file);
    fs.writeFileSync(setting.file, old);
    return { ...setting, newest };
  }

  it('is noticed on opening if it is older, with the newer backup offered', async () => {
    const window = await (await putBack()).open();
    expect((await window.shown()).notices).toMatchObject([{ kind: 'older-copy', backup: { entries: 3 } }]);
  });

  it('is noticed if it has forked, even when it is longer', async () => {
    const { open } = await putBack();
    await (await open(scratchFolder())).add('Dorn', 'Tamsin', 'Wat');
    expect((await (await open()).shown()).notices).toMatchObject([{ kind: 'forked-copy', backup: { entries: 3 } }]);
  });

  it('is mentioned until the GM dismisses it, and the lost entries are never thinned away', async () => {
    const { home, open } = await putBack();
    for (const name of ['Dorn', 'Tamsin', 'Wat', 'Yrsa', 'Zed']) {
      const window = await open();
      expect((await window.shown()).notices).toHaveLength(1);
      await window.add(name);
      await window.close();
    }
    await (await open()).ask('dismissNotice', { kind: 'forked-copy' });
    expect((await (await open()).shown()).notices).toEqual([]);
    const texts = new Backups(home).list().map(({ path }) => fs.readFileSync(path, 'utf8'));
    expect(texts.some((text) => text.includes('Mirel'))).toBe(true);
  });

  it('is no longer mentioned once the rest arrives', async () => {
    const { file, newest, open } = await putBack();
    const window = await open();
    fs.writeFileSync(file, newest);
    expect((await window.shown()).notices).toEqual([]);
  });

  it('is not confused with a copy that the GM made under another name', async () => {
    const { folder, file, window } = await table('Aldric');
    const copy = join(folder, 'What if.scarbook');
    fs.copyFileSync(file, copy);
    await window.add('Mirel');
    expect((await window.ask('openCampaign', { file: copy })).campaign.notices).toEqual([]);
  });
});
