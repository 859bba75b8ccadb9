import { pageAt, pagesOfYear } from '@shared/calendar/pages';
import { holidaysBetween } from '@shared/calendar/repeat';
import { beginningsIn } from '@shared/calendar/sky';
import type { CalendarNote, DayEvent } from '@shared/protocol/calendar';
import { attempt } from '@shared/errors';
import { after, earlier, instant, later, type Instant } from '@shared/time';
import NoteDialog from '../../acts/NoteDialog.svelte';
import { useSession } from '../../app/context';
import { query } from '../../app/query.svelte';
import { dayAway } from '../../dates/cursor';
import { advance } from '../../sending/advance';

export type MonthOrYear = 'month' | 'year';

/** What one day holds. */
export interface DayContents {
  /** Holidays, and the first days of seasons and eras. */
  observances: string[];
  notes: CalendarNote[];
  events: DayEvent[];
  more: number;
  parties: string[];
}

/** Most days are this one object, so a view of them has nothing to draw again. */
const QUIET_DAY: DayContents = { observances: [], notes: [], events: [], more: 0, parties: [] };

/** The Calendar screen: which day is chosen, and what the days in view hold. */
export class CalendarState {
  private readonly session = useSession();

  readonly span: MonthOrYear = $derived.by(() => (this.session.router.search.span === 'year' ? 'year' : 'month'));

  /** The address keeps the chosen day. Without one, the cursor follows today. */
  readonly cursor: Instant = $derived.by(() => {
    const { calendar, router, today } = this.session;
    const at = instant(router.number('at') ?? today);
    return calendar.midnight(attempt(() => calendar.checkInReach(at)).ok ? at : today);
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
  readonly #observances = $derived.by(() => {
    const { calendar } = this.session;
    const { from, to } = this.#range;
    const beginnings = beginningsIn(calendar, from).map(({ at, name }) => ({ at, name: `${name} begins` }));
    return [...holidaysBetween(calendar, after(from, -1), after(to, -1)), ...beginnings];
  });
  readonly #days = $derived.by(() => {
    const { calendar, summary } = this.session;
    const { days = [], notes = [] } = this.#fetched.value ?? {};
    const notesById = Object.fromEntries(notes.map((note) => [note.id, note]));
    const contents: Partial<Record<number, DayContents>> = {};
    const on = (at: Instant) => (contents[calendar.midnight(at)] ??= { ...QUIET_DAY, observances: [], parties: [] });
    for (const day of days) {
      const { events, more } = day;
      Object.assign(on(day.at), { events, more, notes: day.notes.flatMap((id) => notesById[id] ?? []) });
    }
    for (const { at, name } of this.#observances) on(at).observances.push(name);
    if (summary.parties.length > 1) for (const { at, name } of summary.parties) on(at).parties.push(name);
    return contents;
  });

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

  constructor() {
    // The months on either side wait in the cache, so that a turn of the page is drawn once, and whole.
    for (const direction of [-1, 1] as const) {
      const beside = () => {
        const { calendar } = this.session;
        const { from, to } = pageAt(calendar, dayAway(calendar, this.#first, 'month', direction));
        return { from, to };
      };
      query('calendarDays', () => (this.span === 'month' && !this.#fetched.loading ? beside() : null), { cache: true });
    }
  }

  get error() {
    return this.#fetched.error;
  }

  on(at: Instant): DayContents {
    return this.#days[at] ?? QUIET_DAY;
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
