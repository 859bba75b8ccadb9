import { format } from 'date-fns/format';
import { parseISO } from 'date-fns/parseISO';
import type { Line } from '@shared/protocol/story';
import { listOf } from '@shared/words';
import type { LifeStep } from '../campaign/life';
import { linesOf, type Item } from '../story/chronology';
import { narrate } from '../story/narrate';
import { datesText, type History, type HistoryChapter } from './history';

export interface Told extends Line {
  struck?: boolean;
}

/** A chapter in words, for the formats that are read from end to end. */
export interface Telling {
  /** The game dates and, for a game night, the real one and who was there. */
  facts: string[];
  days: { date: string; lines: Told[] }[];
  /** Recovery and bookkeeping, to be folded away. */
  routine: Told[];
}

export const isRest = ({ happening: { events } }: LifeStep) =>
  events.length === 1 && events[0]?.type === 'hpChanged' && events[0].cause === 'rest';

/** The dates and headings already say these. */
const isFraming = ({ event }: Item) => event?.type === 'timePassed' || event?.type === 'nightRecorded';

function factsOf({ campaign, scope }: History, { night, from, to }: HistoryChapter): string[] {
  const dates = datesText(campaign.calendar, from, to);
  if (!night) return [dates];
  const names = night.characters.map((id) => campaign.lives.get(id)?.now.name ?? '').filter(Boolean);
  const company = scope.character === undefined && names.length > 0 ? [`With ${listOf(names)}`] : [];
  return [dates, `Played on ${format(parseISO(night.realDate), 'd MMMM yyyy')}`, ...company];
}

export function tell(history: History, chapter: HistoryChapter): Telling {
  const { campaign, edition } = history;
  const telling: Telling = { facts: factsOf(history, chapter), days: [], routine: [] };
  const add = (line: Told) => {
    // Even a scratch is part of a fight's story.
    if (line.routine && line.tone !== 'harm') return void telling.routine.push(line);
    if (telling.days.at(-1)?.date !== line.date) telling.days.push({ date: line.date, lines: [] });
    telling.days.at(-1)?.lines.push(line);
  };

  // Hit points come back one at a time, and an unbroken climb is told as one step.
  const climbs: LifeStep[] = [];
  const latestClimbs = new Map<number, LifeStep>();
  for (const item of chapter.items) {
    const { step, struck } = item;
    if (step && isRest(step)) {
      const climb = latestClimbs.get(step.after.id);
      if (climb?.after.hp === step.before.hp) Object.assign(climb, { happening: step.happening, after: step.after });
      else latestClimbs.set(step.after.id, climbs[climbs.push({ ...step }) - 1] as LifeStep);
    } else if (!isFraming(item)) {
      for (const line of linesOf(campaign, item, edition, { working: false })) add(struck ? { ...line, struck } : line);
    }
  }
  for (const climb of climbs) telling.routine.push(...narrate(campaign, climb, edition, { working: false }));
  telling.routine.sort((a, b) => a.at - b.at);
  return telling;
}
