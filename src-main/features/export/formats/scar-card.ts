import { formatDate } from '@shared/calendar/format';
import { BLOOD, INK } from '@shared/drawings/colours';
import { PLATE } from '@shared/drawings/plate/pose';
import { invalid, Refusal } from '@shared/errors';
import { plural } from '@shared/words';
import { profileOf } from '../history/cast';
import type { History } from '../history/history';
import { drawFigure } from '../writing/drawings';
import { wrapped } from '../writing/lines';
import { markup, type Markup } from '../writing/markup';
import { framedPicture, lettered, RULE, SOFT, type Lettering } from '../writing/picture';

const CARD = { width: 1100, leastHeight: 940, margin: 60 };
/** Only the widest stand-in for the card's own face runs past `width`, and never past `reach`, inside the frame. */
const COLUMN = { left: 510, width: 520, reach: 560, indent: 36 };
const MOST_SCARS = 12;
/** How much wider a viewer's own bold face may be. */
const BOLD = 1.15;

/** Sets text down the right of the card. */
class Column {
  readonly parts: Markup[] = [];
  y = CARD.margin + 24;

  write(text: string, lettering: Lettering & { indent?: number }): void {
    const { size, indent = 0, weight = 400 } = lettering;
    for (const line of wrapped(text, (COLUMN.reach - indent) / size / (weight > 500 ? BOLD : 1))) {
      this.y += Math.round(size * 1.25);
      this.parts.push(lettered(line, COLUMN.left + indent, this.y, lettering));
    }
  }

  rule(): void {
    this.parts.push(markup`<path d="M${COLUMN.left} ${(this.y += 22)}h${COLUMN.width}" stroke="${RULE}"/>\n`);
    this.y += 6;
  }

  /** Beside the next line. */
  number(number: number): void {
    this.parts.push(lettered(String(number), COLUMN.left, this.y + 30, { size: 24, fill: BLOOD, italic: true }));
  }
}

export async function writeScarCard({ campaign, edition, scope, cast: [member], title }: History): Promise<string[]> {
  if (scope.character === undefined) throw invalid('A scar card is of one character. Say which.', 'character');
  if (!member) throw new Refusal('not-found', 'They were not yet there by then.', { field: 'character' });
  const { name, role, abilities, figure, health, lasting, tally, scars, death } = profileOf(campaign, edition, member);
  const aside = { size: 20, fill: SOFT, italic: true };

  const column = new Column();
  column.write(name, { size: name.length > 40 ? 30 : name.length > 14 ? 44 : 64, weight: 500 });
  column.y += 10;
  column.write(role, { size: 26 });
  column.write(abilities, { size: 20 });
  column.write(tally.map((count) => count.replaceAll(' ', '\u00A0')).join(', '), aside);
  column.rule();
  for (const phrase of death ? [`Died ${death.date}. ${death.epitaph}`] : health)
    column.write(phrase, { size: 22, fill: death ? BLOOD : INK });
  for (const { mark, title, description, lasting: effect, facts } of scars.slice(-MOST_SCARS)) {
    column.rule();
    column.number(mark.number);
    column.write(title, { size: 24, weight: 600, indent: COLUMN.indent });
    column.write(description, { size: 21, indent: COLUMN.indent });
    column.write(effect ? `Lasting effect: ${effect.text}` : '', { size: 21, fill: BLOOD, indent: COLUMN.indent });
    column.write(facts[0]?.text ?? '', { ...aside, size: 18, indent: COLUMN.indent });
  }
  column.rule();
  if (scars.length > MOST_SCARS) column.write(`And ${plural(scars.length - MOST_SCARS, 'older scar')}.`, aside);
  if (scars.length + lasting.length === 0) column.write(death ? 'No scars.' : 'No scars, so far.', aside);
  column.y = Math.max(column.y + 20, CARD.leastHeight - CARD.margin - 60);
  column.write(title, { size: 20, fill: SOFT, weight: 600 });
  column.write(formatDate(campaign.calendar, member.until), aside);

  const { width, margin } = CARD;
  const plate = markup`<svg x="${margin}" y="${margin}" width="${PLATE.width}" height="${PLATE.height}">${drawFigure({ figure })}</svg>\n`;
  return [await framedPicture(`The scars of ${name}`, width, column.y + margin + 10, [plate, ...column.parts])];
}
