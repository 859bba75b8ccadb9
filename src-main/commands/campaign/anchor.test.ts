import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { runs } from '@shared/testing/depth';
import { whoCanPlay } from '../../features/downtime/availability';
import { nightCast } from '../../features/downtime/night-cast';
import { betweenNights } from '../../features/downtime/nights';
import { firstLinesOf } from '../../features/library/new-campaign';
import { aheadUntil, realDateOf, realDateReaching, worldDateOn } from '../../model/real-time';
import { enrol, on, pass, wound } from '../testing/commands';
import { campaignOf, Game } from '../testing/game';

const DAY = 86_400;
const PARTIES = ['Town', 'Riders'];

function anchored(real = '2026-03-01', ratio = { real: 1, game: 1 }) {
  const game = new Game();
  game.now = new Date(`${real}T12:00`);
  game.play(enrol({ party: 'Town' }), enrol({ name: 'Bo', party: 'Riders' }));
  game.play({ type: 'changeSettings', anchor: { real, game: '1 January 2001' }, ratio });
  return game;
}

const daysGone = ({ campaign }) =>
  PARTIES.map((party) => Math.floor((campaign.partyClock(party) - campaign.start) / DAY));

function catchUp(game, time: string, fields = {}) {
  game.now = new Date(time);
  game.play({ type: 'catchUp', ...fields });
  return daysGone(game);
}

afterEach(() => vi.unstubAllEnvs());

test('a party’s date depends only on today’s and its own adventures, however often or late catch-up is run', () => {
  // Each begins a few days before its clocks change. In Santiago a midnight is skipped.
  const changes = [
    ['America/New_York', 2, 4],
    ['Europe/London', 9, 20],
    ['America/Santiago', 8, 2],
    ['Australia/Lord_Howe', 2, 30],
  ];
  const anyDay = fc.record({
    catchUps: fc.array(fc.record({ hour: fc.constantFrom(0, 1, 2, 12, 23), back: fc.nat(3) }), { maxLength: 2 }),
    night: fc.option(fc.record({ party: fc.nat(1), days: fc.nat(9), late: fc.boolean() }), { freq: 2 }),
  });
  const anyRatio = fc.record({ real: fc.integer({ min: 1, max: 4 }), game: fc.integer({ min: 1, max: 4 }) });
  const anyWeeks = fc.array(anyDay, { minLength: 8, maxLength: 24 });
  const holds = fc.property(fc.constantFrom(...changes), anyRatio, anyWeeks, ([zone, month, first], ratio, days) => {
    vi.stubEnv('TZ', zone);
    const time = (day, hour = 12) => new Date(2026, month, first + day, hour, 30);
    expect(time(0).getTimezoneOffset()).not.toBe(time(8).getTimezoneOffset());
    const world = (day) => Math.floor((day * ratio.game) / ratio.real);
    const game = anchored(realDateOf(time(0)), ratio);
    const expected = [0, 0];
    for (const [day, { catchUps, night }] of days.entries()) {
      for (const { hour, back } of catchUps) {
        game.now = time(day, hour);
        game.play({ type: 'catchUp', realDate: back > 0 ? realDateOf(time(day - back)) : undefined });
      }
      if (!night) continue;
      game.now = time(night.late ? day + 1 : day, 23);
      const party = PARTIES[night.party];
      const start = { type: 'startNight', party, realDate: realDateOf(time(day)) };
      game.play(start, pass({ party, days: night.days }), { type: 'endNight' });
      expected[night.party] = Math.max(expected[night.party], world(day)) + night.days;
    }
    game.now = time(days.length, 0);
    game.play({ type: 'catchUp' });
    expect(daysGone(game)).toEqual(expected.map((own) => Math.max(own, world(days.length))));
  });
  fc.assert(holds, { seed: 17, numRuns: runs(40) });
});

