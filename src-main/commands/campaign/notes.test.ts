import { formatDate, formatRepeat } from '@shared/calendar/format';
import { CALENDAR_PRESETS } from '@shared/calendar/presets';
import { storedCalendarSchema } from '@shared/calendar/schema';
import { describe, expect, test } from 'vitest';
import { gameAfter } from '../testing/game';

const harptos = CALENDAR_PRESETS.harptos.definition;
const withMonth = (index, changes) => ({
  ...harptos,
  months: harptos.months.with(index, { ...harptos.months[index], ...changes }),
});
const change = (calendar, today = '10 Ches 1493') => ({ type: 'changeCalendar', calendar, today });
const NOTES = [
  { type: 'note', text: 'Feast', on: 'Midwinter 1493', repeat: 'yearly' },
  { type: 'note', text: 'Moot', on: 'Shieldmeet 1492', repeat: 'yearly', secret: true },
  { type: 'note', text: 'Rent', on: '30 Hammer 1493', repeat: 'monthly' },
  { type: 'note', text: 'Market', on: '3 Hammer 1493', repeat: 'weekly' },
  { type: 'note', text: 'Duel', on: '12 Ches 1493' },
];
const REPEATS = ['every Midwinter', 'every Shieldmeet', 'monthly on day 30', 'every Third-day'];

const imported = () =>
  gameAfter([{ type: 'batch', commands: [change(harptos), ...NOTES] }], { calendar: 'harptos', start: '10 Ches 1493' });
const dates = ({ campaign: { calendar, notes } }) =>
  notes.map(({ at, repeat }) => (repeat ? formatRepeat(calendar, at, repeat) : formatDate(calendar, at)));

describe('when the calendar changes', () => {
  test.each([
    ['a longer month', change(withMonth(2, { days: 32 })), '12 Ches 1493'],
    ['a shorter month', change(withMonth(0, { days: 28 })), '12 Ches 1493'],
    [
      'a new month',
      change({ ...harptos, months: [{ name: 'Thaw', days: 9 }, ...harptos.months], seasons: [] }),
      '12 Ches 1493',
    ],
    ['another today', change(harptos, '1 Uktar 1371'), '3 Uktar 1371'],
  ])('to %s, notes that repeat keep their dates, and others their day', (_, command, duel) => {
    const game = imported();
    game.play(command);
    expect(dates(game)).toEqual([...REPEATS, duel]);
    expect(game.campaign.notes[1].secret).toBe(true);
    game.play({ type: 'strike', entry: game.lastEntry });
    expect(game.campaign.notes).toEqual(imported().campaign.notes);
  });

  test('a yearly note follows a renamed month', () => {
    const game = imported();
    game.play(change(withMonth(1, { name: 'Yule' }), '11 Ches 1493'));
    expect(dates(game)[0]).toBe('every Yule');
  });

  test.each(['10 Ches 1493', '4 Mirtul 1493'])(
    'importing it again on %s doubles no note, and publishes none',
    (today) => {
      const game = imported();
      const again = [...NOTES.map((note) => ({ ...note, secret: false })), { ...NOTES[4], on: '20 Ches 1493' }];
      game.play({ type: 'batch', commands: [change(harptos, today), ...again] });
      expect(dates(game)).toEqual([...REPEATS, '12 Ches 1493', '20 Ches 1493']);
      expect(game.campaign.notes[1].secret).toBe(true);
    },
  );

  test('two festivals of one name are refused, though a saved campaign may hold them', () => {
    const twins = withMonth(5, { name: 'midwinter' });
    expect(imported().send(change(twins)).error.message).toContain('A festival needs a name of its own');
    expect(storedCalendarSchema.safeParse(twins).success).toBe(true);
  });
});
