import { invalid } from '@shared/errors';

export interface Token {
  /** As typed. */
  text: string;
  /** Without case, accents or punctuation. */
  key: string;
  /** It opens with a quotation mark, and so is a name whatever else it could be. */
  quoted: boolean;
}

const keyOf = (text: string) =>
  text
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase() || text;

/** Full-width figures and every kind of dash read as the plain ones, and "7hp" as "7 hp". */
export const tokensOf = (line: string): Token[] =>
  line
    .normalize('NFKC')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/(?<=(?:^|\s)[+-]?\d+)(?=(?:hp|dmg|damage)\b)/giu, ' ')
    .replace(/(?<=\s[+-])\s+(?=\d)/g, '')
    .replace(/[.!]\s*$/, '')
    .split(/[\s,;&、]+/)
    .filter(Boolean)
    .map((text) => ({ text, key: keyOf(text), quoted: /^["“„«]/.test(text) }));

export const unclear = (message: string) => invalid(message, 'text');

/** Without the quotation marks that made it a name. */
export const unquoted = (tokens: readonly Token[]) => textOf(tokens).replace(/["“”„«»]/g, '');

export const textOf = (tokens: readonly Token[]) => tokens.map(({ text }) => text).join(' ');

export const isNumeric = ({ text }: Token) => /^[+-]?\d+(?:[+-]\d+)?$/.test(text);
export const plainNumber = (token: Token | undefined) =>
  token && /^\d+$/.test(token.text) ? Number(token.text) : undefined;
