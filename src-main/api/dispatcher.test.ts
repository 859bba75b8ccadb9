import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { CALENDAR_PRESETS } from '@shared/calendar/presets';
import { diskError, watchDisk } from '../storage/testing/faulty-disk';
import { scratchFolder } from '../storage/testing/files';
import { arrival, table, Window } from './testing/window';

describe('a new campaign', () => {
  it('gets a free file of a safe name, and heads the recent list', async () => {
    const window = new Window(scratchFolder());
    await window.ask('newCampaign', { name: '../Who: Goes/There?' });
    const { campaign, recent, folder } = await window.ask('newCampaign', { name: '../Who: Goes/There?' });
    expect(campaign.name).toBe('../Who: Goes/There?');
    expect(dirname(campaign.file)).toBe(folder);
    expect(recent.map(({ file }: any) => basename(file))).toEqual([
      'Who GoesThere 2.scarbook',
      'Who GoesThere.scarbook',
    ]);
  });

  it.each(['龍'.repeat(200), 'CON', '???'])(
    'can be called anything, and still be saved and backed up',
    async (name) => {
      const window = new Window(scratchFolder());
      await window.ask('newCampaign', { name });
      await window.add('Aldric');
      await window.ask('backUpNow');
      expect((await window.ask('backups'))[0].entries).toBe(1);
    },
  );

  it('can be made at the root of a drive, which Windows refuses to make again', async () => {
    const root = scratchFolder();
    watchDisk((operation, [path]) => {
      if (operation === 'mkdirSync' && path === root) throw diskError('EPERM');
    });
    const made = await new Window(scratchFolder()).ask('newCampaign', { name: 'Keep', file: join(root, 'Keep') });
    expect(made.campaign.file).toBe(join(root, 'Keep.scarbook'));
  });

  it('can be made and played on a drive for which the system gives no true path', async () => {
    const [home, file] = [scratchFolder(), join(scratchFolder(), 'Keep.scarbook')];
    const native = vi.spyOn(fs.realpathSync, 'native').mockImplementation(() => {
      throw diskError('EISDIR');
    });
    onTestFinished(() => native.mockRestore());
    const window = new Window(home);
    await window.ask('newCampaign', { name: 'Keep', file });
    await window.add('Aldric');
    expect(await window.shown()).toMatchObject({ file, notices: [] });
  });

  it('takes a calendar made in the window', async () => {
    const window = new Window(scratchFolder());
    const calendar = { definition: CALENDAR_PRESETS.greyhawk.definition };
    await window.ask('newCampaign', { name: 'Keep', calendar, start: '12 Coldeven 591' });
    expect((await window.ask('status')).date).toMatchObject({ day: 12, month: 'Coldeven', year: 591 });
  });

  it.each([
    [{ start: '29 February 2007' }, 'start'],
    [{ rules: 'chess' }, 'rules'],
    [{ calendar: 'mayan' }, 'calendar'],
    [{ name: ' ' }, 'name'],
  ])('with %j is refused by field, and nothing is written', async (choice, field) => {
    const home = scratchFolder();
    const reply = await new Window(home).send('newCampaign', { name: 'Keep', ...choice });
    expect(reply.error).toMatchObject({ code: 'invalid', field });
    expect(fs.readdirSync(home)).toEqual([]);
  });
});

