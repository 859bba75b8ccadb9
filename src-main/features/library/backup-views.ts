import { basename } from 'node:path';
import type { BackedUpFile, Backup } from '@shared/protocol/library';
import { entryCount } from '@shared/words';
import type { Backups } from '../../storage/backups';
import { pathKeyOf } from '../../storage/known-files';
import type { Offer, Offers } from '../../storage/offers';
import { lackedBy, NEEDS_UPDATE, TWO_SIDES } from '../../workspace/notices';
import { ageOf } from './view';

function whoseOf({ backup, own, parted, shared }: Offer, source: string | null): string {
  if (!backup) return parted ? 'The other side of the conflict' : 'All that can be saved';
  if (!own) return source ? basename(source) : `Another file of ${backup.name}`;
  if (!parted) return 'This file';
  return shared < 0 ? `${backup.name}, once at this path` : 'This file, in a history put aside';
}

function consequenceOf(offer: Offer, found: Offers, damaged: boolean): string {
  const { backup, entries, shared, parted, advised } = offer;
  const { isWhole, hasTwoSides, goodPart, looseLines, lastSeen } = found.evidence;
  if (shared < 0) return 'This is another campaign, and has none of this file’s entries.';
  const lacked = lackedBy(offer, found);
  const sentences = [
    found.needsUpdate && NEEDS_UPDATE,
    hasTwoSides && TWO_SIDES,
    damaged && `This backup is itself damaged, and is good as far as entry ${entries}.`,
    !backup && `Pieced together from the good lines that are left, it has ${entryCount(entries)}.`,
    parted && lacked && `Its history parts from this file’s at entry ${shared + 1}.`,
    parted && !lacked && `It has all of this file’s entries, and ${entryCount(entries - shared)} besides.`,
    lacked && `It leaves behind ${lacked}.`,
    !lacked && !parted && !hasTwoSides && `No ${isWhole ? '' : 'known '}entry will be left behind.`,
    advised &&
      !goodPart &&
      looseLines.length === 0 &&
      lastSeen &&
      `Scarbook last saw “${lastSeen.name}” there with ${entryCount(lastSeen.marks[0]?.entries ?? 0)}, and knows of none made since.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

export const backupViews = (all: Offers, { files }: Backups): Backup[] =>
  all.offers.map((offer) => {
    const { id, entries, backup, advised, parted, shared } = offer;
    const source = (backup && files.at(backup.pathKey)?.file) ?? null;
    const damaged = backup !== undefined && entries < backup.entries;
    return {
      id,
      entries,
      taken: backup?.taken.toISOString() ?? null,
      age: backup ? ageOf(backup.taken) : null,
      whose: whoseOf(offer, source),
      source,
      advised,
      parted,
      damaged,
      leftBehind: Math.max(shared, 0) < all.lastEntry ? { first: Math.max(shared, 0) + 1, last: all.lastEntry } : null,
      consequence: consequenceOf(offer, all, damaged),
    };
  });

/** The latest first. A path that was never noted is not known, so its fullest backup stands in for it. */
export function backedUpFiles(backups: Backups): BackedUpFile[] {
  const all = backups.list();
  const known = backups.files.all();
  const unknown = all.filter(
    (backup) =>
      !known.some(({ file, campaign }) => pathKeyOf(file) === backup.pathKey && campaign === backup.campaign) &&
      backup === all.find(({ pathKey, campaign }) => pathKey === backup.pathKey && campaign === backup.campaign),
  );
  const noted = known.flatMap(({ file, name, campaign, marks }) => {
    const isItsOwn = ({ pathKey, head }: (typeof all)[number]) =>
      pathKey === pathKeyOf(file) || marks.some((mark) => mark.head === head);
    const fullest = all.find((backup) => backup.campaign === campaign && isItsOwn(backup));
    return fullest ? [{ ...fullest, file, name }] : [];
  });
  return [...noted, ...unknown.map((backup) => ({ ...backup, file: backup.path }))]
    .sort((a, b) => b.taken.getTime() - a.taken.getTime())
    .map(({ name, file, entries, taken }) => ({ name, file, entries, age: ageOf(taken) }));
}
