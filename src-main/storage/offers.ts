import { Refusal } from '@shared/errors';
import { needsNewerReader } from '../model/format';
import { checkCopy, goodPartOf, holds, type Backups, type StoredBackup } from './backups';
import { headOf, lengthOf, sharedBy, whole, type Chain } from './chain';
import { blocksOf, onDisk, withFile } from './disk';
import { FileEvidence } from './file-evidence';
import { JournalFile } from './journal-file';
import { pathKeyOf } from './known-files';
import { FIRST_SUM } from './line';
import { follows, recordOf } from './loose-lines';
import { createFile } from './new-file';
import { mostThatCanBeSaved, sidesOf, type ReadBackup } from './salvage';

/** One thing that a file could be restored to. */
export interface Offer {
  id: string;
  entries: number;
  /** Missing when it is pieced together, and is no one backup. */
  backup?: StoredBackup;
  /** It was taken from this path. */
  own: boolean;
  /** It is of another history, which parted from the file's after `shared` entries, or of another campaign (-1). */
  parted: boolean;
  /** How many of its entries are the file's. */
  shared: number;
  /** It continues the file, and loses least. */
  advised: boolean;
  chain: Chain;
}

export interface Offers {
  /** The advised one, then the file's own history from the fullest down, then the rest. */
  offers: Offer[];
  evidence: FileEvidence;
  /** The last entry that the file is known to have had. An offer leaves behind those after its `shared`. */
  lastEntry: number;
  /** A newer Scarbook has written to the file. */
  needsUpdate: boolean;
}

/** Whether a newer Scarbook has written to the file, before any damage or beyond it. */
async function holdsNewer(file: string, { goodPart, looseLines }: FileEvidence, open?: JournalFile): Promise<boolean> {
  if (looseLines.some((line) => line.sound && needsNewerReader(recordOf(line) ?? {}))) return true;
  // A header's format counts only with a good sum, or one changed digit would stand in the way of every restore.
  const [first] = looseLines;
  if (first?.n === 0 && !follows(first, FIRST_SUM)) return false;
  // Every good line was understood when the file was opened, so none need be parsed again.
  if (open && !open.fault && goodPart && holds(open, goodPart)) return false;
  return JournalFile.read(file, { take: () => undefined }).then(
    ({ ending }) => ending.kind === 'newer',
    (thrown: unknown) => thrown instanceof Refusal && thrown.error.code === 'newer',
  );
}

/**
 * Every backup that bears on a file, which may be whole, damaged or gone. If it is open, give that reading of it.
 * Nothing is advised that would lose the work of a newer Scarbook.
 */
export async function offersFor(file: string, backups: Backups, open?: JournalFile): Promise<Offers> {
  // An entry that has a good sum but cannot be understood would stop a restored copy too, so none is advised.
  const last = open?.fault ? open.entries : Infinity;
  const evidence = await FileEvidence.of(file, backups, last);
  const pathKey = pathKeyOf(file);
  const all = backups.list();
  const isOurs = ({ campaign, entries, head }: StoredBackup) =>
    evidence.has(0, campaign) || evidence.has(entries, head);
  const campaigns = new Set(all.filter(isOurs).map(({ campaign }) => campaign));
  const readBackups: ReadBackup[] = [];
  for (const backup of all.filter((one) => one.pathKey === pathKey || campaigns.has(one.campaign))) {
    // A file that was cut short after a renaming has not been seen at its new path, and its old one is empty.
    const wasRenamed = evidence.goodPart?.ending.kind === 'tail' && backups.files.hasGone(backup.pathKey);
    readBackups.push({ backup, journal: await goodPartOf(backup.path), own: backup.pathKey === pathKey || wasRenamed });
  }

  const best = await mostThatCanBeSaved(evidence, readBackups, last);
  const { goodPart } = evidence;
  const truth = goodPart && (!best || lengthOf(best) < goodPart.entries) ? whole(goodPart) : best;
  const offer = (id: string, chain: Chain, own: boolean, backup?: StoredBackup): Offer => {
    const shared = truth ? sharedBy(chain, truth) : -1;
    const entries = lengthOf(chain);
    return { id, entries, backup, own, parted: shared < entries, shared, advised: false, chain };
  };
  const offers = readBackups
    .flatMap(({ backup, journal }) =>
      journal ? offer(backup.id, whole(journal), backup.pathKey === pathKey, backup) : [],
    )
    .sort((a, b) => Number(a.parted) - Number(b.parted) || b.entries - a.entries || Number(b.own) - Number(a.own));
  const lastEntry = Math.max(evidence.lastEntry, best && !evidence.isWhole ? lengthOf(best) : 0);
  const losesNothing = best && goodPart && sharedBy(best, truth ?? best) >= lastEntry;
  const needsUpdate = await holdsNewer(file, evidence, open);
  if (best) {
    const index = offers.findIndex(({ chain }) => headOf(chain) === headOf(best));
    const [first] = index < 0 ? [offer(`pieced-${headOf(best)}`, best, true)] : offers.splice(index, 1);
    if (first) offers.unshift({ ...first, advised: Boolean(losesNothing) || !needsUpdate });
  }
  for (const side of sidesOf(evidence, last)) {
    if (!offers.some(({ chain }) => headOf(chain) === headOf(side)))
      offers.push(offer(`pieced-${headOf(side)}`, side, true));
  }
  return { offers, evidence, lastEntry, needsUpdate };
}

/** Writes an offer out as a new campaign file, and reads it back before giving it its name. */
export function restore({ chain }: Offer, file: string): Promise<void> {
  const { start, taken, added } = chain;
  return onDisk('restore the backup', async () => {
    const { bytes } = taken === start.entries ? start : ((await goodPartOf(start.path, taken)) ?? start);
    await withFile(start.path, 'r', (fd) => {
      function* blocks() {
        let ended = true;
        for (const block of blocksOf(fd, 0, bytes)) {
          ended = /[\r\n]/.test(block.subarray(-1).toString());
          yield block;
        }
        if (!ended) yield '\n';
        yield Buffer.concat(added.flatMap((line) => [line.bytes, Buffer.from('\n')]));
      }
      return createFile(file, blocks(), checkCopy(headOf(chain) ?? ''));
    });
  });
}
