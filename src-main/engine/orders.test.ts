import { expect, test } from 'vitest';
import { days, enrol, fever, inflicted, move, order, project } from '../commands/testing/commands';
import { gameAfter } from '../commands/testing/game';

const company = (...commands) => gameAfter([enrol(), enrol({ name: 'Bo' }), enrol({ name: 'Osk' }), ...commands]);
const castOn = (game, name = 'Ann') =>
  game
    .life(name)
    .happenings.filter(({ events }) => events.some(({ type }) => type === 'spellCast'))
    .map(({ at }) => game.campaign.calendar.dateOf(at).day);

test('each casting goes where it gains the most days', () => {
  const game = company(
    inflicted('serious', { days: 8 }),
    inflicted('serious', { character: 'Bo', days: 18 }),
    order(),
    days(2),
  );
  expect([castOn(game, 'Bo'), castOn(game)]).toEqual([[2], [3]]);
  expect(game.story('Bo').join()).toContain('Osk');
});

test('a life comes first, and uses up that day’s casting', () => {
  const game = company(
    inflicted('serious', { days: 8, bleedRounds: 5 }),
    inflicted('serious', { character: 'Bo', days: 18 }),
  );
  game.play(order(), days(2));
  expect(game.see().alive).toBe(true);
  expect([castOn(game), castOn(game, 'Bo')]).toEqual([[1], [3]]);
});

test('one casting cannot save two lives', () => {
  const game = company(
    inflicted('serious', { bleedRounds: 5 }),
    inflicted('serious', { character: 'Bo', bleedRounds: 9 }),
    order(),
  );
  expect(game.send(days(1))).toMatchObject({ error: { code: 'would-die', deaths: [{ name: 'Bo' }] } });
});

test('Cure Disease waits for symptoms, and then saves a terminal case', () => {
  const game = company(order('cure-disease'), fever('terminal', { incubating: true, weeks: 1 }), days(30));
  expect(castOn(game)).toEqual([2]);
  expect(game.see()).toMatchObject({ alive: true, fit: true });
});

test.each([
  ['is bedridden', { type: 'addCondition', character: 'Osk', name: 'bedridden', hours: 100 }],
  ['is on a journey', project('travel', 5, { character: 'Osk' })],
])('the order stops while the caster %s', (_, hindrance) => {
  expect(castOn(company(inflicted('serious', { days: 18 }), order(), hindrance, days(6)))).toEqual([6]);
});

test('it reaches nobody in another party', () => {
  expect(castOn(company(inflicted('serious', { days: 18 }), order(), move('Osk', 'Riders'), days(6)))).toEqual([]);
});

test('it reaches one who is waiting to be fit for a journey', () => {
  expect(castOn(company(inflicted('serious', { days: 18 }), project('travel', 5), order(), days(1)))).toEqual([2]);
});
