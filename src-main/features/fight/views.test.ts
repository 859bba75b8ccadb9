import { describe, expect, test } from 'vitest';
import { Game } from '../../commands/testing/game';
import { fightBeganFor } from './course';
import { fightOf } from './fight-view';
import { patientOf } from './patient';
import { castingsOf } from './preview/castings';

function party(settings = {}) {
  const game = new Game(settings);
  game.play(...['Ann', 'Bo'].map((name) => ({ type: 'addCharacter', name, class: 'fighter', level: 3, maxHp: 30 })));

  const castings = (audience?) => castingsOf(game.campaign, game.snapshot(audience));
  return {
    game,
    castings,
    uses: (spell: string) =>
      castings()
        .find(({ key }) => key === spell)
        .uses.map(({ label, outcome }) => `${label}: ${outcome}`),
    patient: (audience?, at?) => patientOf(game.campaign, game.snapshot(audience, at)),
    fight: (audience = 'gm') => fightOf(game.campaign, audience),
  };
}

const hit = (more = {}) => ({ type: 'hit', character: 'Ann', ...more });
const inflict = (more = {}) => ({ type: 'inflict', character: 'Ann', location: 'left-arm', ...more });
const rounds = (count: number) => ({ type: 'advance', rounds: count });

describe('the uses of a spell', () => {
  test('give a die not yet thrown as its range', () => {
    const { game, uses } = party();
    game.play(hit({ damage: 25 }), inflict({ grade: 'serious', days: 14, bleedRounds: 3 }));
    expect(uses('cure-light-wounds')).toEqual([
      'Cut to the left arm, Serious: Stops the bleeding; 7 days to go, in place of 14 days',
      'Hit points: Regains 1–8 hp; the bleeding goes on',
    ]);
    expect(uses('cure-serious-wounds')[0]).toContain('eases to Light, for 1–6 days');
    expect(uses('raise-dead')).toEqual([]);
  });

  test('name the save that Harman’s bleeding needs, with the spell’s level counted', () => {
    const { game, uses, patient } = party({ rules: 'harman' });
    game.play(hit({ dice: [4, 1, 6, 20] }));
    expect(patient().wounds[0].bleeding.outcome).toBe(
      'Stops the bleeding on 12 or more on 1d20; heals in 21 days to 12 weeks',
    );
    expect(uses('cure-serious-wounds')[0]).toContain('on 8 or more');
  });

  test.each(['middle-sea', 'trollsmyth', 'fisher', 'harman', 'plain'])('are each accepted under %s', (rules) => {
    const { game, castings } = party({ rules });
    game.play(inflict({ lost: 'left-arm', days: 9 }), { type: 'infect', character: 'Ann', severity: 'mild', days: 3 });
    game.play(...['head', 'body', 'left-leg'].map((location) => inflict({ location, days: 4 })), hit({ damage: 9 }));
    const listed = castings().flatMap(({ key, uses }) => uses.map((use) => ({ spell: key, ...use })));
    expect(listed.length).toBeGreaterThan(3);
    for (const { spell, wounds, part, outcome } of listed) {
      expect(outcome).not.toBe('');
      expect(game.send({ type: 'cast', character: 'Ann', spell, wounds, part, dryRun: true }).ok).toBe(true);
    }
  });

  test('for the dead are only to raise them', () => {
    const { game, castings } = party({ rules: 'fisher' });
    game.play({ type: 'kill', character: 'Ann' });
    expect(castings().flatMap(({ uses }) => uses)).toEqual([
      { label: 'Ann', outcome: 'Returns to life with 1 hp; bedridden for 14 days', rolls: [] },
    ]);
  });
});

test('players see the same whether or not a wound has gone bad', () => {
  const [clean, foul] = [20, 1].map((infection) => {
    const table = party();
    table.game.play(hit({ damageType: 'cutting', rolls: { table: 11, location: 1, infection, severity: 8 } }));
    return table;
  });
  for (const view of ['castings', 'patient', 'fight']) {
    expect(foul[view]('players')).toEqual(clean[view]('players'));
    expect(foul[view]('gm')).not.toEqual(clean[view]('gm'));
  }
});

test('a form dated earlier offers the wounds that were open then', () => {
  const { game, patient } = party();
  game.play(inflict({ days: 2 }), { type: 'advance', days: 5 });
  expect(patient().wounds).toEqual([]);
  expect(patient('gm', game.at('2 January 2001')).wounds).toMatchObject([{ title: 'Cut to the left arm, Light' }]);
});

