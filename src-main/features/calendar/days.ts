import { CALENDAR_LIMITS } from '@shared/calendar/definition';
import { occurrences } from '@shared/calendar/repeat';
import type { CalendarDay, CalendarDays, CalendarNote, DayEvent } from '@shared/protocol/calendar';
import { invalid } from '@shared/errors';
import type { Audience } from '@shared/protocol/request';
import type { Sliced } from '@shared/slices';
import { after, type Instant } from '@shared/time';
import { lifeKnownTo } from '../../model/audience';
import type { Campaign } from '../../model/campaign';
import type { Life } from '../../model/life';
import { snapshotsOf } from '../../model/snapshot';
import { narrate, nightTitle } from '../../wording/narrate';
import { fallingDue, fullMoons } from './ahead';

/** A crowded day is cut short here. The Chronicle has the rest. */
const EVENTS_PER_DAY = 40;

function* happened(campaign: Campaign, audience: Audience, from: Instant, to: Instant): Sliced<DayEvent[]> {
  const events = campaign.nights
    .filter((night) => night.from >= from && night.from < to)
    .map((night): DayEvent => ({ at: night.from, text: nightTitle(night), tone: 'plain', due: false }));
  const countsIn = (life: Life) => [from, to].map((edge) => life.countAt({ at: after(edge, -1) }));
  // Most of an old campaign's lives have nothing in any one month.
  const eventful = [...campaign.lives.values()].filter((life) => new Set(countsIn(life)).size > 1);
  for (const [index, whole] of eventful.entries()) {
    const life = lifeKnownTo(audience, whole);
    for (const step of life.walk(...countsIn(life))) {
      yield index / eventful.length;
      for (const { at, text, tone, secret, routine } of narrate(campaign, step, audience, { working: false })) {
        if (!routine) events.push({ at, text, tone, secret, due: false });
      }
    }
  }
  return events;
}

const toCome = (campaign: Campaign, audience: Audience, from: Instant, to: Instant): DayEvent[] =>
  snapshotsOf(campaign, audience)
    .flatMap((snapshot) => [...fallingDue(snapshot), ...fullMoons(campaign.calendar, snapshot, from, to)])
    .filter(({ at }) => at >= from && at < to);

/** The days from `from` up to `to` that have something on them, as an audience may know them. */
export function* calendarDays(
  campaign: Campaign,
  audience: Audience,
  from: Instant,
  to: Instant,
): Sliced<CalendarDays> {
  const { calendar } = campaign;
  if (calendar.dayNumber(to) - calendar.dayNumber(from) > CALENDAR_LIMITS.daysInYear) {
    throw invalid(`Ask for at most ${CALENDAR_LIMITS.daysInYear} days at once.`, 'to');
  }
  const days = new Map<Instant, CalendarDay>();
  const dayOf = (moment: Instant) => {
    const at = calendar.midnight(moment);
    const day = days.get(at) ?? { at, events: [], notes: [], more: 0 };
    days.set(at, day);
    return day;
  };

  for (const event of (yield* happened(campaign, audience, from, to)).sort((a, b) => a.at - b.at)) {
    const day = dayOf(event.at);
    if (day.events.length < EVENTS_PER_DAY || event.tone === 'death') day.events.push(event);
    else day.more++;
  }
  for (const event of toCome(campaign, audience, from, to).sort((a, b) => a.at - b.at))
    dayOf(event.at).events.push(event);

  const notes: CalendarNote[] = [];
  for (const { id, at, text, secret = false, repeat } of campaign.notes) {
    if (secret && audience !== 'gm') continue;
    const times = occurrences(calendar, at, repeat, after(from, -1), after(to, -1));
    for (const time of times) dayOf(time).notes.push(id);
    if (times.length > 0) notes.push({ id, on: at, text, secret, repeat });
  }
  return { days: [...days.values()].sort((a, b) => a.at - b.at), notes };
}
