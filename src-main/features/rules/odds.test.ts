import { expect, test } from 'vitest';
import { DAMAGE_TYPES } from '@shared/body';
import { runs } from '@shared/testing/depth';
import { playOnDraft } from '../../commands/decide';
import { Draft } from '../../commands/draft/draft';
import { cure, on, pass } from '../../commands/testing/commands';
import { Game, NOW } from '../../commands/testing/game';
import { asPlayed } from '../../rules/adoption';
import { builtInRuleset, RULESET_NAMES } from '../../rules/load';
import { adopt } from '../../rules/options';
import { rulesIn } from '../../rules/testing/own-rules';
import { chosenTable } from './chosen-blow';
import { noviceOdds, resultsOfBlow } from './odds';
import { rulesLines } from './text';
import { rulesView } from './view';

const odds = (name, options = {}, blow = {}) => noviceOdds(asPlayed(adopt(builtInRuleset(name), options)), blow);

test('a level 1 fighter takes a terminal case on 24% of infection checks', () => {
  expect(odds('middle-sea').infection.terminalPerCheck).toBeCloseTo((13 / 20) * (3 / 8), 12);
  expect(odds('middle-sea', { gentleInfection: true }).infection.terminalPerCheck).toBeLessThan(0.08);
});

test('the rows’ odds are those of the dice', () => {
  expect(odds('middle-sea').rows.map((chance) => Math.round(chance * 216))).toEqual([20, 61, 79, 46, 10]);
  expect(odds('trollsmyth')).toMatchObject({ death: expect.closeTo(1 / 36, 12), limbLost: expect.closeTo(3 / 36, 12) });
  expect(odds('plain')).toBeNull();
});

const OWN = `extends: plain
name: own
tables:
  blades:
    when: below-zero
    weapons: [cutting, puncturing]
    dice: d66
    add: [{ of: damage, times: -1 }]
    rows:
      - { upTo: 15, name: Drained, effects: [{ do: lower, score: con, roll: drain, dice: 3d6 }] }
      - { name: Cut, effects: [{ do: if, when: { weapon: cutting }, then: [{ do: losePart, part: hand }] }] }
  fall: { when: called, dice: 1d4, rows: [{ upTo: 1, name: Ear, effects: [{ do: losePart, part: ear }] }, { name: Ear }] }`;
const own = rulesIn(OWN);

const hit = (fields = {}) => on('hit', fields);
const scratch = on('inflict', { location: 'body', name: 'scratch', open: true });

// Each is the blow that is chosen, what leads up to it for a newcomer of 5 hit points, and the command that rolls the table.
test.each([
  ...['middle-sea', 'trollsmyth', 'fisher', 'harman'].map((rules) => [
    rules,
    {},
    [],
    (n) => hit({ damageType: DAMAGE_TYPES[n % 4] }),
  ]),
  ['adnd', { below: 3 }, [], () => hit({ damage: 8 })],
  ['adnd', { below: 4 }, [], () => hit({ damage: 9 })],
  ['acks', { below: 0 }, [hit({ damage: 5 })], () => on('treat')],
  [
    'acks',
    { below: 3, since: 2, spell: 'cure-light-wounds' },
    [hit({ damage: 8 }), pass({ turns: 3 })],
    () => cure('light'),
  ],
  ['glog', { below: 4, wounds: 2 }, [scratch, scratch], () => hit({ damage: 9 })],
  ['own', { below: 2, damage: 7 }, [], (n) => hit({ damage: 7, damageType: DAMAGE_TYPES[n % 2] })],
  ['own', { table: 'fall' }, [], () => hit({ table: 'fall' })],
])('the odds under %s for %j agree with blows played through the engine', (name, blow, before, command) => {
  const BLOWS = name === 'adnd' ? 1 : runs(800);
  const ruleset = name === 'own' ? own : builtInRuleset(name);
  const game = new Game({ ruleset });
  game.play({ type: 'addCharacter', name: 'Ann', class: 'fighter', maxHp: 5 }, ...before);
  const counts = {};
  for (let n = 0; n < BLOWS; n++) {
    game.campaign.header.seed = `blow ${n}`;
    const { added } = playOnDraft(new Draft(game.campaign, NOW), command(n)).subjects.get(1);
    const events = added.flatMap((happening) => happening.events);
    const row = events.find(({ type }) => type === 'tableRolled').result;
    for (const [result, happened] of Object.entries({ ...resultsOfBlow(events), [row]: true }))
      counts[result] = (counts[result] ?? 0) + Number(happened);
  }
  const rules = game.campaign.rules();
  const { of: _, blow: __, byRow: ___, rows, infection, ...results } = noviceOdds(rules, blow);
  const expected = { ...results, terminal: infection?.terminal ?? 0 };
  for (const [index, { name: row }] of chosenTable(rules, blow.table).rows.entries())
    expected[row] = (expected[row] ?? 0) + rows[index];
  for (const [result, chance] of Object.entries(expected)) {
    const fourDeviations = 4 * Math.sqrt(Math.abs(chance * (1 - chance)) / BLOWS) + 1e-6;
    expect(Math.abs((counts[result] ?? 0) / BLOWS - chance), result).toBeLessThanOrEqual(fourDeviations);
  }
});

