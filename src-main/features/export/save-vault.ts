import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { invalid, Refusal } from '@shared/errors';
import { VAULT_FOLDERS } from '@shared/export-formats';
import type { Exported, ExportOrder, SavedVault } from '@shared/protocol/export';
import type { Audience } from '@shared/protocol/request';
import { listOf, plural } from '@shared/words';
import type { Campaign } from '../../model/campaign';
import { bestEffort, exists, makeFolder, onDisk, withFile, writeBytes } from '../../storage/disk';
import { replaceFile } from '../../storage/new-file';
import { patientFs } from '../../storage/patient-fs';
import { editionOf, exportCampaign, PARTIAL, type Circumstances } from './export';
import { nameKey } from './formats/vault/names';
import { share, type Progress } from './writing/progress';

// Each file of a vault is sealed with a checksum of its campaign, its path and its text. Only a file whose seal still
// holds is Scarbook's: one that was edited, renamed or copied is the GM's. So no list of files can be lost or go stale.

/** A property of a note, or a comment in a figure. Obsidian may add quotation marks when a property is edited. */
const SEAL = /^(?:<!-- )?scarbook: "?(gm|players) ([0-9a-f]{16})"?(?: -->)?\n/m;
const MOST_NAMED = 5;

interface VaultFile {
  path: string;
  text: string;
  edition: Audience;
}

interface Found {
  /** Within the vault, with "/" after a folder. */
  path: string;
  text?: string;
  /** The edition that its seal names, even if the seal is broken. */
  edition?: string;
  isOwn: boolean;
}

const checksum = (campaign: string, path: string, text: string) =>
  createHash('sha256')
    .update(JSON.stringify([campaign, path.normalize('NFC')]))
    .update(text)
    .digest('hex')
    .slice(0, 16);

function sealed(campaign: string, { path, text, edition }: VaultFile): string {
  const seal = `scarbook: ${edition} ${checksum(campaign, path, text)}`;
  return path.endsWith('.md') ? text.replace('\n---\n', `\n${seal}\n---\n`) : `${text}<!-- ${seal} -->\n`;
}

/** What is in the folders that Scarbook writes to. It looks nowhere else, and follows no link to a file. */
async function filesIn(vault: string, campaign: string, progress: Progress): Promise<Found[]> {
  const listed = ['', ...Object.values(VAULT_FOLDERS)]
    .filter((folder) => exists(join(vault, folder)))
    .flatMap((folder) =>
      patientFs
        .readdirSync(join(vault, folder), { withFileTypes: true })
        .map((entry) => ({ path: folder ? `${folder}/${entry.name}` : entry.name, isFile: entry.isFile() })),
    );
  const found: Found[] = [];
  for (const { path, isFile } of listed) {
    await progress(found.length / listed.length);
    found.push(isFile && /\.(md|svg)$/.test(path) ? unsealed(vault, campaign, path) : { path, isOwn: false });
  }
  return found;
}

function unsealed(vault: string, campaign: string, path: string): Found {
  // Git on Windows changes the ends of lines, which is no edit.
  const text = patientFs.readFileSync(join(vault, path), 'utf8').replaceAll('\r\n', '\n');
  const [, edition, sum] = SEAL.exec(text) ?? [];
  return { path, text, edition, isOwn: sum === checksum(campaign, path, text.replace(SEAL, '')) };
}

/**
 * Never in place of another file. It is not flushed, as `createFile` would: that takes seconds for a long campaign's
 * notes, which can always be exported again.
 */
const addFile = (file: string, text: string) =>
  withFile(file, 'wx', (fd) => {
    try {
      writeBytes(fd, 0, Buffer.from(text));
    } catch (thrown) {
      // Half a note has no seal, and would be taken for the GM's.
      bestEffort(() => patientFs.unlinkSync(file));
      throw thrown;
    }
  });

function named(paths: string[]): string {
  const more = paths.length > MOST_NAMED ? [`${paths.length - MOST_NAMED} more`] : [];
  return listOf([...paths.slice(0, MOST_NAMED), ...more]);
}

const keptText = (paths: string[]) =>
  `Left as you wrote ${paths.length > 1 ? 'them' : 'it'}: ${named(paths)}. Scarbook’s own has “(Scarbook)” in its name.`;

