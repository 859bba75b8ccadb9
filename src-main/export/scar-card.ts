import { formatDate } from '@shared/calendar/format';
import { BLOOD, INK, PAPER } from '@shared/drawings/colours';
import { PLATE } from '@shared/drawings/plate/pose';
import { Refusal } from '@shared/protocol/errors';
import { capitalise, plural } from '@shared/words';
import { profileOf } from './cast';
import { drawFigure } from './drawings';
import { fontFaces, SERIF } from './fonts';
import type { History } from './history';
import { markup, type Markup } from './markup';

const CARD = { width: 1100, leastHeight: 940, margin: 60 };
const COLUMN = { left: 510, width: 520, indent: 36 };
const MOST_SCARS = 12;
const MOST_LINES = 8;
const SOFT = '#65574a';

/** In ems, and on the wide side, since an SVG file cannot measure its own text. */
const widthOf = (letter: string) =>
  /[\u2E80-\uFFFF]/.test(letter)
    ? 1.05
    : /[MW@%ЖШЩЮ]/.test(letter)
      ? 0.95
      : /[\p{Lu}mw]/u.test(letter)
        ? 0.72
        : /[\s,.;:’'ijlftr]/.test(letter)
          ? 0.29
          : /[a-z]/.test(letter)
            ? 0.47
            : 0.56;

/** Breaks at a space where it can, and within a word where it must. */
export function wrapped(text: string, ems: number): string[] {
  const lines: string[] = [];
  let line: string[] = [];
  for (const { segment } of new Intl.Segmenter().segment(text.trim().replace(/[^\S\u00A0]+/g, ' '))) {
    line.push(segment);
    if (line.reduce((width, letter) => width + widthOf(letter), 0) <= ems) continue;
    const space = line.lastIndexOf(' ');
    const rest = line.splice(space > 0 ? space : -1);
    if (lines.push(line.join('')) === MOST_LINES) return [...lines.slice(0, -1), `${lines.at(-1)}…`];
    line = space > 0 ? rest.slice(1) : rest;
  }
  return line.length > 0 ? [...lines, line.join('')] : lines;
}

interface Lettering {
  size: number;
  indent?: number;
  fill?: string;
  weight?: number;
  italic?: boolean;
}

/** Sets text down the right of the card. */
class Column {
  readonly parts: Markup[] = [];
  y = CARD.margin + 24;

  write(text: string, { size, indent = 0, fill = INK, weight = 400, italic }: Lettering): void {
    for (const line of wrapped(text, (COLUMN.width - indent) / size)) {
      this.y += Math.round(size * 1.25);
      this.parts.push(
        markup`<text x="${COLUMN.left + indent}" y="${this.y}" font-size="${size}" font-weight="${weight}" font-style="${italic ? 'italic' : 'normal'}" fill="${fill}">${line}</text>\n`,
      );
    }
  }

  rule(): void {
    this.parts.push(markup`<path d="M${COLUMN.left} ${(this.y += 22)}h${COLUMN.width}" stroke="#cfc2a6"/>\n`);
    this.y += 6;
  }

  /** Beside the next line. */
  number(number: number): void {
    this.parts.push(
      markup`<text x="${COLUMN.left}" y="${this.y + 30}" font-size="24" font-style="italic" fill="${BLOOD}">${number}</text>\n`,
    );
  }
}

export async function writeScarCard({ campaign, edition, scope, cast: [member], title }: History): Promise<string[]> {
  if (scope.character === undefined)
    throw new Refusal('invalid', 'A scar card is of one character. Say which.', { field: 'character' });
  if (!member) throw new Refusal('not-found', 'They were not yet there by then.', { field: 'character' });
  const { name, calling, figure, standing, tally, scars, death } = profileOf(campaign, edition, member);
  const aside = { size: 20, fill: SOFT, italic: true };

  const column = new Column();
  column.write(name, { size: name.length > 40 ? 30 : name.length > 18 ? 44 : 64, weight: 500 });
  column.y += 10;
  column.write(capitalise(calling), { size: 26 });
  column.write(tally.map((count) => count.replaceAll(' ', '\u00A0')).join(', ') || 'Never wounded', aside);
  column.rule();
  for (const phrase of death ? [`Died ${death.date}. ${death.epitaph}`] : standing)
    column.write(phrase, { size: 22, fill: death ? BLOOD : INK });
  for (const { mark, title, description, facts } of scars.slice(-MOST_SCARS)) {
    column.rule();
    column.number(mark.number);
    column.write(title, { size: 24, weight: 600, indent: COLUMN.indent });
    column.write(description, { size: 21, indent: COLUMN.indent });
    column.write(facts[0]?.text ?? '', { ...aside, size: 18, indent: COLUMN.indent });
  }
  column.rule();
  if (scars.length > MOST_SCARS) column.write(`And ${plural(scars.length - MOST_SCARS, 'older scar')}.`, aside);
  if (scars.length === 0) column.write(death ? 'No scars.' : 'No scars, so far.', aside);
  column.y = Math.max(column.y + 20, CARD.leastHeight - CARD.margin - 60);
  column.write(title, { size: 20, fill: SOFT, weight: 600 });
  column.write(formatDate(campaign.calendar, member.until), aside);

  const { width, margin } = CARD;
  const height = column.y + margin + 10;
  const frame = (inset: number, weight: number) =>
    markup`<rect x="${inset}" y="${inset}" width="${width - 2 * inset}" height="${height - 2 * inset}" fill="none" stroke="${SOFT}" stroke-width="${weight}"/>`;
  const card = markup`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${SERIF}" color="${INK}">
    <title>The scars of ${name}</title>
    <style>${await fontFaces(column.parts.map(({ text }) => text))}</style>
    <rect width="${width}" height="${height}" fill="${PAPER}"/>${frame(18, 2)}${frame(24, 0.75)}
    <svg x="${margin}" y="${margin}" width="${PLATE.width}" height="${PLATE.height}">${drawFigure({ figure })}</svg>
    ${column.parts}</svg>\n`;
  return [card.text];
}
