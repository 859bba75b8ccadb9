import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '@shared/testing/depth';
import { CALENDAR_PRESETS } from '@shared/calendar/presets';
import { commandSchema } from '@shared/protocol/commands';
import { LIMITS } from '@shared/protocol/limits';
import { anyAct, anyOpening, anyScript, played } from '../../../../commands/testing/arbitrary';
import { cure, days, enrol, on, pass } from '../../../../commands/testing/commands';
import { campaignOf, Game } from '../../../../commands/testing/game';
import { textOf } from '../../testing/exports';
import { readArchive } from './read';

const TOO_FAR = 'That is too far off: years run to 9,999,999 either way.';
const LAST_DAY = '31 December 9999999';
const MOST = Number.MAX_SAFE_INTEGER;
const [NAME, TEXT] = ['\u0958'.repeat(LIMITS.name), 'x'.repeat(LIMITS.text)];

async function expectRestored(campaign) {
  const text = await textOf(campaign, { format: 'json' });
  expect(await textOf(readArchive(text, 'Far.json'), { format: 'json' })).toBe(text);
}

test.each([
  days(400),
  pass({ weeks: LIMITS.span }),
  pass({ to: 9e15 }),
  { type: 'catchUp' },
  { type: 'note', text: 'The sun goes out.', on: 9e15 },
  on('inflict', { location: 'head', days: 400 }),
  on('inflict', { location: 'head', bleedRounds: LIMITS.span }),
  on('infect', { severity: 'mild', days: 400, incubating: true }),
  on('addCondition', { name: 'Cursed', days: 400 }),
  on('startProject', { name: 'Tower', days: 400 }),
  on('plan', { what: 'care', to: 9e15 }),
])('what would pass the last year is refused: %j', (command) => {
  const game = new Game({ start: '1 January 9999999' });
  game.play(enrol());
  game.now = new Date(2030, 0, 1);
  expect(game.send(command).error.message).toBe(TOO_FAR);
});

test('so is waiting until someone is fit', () => {
  const game = new Game({ start: `${LAST_DAY} 23:00` });
  game.play(enrol(), on('adjustHp', { amount: -20 }));
  expect(game.send(pass({ until: 'fit' })).error.message).toBe(TOO_FAR);
});

test('an age of recovery dice that give nothing is refused', () => {
  const game = new Game();
  game.play(enrol(), on('adjustHp', { amount: -20 }));
  expect(game.send(pass({ weeks: LIMITS.span, modifiers: { recovery: -99 } })).error.message).toMatch(
    /Ann never recovers/,
  );
});

test('a campaign that already holds such dates is restored', async () => {
  const game = new Game();
  game.play(enrol(), days(1), on('addCondition', { name: 'Cursed', days: 1 }), { type: 'undo' });
  const [, advance, curse] = game.campaign.entries;
  advance.events[0].to = curse.happenings[0].at = 4e14;
  curse.happenings[0].events[0].condition.until = 5e14;
  await expectRestored(campaignOf(game.campaign));
});

test.each([
  [
    'a hastened wound made due at once',
    [
      on('inflict', { location: 'head', grade: 'serious', days: 3 }),
      cure('light', [1]),
      on('setDue', { wound: 1, on: '1 January 2001' }),
    ],
  ],
  [
    'the night after the highest number',
    [{ type: 'startNight', number: MOST }, { type: 'endNight' }, { type: 'startNight' }],
  ],
  ['a name that grows as it is stored', [enrol({ name: NAME })]],
  [
    'house rules with vast numbers',
    [
      { type: 'changeRules', yaml: 'extends: plain\nname: vast\nconAdjustment: { 1: 999999999999999 }' },
      { type: 'addCharacter', name: 'Bo', level: 99 },
    ],
  ],
])('so is %s', (_, commands) => {
  const game = new Game();
  game.play(enrol(), ...commands);
  return expectRestored(game.campaign);
});

const one = fc.constantFrom;
const date = one(LAST_DAY, '1 January -9999999', '+1 day', '+100000000 days', '-1 day', 4e14, -4e14, MOST, -MOST, 0);
const span = one(0, 1, LIMITS.span);
const number = one(1, 1, 2, MOST);
const [name, text] = [one(NAME, 'Riders'), one(TEXT, '', ' ')];
const hitPoints = one(1, LIMITS.hitPoints);
const sheet = {
  class: one('fighter', NAME),
  level: one(0, 99),
  maxHp: one(null, 1, 9_999),
  con: one(1, 30),
  hitDie: one(2, 100),
  conAdjustment: one(-10, 10),
};
const spell = one('cure-light-wounds', 'cure-serious-wounds', 'cure-disease', 'raise-dead', 'heal');
const modifiers = fc.dictionary(
  one('table', 'severity', 'healLight', 'healSerious', 'healCritical', 'bleed', 'recovery', 'location'),
  one(-99, 99),
);
const { gregorian, harptos } = CALENDAR_PRESETS;

