import { describe, expect, test } from 'vitest';
import { afflict, cure, days, enrol, on, pass, wound } from '../commands/testing/commands';
import { annUnder } from '../commands/testing/game';
import { statusOf } from '../features/campaign/status';
import { deathClocksOf } from '../features/ward/due';
import { ownRules } from '../rules/testing/own-rules';

const DAY = 86_400;
const cast = (spell) => on('cast', { spell });
const ROT = afflict('grave rot', { kind: 'disease', length: { days: 14 }, ends: 'death' });

const stocking = (affliction) => ownRules(`afflictions: { blight: ${affliction} }`);
const playersRead = (game) => game.story('Ann', 'players').join('\n');
const playersSee = (game) => statusOf(game.campaign, undefined, 'players').characters[0];

describe('an affliction of the GM’s own', () => {
  test('is a death clock that a cure stops on its last day', () => {
    const game = annUnder('plain', ROT);
    expect(game.see()).toMatchObject({ diesIn: 14 * DAY, canPlay: 'hurt', afflictions: [{ number: 1, daysLeft: 14 }] });
    expect(game.send(days(15)).error.code).toBe('would-die');
    game.play(days(14), cast('cure-disease'), days(1));
    expect(game.see()).toMatchObject({ alive: true, canPlay: 'yes' });
    expect(playersRead(game)).toMatch(/falls ill with grave rot\.\n.*is cured of grave rot/);
  });

  test('is numbered apart from infections', () => {
    const game = annUnder(
      'plain',
      on('infect', { severity: 'mild', days: 3 }),
      ROT,
      on('endAffliction', { affliction: 1 }),
    );
    expect(game.see()).toMatchObject({ infections: [{ number: 1 }], afflictions: [] });
  });

  test('is kept for next time, with its secrecy', () => {
    const game = annUnder(
      'plain',
      { ...ROT, secret: true },
      enrol({ name: 'Bo' }),
      afflict('Grave Rot', { character: 'Bo' }),
    );
    expect(game.see('Bo')).toMatchObject({ diesIn: 14 * DAY, afflictions: [{ name: 'grave rot', showing: false }] });
  });

  test('that is for good keeps its penalties, is past a cure, and keeps nobody from play', () => {
    const game = annUnder(
      'plain',
      afflict('palsy', { kind: 'disease', length: { days: 2 }, ends: 'permanent', penalties: { attack: -1 } }),
      days(2),
    );
    expect(game.see()).toMatchObject({
      fit: true,
      canPlay: 'yes',
      penalties: { attack: -1 },
      afflictions: [{ daysLeft: null }],
    });
    expect(game.send(cast('cure-disease')).error.code).toBe('no-effect');
  });

  test('can end in a question, which players see nothing of', () => {
    const game = annUnder('plain', afflict('fits', { kind: 'curse', length: { days: 2 }, ends: 'ask' }));
    const before = playersRead(game);
    game.play(days(3));
    expect(game.life().now.questions).toHaveLength(1);
    expect(playersRead(game)).toBe(before);
  });

  test.each([
    [{ name: 'gout' }, 'kind'],
    [{ name: 'rat fever', laysUp: true }, 'kind'],
    [{ kind: 'poison', ends: 'death' }, 'length'],
    [{ kind: 'poison', length: {} }, 'length'],
    [{ kind: 'poison', length: { days: 0 } }, 'length'],
    [{ kind: 'curse', secret: true, endKnown: true }, 'secret'],
  ])('is refused as %j', (fields, field) => {
    expect(annUnder('plain').send(afflict('ague', fields)).error).toMatchObject({ code: 'invalid', field });
  });
});

describe('what players know', () => {
  test('has neither the end nor, if it is kept back, the name: not even in a death', () => {
    const game = annUnder('plain', { ...ROT, nameKnown: false });
    expect(playersSee(game)).toMatchObject({
      diesIn: null,
      afflictions: [{ name: 'an unknown ailment', daysLeft: null }],
    });
    game.play({ ...days(15), allowDeaths: true });
    expect(playersRead(game)).not.toMatch(/grave rot|14/);
    expect(game.story().at(-1)).toContain('grave rot');
  });

  test('is the same whichever way rat fever will go', () => {
    const [deadly, slow] = [1, 2].map((roll) =>
      annUnder('plain', afflict('rat fever', { rolls: { deadly: roll, course: 6 } }), days(5)),
    );
    expect(deadly.see().diesIn).toBe(DAY);
    expect([playersRead(deadly), playersSee(deadly)]).toEqual([playersRead(slow), playersSee(slow)]);
  });

  test('has no word of who is about to die of a secret', () => {
    const game = annUnder('plain', { ...ROT, secret: true });
    for (const command of [days(20), days(1), { ...days(1), allowDeaths: true }])
      expect(JSON.stringify(game.send(command, 'players').value.stopped)).toMatch(/^(?!.*Ann).*something to decide/);
    expect(deathClocksOf(game.campaign, 'players')).toEqual([]);
  });

  test('grows when the GM reveals it', () => {
    const game = annUnder(
      'plain',
      { ...ROT, secret: true },
      days(4),
      on('revealAffliction', { affliction: 1, endKnown: true }),
    );
    expect(playersSee(game)).toMatchObject({ diesIn: 10 * DAY, afflictions: [{ name: 'grave rot' }] });
  });

  test('has no working that shows a secret penalty', () => {
    const cursed = on('addCondition', { name: 'hexed', secret: true, penalties: { allRolls: -2 } });
    const game = annUnder('middle-sea', cursed, wound('critical', 'head', 'crushing'));
    const saves = game
      .life()
      .happenings.at(-1)
      .dice.filter(({ plus }) => plus?.['all rolls']);
    expect(saves.length).toBeGreaterThan(0);
    expect(saves.every(({ secret }) => secret)).toBe(true);
  });
});

