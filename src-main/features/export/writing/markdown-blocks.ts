import type { ScarStory } from '@shared/protocol/replay';
import type { ExportLine, WordedChapter } from '../history/worded-chapter';
import { markdownLines, markdownPhrase as phrase } from './markdown-text';

export const blocks = (...parts: (string | false | null | undefined)[]) => `${parts.filter(Boolean).join('\n\n')}\n\n`;

/** Its cells are Markdown already. */
export const table = (headings: string[], rows: string[][]) =>
  [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

/** Two spaces end a line within an item, and the indent keeps the next in it. */
const item = (marker: string, lines: string[], lead = '') =>
  `${marker} ${lead}${lines.join(`  \n${' '.repeat(marker.length + 1)}`)}`;

/** A line's marks, which a chat reads too. Each goes round one line, as none may span a break. */
export function marked({ tone, secret, struck }: ExportLine, lines: string[]): string[] {
  const emphasis = tone === 'note' ? '*' : tone === 'death' ? '**' : '';
  const strike = struck ? '~~' : '';
  return lines.map(
    (line, index) => `${secret && index === 0 ? '**Secret:** ' : ''}${strike}${emphasis}${line}${emphasis}${strike}`,
  );
}

export const dayItems = ({ facts, days }: WordedChapter) =>
  days.flatMap(({ date, lines }) => {
    // A chapter of one day has its date under the heading.
    const lead = date === facts[0] ? '' : `**${phrase(date)}.** `;
    return lines.map((line) => item('-', marked(line, markdownLines(line.text)), lead));
  });

export const scarItems = (scars: ScarStory[]) =>
  scars.map(({ title, description, lasting, facts }, index) =>
    item(`${index + 1}.`, [
      `**${phrase(title)}**`,
      ...markdownLines(description),
      ...(lasting ? markdownLines(`Lasting effect: ${lasting.text}`) : []),
      `*${phrase(facts.map(({ label, text }) => `${label}: ${text}`).join(' · '))}*`,
    ]),
  );