describe('the fight', () => {
  test('counts rounds from the first blow until it is ended, and follows undo', () => {
    const { game, fight } = party();
    game.play(rounds(4));
    expect(fight()).toMatchObject({ round: null, log: [] });
    game.play(hit({ damage: 2 }), rounds(2), hit({ character: 'Bo', damage: 3 }));
    expect(fight()).toMatchObject({ round: 3, log: [{ round: 3 }, { round: 1 }] });
    game.play({ type: 'endCombat' });
    expect(fight().round).toBeNull();
    game.play({ type: 'undo' });
    expect(fight().round).toBe(3);
    game.play({ type: 'endCombat' }, rounds(1), hit({ damage: 1 }), rounds(1));
    expect(fight().round).toBe(2);
  });

  test('keeps its round and its log when the first to be hit dies', () => {
    const { game, fight } = party();
    game.play(hit({ damageType: 'puncturing', dice: [17, 1, 3] }), rounds(2), hit({ character: 'Bo', damage: 3 }));
    game.play({ ...rounds(2), allowDeaths: true });
    expect(fight()).toMatchObject({ round: 5, log: [{ round: 4 }, { round: 3 }, { round: 1 }] });
    expect(fightBeganFor(game.campaign, game.life('Bo'), game.campaign.today)).toBe(game.at('1 January 2001'));
  });

  test('can open with a killing blow, and be ended with nobody else hit', () => {
    const { game, fight } = party({ rules: 'fisher' });
    game.play(hit({ dice: [12] }), rounds(1));
    expect(fight()).toMatchObject({ round: 2, log: [{ round: 1 }] });
    game.play({ type: 'endCombat' });
    expect([fight().round, fight('players').round]).toEqual([null, null]);
  });

  test('goes on when the one who was hit is benched, until their fight is ended too', () => {
    const { game, fight } = party();
    game.play(hit({ damage: 1 }), rounds(1), { type: 'moveCharacter', character: 'Ann', party: null });
    expect(fight()).toMatchObject({ round: 2, log: [{ round: 1 }] });
    game.play({ type: 'moveCharacter', character: 'Bo', party: 'Scouts' }, { type: 'endCombat' });
    game.play({ type: 'mergeParties', party: 'Scouts', into: 'The party' });
    expect(fight().round).toBeNull();
  });

  test('begins afresh for one who fell in another and was raised', () => {
    const { game, fight } = party({ rules: 'fisher' });
    game.play(hit({ dice: [12] }), { type: 'revive', character: 'Ann', hp: 9 }, { type: 'advance', days: 31 });
    game.play(hit({ damage: 1 }));
    expect(fight()).toMatchObject({ round: 1, log: [{ round: 1 }] });
  });

  test('goes on for as long as anyone is being hit, and logs it all', () => {
    const { game, fight } = party();
    game.play(hit({ damage: 1 }));
    for (let blows = 0; blows < 70; blows++) game.play(rounds(3), hit({ character: 'Bo', damage: 0 }));
    expect(fight().round).toBe(211);
    expect(fight().log.at(-1).round).toBe(1);
  });

  test('keeps the party’s own time when one who waits at a later date is hit', () => {
    const { game, fight } = party();
    game.play(
      { type: 'moveCharacter', character: 'Bo', party: 'Scouts' },
      { type: 'advance', days: 21, party: 'Scouts' },
      { type: 'mergeParties', party: 'Scouts', into: 'The party' },
    );
    game.play(hit({ damage: 1 }), rounds(1), hit({ character: 'Bo', damage: 1 }), rounds(1), hit({ damage: 1 }));
    expect(fight().round).toBe(3);
    expect(fight().log.map(({ lines }) => lines[0].character)).toEqual([1, 2, 1]);
    expect(fight().log.map(({ round }) => round)).toEqual([3, 2, 1]);
  });

  test('keeps the fallen in view, but not into the next day', () => {
    const { game, fight } = party({ rules: 'fisher' });
    game.play(hit({ dice: [12] }));
    expect(fight().fighters.map(({ dead }) => dead !== null)).toEqual([true, false]);
    game.play({ type: 'advance', days: 1 });
    expect(fight()).toMatchObject({ round: null, fighters: [{ name: 'Bo' }] });
  });

  test('is that of the party that is fighting, though another is later', () => {
    const { game, fight } = party();
    game.play(
      { type: 'moveCharacter', character: 'Bo', party: 'Scouts' },
      { type: 'advance', days: 3, party: 'Scouts' },
    );
    game.play(hit({ damage: 1 }));
    expect(fight()).toMatchObject({ party: 'The party', round: 1, fighters: [{ name: 'Ann' }] });
  });
});
