import { describe, expect, it } from 'vitest';
import { atOnce } from '@shared/slices';
import { formatDate } from '@shared/calendar/format';
import { CALENDAR_PRESETS } from '@shared/calendar/presets';
import { Game } from '../../commands/testing/game';
import { calendarDays } from './days';

const ann = { type: 'addCharacter', name: 'Ann', maxHp: 30 };
const hit = (rolls) => ({ type: 'hit', character: 'Ann', damageType: 'crushing', rolls });
/** Fourteen weeks. */
const brokenLeg = hit({ table: 14, location: 2, boneSave: 1, bone: 5, infection: 20 });

function shown(game: Game, from: string, to: string, audience = 'gm') {
  const { days, notes } = atOnce(calendarDays(game.campaign, audience, game.at(from), game.at(to)));
  return days.flatMap((day) =>
    [
      ...day.events.map(({ text, due }) => (due ? `due: ${text}` : text)),
      ...day.notes.map((id) => notes.find((note) => note.id === id).text),
    ].map((text) => `${formatDate(game.campaign.calendar, day.at)}: ${text}`),
  );
}

describe('the days of the calendar', () => {
  it('shows a bone as due, and then as knit on that same day', () => {
    const game = new Game();
    game.play(ann, brokenLeg);
    expect(shown(game, '1 Apr 2001', '1 May 2001')).toEqual([expect.stringMatching(/^9 April 2001: due: .*leg knits/)]);
    game.play({ type: 'advance', to: '9 April 2001' });
    expect(shown(game, '9 Apr 2001', '10 Apr 2001')).toContainEqual(expect.stringMatching(/^9 April 2001: Ann.*knit/));
    expect(shown(game, '1 Apr 2001', '9 Apr 2001')).toEqual([]);
  });

  it('keeps a secret note and a hidden infection from players', () => {
    const game = new Game();
    game.play(
      ann,
      { ...hit({ table: 11, location: 3, infection: 1 }), damageType: 'cutting' },
      { type: 'note', text: 'Market', on: '2 January 2001' },
      { type: 'note', text: 'Ambush', on: '2 January 2001', secret: true },
      { type: 'endCombat', rolls: { infection: 1 } },
    );
    const secrets = /infect|falls ill|Ambush/i;
    expect(shown(game, '1 Jan 2001', '1 Feb 2001').filter((line) => secrets.test(line)).length).toBeGreaterThanOrEqual(
      2,
    );
    expect(shown(game, '1 Jan 2001', '1 Feb 2001', 'players')).toContain('2 January 2001: Market');
    const players = atOnce(calendarDays(game.campaign, 'players', game.at('1 Jan 2001'), game.at('1 Feb 2001')));
    expect(JSON.stringify(players)).not.toMatch(secrets);
  });

  it('shows a return, the end of a loss, planned care and a deadline as due', () => {
    const game = new Game();
    const acts = [
      { type: 'setAway', why: 'on pilgrimage', until: '4 January 2001' },
      { type: 'adjustAbility', ability: 'con', amount: -2, days: 4 },
      { type: 'plan', what: 'care', name: 'Sister Ama', from: '6 January 2001', to: '7 January 2001' },
      { type: 'afflict', name: 'rat fever', rolls: { deadly: 2 } },
    ];
    game.play({ ...ann, con: 10 }, ...acts.map((act) => ({ ...act, character: 'Ann' })));
    const due = (audience) =>
      shown(game, '2 Jan 2001', '1 Feb 2001', audience).map((line) => line.replace(/ Jan.*due/, ''));
    expect(due('gm')).toEqual([
      '4: Ann is back',
      '5: Ann’s Constitution is as it was',
      '6: Ann goes into the care of Sister Ama',
      '7: Ann leaves the care of Sister Ama',
      '31: Ann’s rat fever ends',
    ]);
    expect(due('players')).toEqual(due('gm').slice(0, -1));
  });

  it('gives the GM alone a werewolf’s whole course and the full moons, until it is cured', () => {
    const game = new Game();
    game.play(ann, { type: 'afflict', character: 'Ann', name: 'lycanthropy', rolls: { course: 12 } });
    const due = (audience?) =>
      shown(game, '1 Jan 2001', '1 Mar 2001', audience).filter((line) => line.includes('due:'));
    expect(due()).toEqual([
      '7 January 2001: due: Ann’s lycanthropy shows',
      '9 January 2001: due: Full moon: Ann’s lycanthropy',
      '13 January 2001: due: Ann’s lycanthropy becomes permanent',
      '8 February 2001: due: Full moon: Ann’s lycanthropy',
    ]);
    game.play(
      { type: 'advance', days: 20 },
      { type: 'revealAffliction', character: 'Ann', affliction: 1, endKnown: true },
    );
    expect([due().length, due('players')]).toEqual([1, []]);
    game.play({ type: 'endAffliction', character: 'Ann', affliction: 1 });
    expect(due()).toEqual([]);
  });

  it('refuses more days than a year can have', () => {
    expect(() => shown(new Game(), '1 Jan 2001', '1 Jan 2101')).toThrow('at most 10000 days');
  });
});

describe('a campaign and its calendar', () => {
  const { definition: gregorian } = CALENDAR_PRESETS.gregorian;

  it('still takes 98 days over a 14-week bone when the week has eight, and renames days without moving it', () => {
    const game = new Game();
    game.play(ann, brokenLeg, {
      type: 'changeCalendar',
      calendar: { ...gregorian, weekdays: [...gregorian.weekdays, 'Restday'] },
    });
    expect(game.see().wounds[0].daysLeft).toBe(98);
    game.play({ type: 'advance', weeks: 1 });
    expect([game.status().date.day, game.see().wounds[0].daysLeft]).toEqual([9, 90]);
  });

  it('still opens after a calendar with no months is refused', () => {
    const game = new Game();
    const reply = game.send({ type: 'changeCalendar', calendar: { ...gregorian, months: [] } });
    expect(reply.error).toMatchObject({ code: 'invalid', field: 'months' });
    expect(game.reopened().calendar.definition).toEqual(gregorian);
  });

  it('tells each note that a jump passes once, in order, on its own date', () => {
    const game = new Game();
    game.play(ann, ...[9, 3, 5].map((day) => ({ type: 'note', text: `Due ${day}`, on: `${day} January 2001` })));
    const { lines } = game.play({ type: 'advance', days: 29 });
    expect(lines.map(({ date, text }) => `${date}: ${text}`)).toEqual(
      [3, 5, 9].map((day) => `${day} January 2001: Due ${day}`),
    );
  });

  it("tells only that day's of 300 repeating notes when a day passes", () => {
    const game = new Game();
    const commands = Array.from({ length: 300 }, (_, day) => ({
      type: 'note',
      text: `Feast ${day}`,
      on: `1 January 1701 +${day} days`,
      repeat: 'yearly',
    }));
    game.play(ann, { type: 'batch', commands });
    expect(game.play({ type: 'advance', days: 1 }).lines.map(({ text }) => text)).toEqual(['Feast 1']);
  });
});
