import { formatDate } from '@shared/calendar/format';
import type { Span } from '@shared/protocol/acts';
import type { Destination } from '@shared/protocol/campaign';
import type { CommandOf } from '@shared/protocol/commands';
import type { Audience } from '@shared/protocol/request';
import { invalid, Refusal } from '@shared/errors';
import { after, later, type Instant } from '@shared/time';
import { listOf } from '@shared/words';
import { secondsIn } from '../../engine/amounts';
import type { DiceSource } from '../../engine/dice';
import type { TimeToPass } from '../../engine/schedule';
import type { Subject } from '../../engine/subject';
import { isDormant } from '../../model/active-lives';
import { knownEvent } from '../../model/audience';
import type { Party } from '../../model/clocks';
import type { CharacterEvent } from '../../model/events';
import { isFit, waitsOnGm } from '../../model/health';
import { isSpan, sameName } from '../../model/lookup';
import { passTimeUnlessDeadly, type DeathChoices } from '../draft/deaths';
import type { Draft } from '../draft/draft';

type Advance = CommandOf<'advance'>;

const TARGETS = ['rounds', 'turns', 'hours', 'days', 'weeks', 'to', 'until'] as const;

export function partyNamed(draft: Draft, name: string, field = 'party'): Party {
  const party = draft.parties.find((one) => sameName(one.name, name));
  if (party) return party;
  const known = listOf(draft.parties.map((one) => one.name));
  throw new Refusal('not-found', `There is no party called "${name}". There is ${known}.`, { field });
}

/** The seconds in a span, whose weeks are the calendar's. */
export function secondsOf(draft: Draft, { rounds = 0, turns = 0, hours = 0, days = 0, weeks = 0 }: Span): number {
  const { calendar } = draft;
  const seconds = (unit: Parameters<typeof secondsIn>[0]) => secondsIn(unit, calendar, draft.rules(draft.rulesId));
  return (
    rounds * seconds('rounds') +
    turns * seconds('turns') +
    hours * seconds('hours') +
    (days + weeks * calendar.weekLength) * seconds('days')
  );
}

const activeIn = (draft: Draft, party: string, dice: DiceSource) =>
  draft.activeCharacters
    .filter((one) => one.party === party && !isDormant(one))
    .map(({ id }) => draft.subject(id, dice));

/** Moves one party's clock, and its members with it. Says whether it ran out of things that fall due. */
function moveParty(draft: Draft, party: Party, company: Subject[], time: TimeToPass, allowed: DeathChoices): boolean {
  if (time.to !== undefined) draft.calendar.checkInReach(time.to);
  const {
    at = party.at,
    deaths,
    stoppedBefore,
    exhausted = false,
  } = passTimeUnlessDeadly(draft, company, time, allowed);
  draft.calendar.checkInReach(at);
  if (at > party.at) draft.emit({ type: 'timePassed', party: party.name, from: party.at, to: at });
  // A death has happened only once the clock is past it.
  if (!stoppedBefore && deaths.at(-1)?.peril.due === at) {
    const to = after(at, secondsOf(draft, { rounds: 1 }));
    moveParty(draft, { ...party, at }, company, { to }, { ...allowed, stopAtDeath: false });
  }
  return exhausted;
}

/** Says whether the party got there, or was stopped short by a death. */
export function advanceTo(draft: Draft, party: Party, to: Instant, dice: DiceSource, allowed: DeathChoices): boolean {
  moveParty(draft, party, activeIn(draft, party.name, dice), { to }, allowed);
  return (draft.partyClock(party.name) ?? party.at) >= to;
}

const NOTABLE = new Set<CharacterEvent['type']>([
  'woundClosed',
  'afflictionEnded',
  'adjustmentEnded',
  'awaySet',
  'tableRolled',
  'dyingEnded',
  'questionAsked',
  'died',
]);

/** Whether "next change" stops for an event. It passes over the hours of recovery and the end of a fight. */
function isNotable(event: CharacterEvent, lasting: ReadonlySet<string>): boolean {
  if (event.type === 'woundChanged') return event.change === 'eased';
  if (event.type === 'afflictionChanged') return event.change === 'stage' || event.change === 'unseen';
  if (event.type === 'projectChanged') return event.change === 'finished';
  return event.type === 'conditionEnded' ? lasting.has(event.name) : NOTABLE.has(event.type);
}

