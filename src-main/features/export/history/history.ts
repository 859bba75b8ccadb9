import type { Calendar } from '@shared/calendar/calendar';
import { formatDate } from '@shared/calendar/format';
import type { Audience } from '@shared/protocol/request';
import { countWhile } from '@shared/search';
import { between, oneByOne, type Sliced } from '@shared/slices';
import { instant, type Instant } from '@shared/time';
import { plural } from '@shared/words';
import type { Campaign } from '../../../model/campaign';
import type { Night } from '../../../model/campaign-events';
import { placeOf } from '../../../model/journal';
import { chaptersOf, chronology, type Chapter, type HistoryItem } from '../../../wording/chronology';
import type { CastMember } from './cast';
import { isInRange, type Scope } from './scope';

export interface HistoryChapter extends Chapter {
  /** "Game night 3", "Downtime" */
  kind: string;
  /** "Under the barrow", "37 days pass". A game night may have none. */
  title?: string;
  from: Instant;
  to: Instant;
}

/** What every export but the JSON is written from. For players it is built from their view, and holds no secret. */
export interface History {
  /** As it stood at the end of the scope. */
  campaign: Campaign;
  edition: Audience;
  scope: Scope;
  title: string;
  chapters: HistoryChapter[];
  cast: CastMember[];
}

export const EDITION_NAMES: Record<Audience, string> = {
  players: 'Players’ edition',
  gm: 'GM’s edition, with secrets',
};

export function datesText(calendar: Calendar, from: Instant, to: Instant): string {
  const [first, last] = [formatDate(calendar, from), formatDate(calendar, to)];
  return first === last ? first : `${first} to ${last}`;
}

export const headingOf = ({ kind, title }: HistoryChapter) => (title ? `${kind}: ${title}` : kind);

/** Whether an item is about the party or character of the scope. Undefined for what concerns everyone. */
function concerns(
  { party, character }: Scope,
  campaign: Campaign,
  { step, event, at }: HistoryItem,
): boolean | undefined {
  if (step) {
    const { before, after } = step;
    return (character ?? after.id) === after.id && (!party || before.party === party || after.party === party);
  }
  const isTheirs = (id: number) =>
    (character ?? id) === id && (!party || campaign.lives.get(id)?.stateAt({ at }).party === party);
  if (event.type === 'noteWritten' && event.note.character !== undefined) return isTheirs(event.note.character);
  if (event.type === 'timePassed' && character === undefined) return event.party === party;
  if (event.type !== 'nightRecorded') return undefined;
  return character === undefined ? event.night.party === party : event.night.characters.includes(character);
}

/** A chapter in which they have no part goes, with whatever it said of the world at large. */
function narrowed(scope: Scope, campaign: Campaign, chapter: Chapter): Chapter | undefined {
  if (scope.party === undefined && scope.character === undefined) return chapter;
  const { night, items } = chapter;
  const verdicts = items.map((item) => concerns(scope, campaign, item));
  // Time passes for one party during another's game night.
  const takesPart = items.some(({ event }, index) => verdicts[index] && !(night && event?.type === 'timePassed'));
  return takesPart ? { night, items: items.filter((_, index) => verdicts[index] !== false) } : undefined;
}

function titled(
  { night, items }: Chapter,
  calendar: Calendar,
  scope: Scope,
  opener: Night | undefined,
): HistoryChapter {
  let [first, last] = [Infinity, -Infinity];
  for (const { at, event } of items) {
    first = Math.min(first, event?.type === 'timePassed' ? Math.max(event.from, scope.from) : at);
    last = Math.max(last, at);
  }
  const [from, to] = [instant(first), instant(last)];
  if (night) return { night, items, kind: `Game night ${night.number}`, title: night.title, from, to };
  // Parties are advanced one after another, but their weeks read better side by side.
  const byDate = { items: items.toSorted((a, b) => a.at - b.at), from, to };
  if (!opener) return { ...byDate, kind: 'The story so far' };
  if ((items[0]?.place ?? 0) < opener.firstEntry) return { ...byDate, kind: 'Prologue' };
  const days = calendar.dayNumber(to) - calendar.dayNumber(from);
  return { ...byDate, kind: 'Downtime', title: days > 0 ? plural(days, 'day passes', 'days pass') : undefined };
}

/** Those within the scope, and of the rest whichever may hold a note, since a note is listed by its date. */
function entriesFor({ done, registers, struckEntries }: Campaign, { firstPlace, lastPlace }: Scope): number[] {
  const within = done.slice(
    countWhile(done, (entry) => entry < firstPlace),
    countWhile(done, (entry) => entry <= lastPlace),
  );
  const notes = [...registers.notes.values()].flatMap(({ list }) => list.at(-1)?.entry ?? []);
  return within.concat(
    [...new Set([...notes, ...struckEntries])].filter((entry) => entry < firstPlace || entry > lastPlace),
  );
}

/** The scope's character, or else all but those who came after its end. */
function livesFor({ lives }: Campaign, { character, lastPlace }: Scope): Set<number> {
  if (character !== undefined) return new Set([character]);
  const arrived = [...lives.values()].filter(({ happenings: [first] }) => !first || placeOf(first) <= lastPlace);
  return new Set(arrived.map(({ id }) => id));
}

export function* chaptersIn(campaign: Campaign, edition: Audience, scope: Scope): Sliced<HistoryChapter[]> {
  const [opener] = campaign.nights;
  const within = (at: Instant, place: number) => isInRange(scope, at, place);
  const reading = chronology(campaign, edition, livesFor(campaign, scope), within, entriesFor(campaign, scope));
  const titling = oneByOne(chaptersOf(campaign, yield* between(0, 0.8, reading)), (whole) => {
    const chapter = narrowed(scope, campaign, whole);
    return chapter ? titled(chapter, campaign.calendar, scope, opener) : [];
  });
  return (yield* between(0.8, 1, titling)).flat();
}

/** "3 Fireseek 591 to 23 Fireseek 592", from the first chapter to where its subject's clock stands. */
export function datesOf({ campaign, scope: { character, party }, chapters, cast }: History): string {
  if (chapters.length === 0) return '';
  const clock = character !== undefined ? cast[0]?.until : party ? campaign.partyClock(party) : campaign.today;
  const first = chapters.reduce((least, { from }) => Math.min(least, from), Infinity);
  const last = chapters.reduce<number>((most, { to }) => Math.max(most, to), clock ?? -Infinity);
  return datesText(campaign.calendar, instant(first), instant(last));
}
