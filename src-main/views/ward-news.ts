import type { Audience } from '@shared/protocol/request';
import type { Line } from '@shared/protocol/story';
import type { Digest, Upcoming } from '@shared/protocol/ward';
import { after, earlier, later, type Instant } from '@shared/time';
import { lifeKnownTo } from '../campaign/audience';
import type { Campaign } from '../campaign/campaign';
import { placeOf, type Happening } from '../campaign/journal';
import type { LifeStep } from '../campaign/life';
import { narrate } from '../story/narrate';
import { calendarLines, longestSpan } from '../story/passage';
import type { Sighting } from './status';
import { dueOf, spanIn, waitText } from './ward-due';

const DIGEST_LINES = 60;
const LATELY_LINES = 6;
const COMING_UP_LINES = 10;
const NOTES_AHEAD_DAYS = 30;
/** Enough to see past a day's hourly recovery. */
const HAPPENINGS_LOOKED_BACK = 30;

const noteworthy = (campaign: Campaign, audience: Audience, steps: Iterable<LifeStep>): Line[] =>
  [...steps].flatMap((step) => narrate(campaign, step, audience)).filter(({ routine }) => !routine);

const inOrder = (a: Happening, b: Happening) => a.at - b.at || placeOf(a) - placeOf(b);

/** Read from the journal, so that it is the same after a reload, in another tab and when a script passed the time. */
export function digestOf(campaign: Campaign, audience: Audience): Digest | null {
  const last = campaign.done.at(-1);
  const { events = [], happenings = [] } = last === undefined ? {} : campaign.entry(last);
  const spans = events.filter((event) => event.type === 'timePassed');
  if (spans.length === 0) return null;

  const counts = new Map<number, number>();
  for (const { character } of happenings) counts.set(character, (counts.get(character) ?? 0) + 1);
  const lived = [...counts].flatMap(([character, count]) => {
    const life = campaign.lives.get(character);
    return life ? noteworthy(campaign, audience, life.walk(life.happenings.length - count)) : [];
  });
  const from = spans.map((span) => span.from).reduce(earlier);
  const to = spans.map((span) => span.to).reduce(later);
  const lines = [...lived, ...calendarLines({ campaign, calendar: campaign.calendar, audience }, from, to)];
  lines.sort((a, b) => a.at - b.at);
  return {
    passed: spanIn(campaign, longestSpan(spans)),
    lines: lines.slice(-DIGEST_LINES),
    omitted: Math.max(0, lines.length - DIGEST_LINES),
  };
}

/** The last few things that befell these characters. */
export function latelyOf(campaign: Campaign, audience: Audience, company: Sighting[]): Line[] {
  // The cut is made in what the audience knows, lest a gap tell of a secret.
  const recent = company
    .flatMap(({ character, now }) => {
      const whole = campaign.lives.get(character.id);
      const life = whole && lifeKnownTo(audience, whole);
      const count = life?.countAt({ at: now }) ?? 0;
      const last = life?.happenings[count - 1];
      return life && last ? [{ life, count, last }] : [];
    })
    .sort((a, b) => inOrder(a.last, b.last))
    .slice(-LATELY_LINES);
  const steps = recent.flatMap(({ life, count }) => [...life.walk(Math.max(0, count - HAPPENINGS_LOOKED_BACK), count)]);
  steps.sort((a, b) => inOrder(a.happening, b.happening));
  return noteworthy(campaign, audience, steps).slice(-LATELY_LINES);
}

/** What falls due soonest, each by the clock of whomever it concerns. */
export function comingUpOf(campaign: Campaign, audience: Audience, company: Sighting[], today: Instant): Upcoming[] {
  const { calendar } = campaign;
  const horizon = after(today, NOTES_AHEAD_DAYS * calendar.units.day);
  const notes = calendarLines({ campaign, calendar, audience }, today, horizon).map(({ at, text, secret = false }) => ({
    due: { at, text, secret, mortal: false },
    wait: at - today,
  }));
  const bodily = company.flatMap(({ character, now }) => dueOf(character).map((due) => ({ due, wait: due.at - now })));
  return [...bodily, ...notes]
    .sort((a, b) => a.wait - b.wait)
    .slice(0, COMING_UP_LINES)
    .map(({ due, wait }) => ({ ...due, when: waitText(campaign, wait) }));
}