describe('the workspace', () => {
  it('keeps the open campaign when another will not open', async () => {
    const { folder, window } = await table('Aldric');
    const reply = await window.send('openCampaign', { file: join(folder, 'Gone.scarbook') });
    expect(reply.error.message).toBe('Could not open Gone.scarbook: the file or its folder is not there.');
    expect(await window.names()).toEqual(['Aldric']);
  });

  it('marks a recent file that has gone, forgets it when asked, and outlives a ruined list', async () => {
    const { file, home, window } = await table();
    await window.ask('closeCampaign');
    fs.rmSync(file);
    expect((await window.ask('workspace')).recent).toMatchObject([{ name: 'Keep', missing: true }]);
    expect((await window.ask('forgetCampaign', { file })).recent).toEqual([]);
    fs.writeFileSync(join(home, 'recent.json'), '[{');
    expect((await window.ask('workspace')).recent).toEqual([]);
  });

  it('waits for no recent file on a share that has gone, and looks at none during play', async () => {
    const { window } = await table();
    const stat = vi.spyOn(fs.promises, 'stat').mockReturnValue(new Promise(() => {}));
    onTestFinished(() => stat.mockRestore());
    await window.ask('newCampaign', { name: 'Other' });
    const touched: string[] = [];
    const stop = watchDisk((_, [path]) => touched.push(String(path)));
    await window.add('Aldric');
    await window.ask('workspace');
    stop();
    expect([stat.mock.calls, touched.filter((path) => path.includes('Keep'))]).toEqual([[], []]);
    expect((await window.ask('closeCampaign')).recent).toMatchObject([{ missing: false }, { missing: false }]);
  });

  it('shows folders and campaigns to browse, and no other file', async () => {
    const { folder, window } = await table();
    for (const name of ['Old 10', 'Old 9', '.hidden']) fs.mkdirSync(join(folder, name));
    fs.writeFileSync(join(folder, 'taxes.txt'), '');
    expect(await window.ask('browseFolder', { folder })).toMatchObject({
      parent: dirname(folder),
      folders: [{ name: 'Old 9' }, { name: 'Old 10' }],
      campaigns: [{ name: 'Keep.scarbook' }],
    });
  });

  it('opens the sample, and finds it as it was left', async () => {
    const window = new Window(scratchFolder());
    await window.ask('openSample');
    await window.add('Newcomer');
    await window.ask('closeCampaign');
    await window.ask('openSample');
    expect(await window.names()).toContain('Newcomer');
    expect((await window.names()).length).toBeGreaterThan(5);
  });
});

describe('two windows on one file', () => {
  it('each decide on what the other has written', async () => {
    const { window, open } = await table();
    const other = await open();
    const replies = await Promise.all([window, other].map((each) => each.send('command', arrival('Aldric'))));
    expect(replies.map(({ ok }) => ok).sort()).toEqual([false, true]);
    expect(await other.names()).toEqual(['Aldric']);
  });

  it("hear of each other's entries unasked", async () => {
    const { window, open } = await table();
    const other = await open();
    await other.add('Aldric');
    const { id, head } = await other.shown();
    await vi.waitFor(() => expect(window.pushes).toContainEqual({ type: 'changed', campaign: id, head }), 10_000);
  });
});

describe('a request', () => {
  it('from a tab that shows another campaign is refused', async () => {
    const { window } = await table();
    const { id } = await window.shown();
    await window.ask('newCampaign', { name: 'Other' });
    expect(await window.send('command', arrival('Aldric'), id)).toMatchObject({ error: { code: 'not-found' } });
    expect(await window.names()).toEqual([]);
  });

  it('from a tab that shows the original is refused once a copy has been opened', async () => {
    const { folder, file, window } = await table();
    const { id } = await window.shown();
    fs.copyFileSync(file, join(folder, 'Copy.scarbook'));
    await window.ask('openCampaign', { file: join(folder, 'Copy.scarbook') });
    expect((await window.send('command', arrival('Aldric'), id)).error.message).toContain('Copy.scarbook');
    expect(await window.names()).toEqual([]);
  });

  it.each([
    ['{"method":', 'not JSON'],
    ['{"method":"constructor","audience":"gm"}', 'No such request'],
    ['{"method":"status"}', 'audience'],
    ['{"method":"status","audience":"gm"}', 'No campaign is open'],
    ['['.repeat(100_000) + ']'.repeat(100_000), 'nested more than 64 deep'],
  ])('that makes no sense is refused, naming the cause (%#)', async (text, cause) => {
    const reply = JSON.parse(await new Window(scratchFolder()).dispatcher.handle(text));
    expect(reply.error.message).toContain(cause);
  });
});
