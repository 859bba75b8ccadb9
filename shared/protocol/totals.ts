/** What a life is counted in: the words for one, and for any other number. */
const TOTAL_NAMES = {
  wounds: ['wound', 'wounds'],
  bonesBroken: ['broken bone', 'broken bones'],
  partsLost: ['part lost', 'parts lost'],
  illnesses: ['illness', 'illnesses'],
  poisonings: ['poisoning', 'poisonings'],
  curses: ['curse', 'curses'],
  levelsLost: ['level drained', 'levels drained'],
  daysLaidUp: ['day laid up', 'days laid up'],
  daysAway: ['day away', 'days away'],
  timesNearDeath: ['brush with death', 'brushes with death'],
} as const;

export type Totals = Record<keyof typeof TOTAL_NAMES, number>;

/** Each total with its words, leaving out what they were spared. */
export const talliesOf = (totals: Totals) =>
  Object.entries(TOTAL_NAMES).flatMap(([key, [one, many]]) => {
    const count = totals[key as keyof Totals];
    return count > 0 ? [{ count: count.toLocaleString('en'), of: count === 1 ? one : many }] : [];
  });
