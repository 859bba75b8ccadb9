import type { Calendar } from '@shared/calendar/calendar';
import { instant } from '@shared/time';
import type { CharacterEvent } from '../model/events';

// A long span could end past the last year that can be typed, where it could be neither corrected nor looked up.

function datesSetBy(event: CharacterEvent, now: number): unknown[] {
  switch (event.type) {
    case 'woundOpened':
    case 'woundChanged':
      return [event.wound.healing?.due, event.wound.peril?.due];
    case 'afflicted':
      return [
        event.affliction.stages
          .slice(1)
          .reduce<number>((end, { seconds = 0 }) => end + seconds, event.affliction.due ?? now),
      ];
    case 'afflictionChanged':
      return [event.affliction.due];
    case 'adjusted':
      return [event.adjustment.until];
    case 'awaySet':
      return [event.away?.until];
    case 'conditionBegan':
      return [event.condition.until];
    case 'projectChanged':
      return [now + event.project.left];
    case 'planned':
      return [event.plan.to];
    default:
      return [];
  }
}

/** Refuses what would fall due past the calendar's last year. */
export function checkDueDates(calendar: Calendar, events: readonly CharacterEvent[], now: number): void {
  for (const event of events)
    for (const at of datesSetBy(event, now)) if (typeof at === 'number') calendar.checkInReach(instant(at));
}