/** For each command, the fields that it needs and those that it may have. */
const EXTREMES: Record<string, [object, object?]> = {
  addCharacter: [{ name }, { ...sheet, party: name, at: date }],
  advance: [{ weeks: span }],
  moveCharacter: [{ party: one(NAME, null) }],
  mergeParties: [{ party: one('The party', NAME), into: name }],
  note: [{ text: one(TEXT) }, { on: date, repeat: one('weekly', 'yearly') }],
  removeNote: [{ note: number }],
  startNight: [{}, { number, title: name, realDate: one('0000-01-01', '9999-12-31') }],
  endNight: [{}, { title: name }],
  editNight: [{ number }, { realDate: one('0001-01-01') }],
  endCombat: [{}, { at: date }],
  catchUp: [{}],
  changeSettings: [{ name, ratio: one({ real: 1, game: 365 }) }],
  changeRules: [
    { options: one({ incubationDays: 1e9 }, { incubationDays: 0 }, { incubationDays: 0.3 }, { gripTarget: 1e300 }) },
  ],
  changeCalendar: [
    {
      calendar: one(gregorian.definition, harptos.definition, {
        ...gregorian.definition,
        months: gregorian.definition.months.slice(0, 2),
      }),
    },
    { today: date },
  ],
  undo: [{}],
  redo: [{}],
  strike: [{ entry: one(4, 5, 6) }, { reason: text }],
  edit: [{ entry: one(4, 5, 6), changes: fc.oneof(fc.record({ at: date }), fc.record({ days: span })) }],
  batch: [
    {
      commands: fc.tuple(
        span.map((weeks) => pass({ weeks })),
        anyAct,
      ),
    },
    { at: date },
  ],
};
const EXTREME_ACTS: typeof EXTREMES = {
  editCharacter: [{}, sheet],
  retire: [{}],
  returnToPlay: [{}],
  hit: [{ damageType: one('crushing', 'cutting') }, { damage: hitPoints, by: name }],
  treat: [{}, { wound: number }],
  cast: [{ spell }],
  amputate: [{}],
  setActivity: [{ activity: one('active', 'resting') }],
  setCare: [{ care: fc.boolean() }],
  adjustHp: [{ amount: one(-9_999, 9_999) }],
  inflict: [{ location: one('head', 'left-leg') }, { name, weeks: span, days: span, bleedRounds: span, effect: text }],
  afflict: [
    { name, kind: one('disease', 'curse') },
    {
      onset: fc.record({ weeks: span }),
      length: fc.record({ days: span }),
      ends: one('death', 'permanent', 'ask'),
      effect: text,
      by: name,
    },
  ],
  endAffliction: [{ affliction: one(1) }],
  revealAffliction: [{ affliction: one(1), endKnown: one(true) }],
  adjustAbility: [
    { ability: one('str', 'level', 'maxHp'), amount: one(-1, 90, LIMITS.hitPoints) },
    { weeks: span, by: name },
  ],
  endAdjustment: [{ adjustment: name }],
  setAway: [{ why: name }, { until: date }],
  setPlace: [{ place: name }],
  infect: [{ severity: one('mild', 'severe', 'terminal') }, { weeks: span, incubating: fc.boolean() }],
  setDue: [{ on: date, wound: one(1) }],
  closeWound: [{ wound: number }],
  endInfection: [{ infection: number }],
  addCondition: [{ name }, { weeks: span, until: date }],
  removeCondition: [{ name }],
  dismissQuestion: [{ question: name }],
  fitAid: [{ aid: one('crutch', null) }],
  kill: [{}],
  revive: [{}, { hp: hitPoints }],
  addScar: [{ location: one('head') }, { description: text }],
  editScar: [{ scar: name }],
  removeScar: [{ scar: name }],
  startProject: [{ name, days: span }, { dailyCost: one(1e9, 5e-324) }],
  abandonProject: [{ name }],
  plan: [{ what: one('care', 'active'), to: date }, { from: date }],
  cancelPlan: [{ plan: one('care') }],
  giveOrder: [{ spell, perDay: one(1, LIMITS.castingsPerDay) }],
  cancelOrder: [{ spell }],
};

const commandOf = (type: string, needed: object, optional = {}) =>
  fc.record(
    { type: one(type), allowDeaths: one(true), dropConflicts: one(true), ...needed, ...optional, modifiers },
    { requiredKeys: ['type', 'allowDeaths', 'dropConflicts', ...Object.keys(needed)] },
  );

test('whatever any command writes, at the ends of every range, the archive restores', async () => {
  const types = commandSchema.options.map(({ shape }) => shape.type.value);
  expect(Object.keys({ ...EXTREMES, ...EXTREME_ACTS }).sort()).toEqual(types.sort());
  const extreme = fc.oneof(
    ...Object.entries(EXTREMES).map(([type, fields]) => commandOf(type, ...fields)),
    ...Object.entries(EXTREME_ACTS).map(([type, [needed, optional]]) =>
      commandOf(type, { character: one('Ann'), ...needed }, { ...optional, reason: text }),
    ),
    commandOf('advance', { to: date }),
    commandOf('advance', { until: one('fit', 'nextChange') }),
    commandOf('setDue', { character: one('Ann'), on: date, infection: one(1) }),
  );
  const script = anyScript(fc.oneof({ weight: 5, arbitrary: extreme }, anyAct));
  await fc.assert(
    fc.asyncProperty(
      anyOpening,
      one('1 January 2001', '1 December 9999999', '1 January -9999999'),
      script,
      (opening, start, commands) => {
        const game = played({ ...opening, start }, [on('inflict', { location: 'body', days: 9 })]);
        game.now = new Date(2126, 0, 1);
        for (const command of commands) game.send(command);
        return expectRestored(game.campaign);
      },
    ),
    { seed: 591, numRuns: runs(60) },
  );
});
