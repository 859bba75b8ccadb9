import { constants, type Stats } from 'node:fs';
import { basename } from 'node:path';
import { crc32 } from 'node:zlib';
import { invalid, Refusal } from '@shared/errors';
import { FORMAT, madeByNewer, needsNewerReader } from '../model/format';
import type { Stored } from '../model/format-steps';
import { BLOCK_BYTES, blocksOf, exists, readBytes, bestEffort, withFile, writeBytes } from './disk';
import { decodeLine, encodeLine, FIRST_SUM, MAX_LINE_BYTES, sumText } from './line';
import type { Lock } from './lock';
import { createFile } from './new-file';
import { patientFs } from './patient-fs';
import { beginning, NEWLINE, scan, type Ending, type GoodLine } from './scan';

/** The end of the last good line, sum included. If these bytes are unchanged, the file has only been added to. */
const ANCHOR_BYTES = 64;

export interface RecordReader {
  /**
   * Gets the header (number 0), then each entry, up to one that needs a newer Scarbook. By throwing it declares the
   * line damaged. Without it, lines are judged by their sums alone.
   */
  take?: (record: Stored, number: number) => void;
  progress?: (fraction: number) => void;
  /** Reads no further than this entry, as if the next were damaged. */
  last?: number;
}

const stampOf = ({ ino, size, mtimeMs }: Stats) => ({ ino, size, mtimeMs });
type Stamp = ReturnType<typeof stampOf>;
const sameStamp = (a: Stamp, b: Stamp) => a.ino === b.ino && a.size === b.size && a.mtimeMs === b.mtimeMs;

/**
 * A journal on disk, and how far it has been read. No descriptor is kept between calls, so that a sync service
 * can replace the file and the next call sees what is really there.
 */
export class JournalFile {
  ending: Ending | { kind: 'newer' } = { kind: 'whole' };
  /** Why a line with a good sum could not be taken, if that is the damage. */
  fault: string | null = null;
  private readonly position = beginning();
  private stamp: Stamp | null = null;
  private anchor: Buffer = Buffer.alloc(0);

  private constructor(readonly path: string) {}

  /** Reads a journal as far as it is good. Refuses one without a header that this version can read. */
  static async read(path: string, reader: RecordReader = {}): Promise<JournalFile> {
    const journal = new JournalFile(path);
    await withFile(path, 'r', async (fd) => {
      checkBeginning(readBytes(fd, 0, 4096), basename(path));
      await journal.readOn(fd, reader);
    });
    if (journal.entries < 0) throw new Refusal('damaged', `${basename(path)} is damaged or cut off in its first line.`);
    return journal;
  }

  get entries(): number {
    return this.position.sums.length - 1;
  }

  get head(): string {
    return this.headAt(this.entries) ?? '';
  }

  /** Saved entries lie beyond what could be read. */
  get stopsShort(): boolean {
    return this.ending.kind === 'damage' || this.ending.kind === 'newer';
  }

  /** The length of the good part. */
  get bytes(): number {
    return this.position.offset;
  }

  /** The head as it stood with that many entries. */
  headAt(entries: number): string | undefined {
    const sum = this.position.sums[entries];
    return sum === undefined ? undefined : sumText(sum);
  }

  /** Reads what other writers have added. False if the file has changed in any other way, and must be read afresh. */
  async catchUp(reader: RecordReader): Promise<boolean> {
    const known = this.stamp;
    if (known && sameStamp(known, patientFs.statSync(this.path))) return true;
    return withFile(this.path, 'r', async (fd) => {
      const { ino, size } = patientFs.fstatSync(fd);
      const grown = ino === known?.ino && size > this.bytes && this.readAnchor(fd).equals(this.anchor);
      if (!grown || this.stopsShort) return false;
      await this.readOn(fd, reader);
      return true;
    });
  }

  /** Copies the bytes after the last good line to a file beside the journal, once, and gives its path. */
  async keepTail(): Promise<string> {
    return withFile(this.path, 'r', async (fd) => {
      const tail = () => blocksOf(fd, this.bytes, patientFs.fstatSync(fd).size);
      let sum = this.position.sums.at(-1) ?? FIRST_SUM;
      for (const block of tail()) sum = crc32(block, sum);
      const kept = `${this.path}.tail-${sumText(sum)}`;
      if (!exists(kept)) await createFile(kept, tail());
      return kept;
    });
  }

