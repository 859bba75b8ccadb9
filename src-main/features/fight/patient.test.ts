import { expect, test } from 'vitest';
import { on } from '../../commands/testing/commands';
import { Game } from '../../commands/testing/game';
import { nextLevelOf } from '../ward/next-level';
import { patientOf } from './patient';
import { patientHandlers } from './patient-handlers';
import { castingsOf } from './preview/castings';

function played(rules, ...commands) {
  const game = new Game({ rules });
  game.play({ type: 'addCharacter', name: 'Ann', class: 'fighter', level: 4, maxHp: 20 }, ...commands);

  return {
    game,
    patient: (audience?) => patientOf(game.campaign, game.snapshot(audience)),
    uses: (audience?) =>
      castingsOf(game.campaign, game.snapshot(audience)).flatMap(({ key, uses }) =>
        uses.map(({ label }) => `${key}: ${label}`),
      ),
  };
}

test('each cure is offered for its own kind, and to players for whatever they cannot name', () => {
  const { uses } = played(
    'plain',
    on('afflict', { name: 'mummy rot' }),
    on('afflict', { name: 'centipede poison' }),
    on('afflict', { name: 'the evil eye', kind: 'curse', nameKnown: false }),
  );
  expect(uses()).toEqual(
    expect.arrayContaining([
      'cure-disease: Mummy rot',
      'neutralize-poison: Centipede poison',
      'remove-curse: The evil eye',
    ]),
  );
  expect(uses('players')).toContain('remove-curse: An unknown ailment');
  expect(uses('players')).toContain('cure-disease: Mummy rot and an unknown ailment');
});

test('a spell that raises the dead also restores any part of the living', () => {
  const { uses, patient } = played(
    'acks',
    on('inflict', { location: 'head', lost: 'teeth', count: 3, old: true }),
    on('inflict', { location: 'head', lost: 'left-eye', days: 9 }),
  );
  expect(uses()).toEqual(['restore-life-and-limb: Lost left eye', 'restore-life-and-limb: Lost 3 teeth']);
  expect(patient().parts).toContainEqual({ part: 'teeth', left: 29 });
  expect(patient().parts.map(({ part }) => part)).not.toContain('left-eye');
});

test.each(['acks', 'adnd'])('someone who is down or dying under %s can be treated, and cured', (rules) => {
  const { patient, uses } = played(rules, on('hit', { damage: 22, damageType: 'cutting' }));
  expect(patient().tending.outcome).toEqual(expect.any(String));
  expect(uses().some((use) => use.startsWith('cure-light-wounds'))).toBe(true);
});

test('a modifier is offered only where something is rolled, and goes first on the table that a spell brings on', () => {
  const first = (rules, spell, ...commands) => {
    const { game } = played(rules, ...commands);
    const castings = castingsOf(game.campaign, game.snapshot());
    return castings.find(({ key }) => key === spell).uses[0].rolls[0]?.name;
  };
  expect(first('acks', 'cure-light-wounds', on('hit', { damage: 1 }))).toBe('cure');
  expect(first('acks', 'cure-light-wounds', on('hit', { damage: 22 }))).toBe('table');
  expect(first('plain', 'cure-disease', on('afflict', { name: 'mummy rot' }))).toBeUndefined();
  expect(played('acks', on('hit', { damage: 22 })).patient().tending.rolls[0].name).toBe('table');
});

test('infections and other afflictions are aimed at by their own numbers, and by the GM alone', () => {
  const { patient, game } = played(
    'plain',
    on('infect', { severity: 'mild', days: 3 }),
    on('afflict', { name: 'ague', kind: 'disease', onset: { days: 2 }, length: { days: 5 }, ends: 'death' }),
  );
  expect(patient().afflictions).toMatchObject([
    { aim: { infection: 1 }, death: null },
    {
      aim: { affliction: 1 },
      death: game.campaign.today + 7 * 86_400,
      known: 'Once it shows, players will know its name',
    },
  ]);
  expect(patient('players').afflictions).toEqual([]);
});

test('what the GM made up is offered again as last given, but not once struck out, and never to players', () => {
  const { game } = played(
    'plain',
    on('afflict', { name: 'ague', kind: 'disease', length: { days: 5 }, by: 'the marsh', reason: 'a secret' }),
    on('afflict', { name: 'mummy rot' }),
    on('afflict', { name: 'Ague', kind: 'disease', length: { days: 9 } }),
  );
  const own = (audience = 'gm') => patientHandlers.afflictionChoices({}, { campaign: game.campaign, audience });
  expect(own()).toEqual([{ name: 'Ague', kind: 'disease', length: { days: 9 } }]);
  game.play({ type: 'strike', entry: 4 });
  expect(own()).toEqual([{ name: 'ague', kind: 'disease', length: { days: 5 } }]);
  expect(own('players')).toEqual([]);
});

test('a level gained while drained for a time comes on top of the true level', () => {
  const { game } = played('plain', on('adjustAbility', { ability: 'level', amount: -2, days: 3 }));
  const { level, maxHp } = nextLevelOf(game.campaign.rules(), game.life().now.given);
  game.play(on('editCharacter', { level, maxHp: maxHp + 5 }), { type: 'advance', days: 4 });
  expect(game.life().now.sheet).toMatchObject({ level: 5, maxHp: 25 });
});

test.each([
  ['middle-sea', true],
  ['glog', true],
  ['adnd', false],
  ['acks', false],
  ['plain', false],
])('under %s, whether the hit form offers a modifier is %s', (rules, offered) =>
  expect(played(rules).patient().rules.blowsRoll).toBe(offered),
);
