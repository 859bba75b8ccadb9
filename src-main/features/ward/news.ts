import type { Audience } from '@shared/protocol/request';
import type { Line } from '@shared/protocol/story';
import type { Digest, Upcoming } from '@shared/protocol/ward';
import { after, type Instant } from '@shared/time';
import { elapsedText } from '@shared/words';
import { knownHappening } from '../../model/audience';
import type { Campaign } from '../../model/campaign';
import type { Party } from '../../model/clocks';
import type { CampaignEvent } from '../../model/campaign-events';
import { isRest } from '../../model/events';
import { inOrder, placeOf, type Entry, type Happening } from '../../model/journal';
import type { Life, LifeStep } from '../../model/life';
import type { Snapshot } from '../../model/snapshot';
import { longestSpan } from '../../wording/calendar-lines';
import { calendarLinesCrossed } from '../../wording/days-crossed';
import { isWorthTelling, narrate } from '../../wording/narrate';
import { waitText } from '../../wording/spans';
import { dueOf, type Due } from './due';

const DIGEST_LINES = 60;
const LATELY_LINES = 6;
const COMING_UP_LINES = 10;
const NOTES_AHEAD_DAYS = 30;
const HAPPENINGS_LOOKED_BACK = 12;
const LIVES_LOOKED_AT = 40;
const JOININGS_TOLD_FIRST = 2;

const noteworthy = (campaign: Campaign, audience: Audience, steps: Iterable<LifeStep>): Line[] =>
  [...steps].flatMap((step) => narrate(campaign, step, audience)).filter(({ routine }) => !routine);

/** Whether players could tell that an entry had been made. To them, one that was struck out never was. */
function isSeenByPlayers(campaign: Campaign, { n, type, events = [], happenings = [] }: Entry): boolean {
  if (type === 'strike' || campaign.struckEntries.has(n)) return false;
  const isOpen = (event: CampaignEvent) => !('note' in event && event.note.secret);
  return events.some(isOpen) || happenings.some((happening) => knownHappening(happening));
}

/** Read from the journal, so that it is the same after a reload, in another tab and when a script passed the time. */
export function digestOf(campaign: Campaign, audience: Audience): Digest | null {
  const last = campaign.done.findLast((n) => audience === 'gm' || isSeenByPlayers(campaign, campaign.entry(n)));
  if (last === undefined) return null;
  const spans = campaign.entry(last).events?.filter((event) => event.type === 'timePassed') ?? [];
  if (spans.length === 0) return null;

  // Read from the lives, which any later entry that players do not see may have added to or decided again.
  const later = campaign.entries.slice(last - 1).flatMap(({ happenings = [] }) => happenings);
  const lived = [...new Set(later.map(({ character }) => character))].flatMap((character) => {
    const life = campaign.lives.get(character);
    const first = life?.happenings.findLastIndex((happening) => placeOf(happening) < last) ?? -1;
    return life ? noteworthy(campaign, audience, life.walk(first + 1)) : [];
  });
  const lines = [...lived, ...calendarLinesCrossed({ campaign, calendar: campaign.calendar, audience }, spans)];
  lines.sort((a, b) => a.at - b.at);
  return {
    passed: elapsedText(longestSpan(spans), campaign.calendar.units, campaign.rules().roundSeconds),
    lines: lines.slice(-DIGEST_LINES),
    omitted: Math.max(0, lines.length - DIGEST_LINES),
  };
}

const isEnrolment = ({ act }: Happening) => act?.type === 'addCharacter';

/** A life's last happenings that the audience knows of, the latest first, passing over the hours of recovery. */
function lastKnown(life: Life, audience: Audience, now: Instant, most: number) {
  const found = [];
  for (let index = life.countAt({ at: now }) - 1; index >= 0 && found.length < most; index--) {
    const happening = life.happenings[index];
    if (happening && !happening.events.every(isRest) && (audience === 'gm' || knownHappening(happening)))
      found.push({ life, index, happening });
  }
  return found;
}

/** The last few things that befell these characters. Every cut counts only what is known, lest a gap tell a secret. */
export function latelyOf(campaign: Campaign, audience: Audience, company: Snapshot[]): Line[] {
  const latestFirst = company
    .flatMap(({ character, now }) => {
      const life = campaign.lives.get(character.id);
      const [last] = life ? lastKnown(life, audience, now, 1) : [];
      return last ? [{ ...last, now }] : [];
    })
    .sort((a, b) => inOrder(a.happening, b.happening))
    .slice(-LIVES_LOOKED_AT)
    .flatMap(({ life, now }) => lastKnown(life, audience, now, HAPPENINGS_LOOKED_BACK).reverse())
    .sort((a, b) => inOrder(a.happening, b.happening))
    .reverse();

  // A crowd of newcomers gets only the room that other news leaves.
  const crowd = new Set(latestFirst.filter(({ happening }) => isEnrolment(happening)).slice(JOININGS_TOLD_FIRST));
  const told = new Map<object, Line[]>();
  let count = 0;
  for (const one of [...latestFirst.filter((other) => !crowd.has(other)), ...crowd]) {
    if (count >= LATELY_LINES) break;
    const lines = [...one.life.walk(one.index, one.index + 1)]
      .flatMap((step) => narrate(campaign, step, audience))
      .filter(isWorthTelling);
    told.set(one, lines);
    count += lines.length;
  }
  return latestFirst.reverse().flatMap((one) => told.get(one) ?? []);
}

/** Something ahead of one party's clock. */
interface DueForParty {
  due: Due;
  clock: Party;
}

const waitFor = ({ due, clock }: DueForParty) => due.at - clock.at;

/** Each holiday and note counts from the party that will reach it first. Give the clocks latest first. */
function datesAhead(campaign: Campaign, audience: Audience, clocks: Party[]): DueForParty[] {
  const { calendar } = campaign;
  return clocks.flatMap((clock, index) => {
    const ahead = { party: clock.name, from: clock.at, to: after(clock.at, NOTES_AHEAD_DAYS * calendar.units.day) };
    const nextClock = clocks[index - 1]?.at ?? Infinity;
    return calendarLinesCrossed({ campaign, calendar, audience }, [ahead])
      .filter(({ at, character }) => character !== undefined || at <= nextClock)
      .map(({ at, text, secret = false }) => ({ due: { at, text, secret, mortal: false }, clock }));
  });
}

/** What advancing will bring, soonest first. Nothing comes to those on the bench, whose clocks stand still. */
export function comingUpOf(campaign: Campaign, audience: Audience, company: Snapshot[], party?: string): Upcoming[] {
  const chosen = campaign.parties.filter(({ name }) => party === undefined || name === party);
  // The first is the date shown. A party left behind with nobody in play awaits nothing.
  const clocks = chosen.filter(
    ({ name }, index) => index === 0 || company.some(({ character }) => character.party === name),
  );
  const bodily = company.flatMap(({ character, now }) => {
    const name = character.party;
    return name === null ? [] : dueOf(character, now).map((due) => ({ due, clock: { name, at: now } }));
  });
  const behind = new Set(clocks.filter(({ at }) => at !== clocks[0]?.at).map(({ name }) => name));
  return [...bodily, ...datesAhead(campaign, audience, clocks)]
    .sort((a, b) => waitFor(a) - waitFor(b))
    .slice(0, COMING_UP_LINES)
    .map((one) => ({
      ...one.due,
      when: waitText(campaign, waitFor(one)),
      party: behind.has(one.clock.name) ? one.clock.name : null,
    }));
}
