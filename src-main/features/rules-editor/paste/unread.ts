import { LIMITS } from '@shared/protocol/limits';
import { capitalise } from '@shared/words';
import type { EffectOf } from '../../../rules/effects';
import { nameOf } from './names';

// A row with effects asks the GM nothing, so whatever else it says needs a question of its own.

const QUESTION = 'What comes of that?';
const JOINING = '(?:[\\s,.;:!&()"“”]|[–—-](?!\\d|d\\d)|\\b(?:and|but|then|plus|also)\\b)';
const LOOSE_START = new RegExp(`^${JOINING}+`, 'i');
const LOOSE_END = new RegExp(`${JOINING}{1,12}$`, 'i');
/** "Drop your weapon" stands where a name would, but is a result. */
const IS_A_RULE = /\d|\b(?:drops?|loses?|takes?|gains?|rolls?|makes?|must|cannot|can.t|no longer|(?:dis)?advantage)\b/i;

function trimmed(piece: string): string {
  const bare = piece.replaceAll('(s)', '').replace(LOOSE_START, '').replace(LOOSE_END, '');
  return bare.split('(').length === bare.split(')').length ? bare : bare.replace(/ ?\(/g, ', ').replaceAll(')', '');
}

/** A question about all of a row's text but its name and the `played` pieces, if anything is left. */
export function questionAbout(text: string, played: string[], unplayed: string[] = []): EffectOf<'ask'> | undefined {
  const name = nameOf(text);
  const isHeading =
    !IS_A_RULE.test(name) && !unplayed.some((words) => name.toLowerCase().includes(words.toLowerCase()));
  const pieces = played
    .reduce((all, words) => all.flatMap((piece) => piece.split(words)), [text])
    .map((piece, index) => {
      const start = trimmed(piece);
      const isNamed =
        index === 0 && isHeading && name.toLowerCase().startsWith(start.slice(0, name.length).toLowerCase());
      return isNamed ? trimmed(start.slice(name.length)) : start;
    })
    .filter((piece) => /[\p{L}\d]/u.test(piece));
  if (pieces.length === 0) return undefined;
  const rest = `${pieces.map(capitalise).join('. ')}.`;
  const room = LIMITS.name - QUESTION.length - 2;
  const cut = rest.length > room ? `${rest.slice(0, room).replace(/[,.;:]? \S*$|[\ud800-\udbff]$/, '')}…` : rest;
  return { do: 'ask', question: `${cut} ${QUESTION}` };
}
