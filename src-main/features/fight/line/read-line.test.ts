import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runs } from '@shared/testing/depth';
import { RULESET_NAMES } from '../../../rules/load';
import { tableOf } from './testing/table';

const NAMES = ['Aldric', 'Mirel', 'Brother Osk', 'Éowyn', 'Guard 2', 'Пётр', 'Jean-Luc'];

const table = (rules = 'middle-sea', names = NAMES, seed = 'test') => tableOf(names, { rules, seed });

describe('a typed line', () => {
  const crush = { type: 'hit', character: 1, damageType: 'crushing', dice: [14, 2] };
  const seven = { type: 'hit', character: 1, damage: 7 };

  test.each([
    ['aldric crush 14 2', crush],
    ['  ALD, blunt: 14, 2.', crush],
    ['crush aldric 14 2', crush],
    ['aldirc cursh １４ ２', crush],
    ['al cr 14 2 by the fire giant', { ...crush, by: 'the fire giant' }],
    ['al by Ogre crush 14 2', { ...crush, by: 'Ogre' }],
    ['al crush 14 2 by orc 3', { ...crush, by: 'orc 3' }],
    ['aldric -30 crush by orc 2', { ...seven, damage: 30, damageType: 'crushing', by: 'orc 2' }],
    ['al -7 by orc 2', { ...seven, by: 'orc 2' }],
    ['al by orc 2 -7', { ...seven, by: 'orc 2' }],
    ['al by orc 2 crush 14 2', { ...crush, by: 'orc 2' }],
    ['al -7 by 2 orcs', { ...seven, by: '2 orcs' }],
    ['al -7 by guard 2', { ...seven, by: 'Guard 2' }],
    ['al by an orc 7 dmg', { ...seven, by: 'an orc' }],
    ['al crush by mirel 14 2', { ...crush, by: 'Mirel' }],
    ['aldric dies', { type: 'kill', character: 1 }],
    ['al is dead', { type: 'kill', character: 1 }],
    ['al dies of the left head’s bite', { type: 'kill', character: 1, reason: 'the left head’s bite' }],
    ['orc 2 kills aldric', { type: 'kill', character: 1, reason: 'killed by orc 2' }],
    ['al killed by orc 2', { type: 'kill', character: 1, reason: 'killed by orc 2' }],
    ['al crush 14+2 2', { ...crush, modifiers: { table: 2 } }],
    ['al crush 14 2 mod -1', { ...crush, modifiers: { table: -1 } }],
    ['al crush 14 2 bone=5 bone+1', { ...crush, rolls: { bone: 5 }, modifiers: { bone: 1 } }],
    ['al crush left leg 14', { ...crush, dice: [14], location: 'left-leg' }],
    ['al -25 crush 14 2', { ...crush, damage: 25 }],
    ['al crush 14 2 dmg 25', { ...crush, damage: 25 }],
    ['al −7', seven],
    ['al - 7', seven],
    ['al 7hp', seven],
    ['al takes 7 damage', seven],
    ['an orc hits aldric for 7', { ...seven, by: 'an orc' }],
    ['al hit by an orc for 7', { ...seven, by: 'an orc' }],
    ['osk -7', { ...seven, character: 3 }],
    ['eowyn -7', { ...seven, character: 4 }],
    ['guard 2 -7', { ...seven, character: 5 }],
    ['петр -7', { ...seven, character: 6 }],
    ['jean-luc -7', { ...seven, character: 7 }],
    ['n', { type: 'advance', rounds: 1, party: 'The party' }],
    ['n 3', { type: 'advance', rounds: 3, party: 'The party' }],
    ['2 rounds', { type: 'advance', rounds: 2, party: 'The party' }],
    ['aldric mace 14 2', crush],
    ['an ogre crushes aldric 14 2', { ...crush, by: 'an ogre' }],
    ['al crush 14 2 by an ogre’s club', { ...crush, by: 'an ogre’s club' }],
    ['al -7 by an ogre’s club', { ...seven, by: 'an ogre’s club' }],
    ['mirel stabs aldric -7', { ...seven, damageType: 'puncturing', by: 'Mirel' }],
    ['aldric burns -7', { ...seven, damageType: 'burn' }],
    ['End the fight', { type: 'endCombat', party: 'The party' }],
  ])('%s', (text, meant) => expect(table().command(text)).toEqual(meant));

  test.each([
    ['aldric', 'What happens to Aldric?'],
    ['crush 14', 'Who?'],
    ['zed -3', '“zed” is no name'],
    ['aldric crush by orc 2 14', 'Is 2 part of who struck?'],
    ['aldric hit by orc 7', 'Is 7 part of who struck?'],
    ['aldric dies 7', 'A death takes no number'],
    ['aldric 14', 'Which weapon'],
    ['aldric cut 2', '3d6 gives 3 to 18, not 2'],
    ['aldric cut 14 -2', 'hit points or a modifier'],
    ['aldric cut +2 14', 'A modifier is joined'],
    ['aldric cut crush 14', 'cutting or crushing'],
    ['aldric mirel cut 14 2', 'Whose dice'],
    ['mirel cut aldric -7', 'or by one to another'],
    ['osk clw 6 mirel', 'One casting helps one'],
    ['aldric treat mirel treat', 'put their names together'],
    ['aldric aldric -2', 'named twice'],
    ['aldric cut leg 14', 'Which leg'],
    ['aldric treat', 'not bleeding'],
    ['aldric clw', 'would do nothing'],
    ['aldric -10000', 'up to 9999'],
    ['aldric b -5', 'could be Brother Osk'],
  ])('“%s” is refused with its cause', (text, cause) =>
    expect(table().read(text)).toMatchObject({ command: null, problem: expect.stringContaining(cause) }),
  );

  test('past its limit is refused unread', () =>
    expect(table().read('al '.repeat(1e6)).problem).toContain('at most 500'));

  test('never guesses between two names, or between a name and a weapon', () => {
    const { read, command } = table('trollsmyth', ['Aldric', 'Alda', 'Al', 'Brother Tam', 'Tamsin', 'Pierce']);
    expect(read('ald -1').problem).toContain('Aldric or Alda');
    expect(read('tam -1').problem).toContain('Brother Tam or Tamsin');
    expect(read('aldric pierce -1').problem).toContain('Pierce or pierce');
    expect(command('al -1').character).toBe(3);
    expect(command('pierce stab -1').character).toBe(6);
    expect(command('aldric "pierce" -1').commands).toHaveLength(2);
  });

  test('a few letters mean the living before the dead, who can still be raised', () => {
    const { game, command } = table('middle-sea', ['Aldous', 'Aldric']);
    game.play({ type: 'kill', character: 'Aldous' });
    expect(command('ald -1').character).toBe(2);
    expect(command('aldous raise dead')).toEqual({ type: 'cast', spell: 'raise-dead', character: 1 });
  });

  test('reads back what each die means and which comes next, whatever the campaign’s dice would be', () => {
    const [interpreted, other] = ['one', 'two'].map((seed) => table('middle-sea', NAMES, seed).read('al cut 17 2'));
    expect(interpreted).toEqual(other);
    expect(interpreted.parts[0]).toMatchObject({
      dice: [{ meaning: 'Critical wound' }, { meaning: 'left leg' }],
      next: { label: 'Bleeds for', dice: '1d10' },
    });
  });

  test('says which dice and modifiers are not needed', () => {
    const { read } = table();
    expect(read('al cut 8 2 5').surplus).toBe('2 and 5 are not needed for Aldric.');
    expect(read('al -3 cut 14').surplus).toBe('14 is not needed for Aldric.');
    expect(read('al cut 8 bleed+1').surplus).toBe('“bleed” is not needed for Aldric.');
    expect(read('al cut bleed+1').surplus).toBeNull();
  });

  test('one blow on several is one undo, and one’s spare die does not pass to the next', () => {
    const { game, enter } = table();
    enter('burn -30 aldric 8 4 mirel 11 3 by a dragon');
    expect([game.see('Aldric').conditions, game.see('Mirel').wounds[0].location]).toEqual([['knocked-down'], 'body']);
    enter('undo');
    enter('all -4');
    expect(game.status().characters.map(({ hp }) => hp)).toEqual(NAMES.map(() => 16));
  });

  test('carries on from dice that were asked for', () => {
    const { game, read } = table();
    const interpreted = read('aldric crush', { rolls: { table: [14], location: [2] } });
    expect(interpreted.parts[0].dice.map(({ sum }) => sum)).toEqual([14, 2]);
    game.play(interpreted.command);
    expect(game.see('Aldric').unusable).toEqual(['left-leg']);
  });

  test('a die that was asked for keeps its own modifier', () => {
    const { game, read } = table();
    const interpreted = read('aldric mirel crush', { rolls: { table: ['11+3', 11], location: [2, 2] } });
    expect(interpreted.parts.map(({ dice }) => dice[0].total)).toEqual([14, 11]);
    game.play(interpreted.command);
    expect(['Aldric', 'Mirel'].map((name) => game.see(name).wounds[0].grade)).toEqual(['serious', 'light']);
  });

  test('treats, casts and heals', () => {
    const { game, read, enter } = table();
    enter('mirel pierce 14 2 5');
    enter('mirel pierce 14 5 5');
    expect(read('mirel clw').problem).toMatch(/Mirel is bleeding. Add “left leg”/);
    expect(read('mirel clw for hp').parts[0].text).toContain('the bleeding goes on');
    expect(enter('osk treats mirel arm').lines[0].text).toContain('Brother Osk binds Mirel’s stab to the left arm');
    enter('mirel cure serious left leg by osk');
    expect(game.see('Mirel')).toMatchObject({ diesIn: null, wounds: [{ grade: 'light' }, { grade: 'serious' }] });
    enter('mirel clw 6');
    enter('mirel heal 2');
    expect(enter('mirel +3 potion').lines[0].text).toBe('Mirel regains 3 hp (11/20): a potion.');
    enter('cast heal on mirel');
    expect(game.see('Mirel').wounds).toEqual([]);
  });

  test.each([
    ['osk heals mirel 5', { type: 'adjustHp', amount: 5, reason: 'Brother Osk' }],
    ['osk heal mirel for 5', { type: 'adjustHp', amount: 5, reason: 'Brother Osk' }],
    ['osk clw mirel 6', { type: 'cast', by: 'Brother Osk' }],
    ['osk cast clw on mirel hp', { type: 'cast', by: 'Brother Osk' }],
    ['osk treat mirel', { type: 'treat', by: 'Brother Osk' }],
    ['osk bandages mirel', { type: 'treat', by: 'Brother Osk' }],
    ['mirel heals 5', { type: 'adjustHp', amount: 5 }],
  ])('“%s” helps Mirel alone, though the healer is hurt too', (text, meant) => {
    const { command, enter } = table();
    enter('pierce osk 14 2 5 mirel 14 2 5');
    expect(command(text)).toMatchObject({ character: 2, ...meant });
  });

  test('says so when the result cannot land where the GM chose', () => {
    const { read } = table('trollsmyth');
    expect(read('aldric 4 body').surplus).toBe('This result cannot land on Aldric’s body.');
    expect(read('aldric 4 left arm').surplus).toBeNull();
    expect(read('aldric body').surplus).toBeNull();
  });

  test('a plain number is damage where no table could be rolled', () => {
    expect(table('plain').command('aldric 7')).toEqual(seven);
    const { game, command } = table('fisher');
    game.play({ type: 'editCharacter', character: 'Aldric', mook: true });
    expect(command('aldric 7')).toEqual(seven);
    expect(command('mirel 7')).toEqual({ type: 'hit', character: 2, dice: [7] });
  });
});

