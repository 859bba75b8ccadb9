import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { attempt } from '@shared/errors';
import { atOnce } from '@shared/slices';
import { arrival, table, Window } from '../api/testing/window';
import { readArchive } from '../features/export/formats/json/read';
import { summing } from '../features/export/formats/json/write';
import { CommandLine } from '../hosts/testing/command-line';
import { FORMAT } from '../model/format';
import { journalText } from '../storage/journal-file';
import { linesOf } from '../storage/testing/files';

const NEWER = { code: 'newer', message: expect.stringMatching(/^(?!.*damaged).*made by a newer Scarbook/) };
const happening = (fields: object) => ({ happenings: [{ character: 1, at: 0, entry: 2, events: [], ...fields }] });
const withEntry = (fields: object) => (records) => [...records, { n: 2, time: '', type: 'note', ...fields }];

const FROM_THE_FUTURE = Object.entries({
  'an entry of a later format': withEntry({ format: FORMAT + 1 }),
  'an unknown command': withEntry({ type: 'curse' }),
  'an unknown act': withEntry(happening({ act: { type: 'curse' } })),
  'an unknown event for a character': withEntry(happening({ events: [{ type: 'cursed' }] })),
  'an unknown event for the campaign': withEntry({ events: [{ type: 'weatherSet' }] }),
  'a header of a later format': ([header, ...entries]) => [{ ...header, format: FORMAT + 1 }, ...entries],
});

const recordsIn = (file: string) => linesOf(file).map((line) => ({ ...JSON.parse(line), sum: undefined }));

/** Writes the file as a newer Scarbook would, with good sums. */
function rewrite(file: string, change): string {
  const [header, ...entries] = change(recordsIn(file));
  const text = [...journalText(header, entries)].join('');
  fs.writeFileSync(file, text);
  return text;
}

const advised = async (window: Window, file?: string) =>
  (await window.ask('backups', { file })).filter((backup) => backup.advised);

describe.each(FROM_THE_FUTURE)('a campaign with %s', (_, change) => {
  it('is refused untouched, and its older backup is not advised', async () => {
    const { folder, file, home, window } = await table('Aldric');
    await window.close();
    const text = rewrite(file, change);
    const another = new Window(home);
    expect((await another.send('openCampaign', { file })).error).toEqual(NEWER);
    expect(await another.ask('backups', { file })).not.toEqual([]);
    expect(await advised(another, file)).toEqual([]);
    expect(fs.readFileSync(file, 'utf8')).toBe(text);
    expect(fs.readdirSync(folder)).toEqual(['Keep.scarbook']);
  });

  it('turns read-only if that arrives while it is open, and plays on if it goes', async () => {
    const { file, window } = await table('Aldric');
    const before = fs.readFileSync(file);
    const text = rewrite(file, change);
    expect((await window.send('command', arrival('Osk'))).error).toEqual(NEWER);
    await window.dispatcher.workspace.ledger.refresh();
    const { readOnly, notices } = await window.shown();
    expect({ readOnly, notices }).toEqual({
      readOnly: true,
      notices: [{ kind: 'newer', text: NEWER.message, dismissible: false }],
    });
    expect(await window.names()).toEqual(['Aldric']);
    expect((await window.send('export', { format: 'json' })).error).toEqual(NEWER);
    expect(await advised(window)).toEqual([]);
    expect(fs.readFileSync(file, 'utf8')).toBe(text);

    fs.writeFileSync(file, before);
    await window.dispatcher.workspace.ledger.refresh();
    await window.add('Osk');
  });

  it('is refused as an archive', async () => {
    const [header, ...entries] = change(recordsIn((await table('Aldric')).file));
    const archive = {
      kind: 'scarbook-campaign',
      version: 1,
      header,
      entries,
      checksum: atOnce(summing(header, entries)),
    };
    expect(attempt(() => readArchive(JSON.stringify(archive), 'Keep.json'))).toEqual({ ok: false, error: NEWER });
  });
});

describe('a newer entry beyond real damage', () => {
  async function damagedBeforeNewer() {
    const opened = await table('Aldric');
    await opened.window.close();
    const text = rewrite(opened.file, withEntry({ format: FORMAT + 1 }));
    fs.writeFileSync(opened.file, text.replace('Aldric', 'Aldrix'));
    return { ...opened, text };
  }

  it('is kept by the restore that is advised', async () => {
    const { open, folder, text } = await damagedBeforeNewer();
    const window = await open();
    const [{ id }] = await advised(window);
    expect((await window.send('restoreBackup', { backup: id })).error).toEqual(NEWER);
    expect(fs.readFileSync(join(folder, 'Keep (restored).scarbook'), 'utf8')).toBe(text);
  });

  it('has no restore advised if none can keep it', async () => {
    const { open, home } = await damagedBeforeNewer();
    fs.rmSync(join(home, 'backups'), { recursive: true });
    const window = await open();
    expect(await window.ask('backups')).toMatchObject([{ advised: false, entries: 0 }]);
    const [{ backup, text }] = (await window.shown()).notices;
    expect([backup, text]).toEqual([undefined, expect.stringContaining('update Scarbook')]);
  });
});

it('a header whose format is spoilt, and not newer, is restored as any other', async () => {
  const { file, home, window } = await table('Aldric');
  await window.close();
  fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(/"format":\d/, '"format":9'));
  expect(await advised(new Window(home), file)).toMatchObject([{ entries: 1 }]);
});

it('the command line says the same, and restores nothing unasked', async () => {
  const { folder, file, home, window } = await table('Aldric');
  await window.close();
  rewrite(file, withEntry({ format: FORMAT + 1 }));
  const cli = new CommandLine(folder, home);
  for (const args of [
    ['verify', file],
    ['run', file],
    ['backups', file, '--restore', 'Old.scarbook'],
  ]) {
    expect(await cli.run(args)).toMatchObject({
      code: 1,
      stdout: '',
      stderr: 'Keep.scarbook was made by a newer Scarbook. Update Scarbook to open it.\n',
    });
  }
  expect(fs.readdirSync(folder)).toEqual(['Keep.scarbook']);
});
