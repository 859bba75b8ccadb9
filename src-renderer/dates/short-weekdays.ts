const letters = new Intl.Segmenter();
const cut = (name: string, length: number) =>
  Array.from(letters.segment(name), ({ segment }) => segment)
    .slice(0, length)
    .join('');

/** Two letters of each weekday, or three where two do not tell them apart, or else their numbers. */
export function shortWeekdays(names: string[]): string[] {
  const apart = [2, 3].map((length) => names.map((name) => cut(name, length)));
  return apart.find((short) => new Set(short).size === names.length) ?? names.map((_, index) => String(index + 1));
}
