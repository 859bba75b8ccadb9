import { describe, expect, test } from 'vitest';
import { builtInRuleset } from '../../../rules/load';
import { deathClocksOf } from '../../ward/due';
import { fightOf } from '../fight-view';
import { tableOf } from './testing/table';

function table(settings = {}, names = ['Ann', 'Bo']) {
  const { game, ...line } = tableOf(names, { rules: 'plain', ...settings });
  return {
    game,
    ...line,
    card: () => fightOf(game.campaign, 'gm').fighters[0],
    clocks: (audience = 'gm') =>
      deathClocksOf(game.campaign, audience).map(({ text, help }) => `${text}: ${help.action}, ${help.text}`),
  };
}

describe('a line that is no blow', () => {
  const { read, command } = table();
  const paralysed = { type: 'addCondition', name: 'paralysed' };
  const poison = { type: 'afflict', name: 'poison', kind: 'poison' };

  test.each([
    ['ann poison', { ...poison, length: { rounds: 10 }, ends: 'death', laysUp: true, endKnown: true }],
    ['ann poison in 2 hours by a needle', { ...poison, length: { hours: 2 }, ends: 'death', by: 'a needle' }],
    ['ann is poisoned for 3 days', { ...poison, length: { days: 3 }, ends: 'recovery' }],
    ['ann dies of poison', { type: 'kill', reason: 'poison' }],
    ['ann has rat fever', { type: 'afflict', name: 'rat fever' }],
    ['ann rat fev 1 3', { name: 'rat fever', rolls: { deadly: [1], course: [3] } }],
    ['ann spider venom course=2 by a spider', { name: 'spider venom', rolls: { course: 2 }, by: 'a spider' }],
    ['ann mummy rot secret', { name: 'mummy rot', secret: true }],
    ['ann paralysed 2d4 turns 5', { ...paralysed, turns: 5 }],
    ['ann paralyzed by a ghoul for a turn', { ...paralysed, turns: 1 }],
    ['ann knocked down 1 round', { name: 'knocked-down', rounds: 1 }],
    ['ann “in love” 2 months secret', { type: 'addCondition', name: 'in love', days: 60, secret: true }],
    ['ann loses her left eye to a crow', { type: 'inflict', location: 'head', lost: 'left-eye', by: 'a crow' }],
    ['ann loses 2 left fingers', { location: 'left-hand', lost: 'left-fingers', count: 2 }],
    ['ann lost 2 fingers of the right hand', { lost: 'right-fingers', count: 2 }],
    ['ann loses a tooth', { lost: 'teeth', count: 1 }],
    ['ann loses left foot 3 weeks', { location: 'left-leg', lost: 'left-foot', weeks: 3 }],
    ['ann loses 2 str 3 days', { type: 'adjustAbility', ability: 'str', amount: -2, days: 3 }],
    ['ann loses 1d4+1 con 2', { ability: 'con', amount: -3 }],
    ['ann loses 5 max hp', { ability: 'maxHp', amount: -5 }],
    ['ann gains 1 charisma', { ability: 'cha', amount: 1 }],
    ['ann drained', { ability: 'level', amount: -1 }],
    ['ann drained 2 by a vampire', { ability: 'level', amount: -2, by: 'a vampire' }],
    ['ann captured', { type: 'setAway', why: 'captive' }],
    ['ann captured by orcs', { why: 'captured by orcs' }],
    ['ann missing', { why: 'missing' }],
    ['ann missing in action', { why: 'missing in action' }],
  ])('%s', (text, meant) => expect(command(text)).toMatchObject({ character: 1, ...meant }));

  test.each([
    ['ann poison 3 turns', 'Does it kill, or wear off?'],
    ['ann -5 poison', 'One line does one thing'],
    ['ann 5 poison', 'One line does one thing'],
    ['ann rat fever mummy rot', 'One line does one thing'],
    ['ann poison bo', 'is no length'],
    ['ann spider venom by spider 3', 'Is 3 part of who struck?'],
    ['ann rat 3', 'Is that rat fever?'],
    ['ann paralysed', 'for how long?'],
    ['ann paralysed 3', 'is no length'],
    ['ann paralysed 0 turns', 'A length is from 1'],
    ['ann paralysed in 3 turns', 'This begins now'],
    ['ann paralysed 2d4 turns 9', '2d4 gives 2 to 8, not 9'],
    ['ann paralysed 2d4 turns 5 5', 'no die here for 5'],
    ['ann paralysed by a ghoul 2d4 turns 5', 'before “by”'],
    ['ann bo paralysed 2d4 turns 5', 'Whose dice'],
    ['ann charmed 3 days', 'in quotes'],
    ['ann not paralysed', 'no condition'],
    ['ann loses an eye', 'Which eye'],
    ['ann loses left fingers', 'How many?'],
    ['ann loses 6 left fingers', 'only 5'],
    ['ann loses 2 left eye', 'are counted'],
    ['ann loses both fingers', 'no one part'],
    ['ann loses left ears', 'no one part'],
    ['ann loses 3 ears', 'are counted'],
    ['ann loses left nose', 'no one part'],
    ['ann loses left eye and right ear', 'no one part'],
    ['ann loses left eye 3 rounds', 'days or weeks'],
    ['ann loses left eye secret', 'Only an affliction or a condition'],
    ['ann loses 5 hp', 'For damage write -5'],
    ['ann loses str', 'How much Strength?'],
    ['ann drained 4', 'cannot go below 0'],
    ['ann back', 'not away'],
  ])('“%s” is refused with its cause', (text, cause) =>
    expect(read(text)).toMatchObject({ command: null, problem: expect.stringContaining(cause) }),
  );

  test.each([
    ['a', ['ann']],
    ['ann rat ', ['rat fever']],
    ['ann loses left e', ['left eye', 'left ear']],
    ['ann paralysed 2d4 x', []],
    ['ann poison', []],
  ])('“%s” offers %j', (text, words) => expect(read(text).completions.map((one) => one.words)).toEqual(words));

  test.each(['ann lycanthropy', 'ann spider venom 2', 'ann stunned 1 round secret'])(
    '“%s” waits until players look away',
    (text) => expect(read(text, { audience: 'players' }).problem).toContain('out of the players’ sight'),
  );
});

