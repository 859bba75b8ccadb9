import { expect, test } from 'vitest';
import { CALENDAR_PRESETS } from '@shared/calendar/presets';
import { days, enrol, on, pass, wound } from './testing/commands';
import { after } from './testing/game';

test.each([
  ['an unknown command', { type: 'smite' }, 'invalid', /No such command/],
  ['a misspelt field', on('hit', { dammage: 3 }), 'invalid', /dammage/],
  ['an impossible roll', on('hit', { damageType: 'burn', rolls: { table: 2 } }), 'invalid', /2 is not a roll of 3d6/],
  ['an impossible date', pass({ to: '29 February 2007' }), 'invalid', /February/],
  ['a date gone by', pass({ to: '1 January 2000' }), 'invalid', /nobody goes backwards/],
  ['two spans at once', pass({ days: 1, hours: 1 }), 'invalid', /exactly one/],
  ['a span past the limit', pass({ days: 1e12 }), 'invalid', /days/],
  ['a name in use, in any case', enrol({ name: ' ANN ' }), 'invalid', /already a character called Ann/],
  ['a misspelt class', { type: 'addCharacter', name: 'Bo', class: 'figther' }, 'invalid', /no class "figther"/],
  ['a spell named after an object’s own field', on('cast', { spell: 'constructor' }), 'invalid', /no spell/],
  ['a stranger', on('treat', { character: 'Bo' }), 'not-found', /no character called "Bo"/],
  ['a date to come', on('setCare', { care: true, at: '5 January 2001' }), 'invalid', /has not come/],
  ['an unknown option', { type: 'changeRules', options: { gentle: true } }, 'invalid', /no option "gentle"/],
  [
    'a batch with one bad command',
    { type: 'batch', commands: [days(1), on('treat', { wound: 4 })] },
    'not-found',
    /Command 2/,
  ],
  ['a redo of nothing', { type: 'redo' }, 'no-effect', /nothing to redo/],
])('%s is refused, and nothing is written', (_, command, code, message) => {
  const game = after(enrol());
  expect(game.send(command).error).toMatchObject({ code, message: expect.stringMatching(message) });
  expect(game.lastEntry).toBe(1);
});

test('a name is enough, and class and level fill in the rest until the GM says otherwise', () => {
  const game = after(
    { type: 'addCharacter', name: 'Ann' },
    on('editCharacter', { class: 'Magic User', level: 6, con: 16 }),
  );
  expect(game.life().now.sheet).toMatchObject({
    class: 'magic-user',
    hitDie: 4,
    conAdjustment: 2,
    saves: { poison: 13 },
    maxHp: 30,
  });
  game.play(on('editCharacter', { saves: { poison: 5 } }), on('editCharacter', { level: 11 }));
  expect(game.life().now.sheet.saves).toEqual({ poison: 5, paralysis: 11, death: 11 });
  game.play(on('editCharacter', { saves: { poison: null } }));
  expect(game.life().now.sheet.saves.poison).toBe(11);
});

test('a batch is one entry and one undo', () => {
  const game = after({
    type: 'batch',
    commands: [enrol(), wound('serious', 'left-leg', 'cutting'), on('treat'), days(2)],
  });
  expect(game.status()).toMatchObject({ date: { day: 3 }, characters: [{ wounds: [{ bleeding: false }] }] });
  game.play({ type: 'undo' });
  expect(game.status()).toMatchObject({ date: { day: 1 }, characters: [] });
});

test('a command sent twice is applied once', () => {
  const game = after(enrol(), { ...days(3), id: 'tick' });
  expect(game.play({ ...days(3), id: 'tick' })).toMatchObject({ repeated: true, entry: 2 });
  expect(game.status().date.day).toBe(4);
});

test('things due on days 3, 5 and 9 each happen once, in order, in one jump', () => {
  const due = (location, count) => on('inflict', { location, days: count });
  const { lines } = after(enrol(), due('head', 8), due('body', 2), due('left-arm', 4)).play(days(29));
  expect(lines.filter(({ text }) => text.includes('healed')).map(({ date }) => date)).toEqual([
    '3 January 2001',
    '5 January 2001',
    '9 January 2001',
  ]);
});

test('the retired do not hold up "until fit"', () => {
  const game = after(enrol(), enrol({ name: 'Bo' }), wound('serious', 'left-leg', 'crushing'), on('retire'));
  expect(game.play(pass({ until: 'fit' })).stopped).toMatchObject([{ why: 'nothing-due' }]);
});

test('an advance tells of the notes it passes, and keeps the secret ones from players', () => {
  const game = after(
    { type: 'note', text: 'Fair', on: '3 January', repeat: 'yearly' },
    { type: 'note', text: 'Ambush', on: '4 January', secret: true },
  );
  const told = (audience) => game.send({ ...days(400), dryRun: true }, audience).value.lines.map(({ text }) => text);
  expect(told('gm')).toEqual(expect.arrayContaining(['Fair', 'Ambush']));
  expect(told('players').filter((text) => ['Fair', 'Ambush'].includes(text))).toEqual(['Fair', 'Fair']);
});

test('another calendar renames the days and moves no wound, but the length of a day is fixed', () => {
  const game = after(enrol(), on('inflict', { location: 'head', days: 9 }), days(2));
  const { definition } = CALENDAR_PRESETS.harptos;
  game.play({ type: 'changeCalendar', calendar: definition, today: '30 Hammer 1492' });
  expect(game.see()).toMatchObject({ date: { day: 30, month: 'Hammer', year: 1492 }, wounds: [{ daysLeft: 7 }] });
  const shortDays = { ...definition, clock: { ...definition.clock, hours: 20 } };
  expect(game.send({ type: 'changeCalendar', calendar: shortDays }).error.message).toMatch(/length of a day/);
});
