import { afterEach, describe, expect, test, vi } from 'vitest';
import { betweenNights } from '../../features/downtime/nights';
import { days, enrol, inflicted } from '../testing/commands';
import { gameAfter } from '../testing/game';

const NIGHT = [{ type: 'startNight' }, { type: 'endNight' }];

function afterNight(realDate = '2026-03-01', ratio = { real: 1, game: 1 }) {
  const game = gameAfter([enrol(), { type: 'changeSettings', ratio }]);
  game.now = new Date(`${realDate}T19:00`);
  game.play(...NIGHT);
  return game;
}

/** The game days gone by, after catching up at a real time. */
function catchUp(game, time: string) {
  game.now = new Date(time);
  game.play({ type: 'catchUp' });
  return (game.campaign.today - game.campaign.start) / 86_400;
}

afterEach(() => vi.unstubAllEnvs());

describe('catching up', () => {
  test.each([
    ['America/New_York', '2026-03-07', '2026-03-09T00:10', 2],
    ['Europe/London', '2026-10-24', '2026-10-25T23:50', 1],
    ['America/Santiago', '2026-09-06', '2026-09-07T00:00', 1],
    ['Australia/Lord_Howe', '2026-04-04', '2026-04-25T00:00', 21],
    ['Pacific/Kiritimati', '2026-03-01', '2026-03-01T23:59', 0],
  ])('counts calendar days in %s, from %s to %s', (zone, night, time, expected) => {
    vi.stubEnv('TZ', zone);
    expect(new Date(time).getTimezoneOffset() === 0).toBe(zone === 'Europe/London');
    expect(catchUp(afterNight(night), time)).toBe(expected);
  });

  test('counts no day twice, even for a GM who flies west over the date line', () => {
    vi.stubEnv('TZ', 'Pacific/Auckland');
    const game = afterNight();
    expect(catchUp(game, '2026-03-05T20:00Z')).toBe(5);
    const entries = game.lastEntry;
    expect(catchUp(game, '2026-03-05T21:00Z')).toBe(5);
    vi.stubEnv('TZ', 'Pacific/Honolulu');
    expect(catchUp(game, '2026-03-06T06:00Z')).toBe(5);
    expect(catchUp(game, '2026-03-06T20:00Z')).toBe(5);
    expect(game.lastEntry).toBe(entries);
    expect(catchUp(game, '2026-03-07T20:00Z')).toBe(6);
  });

  test.each([
    [3, 1, 4],
    [3, 2, 9],
    [1, 2, 28],
    [7, 30, 60],
    [30, 7, 3],
  ])('at %i:%i, 14 real days are %i, at once or night by night', (real, game, expected) => {
    expect(catchUp(afterNight('2026-03-01', { real, game }), '2026-03-15T12:00')).toBe(expected);
    const nightly = afterNight('2026-03-01', { real, game });
    const totals = Array.from({ length: 14 }, (_, day) =>
      catchUp(nightly, `2026-03-${String(day + 2).padStart(2, '0')}T03:00`),
    );
    expect(totals.at(-1)).toBe(expected);
  });

  test('counts from the latest game night, and owes the days again after an undo', () => {
    const game = afterNight();
    game.now = new Date('2026-03-08T19:00');
    game.play(...NIGHT);
    expect(catchUp(game, '2026-03-10T12:00')).toBe(2);
    game.play({ type: 'undo' });
    expect(catchUp(game, '2026-03-11T12:00')).toBe(3);
  });

  test('does not count days again when a night is given an earlier date', () => {
    const game = afterNight();
    catchUp(game, '2026-03-04T12:00');
    game.play({ type: 'editNight', number: 1, realDate: '2026-02-01' });
    expect(catchUp(game, '2026-03-04T13:00')).toBe(3);
  });

  test('goes only as far as the real date of a night that is recorded afterwards', () => {
    const game = gameAfter([enrol()]);
    game.now = new Date('2026-03-15T12:00');
    game.play({ type: 'startNight', realDate: '2026-03-01' }, { type: 'endNight' });
    const realDate = '2026-03-08';
    expect(betweenNights(game.campaign, game.now, realDate).offer.gameDays).toBe(7);
    game.play({ type: 'catchUp', realDate }, { type: 'startNight', realDate }, { type: 'endNight' });
    expect(game.campaign.nights[1].from).toBe(game.at('8 January 2001'));
    expect(catchUp(game, '2026-03-15T13:00')).toBe(14);
    expect(game.send({ type: 'catchUp', realDate: '2026-03-16' })).toMatchObject({ error: { field: 'realDate' } });
  });

  test.each([
    ['Game night 2 is dated 2027-03-01', NIGHT, 0],
    ['Real days have been counted up to 2027-03-01', [{ type: 'catchUp' }], 365],
  ])('after a wrong clock, says that %s, and goes on from the next night', (why, commands, passed) => {
    const game = afterNight();
    game.now = new Date('2027-03-01T19:00');
    game.play(...commands);
    game.now = new Date('2026-03-08T19:00');
    expect(game.send({ type: 'catchUp' }).error.message).toContain(why);
    expect(betweenNights(game.campaign, game.now).clockTrouble).toContain(why);
    game.play(...NIGHT);
    expect(catchUp(game, '2026-03-12T12:00')).toBe(passed + 4);
    expect(catchUp(game, '2027-03-08T12:00')).toBe(passed + 365);
  });

  test('goes on from the true date once a catching up by a wrong clock is struck out', () => {
    const game = afterNight();
    catchUp(game, '2027-03-01T19:00');
    game.play({ type: 'strike', entry: game.lastEntry });
    expect(catchUp(game, '2026-03-04T12:00')).toBe(3);
  });

  test('can stop at the last moment before a death, and says how to finish', () => {
    const game = afterNight();
    game.play(inflicted('serious', { bleedRounds: 3 }));
    game.now = new Date('2026-03-04T12:00');
    const { stopped } = game.play({ type: 'catchUp', stopAtDeath: true });
    expect(game.see()).toMatchObject({ alive: true, diesIn: 0 });
    expect(stopped.at(-1).text).toContain('advance The party to 4 January 2001');
  });

  test('neither kills nor runs on during a game night', () => {
    const game = afterNight();
    game.play(inflicted('serious', { bleedRounds: 3 }));
    game.now = new Date('2026-03-04T12:00');
    expect(game.send({ type: 'catchUp' })).toMatchObject({ error: { code: 'would-die' } });
    game.play({ type: 'startNight' });
    game.now = new Date('2026-03-05T01:00');
    expect(game.send({ type: 'catchUp' })).toMatchObject({
      error: { message: 'End game night 2 before catching up.' },
    });
  });
});