  /**
   * Adds a line and flushes it, or fails and leaves the entries as they were. Catch up first, under the same lock.
   * `saved` runs once the line is on disk; should it throw, the line is taken back.
   */
  async append(record: object, lock: Lock, saved: () => void): Promise<void> {
    const { text, sum } = encodeSized(record, this.position.sums.at(-1) ?? FIRST_SUM);
    const unfinished = this.anchor.at(-1) !== NEWLINE;
    const line = Buffer.from(unfinished ? `\n${text}` : text);
    if (this.ending.kind === 'tail') await this.keepTail();
    this.stamp = await this.withWriters((fd, appender) => {
      const before = patientFs.fstatSync(appender);
      if (!this.stamp || !sameStamp(this.stamp, before) || !lock.held()) throw this.changedWhileSaving();
      try {
        if (before.size > this.bytes) patientFs.ftruncateSync(fd, this.bytes);
        writeBytes(appender, null, line);
        if (!lock.held()) this.withdrawIfLate(fd, line);
        patientFs.fdatasyncSync(fd);
        const after = patientFs.statSync(this.path);
        if (after.ino !== before.ino) throw this.changedWhileSaving();
        saved();
        // Not the size found: after a slow flush another writer may have added to it, and that is yet to be read.
        return { ...stampOf(after), size: this.bytes + line.length };
      } catch (thrown) {
        // Without the lock, what follows may be another writer's saved entries.
        if (lock.held()) bestEffort(() => patientFs.ftruncateSync(fd, this.bytes));
        throw thrown;
      }
    });
    this.position.sums.push(sum);
    this.position.offset += line.length;
    this.position.lines += unfinished ? 2 : 1;
    this.anchor = Buffer.concat([this.anchor, line.subarray(-ANCHOR_BYTES)]).subarray(-ANCHOR_BYTES);
    this.ending = { kind: 'whole' };
  }

  /** A line goes through a descriptor that can only append, so that a stalled write lands on nobody else's. */
  private withWriters<Value>(work: (fd: number, appender: number) => Value): Promise<Value> {
    const appendOnly = constants.O_WRONLY | constants.O_APPEND;
    return withFile(this.path, 'r+', (fd) => withFile(this.path, appendOnly, (appender) => work(fd, appender)));
  }

  /** If another writer took the lock and wrote first, this line follows from nothing. It is turned into a blank one. */
  private withdrawIfLate(fd: number, line: Buffer): void {
    const at = readBytes(fd, this.bytes, patientFs.fstatSync(fd).size - this.bytes).indexOf(line);
    if (at === 0) return;
    if (at > 0) writeBytes(fd, this.bytes + at, Buffer.alloc(line.length - 1, ' '));
    patientFs.fdatasyncSync(fd);
    throw this.changedWhileSaving();
  }

  private changedWhileSaving(): Refusal {
    return new Refusal('storage', `${basename(this.path)} changed as it was being saved, so nothing was written.`);
  }

  private async readOn(fd: number, { take, progress, last = Infinity }: RecordReader): Promise<void> {
    const stamp = stampOf(patientFs.fstatSync(fd));
    // Should the reading fail half-way, the next call starts afresh.
    this.stamp = null;
    const met = { newer: false };
    const ending = await scan(fd, stamp.size, this.position, {
      progress,
      take: (bytes, lines, first) => {
        const wanted = lines.slice(0, Math.max(0, last + 1 - first));
        if (!take) return wanted.length;
        // Checking, parsing and folding each go through a whole block in turn, which is faster than line by line.
        const records = wanted.map((line) => recordOrFault(bytes, line));
        let taken = 0;
        try {
          for (const record of records) {
            if (record instanceof Error) throw record;
            met.newer = needsNewerReader(record);
            if (met.newer) break;
            take(record, first + taken);
            taken += 1;
          }
        } catch (thrown) {
          this.fault = thrown instanceof Error ? thrown.message : String(thrown);
        }
        return taken;
      },
    });
    this.ending = met.newer ? { kind: 'newer' } : ending;
    this.anchor = this.readAnchor(fd);
    this.stamp = stamp;
  }

  private readAnchor(fd: number): Buffer {
    const length = Math.min(ANCHOR_BYTES, this.bytes);
    return readBytes(fd, this.bytes - length, length);
  }
}

function recordOrFault(bytes: Buffer, { start, end }: GoodLine): Stored | Error {
  try {
    return decodeLine(bytes, start, end) as Stored;
  } catch (thrown) {
    return thrown as Error;
  }
}

/** Every format begins with its number, so the first bytes settle whether to read on. */
function checkBeginning(first: Buffer, name: string): void {
  if (first.length === 0) throw new Refusal('damaged', `${name} is empty.`);
  const format = Number(/^\s*\{\s*"format":\s*(\d+)\s*[,}]/.exec(first.toString())?.[1]);
  if (format > FORMAT) throw madeByNewer(name);
  if (!format) throw new Refusal('damaged', `${name} is not a Scarbook campaign, or its start is damaged.`);
}

function encodeSized(record: object, previous: number): ReturnType<typeof encodeLine> {
  const line = encodeLine(record, previous);
  if (Buffer.byteLength(line.text) >= MAX_LINE_BYTES - 1) {
    throw invalid(`That is too much for one entry, which holds ${MAX_LINE_BYTES / 2 ** 20} MB.`);
  }
  return line;
}

/** A whole journal as blocks of text, from its records as they are to be stored. */
export function* journalText({ format, ...header }: Stored, entries: Iterable<object>): Generator<string> {
  let { text: block, sum } = encodeSized({ format, ...header }, FIRST_SUM);
  for (const entry of entries) {
    const line = encodeSized(entry, sum);
    sum = line.sum;
    block += line.text;
    if (block.length < BLOCK_BYTES) continue;
    yield block;
    block = '';
  }
  yield block;
}
