import { BLOOD, FEVER, MEND } from '@shared/drawings/colours';
import { PLATE } from '@shared/drawings/plate/pose';
import type { CanPlay } from '@shared/protocol/status';
import { atOnce, inSlices, oneByOne, type Progress, type Sliced } from '@shared/slices';
import { plural } from '@shared/words';
import { figureOf } from '../../replay/figure';
import { boardOf, NOBODY, type BoardEntry, type BoardParty } from '../board/board';
import { EDITION_NAMES, type History } from '../history/history';
import { drawEngravings, drawFigure } from '../writing/drawings';
import { wrapped } from '../writing/lines';
import { markup, type Markup } from '../writing/markup';
import { framedPicture, lettered, RULE, SOFT, type Lettering } from '../writing/picture';
import { share } from '../writing/progress';

const SHEET = { margin: 56, column: 460, gap: 20 };
const FIGURE = { height: 200, henchman: 164, indent: 40 };
/** A browser cannot make a picture of any height. */
const MOST = { entries: 60, inTwoColumns: 6, phrases: 4 };
/** The widths in `wrapped` are those of the widest stand-in, which the picture's own face is well within. */
const REACH = 1.25;
const COLOURS: Record<CanPlay, string> = { yes: MEND, hurt: FEVER, no: BLOOD };
/** A tick, a warning and a cross, so that colour is not all that tells them apart. */
const SIGNS: Record<CanPlay, string> = {
  yes: 'M1 9l5 5L16 2',
  hurt: 'M8 0l9 16H-1zM8 6v4M8 13v.1',
  no: 'M2 2l12 12M14 2L2 14',
};

class Sheet {
  readonly parts: Markup[] = [];
  readonly width: number;

  constructor(readonly columns: number) {
    this.width = 2 * SHEET.margin + columns * (SHEET.column + SHEET.gap) - SHEET.gap;
  }

  /** Sets text below `y`, and gives the line that it ends on. */
  write(text: string, x: number, y: number, width: number, lettering: Lettering): number {
    const { size, centred } = lettering;
    for (const line of wrapped(text, (width * REACH) / size)) {
      y += Math.round(size * 1.2);
      this.parts.push(lettered(line, centred ? x + width / 2 : x, y, lettering));
    }
    return y;
  }

  across(text: string, y: number, lettering: Lettering): number {
    return this.write(text, SHEET.margin, y, this.width - 2 * SHEET.margin, { ...lettering, centred: true });
  }

  rule(y: number): number {
    this.parts.push(markup`<path d="M${SHEET.margin} ${y}H${this.width - SHEET.margin}" stroke="${RULE}"/>\n`);
    return y;
  }
}

function drawEntry(sheet: Sheet, history: History, entry: BoardEntry, left: number, top: number): number {
  const { character, follows, role, elsewhere, state, answer, verdict } = entry;
  const height = follows ? FIGURE.henchman : FIGURE.height;
  const width = Math.round((height * PLATE.width) / PLATE.height);
  const from = left + (follows ? FIGURE.indent : 0);
  sheet.parts.push(
    markup`${follows && markup`<path d="M${left + 16} ${top - 8}v${height / 2}h22" fill="none" stroke="${RULE}" stroke-width="2"/>`}
      <svg x="${from}" y="${top}" width="${width}" height="${height}">${drawFigure({ figure: figureOf(character, history.campaign), unnumbered: true }, sheet)}</svg>\n`,
  );
  const x = from + width + 14;
  const room = left + SHEET.column - x;
  let y = sheet.write(character.name, x, top + (follows ? 4 : 12), room, { size: follows ? 27 : 32, weight: 600 });
  y = sheet.write([role, elsewhere].filter(Boolean).join(' · '), x, y + 2, room, {
    size: 20,
    fill: SOFT,
    italic: true,
  });
  y += 8;
  sheet.parts.push(
    markup`<path transform="translate(${x} ${y + 11})" d="${SIGNS[answer]}" fill="none" stroke="${COLOURS[answer]}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/>\n`,
  );
  for (const [index, part] of verdict.split(/ (?=\(real)/).entries())
    y = sheet.write(part, x + 26, y, room - 26, { size: 22, fill: COLOURS[answer], weight: index === 0 ? 600 : 400 });
  const more = state.length > MOST.phrases ? [`and ${state.length - MOST.phrases} more`] : [];
  y += 4;
  for (const phrase of [...state.slice(0, MOST.phrases), ...more]) y = sheet.write(phrase, x, y, room, { size: 21 });
  return Math.max(y + 8, top + height) + 16;
}

/** Each character goes at the foot of the shortest column, and a henchman under whoever came before. */
function* drawParty(sheet: Sheet, history: History, { name, facts, entries }: BoardParty, top: number): Sliced<number> {
  let y = sheet.across(name, sheet.rule(top) + 10, { size: 30, weight: 600, fill: BLOOD });
  y = sheet.across(facts.join(' · '), y + 2, { size: 22, fill: SOFT, italic: true });
  const feet = Array.from({ length: sheet.columns }, () => y + 22);
  let column = 0;
  yield* oneByOne(entries, (entry) => {
    if (!entry.follows) column = feet.indexOf(Math.min(...feet));
    const left = SHEET.margin + column * (SHEET.column + SHEET.gap);
    feet[column] = drawEntry(sheet, history, entry, left, feet[column] ?? 0);
  });
  return Math.max(...feet) + 6;
}

export async function writeBoardPicture(history: History, progress: Progress): Promise<string[]> {
  const { title, date, realDate, parties, fallen } = boardOf(history);
  const sheet = new Sheet(parties.some(({ entries }) => entries.length > MOST.inTwoColumns) ? 3 : 2);
  const aside = { size: 22, fill: SOFT, italic: true };

  let y = sheet.across(title, SHEET.margin - 10, { size: 28, fill: SOFT, weight: 500 });
  y = sheet.across(date, y + 4, { size: 54, weight: 500 });
  y = sheet.across(realDate ? `In the real world, ${realDate}` : '', y + 10, aside) + 28;
  let room = MOST.entries;
  for (const [index, party] of parties.entries()) {
    const drawing = drawParty(sheet, history, { ...party, entries: party.entries.slice(0, room) }, y);
    if (room > 0) y = await inSlices(drawing, share(progress, index / parties.length, (index + 1) / parties.length));
    room -= party.entries.length;
  }
  const lastWords = [
    parties.length === 0 && NOBODY,
    room < 0 && `And ${plural(-room, 'more character')}.`,
    fallen && `† ${fallen}`,
    history.edition === 'gm' && EDITION_NAMES.gm,
  ].flatMap((words) => words || []);
  if (lastWords.length > 0) y = sheet.rule(y) + 10;
  for (const words of lastWords) y = sheet.across(words, y, aside);

  const height = y + (lastWords.length > 0 ? SHEET.margin : 30);
  return [
    await framedPicture(`The board of ${title}`, sheet.width, height, [...sheet.parts, atOnce(drawEngravings(sheet))]),
  ];
}
