import { countWhile } from '@shared/search';
import type { Sliced } from '@shared/slices';
import type { Campaign } from './campaign';
import type { Entry, Happening, UnchangedRun } from './journal';

// A correction decides a life again, and most of it comes out as before. The file refers back to those happenings.

/** A command that is decided again has its fields in another order. */
const textOf = (happening: object) =>
  JSON.stringify(
    Object.entries(happening)
      .filter(([, value]) => value !== undefined)
      .sort(([a], [b]) => (a < b ? -1 : 1)),
  );

/** The entry with its unchanged runs noted. Call it before the entry is applied. */
export function* notingRuns({ lives }: Campaign, entry: Entry): Sliced<Entry> {
  const { correction, happenings = [] } = entry;
  if (!correction) return entry;
  const kept = new Map(correction.rewinds.map(({ character, keep }) => [character, keep]));
  const indexOfTwin = (happening: Happening) => {
    const { character, at } = happening;
    const lived = lives.get(character)?.happenings ?? [];
    const text = textOf(happening);
    const first = Math.max(
      kept.get(character) ?? lived.length,
      countWhile(lived, (one) => one.at < at),
    );
    for (let index = first, one; (one = lived[index]) && one.at === at; index++) if (textOf(one) === text) return index;
    return undefined;
  };
  const unchanged: UnchangedRun[] = [];
  for (const [position, happening] of happenings.entries()) {
    yield position / happenings.length;
    const from = indexOfTwin(happening);
    if (from === undefined) continue;
    const { character } = happening;
    const last = unchanged.at(-1);
    const carriesOn =
      last?.character === character && last.position + last.count === position && last.from + last.count === from;
    if (carriesOn) last.count++;
    else unchanged.push({ position, character, from, count: 1 });
  }
  return unchanged.length > 0 ? { ...entry, correction: { ...correction, unchanged } } : entry;
}

/** As it is stored: without the happenings of its unchanged runs. */
export function withoutRuns(entry: Entry): Entry {
  const runs = entry.correction?.unchanged;
  if (!runs) return entry;
  const kept: (Happening | undefined)[] = [...(entry.happenings ?? [])];
  for (const { position, count } of runs) kept.fill(undefined, position, position + count);
  return { ...entry, happenings: kept.filter((happening) => happening !== undefined) };
}

/** A stored entry made whole again, from the campaign as it stood before it. */
export function withRunsFilled({ lives }: Campaign, stored: Entry): Entry {
  const runs = stored.correction?.unchanged;
  if (!runs) return stored;
  const own = (stored.happenings ?? []).values();
  const happenings: Happening[] = [];
  for (const { position, character, from, count } of runs) {
    for (let next; happenings.length < position && (next = own.next().value);) happenings.push(next);
    const run = lives.get(character)?.happenings.slice(from, from + count) ?? [];
    if (run.length < count || happenings.length !== position) throw new Error('it repeats what never happened');
    // Copies, since a happening that is voided is told from one in force by its identity.
    for (const happening of run) happenings.push({ ...happening });
  }
  return { ...stored, happenings: [...happenings, ...own] };
}
