import { INK, PAPER } from '@shared/drawings/colours';
import { fontFaces, SERIF } from './fonts';
import { markup, type Markup } from './markup';

/** The ink of a frame, and of words that matter less. */
export const SOFT = '#65574a';
export const RULE = '#cfc2a6';

export interface Lettering {
  size: number;
  fill?: string;
  weight?: number;
  italic?: boolean;
  /** Its `x` is then its middle. */
  centred?: boolean;
}

export const lettered = (
  line: string,
  x: number,
  y: number,
  { size, fill = INK, weight = 400, italic, centred }: Lettering,
) =>
  markup`<text x="${x}" y="${y}" font-size="${size}" font-weight="${weight}" fill="${fill}"${italic && markup` font-style="italic"`}${centred && markup` text-anchor="middle"`}>${line}</text>\n`;

/** An SVG file of paper in a double frame, with the faces that its lettering needs. */
export async function framedPicture(title: string, width: number, height: number, parts: Markup[]): Promise<string> {
  const frame = (inset: number, weight: number) =>
    markup`<rect x="${inset}" y="${inset}" width="${width - 2 * inset}" height="${height - 2 * inset}" fill="none" stroke="${SOFT}" stroke-width="${weight}"/>`;
  return markup`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${SERIF}" color="${INK}">
    <title>${title}</title>
    <style>${await fontFaces(parts.map(({ text }) => text))}</style>
    <rect width="${width}" height="${height}" fill="${PAPER}"/>${frame(18, 2)}${frame(24, 0.75)}
    ${parts}</svg>\n`.text;
}
