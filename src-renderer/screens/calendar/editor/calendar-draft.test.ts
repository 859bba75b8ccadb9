import { describe, expect, it } from 'vitest';
import { Calendar } from '@shared/calendar/calendar';
import { formatDate } from '@shared/calendar/format';
import { gregorian, harptos } from '@shared/calendar/testing/calendars';
import { parseDate } from '@shared/calendar/typed/parse';
import { calendarDefinitionSchema } from '@shared/calendar/schema';
import { moonsAt } from '@shared/calendar/sky';
import { CalendarDraft, editsFrom } from './calendar-draft.svelte';

const today = parseDate(gregorian, '14 March 2001 09:30');

function edited(edit: (draft: CalendarDraft) => void, edits = editsFrom(gregorian, today)) {
  const editing = new CalendarDraft({ value: edits });
  edit(editing);
  editing.take({ definition: calendarDefinitionSchema.parse(editing.definition), faults: [] });
  const draft = new CalendarDraft({ value: editing.edits });
  if (!draft.result.ok) throw new Error(draft.result.error.message);
  return draft.result.value;
}
const todayIn = (calendar: Calendar) => formatDate(calendar, today, { weekday: true, time: true });

describe('editing the calendar', () => {
  it("keeps today's date, weekday and moon when every year grows", () => {
    const calendar = edited(({ definition }) => (definition.months[0]!.days = 40));
    expect(todayIn(calendar)).toBe('Wednesday, 14 March 2001, 09:30');
    expect(moonsAt(calendar, today)[0]?.fraction).toBeCloseTo(moonsAt(gregorian, today)[0]!.fraction, 6);
  });

  it('takes today, leap days and seasons along with a month that moves', () => {
    const calendar = edited((draft) => draft.moveMonth(2, 0));
    const { months, leapDays, seasons } = calendar.definition;
    expect(todayIn(calendar)).toBe('Wednesday, 14 March 2001, 09:30');
    expect([leapDays[0]!, seasons[0]!, seasons[1]!].map(({ month }) => months[month]?.name)).toEqual([
      'February',
      'March',
      'June',
    ]);
  });

  it('asks where a leap day goes when its month is removed', () => {
    expect(() => edited((draft) => draft.moveMonth(1))).toThrow('Choose a month');
  });

  it('gives today the date and weekday that the GM chooses', () => {
    const calendar = edited((draft) => Object.assign(draft.edits, { typedToday: '1 May 1066', weekday: 6 }));
    expect(todayIn(calendar)).toBe('Sunday, 1 May 1066, 09:30');
  });

  it('keeps today on a day that has a name in place of a number', () => {
    const leapDays = ['Jest', 'Rest'].map((name) => ({
      name,
      month: 2,
      rule: [{ every: 1 }],
      after: 3,
      unnumbered: true,
    }));
    const before = new Calendar({ ...gregorian.definition, leapDays });
    const rest = parseDate(before, 'Rest 2001');
    const calendar = edited(({ definition }) => (definition.name = 'Mine'), editsFrom(before, rest));
    expect(formatDate(calendar, rest)).toBe('Rest 2001');
  });

  it('keeps unsaved edits while days pass, and counts those days in them', () => {
    const later = parseDate(gregorian, '+20 days', today);
    const edits = editsFrom(gregorian, today);
    const lengthened = edited(({ definition }) => (definition.months[2]!.days = 40), edits);
    const calendar = edited((draft) => draft.follow(gregorian, later), edits);
    expect(formatDate(calendar, later, { weekday: true })).toBe('Tuesday, 34 March 2001');
    expect(todayIn(calendar)).toBe(todayIn(lengthened));
    expect(moonsAt(calendar, later)[0]?.fraction).toBeCloseTo(moonsAt(gregorian, later)[0]!.fraction, 6);
  });

  it("takes up the campaign's new calendar only if nothing has been edited", () => {
    const nameAfterChange = (name: string) =>
      edited((draft) => {
        draft.definition.name = name;
        draft.follow(harptos, today);
      }).definition.name;
    expect([gregorian.definition.name, 'Mine'].map(nameAfterChange)).toEqual([harptos.definition.name, 'Mine']);
  });
});