function refuseSecretsIn(theirs: Found[]): void {
  const secret = theirs.filter(({ edition }) => edition === 'gm').map(({ path }) => path);
  if (secret.length === 0) return;
  throw invalid(
    `This folder is not yet safe for players. Scarbook’s own notes are the players’ edition, but these are from the GM’s and were changed since, so it has left them: ${named(secret)}. Move them out.`,
    'folder',
  );
}

/** Where the GM has a file of that name, Scarbook's goes beside it. */
function freePath(path: string, taken: Set<string>): string {
  let free = path;
  for (let number = 1; taken.has(nameKey(free)); number++)
    free = path.replace(/\.\w+$/, ` (Scarbook${number > 1 ? ` ${number}` : ''})$&`);
  return free;
}

/** A file that is the same for players is sealed as theirs, so that editing it leaves no secret to worry about. */
async function filesOf(campaign: Campaign, order: ExportOrder, progress: Progress) {
  const byPath = ({ paths = [], pieces }: Exported) => new Map(paths.map((path, index) => [path, pieces[index] ?? '']));
  const isGm = editionOf(order) === 'gm';
  const vault = await exportCampaign(campaign, order, { progress: share(progress, 0, isGm ? 0.5 : 1) });
  const known = isGm
    ? await exportCampaign(campaign, { ...order, edition: 'players' }, { progress: share(progress, 0.5, 1) })
    : vault;
  const forPlayers = byPath(known);
  const files = [...byPath(vault)].map(([path, text]): VaultFile => {
    return { path, text, edition: forPlayers.get(path) === text ? 'players' : 'gm' };
  });
  return { files, name: vault.fileName };
}

/**
 * Makes Scarbook's own files in a folder those of an export, and leaves every other file as it is.
 * `folderFor` is given the name that would suit the folder.
 */
export async function saveVault(
  campaign: Campaign,
  order: ExportOrder,
  folderFor: (name: string) => string,
  { damaged = false, progress = () => undefined }: Circumstances = {},
): Promise<SavedVault> {
  const { files, name } = await filesOf(campaign, order, share(progress, 0, 0.8));
  const folder = folderFor(name);
  const paths = files.map(({ path }) => path);
  // The name that it began with, which no renaming changes.
  const owner = campaign.header.name;
  return onDisk(`write the vault in ${folder}`, async () => {
    const found = await filesIn(folder, owner, share(progress, 0.8, 0.85));
    const own = new Map(found.filter(({ isOwn }) => isOwn).map((file) => [file.path.normalize('NFC'), file]));
    const theirs = found.filter(({ isOwn }) => !isOwn);
    if (damaged && own.size > 0)
      throw new Refusal('damaged', `${folder} is left as it is, since this export would stop at the damage.`);

    const theirNames = new Set(theirs.map(({ path }) => nameKey(path)));
    const kept = paths.filter((path) => theirNames.has(nameKey(path)));
    const taken = new Set([...theirNames, ...paths.map(nameKey)]);
    const wanted = new Map(
      files.map((file) => [theirNames.has(nameKey(file.path)) ? freePath(file.path, taken) : file.path, file]),
    );

    // First, since on Windows and macOS "ann.md" is in the way of "Ann.md".
    const stale = [...own].filter(([path]) => !wanted.has(path));
    for (const [, { path }] of stale) {
      await progress(0.85);
      patientFs.unlinkSync(join(folder, path));
    }
    let written = 0;
    for (const [index, [path, unwritten]] of [...wanted].entries()) {
      await share(progress, 0.85, 1)(index / wanted.size);
      const text = sealed(owner, { ...unwritten, path });
      if (own.get(path)?.text === text) continue;
      written++;
      const file = join(folder, own.get(path)?.path ?? path);
      makeFolder(join(file, '..'));
      await (own.has(path) ? replaceFile(file, text) : addFile(file, text));
    }

    if (editionOf(order) === 'players') refuseSecretsIn(theirs);

    const done = [
      written > 0 && `${plural(written, 'file')} written`,
      stale.length > 0 && `${stale.length} removed`,
    ].filter(Boolean);
    return {
      folder,
      text: `The vault in ${folder} is up to date${done.length > 0 ? `: ${done.join(', ')}` : ''}.`,
      warning: [damaged && PARTIAL, kept.length > 0 && keptText(kept)].filter(Boolean).join(' ') || undefined,
    };
  });
}
