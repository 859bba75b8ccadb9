import { clamp } from '@shared/arithmetic';
import type { Calendar } from '@shared/calendar/calendar';
import { after, instant, type Instant } from '@shared/time';

const MOST_LABELS = 6;

/** The days that the chart shows. */
export class Axis {
  readonly to: Instant;

  constructor(
    private readonly calendar: Calendar,
    readonly from: Instant,
    readonly days: number,
  ) {
    this.to = after(from, days * calendar.units.day);
  }

  /** How far across a moment lies, in percent, kept within the chart. */
  place(at: number): number {
    return clamp((100 * (at - this.from)) / (this.to - this.from), 0, 100);
  }

  dayAt(fraction: number): Instant {
    return this.calendar.midnight(instant(Math.floor(this.from + fraction * (this.to - this.from))));
  }

  /** Whole weeks from its first day. */
  get ticks(): Instant[] {
    const { weekLength, units } = this.calendar;
    const step = weekLength * Math.ceil(this.days / weekLength / MOST_LABELS);
    return Array.from({ length: Math.ceil(this.days / step - 0.5) }, (_, index) =>
      after(this.from, index * step * units.day),
    );
  }
}
