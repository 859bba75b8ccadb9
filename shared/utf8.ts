import { invalid } from './errors';

export const notUtf8 = (what: string) => `${what} is not UTF-8 text. Save it again with the encoding UTF-8.`;

/** Drops a byte order mark. Any other encoding is refused, since a guess would misspell names. */
export function utf8(bytes: Uint8Array, what: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw invalid(notUtf8(what));
  }
}
