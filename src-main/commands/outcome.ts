import { formatDate } from '@shared/calendar/format';
import type { Difference, Move, Outcome } from '@shared/protocol/campaign';
import type { Audience } from '@shared/protocol/request';
import type { Line } from '@shared/protocol/story';
import { between, bySlice, inTurn, type Sliced } from '@shared/slices';
import type { Instant } from '@shared/time';
import { elapsedText } from '@shared/words';
import type { Subject } from '../engine/subject';
import { isDormant } from '../model/active-lives';
import { knownTo } from '../model/audience';
import type { Campaign } from '../model/campaign';
import { beforeEnrolment, isEnrolled, type Character } from '../model/character';
import type { Entry, Happening } from '../model/journal';
import { walk } from '../model/life';
import { longestSpan } from '../wording/calendar-lines';
import { healthPhrases } from '../wording/character-phrases';
import { calendarLinesCrossed } from '../wording/days-crossed';
import { entryName } from '../wording/entry-name';
import { dated, narrate, narrateEvent } from '../wording/narrate';
import { worldDateSet } from './campaign/settings';
import type { Draft } from './draft/draft';

/** The lines for some happenings that follow on from those that a subject keeps. */
function* told(draft: Draft, { life, keep, id }: Subject, happenings: readonly Happening[]): Sliced<Line[]> {
  const lines: Line[] = [];
  let state: Character | undefined;
  yield* bySlice(happenings, (some) => {
    for (const step of walk(state ?? life?.stateAfter(keep) ?? beforeEnrolment(id), some)) {
      lines.push(...narrate(draft, step, draft.audience));
      state = step.after;
    }
  });
  return lines;
}

/** The lines that each list has and the other lacks. Of several alike, the earliest are paired. */
function* unpaired(added: Line[], voided: Line[]): Sliced<{ fresh: Line[]; removed: Line[] }> {
  const fresh: Line[] = [];
  const left = new Map<Instant, Line[]>();
  const keep = (line: Line) => left.get(line.at)?.push(line) ?? left.set(line.at, [line]);
  const pair = (line: Line) => {
    const index = left.get(line.at)?.findIndex(({ text }) => text === line.text) ?? -1;
    if (index < 0) fresh.push(line);
    else left.get(line.at)?.splice(index, 1);
  };
  yield* inTurn([bySlice(voided, (some) => some.forEach(keep)), bySlice(added, (some) => some.forEach(pair))]);
  return { fresh, removed: [...left.values()].flat() };
}

function differenceOf(draft: Draft, subject: Subject, removed: Line[]): Difference {
  const was = subject.life?.now ?? beforeEnrolment(subject.id);
  const is = subject.state;
  const phrases = (character: Character) =>
    isEnrolled(character) ? healthPhrases(knownTo(draft.audience, character), draft.calendar) : ['Not in the campaign'];
  const clocks = [draft.campaign.clockOf(was), draft.clockOf(is)] as const;
  const isRedated = isEnrolled(was) && isEnrolled(is) && clocks[0] !== clocks[1];
  const date = (at: Instant) => (isRedated ? [`It is ${formatDate(draft.calendar, at, { time: true })}`] : []);
  return {
    character: subject.id,
    name: is.name || was.name,
    before: [...date(clocks[0]), ...phrases(was)],
    after: [...date(clocks[1]), ...phrases(is)],
    dies: is.death !== null && was.death === null,
    diedAt: is.death?.at,
    revives: is.death === null && was.death !== null && isEnrolled(is),
    removed,
  };
}

function movesIn(draft: Draft): Move[] {
  const { campaign } = draft;
  const subjects = [...draft.subjects.values()].sort((a, b) => a.id - b.id);
  return subjects.flatMap(({ life, state }) => {
    if (!life || !isEnrolled(life.now) || !isEnrolled(state) || life.now.party === state.party) return [];
    const party = draft.parties.find(({ name }) => name === state.party);
    return {
      name: state.name,
      party: party ? { ...party, isNew: !campaign.parties.some(({ name }) => name === party.name) } : null,
      from: campaign.clockOf(life.now),
      to: draft.clockOf(state),
    };
  });
}

/** What is new in one character's story, and for a correction how they differ. */
function* newsOf(draft: Draft, subject: Subject): Sliced<{ fresh: Line[]; difference?: Difference }> {
  const { life, keep, state } = subject;
  const added = yield* between(0, 0.4, told(draft, subject, subject.added));
  if (!draft.correction) return { fresh: added };
  const voided = yield* between(0.4, 0.8, told(draft, subject, life?.happenings.slice(keep) ?? []));
  const { fresh, removed } = yield* between(0.8, 1, unpaired(added, voided));
  const changed = draft.audience === 'gm' ? added.length + voided.length > 0 : fresh.length + removed.length > 0;
  // The dead and the retired stay on their party's books, and its date is nothing to them.
  const isRedated = life && !isDormant(state) && draft.campaign.clockOf(life.now) !== draft.clockOf(state);
  return { fresh, difference: changed || isRedated ? differenceOf(draft, subject, removed) : undefined };
}

/** What a decided command did, for its audience. */
export function* outcomeOf(draft: Draft): Sliced<Outcome> {
  const { audience, calendar, correction } = draft;
  const news = yield* inTurn([...draft.subjects.values()].map((subject) => newsOf(draft, subject)));
  const lines = news.flatMap(({ fresh }) => fresh);

  const spans = draft.emitted('timePassed');
  for (const event of draft.events) {
    const line = event.type === 'timePassed' ? undefined : narrateEvent(draft, event, audience);
    if (line) lines.push(line);
  }
  const world = worldDateSet(draft);
  if (world) lines.push({ ...dated(calendar, draft.today), text: world, tone: 'plain', working: [] });
  lines.push(...calendarLinesCrossed(draft, spans));
  const moves = movesIn(draft);
  const longest = longestSpan(spans);
  return {
    entry: null,
    lines: lines.sort((a, b) => a.at - b.at),
    passed: longest > 0 ? elapsedText(longest, calendar.units, draft.rules(draft.rulesId).roundSeconds) : undefined,
    stopped: draft.stops.length > 0 ? draft.stops : undefined,
    moves: moves.length > 0 ? moves : undefined,
    differences: correction && news.flatMap(({ difference }) => difference ?? []),
    dropped: audience === 'gm' && draft.conflictsDropped.length > 0 ? draft.conflictsDropped : undefined,
  };
}

export function reversalOutcome(campaign: Campaign, { type, of }: Entry, audience: Audience): Outcome {
  const text = `${type === 'undo' ? 'Undone' : 'Redone'}: ${entryName(campaign, campaign.entry(of), audience)}.`;
  return { entry: null, lines: [{ ...dated(campaign.calendar, campaign.today), text, tone: 'plain', working: [] }] };
}