describe('a game night', () => {
  test('records its number, real date, players and game dates', () => {
    const game = gameAfter([enrol(), enrol({ name: 'Bo' }), { type: 'startNight', number: 14 }, days(3)]);
    game.play({ type: 'endNight', title: 'The barrow', characters: ['Bo'] }, ...NIGHT);
    expect(game.campaign.nights).toMatchObject([
      {
        number: 14,
        title: 'The barrow',
        realDate: '2026-03-01',
        characters: [2],
        from: game.at('1 January 2001'),
        to: game.at('4 January 2001'),
      },
      { number: 15, characters: [1, 2] },
    ]);
  });

  test('cannot be dated ahead, which would stop all catching up', () => {
    const game = afterNight();
    for (const command of [{ type: 'startNight' }, { type: 'editNight', number: 1 }]) {
      expect(game.send({ ...command, realDate: '2062-03-01' })).toMatchObject({ error: { field: 'realDate' } });
    }
    expect(catchUp(game, '2026-03-04T12:00')).toBe(3);
  });

  test('cannot overlap another or take its number', () => {
    const game = gameAfter([enrol(), { type: 'startNight' }]);
    expect(game.send({ type: 'startNight' })).toMatchObject({ error: { code: 'no-effect' } });
    game.play({ type: 'endNight' });
    expect(game.send({ type: 'startNight', number: 1 })).toMatchObject({ error: { field: 'number' } });
  });
});

test('one who is waiting for their party is not counted as playing', () => {
  const move = (party) => ({ type: 'moveCharacter', character: 'Bo', party });
  const ahead = [move('Scouts'), { type: 'advance', party: 'Scouts', days: 21 }, move('The party')];
  const game = gameAfter([enrol(), enrol({ name: 'Bo' }), ...ahead, ...NIGHT, days(21), ...NIGHT]);
  expect(game.campaign.nights.map(({ characters }) => characters)).toEqual([[1], [1, 2]]);
});
