import { expect, test } from 'vitest';
import { days, enrol, inflicted, merge, move, order } from '../testing/commands';
import { gameAfter } from '../testing/game';

const split = (...commands) =>
  gameAfter([
    enrol(),
    enrol({ name: 'Osk' }),
    enrol({ name: 'Bo', party: 'Riders' }),
    ...commands,
    days(10, { party: 'Riders' }),
  ]);
const dates = (game) => game.status().characters.map(({ date }) => date.day);

test('on the bench time stands still, until the character joins a party again', () => {
  const game = gameAfter([
    enrol(),
    enrol({ name: 'Bo' }),
    inflicted('light', { days: 4 }),
    move('Ann', null),
    days(10),
  ]);
  expect(game.see()).toMatchObject({ date: { day: 1 }, wounds: [{ daysLeft: 4 }] });
  game.play(move('Ann', 'the PARTY'));
  expect(game.see()).toMatchObject({ date: { day: 11 }, party: 'The party', fit: true });
});

test('a preview of catching up is what then happens', () => {
  const game = split(inflicted('serious', { days: 2 }));
  const preview = game.play({ ...move('Ann', 'Riders'), dryRun: true });
  expect(dates(game)).toEqual([1, 1, 11]);
  expect(game.play(move('Ann', 'Riders')).lines).toEqual(preview.lines);
});

test('catching up does not kill without asking', () => {
  expect(split(inflicted('serious', { bleedRounds: 5 })).send(move('Ann', 'Riders'))).toMatchObject({
    error: { code: 'would-die' },
  });
});

test('a party that merges into a later one takes its standing orders through the days between', () => {
  const game = split(inflicted('serious', { days: 16 }), order());
  game.play({ type: 'mergeParties', party: 'The party', into: 'Riders' });
  expect(game.see()).toMatchObject({ date: { day: 11 }, fit: true });
  expect(game.campaign.parties.map(({ name }) => name)).toEqual(['Riders']);
});

test('a party that merges into an earlier one waits for it', () => {
  const game = split();
  game.play({ type: 'mergeParties', party: 'Riders', into: 'The party' }, days(4));
  expect(dates(game)).toEqual([5, 5, 11]);
  game.play(days(8));
  expect(dates(game)).toEqual([13, 13, 13]);
});

test.each(['kill', 'retire'])('a merge does not tell of someone who has left play: %s', (type) => {
  const game = split();
  game.play({ type, character: 'Ann' });
  const told = game.play(merge('The party', 'Riders')).lines.map(({ text }) => text);
  expect(told.filter((text) => text.includes('joins'))).toEqual([`${game.campaign.characters[1].name} joins Riders.`]);
});

test('the date is that of the party that will move, and so is a game night’s, while some wait for it', () => {
  const game = split();
  game.play(merge('Riders', 'The party'), { type: 'startNight' }, { type: 'advance', to: '+1 week' });
  game.play({ type: 'endNight' }, enrol({ name: 'Cy', party: 'Scouts' }));
  expect(game.status().date.day).toBe(8);
  expect(dates(game)).toEqual([8, 8, 11, 8]);
  expect(game.campaign.nights[0].to).toBe(game.at('8 January 2001'));
  expect(game.see('Bo', '10 January 2001').date.day).toBe(10);
});

test.each([move('Ann', 'Riders'), move('Ann', 'riders'), merge('The party', 'Riders')])(
  'a former party’s name is a new party, at the mover’s own date: %o',
  (command) => {
    const game = split();
    game.play(merge('Riders', 'The party'), days(2), command);
    expect(game.see()).toMatchObject({ date: { day: 3 }, party: command.into ?? command.party });
  },
);

test('what is forgotten in a party with a former one’s name is filed in the new party’s days', () => {
  const game = split();
  game.play(merge('Riders', 'The party'), move('Ann', 'Riders'), days(2), days(2));
  const reached = game.lastEntry;
  game.play(days(1), inflicted('light', { days: 9, at: '4 January 2001 12:00' }));
  expect(game.life().happenings.find(({ act }) => act?.type === 'inflict').place).toBe(reached);
});

test('a party’s name can change only its case', () => {
  const game = split();
  game.play(merge('riders', 'RIDERS'));
  expect(game.see('Bo')).toMatchObject({ party: 'RIDERS', date: { day: 11 } });
  expect(game.send(merge('riders', 'RIDERS')).error.message).toBe('It is already called RIDERS.');
  game.play({ type: 'strike', entry: game.lastEntry });
  expect(game.see('Bo')).toMatchObject({ party: 'Riders', date: { day: 11 } });
});

test.each([
  ['+3 days', [4, 4, 14]],
  ['tomorrow', [2, 2, 12]],
  ['tomorrow at dawn', [2, 2, 12]],
  ['+3 days 14:00', [4, 4, 14]],
  ['next Sunday at dawn', [14, 14, 14]],
  ['14 January', [14, 14, 14]],
  ['5 January 2001', [5, 5, 11]],
])('every party, to %s: a span counts from each one’s own date', (to, expected) => {
  const game = split();
  game.play({ type: 'advance', to });
  expect(dates(game)).toEqual(expected);
});

test('a correction lives again through the days of a party whose name has since been given to another', () => {
  const game = split();
  game.play(merge('Riders', 'The party'), move('Ann', 'Riders'));
  game.play(inflicted('light', { character: 'Bo', days: 4, at: '2 January 2001' }));
  expect(game.see('Bo')).toMatchObject({ date: { day: 11 }, party: 'The party', wounds: [] });
});

test('standing orders do not reach into a former party of the same name', () => {
  const game = split();
  game.play(merge('Riders', 'The party'), move('Osk', 'Riders'), order(), days(5, { party: 'Riders' }));
  game.play(inflicted('serious', { character: 'Bo', days: 30, at: '2 January 2001' }));
  expect(game.see('Bo').wounds).toMatchObject([{ grade: 'serious', daysLeft: 21 }]);
});

test('striking out does not put anyone back into a name that has since stood for an earlier date', () => {
  const game = split();
  game.play(move('Bo', 'The party'));
  const entry = game.lastEntry;
  game.play(move('Ann', 'Riders'));
  game.play({ type: 'strike', entry: game.lastEntry });
  expect(game.send({ type: 'strike', entry }).error.message).toContain('nobody goes backwards');
});
