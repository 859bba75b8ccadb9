import { sum } from '@shared/arithmetic';
import { GRADES } from '@shared/body';
import { repeats } from './affliction-faults';
import type { StageRule } from './afflictions';
import { mayTakeNoTime } from './amount-faults';
import { listsIn, type Effect } from './effects';
import { faultAt, type Fault, type Path } from './fault';
import type { Ruleset } from './schema';

// Effects nest only so deep, but an affliction or a graded wound's cell can begin another, and so itself.
// One that comes back once, after a time, is a relapse. One that comes back at once, or twice over, would never let play go on.

/** A list of effects that something plays. */
interface Played {
  effects: Effect[];
  /** Time is sure to pass first. */
  waits: boolean;
  repeats?: boolean;
}

/** What effects can begin. It takes one of its `courses`. */
interface Source {
  path: Path;
  courses: Played[][];
}

const takesTime = ({ for: length }: Pick<StageRule, 'for'>) => !length || !mayTakeNoTime(length);

const playedIn = (stages: StageRule[]): Played[] =>
  stages.flatMap((stage) => [
    { effects: stage.then, waits: takesTime(stage) || takesTime(stages[0] ?? stage), repeats: repeats(stage) },
    { effects: stage.each?.effects ?? [], waits: true, repeats: true },
  ]);

function sourcesOf({ afflictions = {}, cells = {} }: Ruleset): Map<string, Source> {
  const sources = new Map<string, Source>();
  for (const [name, { stages, instead }] of Object.entries(afflictions)) {
    const courses = [playedIn(stages), playedIn(instead?.stages ?? [])];
    sources.set(`affliction ${name}`, { path: ['afflictions', name], courses });
  }
  const byWeapon = Object.values(cells).flatMap((region) => Object.values(region));
  for (const grade of GRADES) {
    const courses = byWeapon.map((cell) => [{ effects: cell[grade].blow, waits: false }]);
    sources.set(`grade ${grade}`, { path: ['cells'], courses });
  }
  return sources;
}

const begunBy = (effect: Effect) =>
  effect.do === 'afflict'
    ? `affliction ${effect.name}`
    : effect.do === 'wound' && effect.grade && `grade ${effect.grade}`;

/** A wound can close, and dying can stop, in the moment that it begins. */
const delays = (effect: Effect) => (effect.do === 'later' || effect.do === 'condition') && takesTime(effect);

function* begunIn(effects: Effect[], onlyAtOnce: boolean): Generator<string> {
  for (const effect of effects) {
    const begun = begunBy(effect);
    if (begun) yield begun;
    if (onlyAtOnce && delays(effect)) continue;
    for (const list of listsIn(effect)) yield* begunIn(list.effects, onlyAtOnce);
  }
}

/** For each source that can bring itself back, all that lie on its way. This is Kosaraju's search, without recursion. */
function ringsOf(sources: Map<string, Source>, onlyAtOnce: boolean): Map<string, Set<string>> {
  const begins = new Map<string, string[]>();
  const begunFrom = new Map([...sources.keys()].map((name) => [name, [] as string[]]));
  for (const [name, { courses }] of sources) {
    const lists = courses.flat().filter(({ waits }) => !(onlyAtOnce && waits));
    const begun = lists.flatMap(({ effects }) => [...begunIn(effects, onlyAtOnce)]);
    begins.set(name, begun);
    for (const other of begun) begunFrom.get(other)?.push(name);
  }

  const finished: string[] = [];
  const seen = new Set<string>();
  const stack = [...sources.keys()].map((name) => ({ name, isDone: false }));
  for (let top; (top = stack.pop());) {
    if (top.isDone) finished.push(top.name);
    if (seen.has(top.name)) continue;
    seen.add(top.name);
    stack.push({ name: top.name, isDone: true });
    for (const name of begins.get(top.name) ?? []) stack.push({ name, isDone: false });
  }

  const rings = new Map<string, Set<string>>();
  for (const first of finished.reverse()) {
    if (!seen.delete(first)) continue;
    const ring = new Set([first]);
    for (const name of ring) for (const other of begunFrom.get(name) ?? []) if (seen.delete(other)) ring.add(other);
    if (ring.size > 1 || begins.get(first)?.includes(first)) for (const name of ring) rings.set(name, ring);
  }
  return rings;
}

const most = (counts: number[]) => counts.reduce((highest, count) => Math.max(highest, count), 0);

/** The most members of the ring that one playing of the effects can begin. */
function mostBegun(effects: Effect[], ring: Set<string>): number {
  return sum(
    effects.map((effect) => {
      const inner = listsIn(effect).map((list) => mostBegun(list.effects, ring));
      const chooses = effect.do === 'roll' || effect.do === 'if' || effect.do === 'save';
      return Number(ring.has(begunBy(effect) || '')) + (chooses ? most(inner) : sum(inner));
    }),
  );
}

const multiplies = ({ courses }: Source, ring: Set<string>) =>
  courses.some((course) => sum(course.map((list) => mostBegun(list.effects, ring) * (list.repeats ? 2 : 1))) > 1);

export function* loopFaults(rules: Ruleset): Generator<Fault> {
  const sources = sourcesOf(rules);
  const [atOnce, inTime] = [ringsOf(sources, true), ringsOf(sources, false)];
  for (const [name, source] of sources) {
    const ring = inTime.get(name);
    const subject = name.startsWith('grade') ? `A wound of ${name}` : 'This';
    if (atOnce.has(name))
      yield faultAt(source.path, `${subject} can bring itself back with no time passing, and so would never stop`);
    else if (ring && multiplies(source, ring))
      yield faultAt(source.path, `${subject} can bring itself back more than once, and so would multiply without end`);
  }
}