test.each([
  ['ann loses ears', 'both ears', ['right-ear', 'left-ear']],
  ['ann loses both of her feet 3 weeks', 'both feet', ['right-foot', 'left-foot']],
  ['ann loses 2 eyes to a crow', 'both eyes', ['right-eye', 'left-eye', 'sight']],
])('“%s” takes the pair', (text, named, lost) => {
  const { game, read, enter } = table();
  expect(read(text).parts[0].text).toContain(`loses ${named}`);
  enter(text);
  expect(game.life().now.lost).toEqual(lost);
});

test('“mod” on a spell goes on the die that it throws, which for one who is down is the table', () => {
  const { game, read, command } = table({ rules: 'acks' });
  game.play({ type: 'hit', character: 'Ann', damage: 22 }, { type: 'hit', character: 'Bo', damage: 2 });
  expect(command('ann clw mod+2').modifiers).toEqual({ table: 2 });
  expect(command('bo clw mod+2').modifiers).toEqual({ cure: 2 });
  expect(read('bo loses left ear mod+2').command).toBeNull();
});

test('of a pair, only what is left is lost', () => {
  const { read, command, enter } = table();
  enter('ann loses right ear');
  expect(command('ann loses both ears')).toMatchObject({ type: 'inflict', lost: 'left-ear' });
  enter('ann loses ears');
  expect(read('ann loses ears').problem).toContain('already lost');
});

test('a few letters mean a name or a weapon before a hurt, and a whole word that is both is asked about', () => {
  const { read, command } = table({}, ['Stuart', 'Poison']);
  expect(command('stu -1')).toMatchObject({ type: 'hit', character: 1 });
  expect(read('stuart poison').problem).toContain('Poison or poison');
});

test('dice in a length are the campaign’s: Enter records what was shown, and undo is no re-roll', () => {
  const lengths = ['a', 'b', 'c', 'd'].map((seed) => {
    const { game, read, enter } = table({ seed });
    const [{ text, dice }] = read('ann paralysed 1d100 turns').parts;
    enter('ann paralysed 1d100 turns');
    expect(game.life().now.conditions[0].until - game.campaign.today).toBe(dice[0].total * 600);
    enter('undo');
    expect(read('ann paralysed 1d100 turns').parts[0].text).toBe(text);
    return dice[0].total;
  });
  expect(new Set(lengths).size).toBeGreaterThan(1);
});

test('a failed save against poison can be undone until the tenth round', () => {
  const { game, enter, clocks, card } = table();
  enter('ann poison', 'n 10');
  expect(clocks('players')).toEqual(['Ann dies of poison this round: cast, Needs Neutralize Poison']);
  expect(card().danger.text).toBe('Poison: dies this round');
  enter('bo neutralize ann');
  expect(game.see()).toMatchObject({ diesIn: null, canPlay: 'yes' });
});