function changeWatcher(company: Subject[], audience: Audience): () => boolean {
  const watched = company.map((subject) => ({
    subject,
    seen: subject.added.length,
    lasting: new Set(
      subject.state.conditions.filter(({ fleeting, until }) => !fleeting && until !== 'hp').map(({ name }) => name),
    ),
  }));
  return () =>
    watched.some((watch) => {
      const fresh = watch.subject.added.slice(watch.seen);
      watch.seen += fresh.length;
      return fresh.some(({ events }) =>
        events.some((event) => (audience === 'gm' || knownEvent(event)) && isNotable(event, watch.lasting)),
      );
    });
}

function advanceUntil(
  draft: Draft,
  party: Party,
  target: NonNullable<Advance['until']>,
  dice: DiceSource,
  allowed: DeathChoices,
): void {
  const company = activeIn(draft, party.name, dice);
  const playing = company.filter(({ state }) => !state.retired);
  const unwell = () => playing.filter(({ state }) => !state.death && !isFit(state));
  const unfit = () => unwell().filter(({ state }) => !waitsOnGm(state));
  const names = (subjects: Subject[]) => listOf(subjects.map(({ state }) => state.name));
  const maimed = playing.filter(({ state }) => state.wounds.some((wound) => wound.awaitingAmputation));
  const stopForSurgeon = () =>
    draft.stops.push({
      why: 'amputation',
      text: `${names(maimed)} cannot heal until a crushed limb is taken off or saved.`,
    });
  const stopIdle = (text: string) => draft.stops.push({ why: 'nothing-due', text });

  if (target === 'fit' && maimed.length > 0) return void stopForSurgeon();
  const sayWhoIsLeft = () => {
    const left = target === 'fit' ? unwell().filter(({ state }) => waitsOnGm(state)) : [];
    if (left.length > 0) stopIdle(`Not waiting for ${names(left)}, whom time alone will not make fit.`);
  };
  if (target === 'fit' && unwell().length === 0) return void stopIdle(`${party.name}: everyone is already fit.`);
  if (target === 'fit' && unfit().length === 0) return sayWhoIsLeft();
  const until = target === 'fit' ? () => unfit().length === 0 : changeWatcher(playing, draft.audience);
  const stopAtDeath = allowed.stopAtDeath ?? !allowed.allowDeaths;
  if (!moveParty(draft, party, company, { until }, { ...allowed, stopAtDeath })) return sayWhoIsLeft();
  if (maimed.length > 0) stopForSurgeon();
  else
    stopIdle(
      target === 'fit' ? `Time alone will not make ${names(unwell())} fit.` : `${party.name}: nothing more falls due.`,
    );
}

const partiesMoved = (draft: Draft, party: string | undefined) =>
  party === undefined ? draft.parties : [partyNamed(draft, party)];

/** Where an advance takes each party. A span counts from each one's own date, and one that is past a date stays. */
export function destinationsOf(draft: Draft, command: Span & Pick<Advance, 'to' | 'party'>): Destination[] {
  const { to: date } = command;
  const parties = partiesMoved(draft, command.party);
  if (date === undefined) return parties.map((party) => ({ ...party, to: after(party.at, secondsOf(draft, command)) }));

  const shown = parties[0]?.at ?? draft.start;
  const named = draft.instant(date, 'to', shown, 'future');
  const eachOwn = isSpan(draft.calendar, date, shown, 'future');
  const meant = parties.map((party) => ({
    ...party,
    to: eachOwn ? draft.instant(date, 'to', party.at, 'future') : named,
  }));
  if (meant.every(({ at, to }) => to < at)) {
    const today = formatDate(draft.calendar, parties.at(-1)?.at ?? shown, { time: true });
    throw invalid(`It is already ${today}, and nobody goes backwards. Undo takes back an advance.`, 'to');
  }
  return meant.map((party) => ({ ...party, to: later(party.at, party.to) }));
}

export function advance(draft: Draft, command: Advance, dice: DiceSource, allowed: DeathChoices): void {
  if (TARGETS.filter((target) => command[target] !== undefined).length !== 1) {
    throw invalid(`Advance by exactly one of ${listOf(TARGETS, 'or')}.`);
  }
  const { until } = command;
  if (until) for (const party of partiesMoved(draft, command.party)) advanceUntil(draft, party, until, dice, allowed);
  else for (const party of destinationsOf(draft, command)) advanceTo(draft, party, party.to, dice, allowed);
}
