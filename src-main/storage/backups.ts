import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { Refusal } from '@shared/protocol/errors';
import { blocksOf, createFile, onDisk, PARTIAL_ENDING, tidy, withFile } from './disk';
import { JournalFile } from './journal-file';
import { sumText } from './line';
import { CAMPAIGN_ENDING, safeName } from './names';

/** A backup is an ordinary campaign file. All that is known of it is in its name, so there is no index to go wrong. */
export interface StoredBackup {
  /** `FOLDER/FILE`, within the backups' own folder. */
  id: string;
  name: string;
  path: string;
  taken: Date;
  entries: number;
  head: string;
  /** Stands for the path it was taken from, so that a deliberate copy of a campaign has its own backups. */
  place: string;
  /** The GM knows that it holds entries which the campaign lacks. */
  seen: boolean;
}

const ID =
  /^([^/\\]+)-[0-9a-f]{8}\/(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d\.\d{3}Z)-(\d+)-([0-9a-f]{8})-([0-9a-f]{8})(-seen)?\.scarbook$/;
const ABANDONED_MS = 3_600_000;

export const placeOf = (file: string) => sumText(crc32(file));

export const isFrom = (journal: JournalFile, backup: StoredBackup) => backup.place === placeOf(journal.path);

/** Whether the journal has every entry that the backup has. */
export const holds = (journal: JournalFile, backup: StoredBackup) => journal.headAt(backup.entries) === backup.head;

export class Backups {
  private readonly root: string;

  constructor(home: string) {
    this.root = join(home, 'backups');
  }

  /** Newest first: of every campaign, or of the one whose header has that sum. */
  list(headerSum = ''): StoredBackup[] {
    return namesIn(this.root)
      .filter((folder) => folder.endsWith(headerSum))
      .flatMap((folder) => namesIn(join(this.root, folder)).flatMap((name) => this.find(`${folder}/${name}`) ?? []))
      .sort((a, b) => b.taken.getTime() - a.taken.getTime() || b.entries - a.entries);
  }

  /** Those taken from that path, whatever has become of the file. */
  of(file: string): StoredBackup[] {
    return this.list().filter(({ place }) => place === placeOf(file));
  }

  find(id: string): StoredBackup | undefined {
    const [, name, hour, minute, second, entries, head, place, seen] = ID.exec(id) ?? [];
    const taken = new Date(`${hour}:${minute}:${second}`);
    if (!name || !head || !place || Number.isNaN(taken.getTime())) return undefined;
    return { id, name, path: join(this.root, id), taken, entries: Number(entries), head, place, seen: !!seen };
  }

  /** Backs up the good part of a journal. Give its `text` when the file itself can no longer be trusted to have it. */
  async take(journal: JournalFile, name: string, now: Date, text?: Iterable<string>): Promise<void> {
    const { entries, head, bytes } = journal;
    const folder = join(this.root, `${safeName(name)}-${journal.headAt(0)}`);
    const time = now.toISOString().replaceAll(':', '');
    const path = join(folder, `${time}-${entries}-${head}-${placeOf(journal.path)}${CAMPAIGN_ENDING}`);
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    const check = (draft: string) => verify(draft, head, 'The copy did not match the campaign, and was thrown away.');
    if (text) await createFile(path, text, check);
    else await withFile(journal.path, 'r', (fd) => createFile(path, blocksOf(fd, 0, bytes), check));
    clearAbandoned(folder, now);
  }

  /** Only a backup whose every entry lives on in the journal is ever removed. */
  async thin(journal: JournalFile, now: Date): Promise<void> {
    const { surplus } = await import('./thinning');
    const covered = this.list(journal.headAt(0)).filter((backup) => isFrom(journal, backup) && holds(journal, backup));
    for (const { path } of surplus(covered, now)) tidy(() => fs.unlinkSync(path));
  }

  markSeen({ path }: StoredBackup): void {
    fs.renameSync(path, join(dirname(path), `${basename(path, CAMPAIGN_ENDING)}-seen${CAMPAIGN_ENDING}`));
  }

  async restore(backup: StoredBackup, file: string): Promise<void> {
    const check = (draft: string) => verify(draft, backup.head, 'That backup is itself damaged. Try an earlier one.');
    await onDisk('restore the backup', () =>
      withFile(backup.path, 'r', (fd) => createFile(file, blocksOf(fd, 0, fs.fstatSync(fd).size), check)),
    );
  }
}

async function verify(file: string, head: string, complaint: string): Promise<void> {
  const copy = await JournalFile.read(file).catch((thrown: unknown) => {
    if (!(thrown instanceof Refusal)) throw thrown;
  });
  if (copy?.head !== head || copy.ending.kind !== 'whole') throw new Refusal('damaged', complaint);
}

/** A folder that cannot be listed offers no backups, and must not keep a campaign from opening. */
function namesIn(folder: string): string[] {
  let names: string[] = [];
  tidy(() => (names = fs.readdirSync(folder)));
  return names;
}

/** A crash in the middle of a backup leaves its draft behind. */
function clearAbandoned(folder: string, now: Date): void {
  for (const name of namesIn(folder).filter((name) => name.endsWith(PARTIAL_ENDING))) {
    const draft = join(folder, name);
    tidy(() => {
      if (now.getTime() - fs.statSync(draft).mtimeMs > ABANDONED_MS) fs.unlinkSync(draft);
    });
  }
}