describe('the stock', () => {
  test('lycanthropy shares one roll between its two stages', () => {
    const game = annUnder('plain', afflict('lycanthropy', { rolls: { course: 7 } }), days(9));
    const on = (day) => game.see('Ann', `${day} January 2001`).afflictions[0];
    expect([on(3), on(4), on(8)]).toMatchObject([
      { showing: false },
      { showing: true, daysLeft: 4 },
      { daysLeft: null },
    ]);
    expect(playersRead(game)).not.toContain('lycanthropy');
  });

  test('mummy rot makes a night’s rest take ten', () => {
    const game = annUnder('plain', on('adjustHp', { amount: -9 }), afflict('mummy rot'), pass({ hours: 79 }));
    expect(game.see().hp).toBe(21);
    game.play(pass({ hours: 1 }));
    expect(game.see().hp).toBe(30);
  });

  test('Cure Light Wounds ends a ghoul’s paralysis', () => {
    const game = annUnder('plain', afflict('ghoul paralysis'));
    expect(game.see().canPlay).toBe('no');
    game.play(cure('light'));
    expect(game.see().canPlay).toBe('yes');
  });

  test('a standing order saves the poisoned, and does nothing for what is secret', () => {
    const order = [enrol({ name: 'Bo' }), on('giveOrder', { character: 'Bo', spell: 'neutralize-poison', perDay: 1 })];
    expect(annUnder('plain', ...order, afflict('spider venom'), days(1)).see().alive).toBe(true);
    expect(annUnder('plain', ...order, afflict('spider venom', { secret: true })).send(days(1)).error.code).toBe(
      'would-die',
    );
  });
});

describe('a stage', () => {
  test('can slow wounds, which take up their pace again after it', () => {
    const rules = stocking('{ kind: curse, stages: [{ for: { dice: 4, unit: days }, woundPace: 0.5 }] }');
    const game = annUnder(rules, on('inflict', { location: 'body', days: 10 }), afflict('blight'));
    expect(game.see().wounds[0].daysLeft).toBe(20);
    game.play(days(4));
    expect(game.see().wounds[0].daysLeft).toBe(8);
  });

  const wasting =
    '{ kind: disease, stages: [{ each: { every: { dice: 1, unit: days }, effects: [{ do: lower, score: maxHp }] } }] }';

  test('can cost something each day, and time asks before that kills', () => {
    const game = annUnder(stocking(wasting), afflict('blight'), days(5));
    expect(game.see()).toMatchObject({ maxHp: 25, hp: 25 });
    expect(game.send(days(25)).error.code).toBe('would-die');
    const { stopped } = game.play({ ...days(40), stopAtDeath: true });
    expect(stopped).toMatchObject([{ why: 'death' }]);
    expect(game.see()).toMatchObject({ alive: true, maxHp: 1, date: { day: 30 } });
  });

  test('can end in a save that chooses what comes next', () => {
    const stages = `[
      { for: { dice: 1, unit: days }, save: { roll: crisis, against: poison, pass: mending, fail: next } },
      { name: worse, for: { dice: 9, unit: days }, save: { roll: crisis, against: poison, pass: next, fail: again } },
      { name: mending, for: { dice: 2, unit: days } }]`;
    const game = annUnder(
      stocking(`{ kind: disease, stages: ${stages} }`),
      afflict('blight'),
      days(19, { rolls: { crisis: [1, 1, 20] } }),
    );
    expect(game.see().afflictions).toMatchObject([{ daysLeft: 2 }]);
    game.play({ type: 'undo' }, days(1, { rolls: { crisis: 20 } }));
    expect(game.see().afflictions).toMatchObject([{ daysLeft: 2 }]);
  });
});

test('“until fit” passes over those whom time cannot help, and names them', () => {
  const game = annUnder(
    'plain',
    afflict('mummy rot'),
    enrol({ name: 'Bo' }),
    on('inflict', { character: 'Bo', location: 'body', days: 3 }),
  );
  game.play(on('startProject', { kind: 'research', days: 50 }));
  expect(game.play(pass({ until: 'fit' })).stopped).toMatchObject([
    { text: expect.stringContaining('Not waiting for Ann') },
  ]);
  expect(game.status().date.day).toBe(4);
});

test('the raised lose their sickness and keep their curse', () => {
  const game = annUnder(
    'plain',
    ROT,
    afflict('evil eye', { kind: 'curse', length: { days: 5 } }),
    on('kill'),
    days(3),
    on('revive'),
  );
  expect(game.see().afflictions).toMatchObject([{ name: 'evil eye', daysLeft: 5 }]);
});

describe('an affliction entered twice', () => {
  const palsy = (fields = {}) => afflict('palsy', { kind: 'curse', penalties: { attack: -2 }, ...fields });

  test('is refused where its penalties would count twice, and may come again once it is over', () => {
    const game = annUnder('plain', palsy(), days(2));
    for (const again of [palsy(), afflict('Palsy'), palsy({ at: '2 January 2001' })])
      expect(game.send(again).error.message).toMatch(/^Ann already has palsy\./);
    game.play(cast('remove-curse'), palsy());
    expect(game.see().penalties.attack).toBe(-2);
  });

  test('is a second dose where nothing adds up, and the nearer death stands', () => {
    const bite = (course) => afflict('spider venom', { rolls: { course } });
    expect(annUnder('plain', bite(4), bite(1)).see().diesIn).toBe(600);
  });

  test('does not give a secret one away', () => {
    expect(annUnder('plain', palsy({ secret: true })).send(palsy(), 'players').ok).toBe(true);
  });
});