test('the real date that reaches a game date is the first whose world has', () => {
  const small = fc.integer({ min: 1, max: 9 });
  const { calendar, start } = new Game().campaign;
  const holds = fc.property(small, small, fc.integer({ min: -40 * DAY, max: 400 * DAY }), (real, game, seconds) => {
    const keeper = { calendar, settings: { ratio: { real, game }, anchor: { real: '2026-03-01', game: start + 600 } } };
    const at = start + seconds;
    const date = realDateReaching(keeper, at);
    const dayBefore = new Date(Date.parse(date) - DAY * 1000).toISOString().slice(0, 10);
    expect(worldDateOn(keeper, date)).toBeGreaterThanOrEqual(calendar.midnight(at));
    expect([aheadUntil(keeper, at, dayBefore), aheadUntil(keeper, at, date)]).toEqual([date, undefined]);
  });
  fc.assert(holds, { seed: 17, numRuns: runs(100) });
});

test('a party that plays on 11 August and uses five days is free on the 16th, and keeps its hour', () => {
  const game = anchored('2026-08-11');
  game.play(pass({ party: 'Riders', days: 5 }), pass({ party: 'Riders', hours: 14 }));
  expect(betweenNights(game.campaign, game.now).ahead).toEqual([{ party: 'Riders', until: '2026-08-16' }]);
  expect(catchUp(game, '2026-08-16T08:00')).toEqual([5, 5]);
  expect(betweenNights(game.campaign, game.now)).toMatchObject({ ahead: [], offer: null });
  expect(catchUp(game, '2026-08-18T08:00')).toEqual([7, 7]);
  expect(game.campaign.partyClock('Riders')).toBe(game.at('8 January 2001 14:00'));
});

test('a newcomer’s new party does not start ahead of the world', () => {
  const game = anchored();
  game.play(pass({ party: 'Riders', days: 9 }));
  catchUp(game, '2026-03-03T12:00');
  game.play(enrol({ name: 'Cy', party: 'Pilgrims' }));
  expect(game.see('Cy').date.day).toBe(3);
});

test('stops at the last moment before a death, and finishes once help has come', () => {
  const game = anchored();
  game.play(wound('serious', 'body', 'cutting', { bleed: 3 }));
  game.now = new Date('2026-03-04T12:00');
  expect(game.send({ type: 'catchUp' })).toMatchObject({ error: { code: 'would-die' } });
  expect(catchUp(game, '2026-03-04T12:00', { stopAtDeath: true })).toEqual([0, 3]);
  expect(game.see()).toMatchObject({ alive: true, diesIn: 0 });
  game.play({ type: 'treat', character: 'Ann' });
  expect(catchUp(game, '2026-03-04T12:00')).toEqual([3, 3]);
});

test.each([
  ['struck out', (game) => ({ type: 'strike', entry: game.lastEntry }), 5],
  ['passed over', () => ({ type: 'changeSettings', anchor: { real: '2026-03-04', game: 'today' } }), 367],
])('says that a catching up was by a wrong clock, until that is %s', (_, remedy, days) => {
  const game = anchored();
  catchUp(game, '2027-03-01T12:00');
  game.now = new Date('2026-03-04T12:00');
  expect(game.send({ type: 'catchUp' }).error.message).toContain('counted up to 2027-03-01');
  expect(betweenNights(game.campaign, game.now).clockTrouble).toContain('counted up to 2027-03-01');
  game.play(remedy(game));
  expect(catchUp(game, '2026-03-06T12:00')).toEqual([days, days]);
  expect(betweenNights(game.campaign, game.now).clockTrouble).toBeNull();
});

test('says that an anchor was set by a wrong clock, but waits for one set for a day to come', () => {
  const game = anchored('2062-03-01');
  game.now = new Date('2026-03-01T12:00');
  expect(game.send({ type: 'catchUp' }).error.message).toContain('was set on 2062-03-01');
  game.play({ type: 'changeSettings', anchor: { real: '2026-04-01', game: '1 January 2001' } });
  expect(game.play({ type: 'catchUp' }).stopped).toMatchObject([{ why: 'nothing-due' }]);
  expect(catchUp(game, '2026-04-03T12:00')).toEqual([2, 2]);
});

