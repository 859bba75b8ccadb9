import { invalid } from '@shared/errors';
import { earlier, instant, later, type Instant } from '@shared/time';
import { hasSymptoms } from '../model/affliction';
import { perilsOf, type DeathDue } from '../model/health';
import { carryOutDue, recordHappening, nextDue } from './due';
import { carryOutOrders, nextCasting, suffersByWaiting, tryRescue } from './orders';
import type { Subject } from './subject';
import { die } from './vitals';

export interface TimeToPass {
  /** Left out, time passes until `until` holds or nothing more falls due. */
  to?: Instant;
  /** The furthest that a character's own clock may go, where that is short of `to`. */
  horizon?: (subject: Subject) => Instant;
  /** Asked after each moment at which something fell due. */
  until?: () => boolean;
  /** Whether to stop at the last moment before this death. */
  stopsAt?: (death: DueDeath) => boolean;
}

export interface DueDeath {
  subject: Subject;
  peril: DeathDue;
}

export interface TimeReached {
  /** Undefined when no end was set and nothing fell due. */
  at?: Instant;
  deaths: DueDeath[];
  /** The death that the clock stopped short of. */
  stoppedBefore?: DueDeath;
  /** No end was set, and nothing more will ever fall due. */
  exhausted?: boolean;
}

/** If a modifier cancels every recovery die, rolls that change nothing would fall due for ever. */
const MOST_FRUITLESS_ROLLS = 20_000;

/** What recurs for good would otherwise keep time with no end set passing for ever. */
const MOST_DAYS_UNBOUNDED = 36_500;

const markOf = (subject: Subject) => ({ subject, state: subject.state, now: subject.now, lived: subject.added.length });

/**
 * Passes time for characters who live it together, visiting only the moments at which something falls due.
 * Each step depends on their state alone, so any way of cutting a span gives the same history.
 */
export function passTime(company: readonly Subject[], { to, horizon, until, stopsAt }: TimeToPass): TimeReached {
  const end = to ?? instant(Infinity);
  const limitOf = (subject: Subject) => (horizon ? earlier(end, horizon(subject)) : end);
  const deaths: DueDeath[] = [];
  let at: Instant | undefined;
  let fruitless = 0;
  const [first] = company;
  const giveUpAt = first ? first.now + MOST_DAYS_UNBOUNDED * first.day : Infinity;

  const moveClocks = (moment: Instant) => {
    const moved = company.filter((subject) => subject.now < moment && moment <= limitOf(subject));
    for (const subject of moved) subject.now = moment;
    return moved;
  };

  /** A roll that time brings about can kill too, and that also needs the GM's leave. Without it the step is taken back. */
  const noteDeaths = (before: ReturnType<typeof markOf>[]) => {
    const killed: DueDeath[] = [];
    for (const { subject, state } of before) {
      const { death } = subject.state;
      if (!death || state.death) continue;
      const unseen = !state.down && !state.afflictions.some(hasSymptoms) && death.seeming !== undefined;
      killed.push({ subject, peril: { ...death, due: death.at, kind: 'fatal', unseen } });
    }
    const stoppedBefore = killed.find((death) => stopsAt?.(death));
    if (!stoppedBefore) deaths.push(...killed);
    for (const { subject, state, now, lived } of stoppedBefore ? before : []) {
      Object.assign(subject, { state, now });
      subject.added.length = lived;
    }
    return stoppedBefore;
  };

  for (;;) {
    if (company.some(({ state }) => suffersByWaiting(state))) {
      const before = company.map(markOf);
      const present = company.filter((subject) => subject.now < limitOf(subject));
      for (const patient of present.filter(({ state }) => suffersByWaiting(state)))
        tryRescue(
          patient,
          {},
          present.filter(({ now }) => now === patient.now),
        );
      const stoppedBefore = noteDeaths(before);
      if (stoppedBefore) return { at, deaths, stoppedBefore };
    }
    let next = Infinity;
    let nextDeath: DueDeath | undefined;
    for (const subject of company) {
      const limit = limitOf(subject);
      for (const due of [nextDue(subject), nextCasting(subject, company)]) {
        if (due !== undefined && due <= limit) next = Math.min(next, due);
      }
      // Death comes only when the clock moves past its moment.
      const [peril] = perilsOf(subject.state);
      if (peril && peril.due < limit && peril.due < (nextDeath?.peril.due ?? Infinity)) nextDeath = { subject, peril };
    }

    if (nextDeath && nextDeath.peril.due < next) {
      const { subject, peril } = nextDeath;
      const moment = (at = peril.due);
      moveClocks(moment);
      const present = company.filter((other) => other.now === moment && moment < limitOf(other));
      if (tryRescue(subject, peril, present)) continue;
      if (stopsAt?.(nextDeath)) return { at, deaths, stoppedBefore: nextDeath };
      recordHappening(subject, { passing: true }, () => die(subject, peril.cause, peril.seeming));
      deaths.push(nextDeath);
      if (until?.()) return { at, deaths };
      continue;
    }
    if (next === Infinity || (to === undefined && next > giveUpAt)) break;

    const moment = (at = instant(next));
    const due = company.filter((subject) => nextDue(subject) === moment && moment <= limitOf(subject));
    const before = company.map(markOf);
    const moved = moveClocks(moment);
    for (const subject of due) {
      const lived = subject.length;
      carryOutDue(subject, later(moment, subject.now));
      fruitless = subject.length > lived ? 0 : fruitless + 1;
      if (fruitless > MOST_FRUITLESS_ROLLS)
        throw invalid(`With these dice ${subject.state.name} never recovers. Pass less time at once.`);
    }
    for (const caster of moved) carryOutOrders(caster, moved);

    const stoppedBefore = noteDeaths(before);
    if (stoppedBefore) {
      moveClocks((at = instant(moment - 1)));
      return { at, deaths, stoppedBefore };
    }
    if (until?.()) return { at, deaths };
  }

  if (to === undefined) return { at, deaths, exhausted: true };
  for (const subject of company) if (subject.now < limitOf(subject)) subject.now = limitOf(subject);
  return { at: to, deaths };
}
