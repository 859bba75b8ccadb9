import fs from 'node:fs';
import { join } from 'node:path';
import { invalid, Refusal } from '@shared/errors';
import type { CsvTable, ExportFormat } from '@shared/export-formats';
import { exportOrderSchema, type Exported } from '@shared/protocol/export';
import { parse } from '@shared/protocol/parse';
import type { Audience } from '@shared/protocol/request';
import { exportCampaign, isDamaged } from '../../../features/export/export';
import { saveExport } from '../../../features/export/save';
import { onDisk } from '../../../storage/disk';
import { readCampaign } from '../io/campaign';
import { print, warn, write } from '../io/terminal';

export interface ExportFlags {
  format: ExportFormat;
  audience?: Audience;
  table?: CsvTable;
  character?: string;
  party?: string;
  from?: string;
  to?: string;
  nights?: { firstNight?: number; lastNight?: number };
  out?: string;
}

/** The window shows text for a chat as separate messages. */
const asOneFile = ({ mediaType, pieces }: Exported) =>
  mediaType === 'text/plain' ? [`${pieces.join('\n\n')}\n`] : pieces;

const isFolder = (path: string) =>
  onDisk(`write ${path}`, () => fs.statSync(path, { throwIfNoEntry: false })?.isDirectory());

export async function run(file: string, flags: ExportFlags): Promise<void> {
  const { format, audience, table, out, nights, ...scope } = flags;
  const order = parse(exportOrderSchema, { format, edition: audience, table, scope: { ...scope, ...nights } });
  if (format === 'vault' && !out) throw invalid('A vault is a folder. Say which, with --out FOLDER.', 'out');
  const ledger = await readCampaign(file);
  const damaged = isDamaged(ledger);
  if (format === 'vault' && out) {
    const { saveVault } = await import('../../../features/export/save-vault');
    const { text, warning } = await saveVault(ledger.campaign, order, () => out, { damaged });
    if (warning) warn(warning);
    return print(text);
  }
  const exported = await exportCampaign(ledger.campaign, order, { damaged });
  if (exported.warning) warn(exported.warning);
  const text = asOneFile(exported);
  if (out === undefined) return text.forEach(write);
  const path = (await isFolder(out)) ? join(out, exported.fileName) : out;
  // A nightly export must not put the part before the damage in place of the last whole one.
  if (damaged && fs.existsSync(path))
    throw new Refusal('damaged', `${path} is left as it is, since this export would stop at the damage.`);
  await saveExport(path, Buffer.concat(text.map((piece) => Buffer.from(piece))));
}
