import type { Line } from '@shared/protocol/story';
import { later, type Instant } from '@shared/time';
import { calendarLines } from './passage';

interface Stretch {
  from: Instant;
  to: Instant;
}

/** The same time, with no stretch touching another. */
function joined(stretches: readonly Stretch[]): Stretch[] {
  const apart: Stretch[] = [];
  for (const { from, to } of stretches.toSorted((a, b) => a.from - b.from)) {
    const last = apart.at(-1);
    if (last && from <= last.to) last.to = later(last.to, to);
    else apart.push({ from, to });
  }
  return apart;
}

/** The holidays and notes that some clock crossed, each once, and none from the days that lie between two parties. */
export const calendarLinesCrossed = (reader: Parameters<typeof calendarLines>[0], spans: readonly Stretch[]): Line[] =>
  joined(spans).flatMap(({ from, to }) => calendarLines(reader, from, to));
