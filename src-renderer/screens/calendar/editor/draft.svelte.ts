import { mod } from '@shared/calendar/arithmetic';
import { Calendar } from '@shared/calendar/calendar';
import type { CalendarDefinition } from '@shared/calendar/definition';
import { dateToType, parseDate } from '@shared/calendar/parse';
import { weekdayIsFree, withDayNamed, withWeekday } from '@shared/calendar/rename';
import { nearestDay } from '@shared/calendar/year-shape';
import type { CalendarCheck } from '@shared/protocol/calendar';
import { attempt, type Reply } from '@shared/protocol/errors';
import type { Instant } from '@shared/time';

/** Where each place in a list goes when one item moves, or with no `to`, is removed. -1 is nowhere. */
function shifted(place: number, from: number, to?: number): number {
  if (place === from) return to ?? -1;
  const without = place > from ? place - 1 : place;
  return to !== undefined && without >= to ? without + 1 : without;
}

export function moveItem(list: unknown[], from: number, to?: number): void {
  const moved = list.splice(from, 1);
  if (to !== undefined) list.splice(to, 0, ...moved);
}

/** A moon's age on a day and the offset of its new moon add up to that day, so one sum turns either into the other. */
const swapAgeAndOffset = (calendar: Calendar, day: Instant) =>
  calendar.definition.moons.map((moon) => ({
    ...moon,
    offset: mod(calendar.dayNumber(day) - moon.offset, moon.cycle),
  }));

/**
 * A calendar being edited. Today keeps its date, its weekday and its moons through every change, unless the GM says
 * otherwise, so here a moon's `offset` is its age today.
 */
export class CalendarDraft {
  definition: CalendarDefinition;
  weekday: number;
  /** Set once the GM gives today another date. */
  typedToday = $state<string>();
  faults = $state.raw<CalendarCheck['faults']>([]);
  #today: { year: number; month: number; day: number };
  /** The draft as it last was without a fault. */
  #sound: Calendar;

  /** The date that today had when editing began, or the nearest that the draft still has. */
  readonly kept: Instant = $derived.by(() => {
    const calendar = this.#sound;
    const { year: number, month, day } = this.#today;
    const year = calendar.years.numbered(number === 0 && !calendar.definition.yearZero ? 1 : number);
    return calendar.startOf(year, nearestDay(year.shape, month, day) ?? { place: 0 });
  });

  readonly #named: Reply<Instant> = $derived.by(() =>
    attempt(() => (this.typedToday === undefined ? this.kept : parseDate(this.#sound, this.typedToday, this.kept))),
  );

  /** The calendar that the campaign would have. */
  readonly result: Reply<Calendar> = $derived.by(() => {
    if (!this.#named.ok) return this.#named;
    const [calendar, named] = [this.#sound, this.#named.value];
    const turned = weekdayIsFree(calendar, named) ? withWeekday(calendar, named, this.weekday) : calendar.definition;
    const moons = swapAgeAndOffset(calendar, named);
    return { ok: true, value: withDayNamed(new Calendar({ ...turned, moons }), this.now, named) };
  });

  /** Starts from `calendar`, in which today is the day at `named`. In the campaign, it is `now`. */
  constructor(
    calendar: Calendar,
    named: Instant,
    readonly now: Instant,
  ) {
    const { year, day } = calendar.locate(named);
    const moons = swapAgeAndOffset(calendar, named);
    const definition = { ...calendar.definition, moons, dayShift: undefined };
    this.definition = $state(structuredClone(definition));
    this.weekday = $state(Math.max(calendar.weekdayOf(year, day), 0));
    this.#today = $state({ year: year.number, month: day.month.index, day: day.number });
    this.#sound = $state.raw(new Calendar(definition));
  }

  get calendar(): Calendar {
    return this.#sound;
  }

  get todayText(): string {
    return this.typedToday ?? (this.#named.ok ? dateToType(this.#sound, this.#named.value) : '');
  }

  set todayText(text: string) {
    this.typedToday = text;
  }

  get weekdayIsFree(): boolean {
    return this.#named.ok && weekdayIsFree(this.#sound, this.#named.value);
  }

  get months() {
    return this.definition.months.map(({ name }, value) => ({ value, label: name }));
  }

  take({ definition, faults }: CalendarCheck): void {
    this.faults = faults;
    if (definition) this.#sound = new Calendar(definition);
  }

  fault(...path: (string | number)[]): string | undefined {
    return this.faults.find(({ field }) => field === path.join('.'))?.message;
  }

  /** Whatever was in a month follows it. What was in a removed one is kept, and asks for another. */
  moveMonth(from: number, to?: number): void {
    const { months, leapDays, seasons, holidays, eras } = this.definition;
    moveItem(months, from, to);
    for (const dated of [...leapDays, ...seasons, ...holidays, ...eras.flatMap(({ start }) => start ?? [])]) {
      if (dated.month >= 0) dated.month = shifted(dated.month, from, to);
    }
    const month = shifted(this.#today.month, from, to);
    this.#today.month = month < 0 ? Math.min(from, months.length - 1) : month;
  }

  moveWeekday(from: number, to?: number): void {
    const { weekdays, holidays, months } = this.definition;
    moveItem(weekdays, from, to);
    for (const holiday of holidays) {
      if ('weekday' in holiday && !months[holiday.month]?.weekdays)
        holiday.weekday = shifted(holiday.weekday, from, to);
    }
    for (const month of months) {
      if (month.startsOn !== undefined && !month.weekdays)
        month.startsOn = Math.max(shifted(month.startsOn, from, to), 0);
    }
    this.weekday = Math.max(shifted(this.weekday, from, to), 0);
  }
}
