import { instant, type Instant } from '@shared/time';
import { passTime } from '../../../engine/schedule';
import type { CalendarAndRules } from '../../../engine/stand-in';
import type { Subject } from '../../../engine/subject';
import { playability } from '../../../model/can-play';
import type { Character } from '../../../model/character';
import { hasSameHealth, isFit } from '../../../model/health';
import type { Snapshot } from '../../../model/snapshot';
import { addChance, type Chances } from './chances';

/** One way that a character's future may go. */
export interface Fate {
  chance: number;
  /** How they are now, and after each change. */
  states: [Snapshot, ...Snapshot[]];
  /** It was not followed to its end. */
  cut: boolean;
}

/** An affliction that takes a toll or calls for a save may do so for ever. */
const MOST_TURNS = 200;

const looksSame = (a: Character, b: Character) =>
  hasSameHealth(a, b) && a.projects === b.projects && a.plans === b.plans && a.care === b.care && isFit(a) === isFit(b);

export const endOf = ({ states }: Fate) => states.at(-1) as Snapshot;

/** Plays a company's future on stand-ins. What comes of being down or dying is in the GM's hands, unless a cure is ordered. */
export function playOut(company: readonly Subject[]): Fate[] {
  const isOrdered = company.some(({ state }) => state.orders.length > 0);
  const watched = new Map(
    company.map((subject) => {
      const { state, now } = subject;
      const cut = !isOrdered && (state.down ?? state.dying) !== null;
      const fate: Fate = { chance: 1, states: [{ character: { ...state }, now }], cut };
      return [subject, { fate, turns: 0 }];
    }),
  );
  const watch = () => {
    for (const [{ state, now }, one] of watched) {
      const { character: last } = endOf(one.fate);
      if (looksSame(last, state)) continue;
      one.fate.states.push({ character: { ...state }, now });
      if (last.afflictions !== state.afflictions && ++one.turns >= MOST_TURNS) one.fate.cut = true;
    }
    return false;
  };
  passTime(company, {
    until: watch,
    horizon: (subject) => (watched.get(subject)?.fate.cut ? subject.now : instant(Infinity)),
  });
  return [...watched.values()].map(({ fate }) => fate);
}

export const stateAt = ({ states }: Fate, at: Instant) => states.findLast(({ now }) => now <= at) ?? states[0];

export const canPlay = ({ character }: Snapshot) => playability(character).answer !== 'no';

/** The first moment at which they can play. `Infinity` for never. */
export const ableAt = ({ states }: Fate): number => states.find(canPlay)?.now ?? Infinity;

/** The moment from which they are fit and stay so. `Infinity` for never. */
export function fitAt({ states, cut }: Fate): number {
  const fit = states.map(({ character }) => isFit(character));
  if (!fit.at(-1)) return Infinity;
  return states[cut ? fit.indexOf(true) : fit.lastIndexOf(false) + 1]?.now ?? Infinity;
}

/** The chance of each day, by its midnight and in order. They fall short of 1 by the chance of never. */
export function daysOf(
  { calendar }: CalendarAndRules,
  fates: readonly Fate[],
  momentOf: (fate: Fate, index: number) => number,
): Chances {
  const moments = fates.map((fate, index) => ({ at: momentOf(fate, index), chance: fate.chance }));
  const days: Chances = new Map();
  for (const { at, chance } of moments.filter((one) => one.at < Infinity).sort((a, b) => a.at - b.at))
    addChance(days, calendar.midnight(instant(at)), chance);
  return days;
}
