const fold = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** The choices that hold every typed word, whatever the case or accents. Matches at the start of a word come first. */
export function matching<Choice extends { label: string; detail?: string }>(
  choices: Choice[],
  typed: string,
): Choice[] {
  const words = fold(typed).split(/\s+/).filter(Boolean);
  const ranked = choices.flatMap((choice) => {
    const text = ` ${fold(choice.label)} ${fold(choice.detail ?? '')}`;
    if (!words.every((word) => text.includes(word))) return [];
    const rank = words.reduce(
      (sum, word) => sum + (text.startsWith(` ${word}`) ? 0 : text.includes(` ${word}`) ? 1 : 3),
      0,
    );
    return [{ choice, rank }];
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ choice }) => choice);
}
