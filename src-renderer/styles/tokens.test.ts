import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';

const css = readFileSync(new URL('tokens.css', import.meta.url), 'utf8');
const PAIR = /--([\w-]+): light-dark\((#\w{6}), (#\w{6})\)/g;
const INKS = ['ink', 'ink-soft', 'ink-faint', 'blood', 'fever', 'mend', 'past'];
const PAPERS = ['paper', 'paper-raised', 'paper-sunk', 'blood-wash', 'fever-wash', 'mend-wash', 'past-wash'];

function luminance(hex: string) {
  const [r, g, b] = [1, 3, 5]
    .map((at) => parseInt(hex.slice(at, at + 2), 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

describe.each([
  ['light', 2],
  ['dark', 3],
])('the %s theme', (_theme, group) => {
  const colours = Object.fromEntries([...css.matchAll(PAIR)].map((match) => [match[1], match[group]]));
  const contrast = (...names: string[]) => {
    const [darker, lighter] = names.map((name) => luminance(colours[name])).sort((a, b) => a - b);
    return (lighter + 0.05) / (darker + 0.05);
  };

  it('has every ink legible on every paper', () => {
    const faint = INKS.flatMap((ink) =>
      PAPERS.filter((paper) => contrast(ink, paper) < 4.5).map((paper) => [ink, paper]),
    );
    expect(faint).toEqual([]);
  });

  it('draws the edge of a field plainly', () => {
    expect(contrast('rule-strong', 'paper')).toBeGreaterThanOrEqual(3);
    expect(contrast('rule-strong', 'paper-raised')).toBeGreaterThanOrEqual(3);
  });
});
