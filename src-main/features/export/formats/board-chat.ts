import type { CanPlay } from '@shared/protocol/status';
import { atOnce } from '@shared/slices';
import { boardOf, NOBODY, type Board, type BoardEntry } from '../board/board';
import { EDITION_NAMES, type History } from '../history/history';
import { chatLines, inMessages } from '../writing/chat-text';
import { LETTERS } from '../writing/lines';

/** They differ in shape as well as colour. */
const SIGNS: Record<CanPlay, string> = { yes: '✅', hurt: '🩹', no: '⛔' };

/** How many phrases of a state are told, and the letters that a name, place or phrase may have. */
interface Brevity {
  phrases: number;
  letters: number;
}

/** The first of these with which the board fits one message is used. No date is ever cut. */
const BREVITIES: Brevity[] = [
  { phrases: 6, letters: 100 },
  { phrases: 3, letters: 60 },
  { phrases: 2, letters: 45 },
  { phrases: 1, letters: 40 },
  { phrases: 1, letters: 28 },
  { phrases: 1, letters: 18 },
];
/** For a board that needs several messages in any case. */
const SPREAD: Brevity = { phrases: 3, letters: 60 };

const phrase = (text: string) => chatLines(text).join(' ');

function cut(text: string, most: number): string {
  const letters = Array.from(LETTERS.segment(text), ({ segment }) => segment);
  return phrase(
    letters.length > most
      ? `${letters
          .slice(0, most - 1)
          .join('')
          .trimEnd()}…`
      : text,
  );
}

function entryLine({ character, answer, follows, elsewhere, state, verdict }: BoardEntry, brevity: Brevity): string {
  const { phrases, letters } = brevity;
  const more = state.length > phrases ? ` +${state.length - phrases}` : '';
  const told = state.slice(0, phrases).map((one) => cut(one, letters));
  const parts = [
    `**${cut(character.name, Math.max(letters, 30))}**`,
    elsewhere && cut(elsewhere, letters),
    told.join('; ') + more,
    phrase(verdict),
  ];
  return `${follows ? '  ' : ''}- ${SIGNS[answer]} ${parts.filter(Boolean).join(' · ')}`;
}

function boardText({ title, date, realDate, parties, fallen }: Board, brevity: Brevity): string {
  const short = (text: string) => cut(text, 2 * brevity.letters);
  return [
    `## ${phrase(title)}`,
    `**${phrase(date)}**${realDate ? ` (real: ${realDate})` : ''}`,
    ...parties.flatMap(({ name, facts, entries }) => [
      `### ${[name, ...facts].map(short).join(' · ')}`,
      ...entries.map((entry) => entryLine(entry, brevity)),
    ]),
    ...(parties.length > 0 ? [] : [NOBODY]),
    ...(fallen ? ['', `† ${short(fallen)}`] : []),
  ].join('\n');
}

/** One message where that can be done, as it can for a dozen characters. */
export function writeBoardChat(history: History): string[] {
  const board = boardOf(history);
  if (history.edition === 'gm') board.title += ` (${EDITION_NAMES.gm})`;
  for (const brevity of BREVITIES) {
    const messages = atOnce(inMessages(boardText(board, brevity)));
    if (messages.length === 1) return messages;
  }
  return atOnce(inMessages(boardText(board, SPREAD)));
}
