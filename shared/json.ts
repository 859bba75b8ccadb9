import { invalid } from './errors';
import { isObject } from './records';

/** Where the reader gave up, and on what. Its own message is read only for those. */
function mistakeIn(text: string, { message }: Error): string {
  const position = Number(/ at position (\d+)/.exec(message)?.[1]);
  if (message.startsWith('Unexpected end') || position >= text.trimEnd().length) return 'it ends too soon';
  const found = Number.isNaN(position) ? /^Unexpected token '(.)'/su.exec(message)?.[1] : text[position];
  const lines = text.slice(0, position || 0).split('\n');
  const line = text.trimEnd().includes('\n') ? `line ${lines.length}, ` : '';
  const place = Number.isNaN(position) ? '' : ` at ${line}column ${(lines.at(-1)?.length ?? 0) + 1}`;
  if (found && "“”‘’'".includes(found)) return `there is a ${found}${place}, where only a straight " will do`;
  if (found === '\u00a0') return `there is a non-breaking space${place}, where only a plain one will do`;
  return found && /[^\s\p{C}]/u.test(found)
    ? `the “${found}”${place} does not belong there`
    : `there is a mistake${place}`;
}

/** Reads JSON from outside. A refusal has `lead`, then the mistake. */
export function parseJson(text: string, lead: string): unknown {
  try {
    return JSON.parse(text);
  } catch (thrown) {
    throw invalid(`${lead}: ${mistakeIn(text, thrown as SyntaxError)}.`);
  }
}

/** As deep as schemas, and all else that is recursive, can safely go. */
export const MAX_NESTING = 64;

export function isTooDeep(value: unknown, allowed = MAX_NESTING): boolean {
  if (!isObject(value)) return false;
  return allowed === 0 || Object.values(value).some((inner) => isTooDeep(inner, allowed - 1));
}
