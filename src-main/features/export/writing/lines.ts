const MOST_LINES = 12;
export const LETTERS = new Intl.Segmenter();

/**
 * In ems. An SVG file cannot measure its own text, and some viewers ignore the fonts in it. So these are the widths
 * of DejaVu Serif, the widest face that such a viewer is likely to use, rounded up. The first match counts.
 */
const WIDTHS: [RegExp, number][] = [
  [/[\p{Mn}\p{Cf}]/u, 0],
  [/[\s,.;:'’‘ijlíìîï]/, 0.34],
  [/[ftI!()[\]/-]/, 0.41],
  [/[rsz"“”]/, 0.53],
  [/[aceovxyk]/, 0.6],
  [/[mwæœжфшщъыюмψω]/, 1],
  [/[MWÆŒЖМШЩЫЮЉЊ@%]/, 1.21],
  [/[a-z\d]/, 0.65],
  [/[\u00DF-\u017Eά-ώа-ӿ](?<=\p{Ll})/u, 0.72],
  [/[A-ZÀ-ӿ]/, 0.88],
  [/\p{Extended_Pictographic}/u, 1.4],
  [/[\u2E80-\uD7FF]/, 1.05],
];

const widthOf = (letter: string) => WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? 1.2;
const emsIn = (text: string) => [...text].reduce((ems, letter) => ems + widthOf(letter), 0);

/** Breaks at a space where it can, and within a word where it must. */
export function wrapped(text: string, ems: number): string[] {
  const lines: string[] = [];
  let line: string[] = [];
  let width = 0;
  for (const { segment } of LETTERS.segment(text.trim().replace(/[^\S\u00A0]+/g, ' '))) {
    line.push(segment);
    width += emsIn(segment);
    if (line.length === 1 || width <= ems) continue;
    const space = line.lastIndexOf(' ');
    const rest = line.splice(space > 0 ? space : -1);
    if (lines.length === MOST_LINES - 1) return [...lines, `${line.slice(0, -2).join('')}…`];
    lines.push(line.join(''));
    line = space > 0 ? rest.slice(1) : rest;
    width = emsIn(line.join(''));
  }
  return line.length > 0 ? [...lines, line.join('')] : lines;
}
