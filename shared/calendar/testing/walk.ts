import type { CalendarDefinition, LeapDay, LeapRule, Month } from '../definition';
import type { DateJson } from '../format';

interface WalkedDay extends Omit<DateJson, 'weekday'> {
  of: Month;
  inWeek: boolean;
  opensMonth: boolean;
}

function holds(rule: LeapRule | undefined, year: number): boolean {
  if (!rule) return true;
  for (const { every, offset = 0, skip } of rule) if ((year - offset) % every === 0) return !skip;
  return false;
}

function daysOfYear(calendar: CalendarDefinition, year: number): WalkedDay[] {
  const tested = year < 0 && !calendar.yearZero && !calendar.mirrorsLeapYears ? year + 1 : year;
  const endsEarly = calendar.eras.some(({ start, endsYear }) => endsYear && start?.year === year);
  const days: WalkedDay[] = [];
  for (const [index, month] of calendar.months.entries()) {
    if (!holds(month.only, tested)) continue;
    const leaps = calendar.leapDays.filter((leap) => leap.month === index && holds(leap.rule, tested));
    let length = month.days;
    for (const leap of leaps) if ((leap.days ?? 1) < 0) length += leap.days ?? 0;

    const slots: { order: number; leap?: LeapDay }[] = Array.from({ length }, (_, day) => ({ order: day + 0.5 }));
    for (const leap of leaps) {
      for (let n = 0; n < (leap.days ?? 1); n++) slots.push({ order: Math.min(leap.after ?? length, length), leap });
    }
    let number = month.firstDay ?? 1;
    for (const [place, { leap }] of slots.sort((a, b) => a.order - b.order).entries()) {
      const named = leap?.unnumbered ? { month: leap.name, day: 1 } : { month: month.name, day: number++ };
      days.push({
        year,
        ...named,
        of: month,
        inWeek: !month.outsideWeek && !leap?.outsideWeek,
        opensMonth: place === 0,
      });
      // The eras of `anyDefinition` all begin on the year's first numbered day.
      if (endsEarly && !leap?.unnumbered) return days;
    }
  }
  return days;
}

/** Every day of the years from `-reach` to `reach`, named one after another with no arithmetic on years. */
export function walk(calendar: CalendarDefinition, reach: number): { firstDay: number; dates: DateJson[] } {
  const days: WalkedDay[] = [];
  for (let year = -reach; year <= reach; year++) {
    if (year !== 0 || calendar.yearZero) days.push(...daysOfYear(calendar, year));
  }
  const before = days.filter(({ year }) => year < 1);
  let running = calendar.firstWeekday - before.filter(({ inWeek }) => inWeek).length;
  let inMonth = 0;
  const dates = days.map(({ year, month, day, of, inWeek, opensMonth }) => {
    if (opensMonth) inMonth = of.startsOn ?? (calendar.weekRestarts ? 0 : running);
    if (!inWeek) return { year, month, day, weekday: null };
    const week = of.weekdays ?? calendar.weekdays;
    running++;
    return { year, month, day, weekday: week.at(inMonth++ % week.length) ?? null };
  });
  return { firstDay: -before.length, dates };
}
