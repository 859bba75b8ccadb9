import { goodPartOf, holds, type Backups } from './backups';
import { sharedBy, whole } from './chain';
import type { JournalFile } from './journal-file';
import { pathKeyOf, type KnownFile } from './known-files';
import { sumText } from './line';
import { readLooseLines, type LooseLine } from './loose-lines';

const isUndamaged = (journal: JournalFile | undefined) => journal !== undefined && journal.ending.kind !== 'damage';

/** All that can be learnt of a file's history, from what is left of it and from what Scarbook last saw there. */
export class FileEvidence {
  /** The heads known to be the file's, by number of entries. */
  private readonly heads = new Map<number, string>();
  /** The last entry that the file is known to have had. */
  lastEntry = 0;
  /** The file ends in bytes that cannot be read, and which may have held more entries than that. */
  mayHaveHadMore = false;
  /** It holds two histories, as after a conflict in git. Its loose lines then do not say which is its own. */
  hasTwoSides = false;
  /** What Scarbook last saw at that path, unless another history has been put there since. */
  lastSeen: KnownFile | undefined;

  private constructor(
    readonly goodPart: JournalFile | undefined,
    readonly looseLines: LooseLine[],
  ) {}

  static async of(file: string, backups: Backups, last?: number): Promise<FileEvidence> {
    const goodPart = await goodPartOf(file, last);
    const loose = isUndamaged(goodPart)
      ? []
      : await readLooseLines(file, goodPart?.bytes ?? 0, goodPart?.entries ?? -1);
    const evidence = new FileEvidence(goodPart, loose);
    const sums = new Map(loose.map(({ n, sum }) => [n, sum]));
    evidence.hasTwoSides = loose.some(({ n, sum, numbered }) => numbered && sums.get(n) !== sum);
    evidence.mayHaveHadMore = loose.at(-1)?.numbered === false;
    for (const [index, { n, sum, sound }] of evidence.hasTwoSides ? [] : loose.entries()) {
      const isTrue = sound || loose[index + 1]?.sound;
      if (isTrue) evidence.heads.set(n, sumText(sum));
      if (isTrue || index === loose.length - 1) evidence.lastEntry = Math.max(evidence.lastEntry, n);
    }
    evidence.lastEntry = Math.max(evidence.lastEntry, goodPart?.entries ?? 0);

    const known = backups.files.at(pathKeyOf(file));
    const marks = known ? [...known.marks, { entries: 0, head: known.campaign }] : [];
    // Another history may have been put at that path since.
    if (marks.some(({ entries, head }) => evidence.has(entries, head) === false)) return evidence;
    evidence.lastSeen = known;
    for (const { entries, head } of marks) {
      evidence.heads.set(entries, head);
      if (!evidence.isWhole) evidence.lastEntry = Math.max(evidence.lastEntry, entries);
    }
    return evidence;
  }

  get isWhole(): boolean {
    return isUndamaged(this.goodPart);
  }

  /** Whether the file had that head after that many entries, or undefined if nothing says. */
  has(entries: number, head: string): boolean | undefined {
    if (this.goodPart && entries <= this.goodPart.entries) return holds(this.goodPart, { entries, head });
    return this.heads.has(entries) ? this.heads.get(entries) === head : undefined;
  }

  /** How many of a journal's entries are proved to be the file's too (-1: not even the header), and whether it then differs. */
  compare(journal: JournalFile): { shared: number; differs: boolean } {
    let shared = this.goodPart ? sharedBy(whole(journal), whole(this.goodPart)) : -1;
    for (let entries = shared + 1; entries <= journal.entries; entries++) {
      const same = this.has(entries, journal.headAt(entries) ?? '');
      if (same === false) return { shared, differs: true };
      if (same) shared = entries;
    }
    return { shared, differs: false };
  }
}
