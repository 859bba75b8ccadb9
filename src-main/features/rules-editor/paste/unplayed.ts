import { LIMITS } from '@shared/protocol/limits';
import { capitalise } from '@shared/words';
import type { EffectOf } from '../../../rules/effects';
import { stop } from '../../../wording/scene';
import { nameOf } from './names';
import { toldBy } from './told';
import { woundCalled } from './wound-names';

// What a row says beyond its effects. Play tells each effect in its own words, so only the rest is read out and asked about.

const JOINING = '(?:[\\s,.;:&()"“”]|[–—-](?!\\d|d\\d)|\\b(?:and|but|then|plus|also)\\b)';
const LOOSE_START = new RegExp(`^(?:${JOINING}|!)+`, 'i');
const LOOSE_END = new RegExp(`${JOINING}{1,12}$`, 'i');
/** "Drop your weapon" stands where a name would, but is a result. */
const IS_A_RULE = /\d|\b(?:drops?|loses?|takes?|gains?|rolls?|makes?|must|cannot|can.t|no longer|(?:dis)?advantage)\b/i;

/** Without what joined it to its neighbours, or half a pair of brackets or quotes. */
function trimmed(piece: string): string {
  const bare = piece.replaceAll('(s)', '').replace(LOOSE_START, '').replace(LOOSE_END, '');
  const paired = bare.split(/["“”]/).length % 2 === 1 ? bare : bare.replace(/["“”]/g, '');
  return paired.split('(').length === paired.split(')').length
    ? paired
    : paired.replace(/ ?\(/g, ', ').replaceAll(')', '');
}

/** What lies before, between and after the `played` pieces. */
const piecesLeft = (text: string, played: string[]) =>
  played
    .reduce((left, words) => left.replace(words, '\0'), text)
    .split('\0')
    .map(trimmed);

const asSentences = (pieces: string[]) =>
  pieces
    .filter((piece) => /[\p{L}\d]/u.test(piece))
    .map((piece) => stop(capitalise(piece)))
    .join(' ');

const ENDS_ALL = ['die', 'nothing', 'ask'];

/**
 * What is read out of a row whose effects came from the `taken` pieces of its text, and a question about that, but for
 * the row's name. `offered` are the pieces that other effects could have come from.
 */
export function wordsLeft(
  text: string,
  effects: { do?: unknown; name?: unknown }[],
  taken: string[],
  offered: string[] = [],
): { text: string; question?: EffectOf<'ask'> } {
  const kinds = effects.map((effect) => effect.do);
  // With no effects the engine asks about the whole text, and where nothing happens only the text can say so.
  if (!taken.some((words) => text.includes(words)) || kinds.length === 0 || kinds.includes('nothing')) return { text };
  const telling = effects.filter((effect) => effect.do !== 'ask');
  const [first = '', ...others] = piecesLeft(text, toldBy(telling, taken));

  const name = nameOf(text).toLowerCase();
  const isHeading =
    !IS_A_RULE.test(name) &&
    !offered.some((words) => name.includes(words.toLowerCase())) &&
    name.startsWith(first.slice(0, name.length).toLowerCase());
  const rest = asSentences([isHeading ? trimmed(first.slice(name.length)) : first, ...others]);
  const wound = woundCalled(name).name;
  const isNameTold = toldBy(telling, [name]).length > 0 || (wound && telling.some((effect) => effect.name === wound));
  const readOut = isNameTold ? rest : asSentences([first, ...others]);
  if (!rest || ENDS_ALL.some((kind) => kinds.includes(kind))) return { text: readOut };
  const cut = `${rest.slice(0, LIMITS.name - 1).replace(/[,.;:]? \S*$|[\ud800-\udbff]$/, '')}…`;
  return { text: readOut, question: { do: 'ask', question: rest.length > LIMITS.name ? cut : rest } };
}
