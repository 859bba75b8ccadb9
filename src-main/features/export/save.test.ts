import fs from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { Game } from '../../commands/testing/game';
import { createCampaignFile } from '../../storage/create';
import { diskError } from '../../storage/testing/faulty-disk';
import { scratchFolder } from '../../storage/testing/files';
import { saveExport } from './save';
import { sample, textOf } from './testing/exports';

let folder: string;
const at = (name: string) => join(folder, name);
const save = (name: string) => saveExport(at(name), Buffer.from('new'));

beforeEach(async () => {
  folder = scratchFolder();
  const { header, entries } = new Game().campaign;
  await createCampaignFile(at('Bell.scarbook'), header, entries);
});

test.each<[string, string, (campaign: string, path: string) => void]>([
  ['by its own name', 'Bell.scarbook', () => undefined],
  ['through a link', 'notes.md', fs.symlinkSync],
  ['under a second name', 'notes.md', fs.linkSync],
  ['renamed', 'notes.md', fs.copyFileSync],
  [
    'renamed, with its beginning lost',
    'notes.md',
    (from, to) => fs.writeFileSync(to, fs.readFileSync(from).subarray(30)),
  ],
])('a campaign is never overwritten: %s', async (_, name, make) => {
  make(at('Bell.scarbook'), at(name));
  const before = fs.readFileSync(at(name));
  await expect(save(name)).rejects.toThrow('never overwrites a campaign');
  expect(fs.readFileSync(at(name))).toEqual(before);
});

test('an earlier export is replaced, even one of the whole campaign', async () => {
  fs.writeFileSync(at('Bell.json'), await textOf(sample(), { format: 'json' }));
  await save('Bell.json');
  expect(fs.readFileSync(at('Bell.json'), 'utf8')).toBe('new');
});

test('a full disk leaves the earlier export whole, and nothing beside it', async () => {
  fs.writeFileSync(at('Bell.md'), 'old');
  // A disk that fills takes what it can, and refuses only the next write.
  vi.spyOn(fs, 'writeSync')
    .mockReturnValueOnce(1)
    .mockImplementationOnce(() => {
      throw diskError('ENOSPC');
    });
  await expect(save('Bell.md')).rejects.toThrow('the disk is full');
  expect(fs.readFileSync(at('Bell.md'), 'utf8')).toBe('old');
  expect(fs.readdirSync(folder)).toEqual(['Bell.md', 'Bell.scarbook']);
});

test('a missing folder is named as the cause', async () => {
  await expect(save('nowhere/Bell.md')).rejects.toThrow('folder is not there');
});
