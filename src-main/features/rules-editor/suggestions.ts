import { hash } from 'node:crypto';
import { THE_REST } from '@shared/protocol/draft-rows';
import type { DraftEffect, DraftRow, DraftSuggestion } from '@shared/protocol/rules-editor';
import { oneByOne, type Sliced } from '@shared/slices';
import { effectList, rowsSchema, type Effect } from '../../rules/effects';
import { compilingPatterns } from './paste/facts';
import { suggestionsFor } from './paste/suggestions';
import { wordsLeft } from './paste/unplayed';

const MOST_REMEMBERED = 2_000;
const remembered = new Map<string, { key: string; effects: Effect[]; words: string[] }[]>();

/** A plain wound's name and place come of the row's name, and renaming a row must not bring back what was settled. */
function keyOf(effects: Effect[]): string {
  const last = effects.at(-1);
  const isPlainWound = last?.do === 'wound' && last.effects.every((one) => /heals|bleed|fatal/.test(one.do));
  return hash('sha1', JSON.stringify(isPlainWound ? last.effects : effects));
}

/** What a row's text plainly states. Every row is asked about at each keystroke, so the answers are kept. */
export function suggestedFor(text: string, name: string) {
  if (!text) return [];
  const asked = `${name}\n${text}`;
  const found =
    remembered.get(asked) ??
    suggestionsFor(text, name).map(({ effects, words }) => ({
      key: keyOf(effects),
      words,
      effects: effectList.safeParse(effects).data ?? [],
    }));
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(asked, found);
  return found.filter(({ effects }) => effects.length > 0);
}

/** Has the rows read ahead, a slice at a time, so that `suggestedFor` answers at once. */
export function* readingRows(rows: { text?: string; name: string }[]): Sliced {
  const worded = rows.filter(({ text }) => text);
  if (worded.length > 0) yield* compilingPatterns();
  yield* oneByOne(worded, ({ text = '', name }) => suggestedFor(text, name));
}

/** A row as it is played. What is read out and asked is only what the suggestions taken leave unsaid. */
export function rowInPlay({ text, name, effects, settled, played = [] }: DraftRow) {
  if (played.length === 0) return { text, effects };
  const offered = suggestedFor(text, name).flatMap(({ words }) => words.filter((one) => !played.includes(one)));
  const left = wordsLeft(text, effects, played, offered);
  const question = settled.includes(THE_REST) ? undefined : left.question;
  const withFurtherRows = effects.map((effect): DraftEffect => {
    const rows = rowsSchema.safeParse(effect.rows).data?.map((row) => ({
      ...row,
      text: wordsLeft(row.text ?? '', row.effects, played).text || undefined,
    }));
    return rows ? { ...effect, rows } : effect;
  });
  return { text: left.text, effects: withFurtherRows.concat(question ?? []), question: question?.question };
}

/** Those not yet settled: for the row, and for each row of a further table in it that has only words. */
export function suggestionsAt(row: DraftRow, path: string, say: (effects: Effect[]) => string): DraftSuggestion[] {
  const suggestion = (key: string, into: string, effects: Effect[], words: string[], heading = '') => ({
    key,
    row: path,
    totals: row.totals,
    into: `${into}.effects`,
    effects: effects as DraftEffect[],
    words,
    sentence: heading + say(effects),
  });
  const further = row.effects.flatMap((effect, place) =>
    (rowsSchema.safeParse(effect.rows).data ?? []).flatMap(({ name, text = '', effects }, index) => {
      const found = effects.length === 0 ? suggestedFor(text, name) : [];
      const key = [name, ...found.map((one) => one.key)].join('|');
      const [read, played] = [found.flatMap((one) => one.effects), found.flatMap((one) => one.words)];
      const all = read.concat(wordsLeft(text, read, played).question ?? []);
      return all.length > 0 ? suggestion(key, `${path}.effects.${place}.rows.${index}`, all, played, `${name}: `) : [];
    }),
  );
  const own = suggestedFor(row.text, row.name).map(({ key, effects, words }) => suggestion(key, path, effects, words));
  const keys = new Set(row.settled);
  return [...own, ...further].filter(({ key }) => !keys.has(key) && keys.add(key));
}
