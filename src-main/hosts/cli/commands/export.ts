import fs from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '@shared/protocol/errors';
import { exportOrderSchema } from '@shared/protocol/export';
import { parse } from '@shared/protocol/parse';
import { exportCampaign } from '../../../export/export';
import { saveExport } from '../../../export/save';
import { onDisk } from '../../../storage/disk';
import { readCampaign } from '../campaign';
import type { ExportFlags } from './export-flags';

const isFolder = (path: string) =>
  onDisk(`write ${path}`, () => fs.statSync(path, { throwIfNoEntry: false })?.isDirectory());

export async function run(file: string, flags: ExportFlags): Promise<void> {
  const { format, audience, table, out, nights, ...scope } = flags;
  const order = parse(exportOrderSchema, { format, edition: audience, table, scope: { ...scope, ...nights } });
  const { campaign, readOnly } = await readCampaign(file);
  const { fileName, pieces } = await exportCampaign(campaign, order);
  const text = format === 'chat' ? [`${pieces.join('\n\n')}\n`] : pieces;
  if (out === undefined) return text.forEach((piece) => process.stdout.write(piece));
  const path = (await isFolder(out)) ? join(out, fileName) : out;
  // A nightly export must not put the part before the damage in place of the last whole one.
  if (readOnly && fs.existsSync(path))
    throw new Refusal('damaged', `${path} is left as it is, since this export would stop at the damage.`);
  await saveExport(path, Buffer.concat(text.map((piece) => Buffer.from(piece))));
}
