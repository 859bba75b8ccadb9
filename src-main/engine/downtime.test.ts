import { describe, expect, test } from 'vitest';
import { days, enrol, fever, hours, inflicted, plan, project } from '../commands/testing/commands';
import { gameAfter } from '../commands/testing/game';

describe('a project', () => {
  test('of 14 days at 2 gp is 10 days and 20 gp along after ten, and done on day 14 for 28 gp', () => {
    const game = gameAfter([enrol(), project('training', 14, { dailyCost: 2 }), days(10)]);
    expect(game.see().projects).toMatchObject([{ daysDone: 10, days: 14, cost: 20, finished: false }]);
    game.play(days(10));
    expect(game.see().projects).toMatchObject([{ daysDone: 14, cost: 28, finished: true }]);
    expect(game.story().at(-1)).toMatch(/^15 January 2001 00:00: Ann finishes Training, at a cost of 28 gp/);
  });

  test('pauses for a fever at no cost, unless it can be done from a sickbed', () => {
    const game = gameAfter([enrol(), project('training', 14, { dailyCost: 2 }), project('research', 14), days(3)]);
    game.play(fever('mild', { days: 7 }), days(5));
    expect(game.see().projects).toMatchObject([
      { daysDone: 3, cost: 6, paused: true },
      { daysDone: 8, paused: false },
    ]);
    game.play(days(30));
    expect(game.story().at(-1)).toMatch(/^22 January 2001 00:00: Ann finishes Training/);
  });

  test('stops with a death', () => {
    const game = gameAfter([enrol(), project('research', 5), days(2), { type: 'kill', character: 'Ann' }, days(9)]);
    expect(game.see().projects).toMatchObject([{ daysDone: 2, finished: false }]);
  });
});

describe('a plan', () => {
  test('of care counts each of its days as two, and then ends', () => {
    const game = gameAfter([
      enrol(),
      inflicted('serious', { days: 12 }),
      plan('care', '3 January', '6 January'),
      days(7),
    ]);
    expect(game.see().wounds).toMatchObject([{ grade: 'serious', daysLeft: 2 }]);
    expect(game.life().now.care).toBeNull();
  });

  test('from today’s date starts now, whatever the hour', () => {
    const game = gameAfter([enrol(), hours(14), plan('active', '1 January 2001', '3 January 2001')]);
    expect(game.life().now.activity).toBe('active');
    game.play(days(2));
    expect(game.life().now.activity).toBe('resting');
  });

  test('is refused where it overlaps another of its kind', () => {
    const game = gameAfter([enrol(), plan('active', '2 January', '5 January'), plan('care', '2 January', '5 January')]);
    expect(game.send(plan('resting', '4 January', '9 January'))).toMatchObject({ error: { field: 'from' } });
  });
});