test('the odds follow the chosen blow exactly', () => {
  const near = (chance) => expect.closeTo(chance, 12);
  // 1d20 − 5 − 10, since a spell after the day's wait comes too late.
  expect(odds('acks', {}, { below: 3, since: 4, spell: 'cure-serious-wounds' }).death).toEqual(near(15 / 20));
  expect(odds('acks', {}, { below: 3, since: 3, spell: 'cure-serious-wounds' })).toMatchObject({
    death: near(9 / 20),
    dying: 0,
    blow: 'with a maximum of 5 hp, 3 below 0, tended within 1 day with Cure Serious Wounds',
    byRow: { 'rows.1': near(5 / 20), 'rows.1.effects.0.rows.2': near(5 / 20 / 6) },
  });
  expect(odds('glog', {}, { below: 4, wounds: 2 })).toMatchObject({
    dying: near(8 / 12),
    limbLost: near((8 / 12 / 3) * 0.7),
  });
  expect([3, 5].map((deathsDoor) => odds('adnd', { deathsDoor }, { below: 5 }).death)).toEqual([1, 0]);
  expect(noviceOdds(own, { table: 'fall' }).rows).toEqual([near(1 / 4), near(3 / 4)]);
});

test('only the choices that a table uses are offered', () => {
  const offered = (ruleset, options = {}) =>
    rulesView(new Game({ ruleset, options }).campaign).tables.map(({ choices }) =>
      Object.keys(choices).filter((name) => ![undefined, false].includes(choices[name]) && choices[name].length !== 0),
    );
  expect(Object.fromEntries(RULESET_NAMES.map((name) => [name, offered(builtInRuleset(name))]))).toEqual({
    'middle-sea': [['weapons']],
    trollsmyth: [[]],
    fisher: [[]],
    harman: [[]],
    adnd: [['belowFrom']],
    acks: [['belowFrom', 'since', 'spells']],
    glog: [['belowFrom', 'wounds']],
    plain: [],
  });
  expect(offered(builtInRuleset('trollsmyth'), { massiveDamage: true })).toEqual([['damage']]);
  expect(offered(own)).toEqual([['damage', 'weapons'], []]);
});

test.each(RULESET_NAMES)('%s is put wholly into words', (name) => {
  const text = rulesLines(builtInRuleset(name)).join('\n');
  expect(text).toContain('Rat fever: From a rat’s bite.');
  expect(text).not.toMatch(/undefined|NaN|\[object|\.\.|: \./);
});

test('the Rules screen is drawn from the rules as played', () => {
  const view = rulesView(new Game({ options: { gripTarget: 15 } }).campaign);
  expect(view.tables[0].rows.map(({ totals }) => totals)).toEqual(['3–6', '7–9', '10–12', '13–15', '16–18']);
  expect(view.cells.find(({ region }) => region === 'Arm').rows[3].grades.light.blow).toBe(
    '1d20 + Dex under 15: disarmed.',
  );
});

test('players read of a table’s injuries, and not of the afflictions that the GM may give them', () => {
  const { campaign } = new Game({ rules: 'glog' });
  const told = (audience) => JSON.stringify(rulesView(campaign, audience));
  expect(told('gm')).toContain('hungry for raw meat');
  expect(told('players')).not.toMatch(/raw meat|lycanthropy/i);
  expect(told('players')).toContain('It ends on a save after 1d6 days');
});

test('what is added to the dice is set out figure by figure', () => {
  expect(rulesView(new Game({ rules: 'acks' }).campaign).tables[0].adds.slice(2)).toEqual([
    '+5 if the damage below 0 is 0',
    '−2 if the damage below 0 as a percentage of maximum hp is 25–49, −5 if it is 50+',
    '+2 within 1 round, −3 within 1 turn, −5 within 1 hour, −8 within 1 day of the blow, −10 later',
  ]);
});
