import { pageAt, pagesOfYear } from '@shared/calendar/pages';
import { holidaysBetween } from '@shared/calendar/repeat';
import { eraAt, moonsAt, seasonAt, type MoonPhase } from '@shared/calendar/sky';
import type { CalendarNote, DayEvent } from '@shared/protocol/calendar';
import { attempt } from '@shared/protocol/errors';
import { after, earlier, instant, later, type Instant } from '@shared/time';
import { useSession } from '../../app/context';
import { advance } from '../../app/frame/advance';
import { query } from '../../app/query.svelte';
import { dayAway } from '../../dates/cursor';
import NoteDialog from './NoteDialog.svelte';

export type Span = 'month' | 'year';

/** Everything that there is to say of one day. */
export interface DayContents {
  /** Holidays, and the first days of seasons and eras. */
  observances: string[];
  notes: CalendarNote[];
  events: DayEvent[];
  more: number;
  parties: string[];
  moons: MoonPhase[];
}

const indexed = <Item>(items: Item[] | undefined, key: (item: Item) => number): Partial<Record<number, Item>> =>
  Object.fromEntries((items ?? []).map((item) => [key(item), item]));

/** The Calendar screen: which day is chosen, and what the days in view hold. */
export class Almanac {
  private readonly session = useSession();

  readonly span: Span = $derived.by(() => (this.session.router.search.span === 'year' ? 'year' : 'month'));

  /** The address keeps the chosen day. Without one, the cursor follows today. */
  readonly cursor: Instant = $derived.by(() => {
    const { calendar, router, today } = this.session;
    const at = instant(router.number('at') ?? today);
    return calendar.midnight(attempt(() => calendar.year(calendar.dateOf(at).year)).ok ? at : today);
  });

  // By the first day shown, so that moving within a month lays nothing out again.
  readonly #first = $derived.by(() => {
    const { calendar } = this.session;
    if (this.span === 'month') return pageAt(calendar, this.cursor).from;
    return calendar.startOf(calendar.locate(this.cursor).year, { place: 0 });
  });
  readonly pages = $derived.by(() => {
    const { calendar } = this.session;
    return this.span === 'year' ? pagesOfYear(calendar, this.#first) : [pageAt(calendar, this.#first)];
  });
  readonly #range = $derived({ from: this.#first, to: this.pages.at(-1)?.to ?? this.#first });

  readonly #fetched = query('calendarDays', () => this.#range, { cache: true });
  readonly #days = $derived(indexed(this.#fetched.value?.days, (day) => day.at));
  readonly #notes = $derived(indexed(this.#fetched.value?.notes, (note) => note.id));
  readonly #holidays = $derived.by(() =>
    holidaysBetween(this.session.calendar, after(this.#range.from, -1), after(this.#range.to, -1)),
  );

  /** The same hour as now, or later if that is when something falls due. Undefined for a day that has come. */
  readonly destination: Instant | undefined = $derived.by(() => {
    const { calendar, today, party, summary } = this.session;
    const sameHour = after(this.cursor, today - calendar.midnight(today));
    const due = this.on(this.cursor).events.filter((event) => event.due);
    const to = due.reduce((last, event) => later(last, event.at), sameHour);
    const hindmost = party === undefined ? summary.parties.reduce((first, { at }) => earlier(first, at), today) : today;
    return to > hindmost ? to : undefined;
  });

  /** The end of the chosen day, if it is in the campaign's past. */
  readonly remembered: Instant | undefined = $derived.by(() => {
    const { calendar, summary } = this.session;
    const end = after(this.cursor, calendar.units.day - 1);
    return end >= summary.start && end < summary.today ? end : undefined;
  });

  get error() {
    return this.#fetched.error;
  }

  on(at: Instant): DayContents {
    const { calendar, summary } = this.session;
    const day = this.#days[at];
    const beginnings = [seasonAt(calendar, at), eraAt(calendar, at)].flatMap((each) =>
      each?.begins ? `${each.name} begins` : [],
    );
    const parties = summary.parties.length > 1 ? summary.parties : [];
    return {
      observances: [...this.#holidays.filter((holiday) => holiday.at === at).map(({ name }) => name), ...beginnings],
      notes: day?.notes.flatMap((id) => this.#notes[id] ?? []) ?? [],
      events: day?.events ?? [],
      more: day?.more ?? 0,
      parties: parties.filter((party) => calendar.midnight(party.at) === at).map(({ name }) => name),
      moons: moonsAt(calendar, at),
    };
  }

  /** With no day, the cursor goes back to following today. */
  show(at: Instant | undefined, span = this.span): void {
    this.session.router.replace('calendar', { at, span: span === 'year' ? span : undefined });
  }

  turn(direction: 1 | -1): void {
    this.show(dayAway(this.session.calendar, this.cursor, this.span, direction));
  }

  async advanceHere(): Promise<void> {
    if (this.destination !== undefined) await advance(this.session, { to: this.destination });
  }

  seeWard(): void {
    this.session.router.go('ward', { at: this.remembered });
  }

  async writeNote(note?: CalendarNote): Promise<void> {
    await this.session.dialogs.open(NoteDialog, { day: this.cursor, note });
  }
}