test('each way of keeping time gives way to the next, and no day is counted twice', () => {
  const game = anchored();
  game.play({ type: 'changeSettings', name: 'Marches' });
  expect(catchUp(game, '2026-03-04T12:00')).toEqual([3, 3]);
  game.play({ type: 'changeSettings', anchor: null }, pass({ party: 'Riders', days: 9 }));
  expect(catchUp(game, '2026-03-06T12:00')).toEqual([5, 14]);
  game.play({ type: 'startNight' }, { type: 'endNight' }, { type: 'changeSettings', byHand: true });
  game.now = new Date('2026-03-09T12:00');
  expect(betweenNights(game.campaign, game.now)).toMatchObject({ timekeeping: 'by-hand', offer: null });
  expect(game.send({ type: 'catchUp' })).toMatchObject({ error: { code: 'no-effect' } });
  game.play({ type: 'changeSettings', anchor: { real: '2026-03-01', game: '1 January 2001' } });
  expect(catchUp(game, '2026-03-09T12:00')).toEqual([8, 14]);
});

test.each(['by-hand', 'between-nights', 'anchored'])('a new campaign can keep time %s', async (time) => {
  const now = new Date('2026-03-01T12:00');
  const campaign = campaignOf(await firstLinesOf({ name: 'New', time }, now));
  const world = time === 'anchored' ? campaign.calendar.midnight(campaign.start) : null;
  expect(betweenNights(campaign, now)).toMatchObject({ timekeeping: time, world });
});

test('a change of ratio or anchor says what the world’s date then is', () => {
  const game = anchored();
  game.now = new Date('2026-03-22T12:00');
  const told = (change) =>
    game.play({ type: 'changeSettings', ...change }).lines.flatMap(({ routine, text }) => (routine ? [] : text));
  expect(told({ name: 'Marches' })).toEqual([]);
  expect(told({ ratio: { real: 1, game: 7 } })).toEqual([
    'The world’s date is now 28 May 2001. It was 22 January 2001.',
  ]);
  expect(told({ ratio: { real: 1, game: 1 }, anchor: { real: '2026-03-22', game: '28 May 2001' } })).toEqual([
    'The world’s date is still 28 May 2001.',
  ]);
  expect(told({ anchor: null })).toEqual([]);
});

test('a night’s cast says whom a death would keep from reaching its date', () => {
  const game = anchored();
  game.play({ type: 'afflict', character: 'Bo', name: 'Rot', kind: 'disease', length: { days: 3 }, ends: 'death' });
  const heldUp = (realDate) =>
    nightCast(game.campaign, 'gm', { realDate, catchUp: true }, new Date('2026-03-22T12:00')).heldUp;
  expect([heldUp('2026-03-03'), heldUp('2026-03-10')]).toEqual([[], [2]]);
});

test('catching up says which party a death has left short', () => {
  const game = anchored();
  game.play({ type: 'afflict', character: 'Bo', name: 'Rot', kind: 'disease', length: { days: 3 }, ends: 'death' });
  game.now = new Date('2026-03-22T12:00');
  const { stopped } = game.play({ type: 'catchUp', stopAtDeath: true });
  expect(stopped.flatMap(({ party }) => party ?? [])).toEqual(['Riders']);
});

test('Downtime has no second column for today while a party is ahead of the world', () => {
  const game = anchored();
  game.play(on('setAway', { character: 'Bo', why: 'captive' }), pass({ days: 5, party: 'Riders' }));
  const isToday = (realDate) => whoCanPlay(game.campaign, 'gm', { realDate }, game.now).isToday;
  expect([isToday('2026-03-01'), isToday('2026-03-08')]).toEqual([true, false]);
});
