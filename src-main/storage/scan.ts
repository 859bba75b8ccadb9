import { setImmediate as letOthersRun } from 'node:timers/promises';
import { BLOCK_BYTES, readBytes } from './disk';
import { actualSum, claimedSum, FIRST_SUM, MAX_LINE_BYTES } from './line';

/** How far a journal has been read and found good. */
export interface Position {
  offset: number;
  /** Line ends passed, blank lines included, so that damage is named as an editor would number it. */
  lines: number;
  /** The sum of the header, then of each entry. */
  sums: number[];
}

/**
 * What follows the last good line. A `tail` is what a crash leaves: bytes with no finished line among them.
 * If a finished line does follow, saved entries lie beyond the fault, and that is `damage`.
 */
export type Ending = { kind: 'whole' } | { kind: 'tail' | 'damage'; line: number };

interface Block {
  bytes: Buffer;
  offset: number;
}

/** Where a line's text lies in its block, and where the reading stood before it. */
export interface GoodLine extends Omit<Position, 'sums'> {
  start: number;
  end: number;
}

export interface Reader {
  /**
   * Gets a block's lines whose sums are good, the first being number `first`, and answers how many it accepts.
   * The next is damaged all the same.
   */
  take(bytes: Buffer, lines: GoodLine[], first: number): number;
  progress?: (fraction: number) => void;
}

export const NEWLINE = 0x0a;
export const RETURN = 0x0d;
const BYTE_ORDER_MARK = Buffer.from('\uFEFF');

export const beginning = (): Position => ({ offset: 0, lines: 0, sums: [] });

/** Reads on from `position`, moving it past each good line. Between blocks it lets other work run. */
export async function scan(fd: number, size: number, position: Position, reader: Reader): Promise<Ending> {
  const from = position.offset;
  let ending: Ending = { kind: 'whole' };
  for (const block of wholeLines(fd, from, size)) {
    if (block.offset > from) {
      reader.progress?.((block.offset - from) / (size - from));
      await letOthersRun();
    }
    const first = position.sums.length;
    const good: GoodLine[] = [];
    ending = checkSums(block, position, ending, good);
    const taken = reader.take(block.bytes, good, first);
    const refused = good[taken];
    if (refused) {
      position.offset = refused.offset;
      position.lines = refused.lines;
      position.sums.length = first + taken;
      return { kind: 'damage', line: refused.lines + 1 };
    }
    if (ending.kind === 'damage') break;
  }
  return ending;
}

/** Adds a block's good lines to `good`, and moves past them. It gives how the file would end if this block were its last. */
function checkSums({ bytes, offset }: Block, position: Position, before: Ending, good: GoodLine[]): Ending {
  let ending = before;
  const marked = offset === 0 && BYTE_ORDER_MARK.equals(bytes.subarray(0, BYTE_ORDER_MARK.length));
  for (let start = marked ? BYTE_ORDER_MARK.length : 0, next; start < bytes.length; start = next) {
    const newline = bytes.indexOf(NEWLINE, start);
    next = newline < 0 ? bytes.length : newline + 1;
    const end = endOfText(bytes, start, next);
    if (end > start) {
      const sum = claimedSum(bytes, start, end);
      if (sum === null) ending = { kind: 'tail', line: position.lines + 1 };
      else if (ending.kind === 'whole' && sum === actualSum(bytes, start, end, position.sums.at(-1) ?? FIRST_SUM)) {
        good.push({ start, end, offset: position.offset, lines: position.lines });
        position.sums.push(sum);
      } else return { kind: 'damage', line: position.lines + 1 };
    }
    if (ending.kind !== 'whole') continue;
    position.offset = offset + next;
    if (newline >= 0) position.lines += 1;
  }
  return ending;
}

/** A copy of each line from `offset` on, good or not. */
export function* linesFrom(fd: number, offset: number, size: number): Generator<Buffer> {
  for (const { bytes } of wholeLines(fd, offset, size)) {
    for (let start = 0, next; start < bytes.length; start = next) {
      next = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
      yield Buffer.from(bytes.subarray(start, endOfText(bytes, start, next)));
    }
  }
}

/** Git and editors add carriage returns and spaces, which change nothing. */
function endOfText(bytes: Buffer, start: number, end: number): number {
  while (end > start && isSpace(bytes[end - 1])) end -= 1;
  return end;
}

const isSpace = (byte: number | undefined) => byte === NEWLINE || byte === RETURN || byte === 0x20 || byte === 0x09;

/** A carriage return alone ends a line too. JSON escapes any that is part of the text. */
export function endLinesAtReturns(bytes: Buffer): void {
  for (let at = bytes.indexOf(RETURN); at >= 0 && at + 1 < bytes.length; at = bytes.indexOf(RETURN, at + 1)) {
    if (bytes[at + 1] !== NEWLINE) bytes[at] = NEWLINE;
  }
}

/** Blocks that end where a line does, since a long campaign is more than one string can hold. They share a buffer. */
function* wholeLines(fd: number, offset: number, size: number): Generator<Block> {
  let buffer = Buffer.allocUnsafe(Math.min(BLOCK_BYTES, size - offset));
  while (offset < size) {
    const read = readBytes(fd, offset, Math.min(buffer.length, size - offset), buffer);
    if (read.length === 0) return;
    endLinesAtReturns(read);
    const last = read.length < buffer.length || offset + read.length === size;
    const length = last ? read.length : read.lastIndexOf(NEWLINE) + 1;
    if (length === 0 && buffer.length < MAX_LINE_BYTES) {
      buffer = Buffer.allocUnsafe(buffer.length * 2);
      continue;
    }
    const bytes = read.subarray(0, length || read.length);
    yield { bytes, offset };
    offset += bytes.length;
  }
}
