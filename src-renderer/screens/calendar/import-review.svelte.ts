import { Calendar } from '@shared/calendar/calendar';
import { CALENDAR_FILE, type ImportedCalendar, type ImportedNote } from '@shared/calendar/file';
import { dateToType, parseDate } from '@shared/calendar/typed/parse';
import { weekdayIsFree, withWeekday } from '@shared/calendar/rename';
import { attempt, type Reply } from '@shared/errors';
import { instant } from '@shared/time';
import { chooseFile, textOf } from '../../app/files';
import type { Session } from '../../app/session.svelte';

/** A calendar read from a file, while the GM checks its date, its weekday and its notes. */
export class ImportReview {
  calendar: Calendar;
  today: string;
  notes: ImportedNote[];

  readonly at = $derived.by(() => attempt(() => parseDate(this.calendar, this.today, this.file.today)));

  constructor(readonly file: ImportedCalendar) {
    this.calendar = $state.raw(new Calendar(file.definition));
    this.today = $state(dateToType(this.calendar, file.today ?? instant(0)));
    this.notes = $state.raw(file.notes);
  }

  /** Undefined where the calendar leaves no choice of weekday. */
  get weekday(): number | undefined {
    const { at, calendar } = this;
    return at.ok && weekdayIsFree(calendar, at.value) ? calendar.weekdayAt(at.value) : undefined;
  }

  set weekday(weekday: number | undefined) {
    if (!this.at.ok || weekday === undefined) return;
    this.calendar = new Calendar(withWeekday(this.calendar, this.at.value, weekday));
  }

  /** Changes every note, or just `one`. */
  setSecret(secret: boolean, one?: ImportedNote): void {
    this.notes = this.notes.map((note) => (!one || note === one ? { ...note, secret } : note));
  }
}

/** Null if the GM chooses no file. */
export async function reviewChosenFile(session: Session): Promise<Reply<ImportReview> | null> {
  const file = await chooseFile('.json,.txt,application/json');
  if (!file) return null;
  if (file.size > CALENDAR_FILE.mostBytes) {
    const message = `${file.name} is too large for a calendar: ${CALENDAR_FILE.mostBytes / 1e6} MB is the most.`;
    return { ok: false, error: { code: 'invalid', message } };
  }
  const text = await textOf(file);
  if (!text.ok) return text;
  const reply = await session.ask('readCalendarFile', { fileName: file.name, text: text.value });
  return reply.ok ? { ok: true, value: new ImportReview(reply.value) } : reply;
}
