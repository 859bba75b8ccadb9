import { crc32 } from 'node:zlib';

/**
 * One line of a journal: a JSON object whose last field is `"sum"`, the CRC-32 of the bytes before that field,
 * continued from the sum of the line above.
 */
export const FIRST_SUM = 0;
export const MAX_LINE_BYTES = 64 * 2 ** 20;

const OPENING = Buffer.from(',"sum":"');
const DIGITS = 8;
const SEAL_BYTES = OPENING.length + DIGITS + '"}'.length;
const QUOTE = 0x22;
const COMMA = 0x2c;
const CLOSE_BRACE = 0x7d;

export const sumText = (sum: number) => sum.toString(16).padStart(DIGITS, '0');

export function encodeLine(record: object, previous: number): { text: string; sum: number } {
  const body = JSON.stringify(record).slice(0, -1);
  const sum = crc32(body, previous);
  return { text: `${body},"sum":"${sumText(sum)}"}\n`, sum };
}

/** The sum that a line claims, or null if it does not end as a finished line does. */
export function claimedSum(bytes: Buffer, start: number, end: number): number | null {
  let at = end - SEAL_BYTES;
  if (at <= start || bytes[end - 1] !== CLOSE_BRACE || bytes[end - 2] !== QUOTE) return null;
  for (let i = 0; i < OPENING.length; i++) if (bytes[at++] !== OPENING[i]) return null;
  let sum = 0;
  for (; at < end - 2; at++) {
    const digit = hexDigit(bytes[at] ?? 0);
    if (digit < 0) return null;
    sum = sum * 16 + digit;
  }
  return sum;
}

export const actualSum = (bytes: Buffer, start: number, end: number, previous: number) =>
  crc32(bytes.subarray(start, end - SEAL_BYTES), previous);

/** The record of a sealed line, without its sum. */
export function decodeLine(bytes: Buffer, start: number, end: number): unknown {
  // Closing the object in place spares a copy of every line.
  const seal = end - SEAL_BYTES;
  bytes[seal] = CLOSE_BRACE;
  const text = bytes.toString('utf8', start, seal + 1);
  bytes[seal] = COMMA;
  return JSON.parse(text);
}

function hexDigit(byte: number): number {
  if (byte >= 0x30 && byte <= 0x39) return byte - 0x30;
  return byte >= 0x61 && byte <= 0x66 ? byte - 0x57 : -1;
}