describe.each(RULESET_NAMES)('under %s', (rules) => {
  const word = fc.oneof(
    { weight: 3, arbitrary: fc.integer({ min: 1, max: 18 }).map(String) },
    fc.constantFrom('cut', 'crush', 'burn', 'stab', '-7', '-30', '+4', 'treat', 'clw', 'csw', 'wish', 'raise', 'cast'),
    fc.constantFrom('mirel', 'all', 'by', 'left leg', 'ribs', 'table+2', 'bone=5', '9-1', 'constructor', 'hp', 'for'),
    fc.constantFrom('poison', 'rat fever', 'loses left eye', 'drained', 'captured', 'stunned 2 rounds', 'neutralize'),
  );
  const likely = fc
    .tuple(fc.constantFrom('al', 'mirel', 'al cut', 'osk crush'), fc.array(word, { maxLength: 4 }))
    .map((words) => words.flat().join(' '));

  test('any text gives a problem or a command, never both, and changes nothing', () => {
    const { game, read } = table(rules);
    const before = game.status();
    fc.assert(
      fc.property(
        fc.oneof(
          fc.string({ unit: 'binary' }),
          fc.string(),
          fc.tuple(likely, fc.string()).map((two) => two.join(' ')),
        ),
        (text) => {
          const { command, problem } = read(text);
          expect(command === null).toBe(Boolean(problem));
        },
      ),
      { seed: 3, numRuns: runs(300) },
    );
    expect(game.status()).toEqual(before);
  });

  test('a line that reads is accepted, and each typed die is recorded or said to be spare', () => {
    let accepted = 0;
    fc.assert(
      fc.property(fc.array(likely, { minLength: 12, maxLength: 12 }), (lines) => {
        const { game, read } = table(rules);
        for (const text of lines) {
          const { command, parts, surplus } = read(text);
          if (!command) continue;
          game.play(command);
          accepted++;
          const rolls = game.campaign.entries.at(-1).happenings.flatMap(({ dice = [] }) => dice);
          const thrown = rolls.filter(({ faces, name }) => !faces && name !== 'bone').map(({ sum }) => sum);
          const shown = parts.flatMap(({ dice }) => dice).filter(({ label }) => label !== 'Time to knit');
          expect(thrown).toEqual(shown.map(({ sum }) => sum));
          const typed = (command.commands ?? [command]).flatMap(({ dice = [] }) => dice);
          if (typed.length > thrown.length) expect(surplus).toContain(String(typed.at(-1)));
        }
      }),
      { seed: 5, numRuns: runs(25) },
    );
    expect(accepted).toBeGreaterThan(runs(25));
  });
});

test('whatever the names, a whole name in quotes finds its owner or nobody', () => {
  let found = 0;
  const name = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 6 }).filter((text) => /^[\p{L}]/u.test(text));
  fc.assert(
    fc.property(
      fc.uniqueArray(name, {
        minLength: 2,
        maxLength: 4,
        selector: (text) => text.normalize('NFC').trim().toLowerCase(),
      }),
      (names) => {
        const { read } = table('plain', names);
        for (const [index, typed] of names.entries()) {
          const { command } = read(`"${typed}" -1`);
          if (!command) continue;
          expect(command).toMatchObject({ character: index + 1 });
          found++;
        }
      },
    ),
    { seed: 7, numRuns: 40 },
  );
  expect(found).toBeGreaterThan(40);
});