test('an affliction that the GM made up can be typed by its name, which players are never offered', () => {
  const { game, read, enter } = table();
  const wasting = { name: 'Grey wasting', kind: 'disease', onset: { days: 2 }, length: { days: 14 }, ends: 'death' };
  game.play({ type: 'afflict', character: 'Bo', ...wasting, secret: true });
  expect(read('ann grey wasting').parts[0].text).toBe(
    'has Grey wasting, unknown to players. It shows in 2 days and kills after 14 days',
  );
  expect(['gm', 'players'].map((audience) => read('ann gre', { audience }).completions.length)).toEqual([1, 0]);
  expect(read('ann grey wasting', { audience: 'players' }).problem).toContain('“grey” is no name');
  enter('ann grey wasting');
  expect(game.see().diesIn).toBe(game.see('Bo').diesIn);
});

test('a blow on all misses a captive', () => {
  const { game, enter } = table();
  enter('bo captured', 'all -3');
  expect(game.status().characters.map(({ hp }) => hp)).toEqual([17, 20]);
});

test('a death before any blow is in the log and on the card', () => {
  const { game, enter, card } = table();
  enter('ann dies');
  expect(card().dead).not.toBeNull();
  expect(fightOf(game.campaign, 'gm').log[0].lines[0].tone).toBe('death');
});

test('a table is called by its name, and its d66 is typed as one number', () => {
  const rows = [
    { upTo: 36, name: 'Graze', effects: [] },
    { name: 'Gash', text: 'The blade bites deep.', effects: [] },
  ];
  const called = { when: 'called', dice: 'd66', addCon: false, perEarlierRoll: 0, massiveDice: null, rows };
  const { read, enter, card } = table({ ruleset: { ...builtInRuleset('plain'), tables: { 'critical hit': called } } });
  expect(read('ann critical').parts[0].next).toMatchObject({ dice: 'd66' });
  expect(read('ann critical 3 5').problem).toContain('d66 gives 11 to 66, not 3');
  expect(read('ann critical 27').problem).toContain('not 27');
  expect(read('ann crit 41').parts[0].dice).toMatchObject([{ meaning: 'Gash' }]);
  enter('ann critical hit -4 41');
  expect(card()).toMatchObject({ hp: 16, decisions: [{ text: 'The blade bites deep.', action: 'answer' }] });
});

describe('below 0', () => {
  test('under adnd a plain number is damage, and a cure counts from 0', () => {
    const { read, enter, card } = table({ rules: 'adnd' });
    expect(read('ann 24').parts[0].fate).toBe('dead');
    expect(read('ann 22').parts[0]).toMatchObject({ text: '22 damage, down to 2 below 0', fate: 'dies in 8 rounds' });
    enter('ann 22', 'n');
    expect(card()).toMatchObject({ below: 3, danger: { text: 'Dies in 7 rounds', help: { action: 'treat' } } });
    expect(read('ann clw').parts[0].text).toContain('Stops them dying; from −3 to 1–8 hp');
    expect(read('ann +2').parts[0].text).toBe('regains 2 (−3 to 2 hp), stops them dying');
    enter('ann treat');
    expect(card()).toMatchObject({ below: 0, danger: null });
  });

  test('under acks treatment rolls the table, and then only healing helps', () => {
    const { read, enter, clocks } = table({ rules: 'acks' });
    enter('ann 26');
    expect(clocks()).toEqual(['Ann is down, and not yet tended: treat, Treatment or a cure rolls the table']);
    expect(read('ann treat 8').parts[0]).toMatchObject({ dice: [{ total: 8 }], next: { dice: '1d6' } });
    expect(read('ann treat 8 mod+2').parts[0].dice[0].total).toBe(10);
    enter('ann treat 8 6');
    expect(clocks()).toEqual(['Ann dies in 1 turn: cast, Needs 7 hp of healing; binding does nothing']);
    expect(read('ann treat').problem).toContain('must be healed');
    expect(read('ann clw').parts[0].text).toContain('only if it brings them to 1 hp; from −6 to between −4 and 1 hp');
    expect(read('ann +7').parts[0].text).toBe('regains 7 (−6 to 1 hp), stops them dying');
    enter('ann +7');
    expect(clocks()).toEqual([]);
  });

  test('under glog a save rolls under, and each fatal wound takes a treatment', () => {
    const { read, enter, card } = table({ rules: 'glog' });
    expect(read('ann -26 10 3').parts[0].next.needs).toMatch(/or less$/);
    expect(['1', '20'].map((save) => read(`ann -26 10 3 ${save}`).parts[0].dice[2].meaning)).toEqual([
      'made',
      'missed',
    ]);
    enter('ann -26 10 3 1');
    expect(card().danger).toMatchObject({ text: '2 fatal wounds: dies in 3 rounds', help: { action: 'treat' } });
    expect(read('ann clw').parts[0].text).toContain('They go on dying');
    expect(read('ann treat').parts[0].text).toContain('Clears one fatal wound, leaving 1');
    enter('ann treat', 'ann treat');
    expect(card().danger).toBeNull();
  });
});
