import type { Calendar } from '../calendar/calendar';
import { formatDate, formatTime } from '../calendar/format';
import { instant } from '../time';
import type { Interval } from './timeline';

export interface Tick {
  at: number;
  label: string;
}

const multiples = ({ from, to }: Interval, step: number, origin = 0) => {
  const first = Math.ceil((from - origin) / step);
  const count = Math.floor((to - origin) / step) - first + 1;
  return Array.from({ length: count }, (_, index) => instant(origin + (first + index) * step));
};

/** The least of 1, 2, 5, 10, 20... that is at least `least`. */
function roundStep(least: number) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  return ([1, 2, 5].find((digit) => digit * power >= least) ?? 10) * power;
}

function yearTicks(calendar: Calendar, { from, to }: Interval, every: number): Tick[] {
  const years = { from: calendar.dateOf(instant(from)).year, to: calendar.dateOf(instant(to)).year };
  return multiples(years, every).flatMap((number) => {
    if (number === 0 && !calendar.definition.yearZero) return [];
    const year = calendar.year(number);
    return year.shape.days.slice(0, 1).map((day) => ({ at: calendar.startOf(year, day), label: String(number) }));
  });
}

/** The first days of months, leaving out festivals, which would crowd out the month after them. */
function monthTicks(calendar: Calendar, { from, to }: Interval): Tick[] {
  const ticks: Tick[] = [];
  for (let at = instant(from); at <= to;) {
    const { year } = calendar.locate(at);
    year.shape.months.forEach((month) => {
      const first = month?.days[0];
      if (!month || !first || month.definition.festival) return;
      ticks.push({ at: calendar.startOf(year, first), label: `${month.definition.name} ${year.number}` });
    });
    at = instant(
      calendar.midnight(at) + (year.firstDay + year.shape.days.length - calendar.dayNumber(at)) * calendar.units.day,
    );
  }
  return ticks;
}

/** Drops whatever comes within `gap` of the last item kept. */
export function spacedOut<Item extends { at: number }>(items: readonly Item[], gap: number): Item[] {
  const kept: Item[] = [];
  for (const item of items) if (item.at - (kept.at(-1)?.at ?? -Infinity) >= gap) kept.push(item);
  return kept;
}

/** Round moments in the view, in the calendar's own terms and at least `gap` seconds apart. */
export function ticksOf(calendar: Calendar, view: Interval, gap: number): Tick[] {
  const { minute, hour, day } = calendar.units;
  const whole = { from: Math.ceil(view.from), to: Math.floor(view.to) };
  const { days, months } = calendar.locate(instant(whole.from)).year.shape;
  const date = (at: number) => formatDate(calendar, instant(at), { year: false });
  const clockSteps = [
    10,
    minute,
    2 * minute,
    5 * minute,
    10 * minute,
    30 * minute,
    hour,
    3 * hour,
    6 * hour,
    12 * hour,
  ];
  const clockStep = clockSteps.find((step) => step >= gap && step < day && day % step === 0);

  let ticks: Tick[];
  if (clockStep) {
    ticks = multiples(whole, clockStep).map((at) => ({ at, label: at % day ? formatTime(calendar, at) : date(at) }));
  } else if (gap <= (0.5 * days.length * day) / months.length || gap <= day) {
    ticks = multiples(whole, roundStep(gap / day) * day).map((at) => ({ at, label: date(at) }));
  } else if (gap <= 0.5 * days.length * day) {
    ticks = spacedOut(monthTicks(calendar, whole), gap);
  } else {
    ticks = yearTicks(calendar, whole, roundStep(gap / (days.length * day)));
  }
  return ticks.filter(({ at }) => at >= view.from && at <= view.to);
}
