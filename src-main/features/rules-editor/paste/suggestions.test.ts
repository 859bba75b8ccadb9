import { expect, test } from 'vitest';
import { Game } from '../../../commands/testing/game';
import { rulesIn } from '../../../rules/testing/own-rules';
import { nameOf } from './names';
import { suggestionsFor } from './suggestions';

const suggestionsIn = (text) => suggestionsFor(text, nameOf(text));
const effectsOf = (text) => suggestionsIn(text).flatMap(({ effects }) => effects);

const length = (roll, dice, unit) => ({ ...(roll && { roll }), dice, unit });
const wound = (...effects) => ({ do: 'wound', effects });
const named = (name, ...effects) => ({ do: 'wound', name, effects });
const at = (...places) => expect.objectContaining({ do: 'locate', places });
const lose = (part, more) => ({ do: 'losePart', part, ...more });
const save = (against, ...fail) => ({ do: 'save', roll: `${against}Save`, against, fail });
const helmet = (worn, bare) => ({ do: 'if', when: { helmet: true }, then: worn, else: bare });
const out = (dice, unit) => ({
  do: 'condition',
  name: 'unconscious',
  for: length(/d/.test(dice) && 'knockout', dice, unit),
});
const stunned = (dice) => ({ do: 'condition', name: 'stunned', for: length(/d/.test(dice) && 'stun', dice, 'rounds') });
const bleed = (dice, unit, more) => ({ do: 'bleed', for: length('bleed', dice, unit), ...more });
const fatal = (dice, unit) => ({ do: 'fatal', for: length('fatal', dice, unit) });
const heals = (dice, unit) => ({ do: 'heals', for: length(/d/.test(dice) && 'heals', dice, unit) });
const [DIE, SEVER, BREAK] = [{ do: 'die', cause: 'a killing blow' }, { do: 'sever' }, { do: 'breakBone' }];
const rows = (dice, ...effects) =>
  expect.objectContaining({ do: 'roll', dice, rows: effects.map((one) => expect.objectContaining({ effects: one })) });

const PLAIN = [
  ['instant death', [DIE]],
  ['The character has died', [DIE]],
  ['Dead (beheaded, skewered or squashed). Lose an eye', [DIE]],
  ['No effect', [{ do: 'nothing' }]],
  ['Broken bone, 2d4+9 weeks', [at('arm', 'leg', 'hand', 'body'), wound(BREAK, heals('2d4+9', 'weeks'))]],
  [
    'Broken bone (GM’s choice): your left leg is broken. Heals in 40+1d10 days',
    [at('left-leg'), wound(BREAK, heals('1d10+40', 'days'))],
  ],
  ['Cracked ribs. 1d3 months to heal', [at('body'), wound(BREAK, heals('1d3', 'months'))]],
  ['Sprain. Healing time: 2-12 days', [named('sprain', heals('2d6', 'days'))]],
  ['Dead in d2 hours unless treated', [wound(bleed('1d2', 'hours'))]],
  ['Gash. Die in 1d6 rounds. A tourniquet prevents this', [named('gash', bleed('1d6', 'rounds'))]],
  ['Gutted: die in 1d6 x 10 minutes. No healing can help', [named('gut wound', fatal('1d6', 'turns'))]],
  ['Run through (a lung, a broken back, etc.), 1d4 turns to live', [wound(fatal('1d4', 'turns'))]],
  [
    'Severed limb. Bleed out in 3d6 rounds unless bound, burnt or cured. Needs 2d4 weeks to heal',
    [at('arm', 'leg'), wound(SEVER, bleed('3d6', 'rounds', { staunch: { heals: length('heals', '2d4', 'weeks') } }))],
  ],
  ['Cut vein. Lethal: Yes. Time limit: 1d6 turns', [named('cut vein', bleed('1d6', 'turns'))]],
  ['Gashed. Heals in 3 days', [named('gash', heals('3', 'days'))]],
  ['Badly shaken. Heals in 3 days', [wound(heals('3', 'days'))]],
  ['Just a cut. Heals in 3 days', [wound(heals('3', 'days'))]],
  ['Concussed. Heals in 3 days', [at('head'), named('concussion', heals('3', 'days'))]],
  ['Twisted left knee. Heals in 3 days', [at('left-leg'), named('twisted left knee', heals('3', 'days'))]],
  ['Leg torn off at hip', [lose('leg')]],
  ['Wakes at once with 1d4 hp', [{ do: 'regain', roll: 'regain', dice: '1d4' }]],
  ['1-3: lose an ear 4: eye removed', [rows('1d4', [lose('ear')], [lose('eye')])]],
  [
    'Roll 1d2: 1 lose an eye, and squint, 2 dead',
    [rows('1d2', [lose('eye'), { do: 'ask', question: 'Squint.' }], [DIE])],
  ],
  ['Lose an eye', [lose('eye')]],
  ['Roll 1d2: 1: stunned for 2 rounds 2: dead', [rows('1d2', [stunned('2')], [DIE])]],
  ['Roll 1d2: 1 lose 2 fingers, 2 dead', [rows('1d2', [lose('fingers', { count: { dice: '2' } })], [DIE])]],
  ['Right ear torn off', [lose('right-ear')]],
  ['Lose an eye and an ear', [lose('eye'), lose('ear')]],
  ['Lose an ear or your nose', [rows('1d2', [lose('ear')], [lose('nose')])]],
  ['Lose a foot; die in 1d6 turns if untreated', [at('leg'), wound(lose('foot'), bleed('1d6', 'turns'))]],
  ['Lose 1d3 fingers', [lose('fingers', { count: { roll: 'count', dice: '1d3' } })]],
  ['Two teeth knocked out', [lose('teeth', { count: { dice: '2' } })]],
  ['Badly scarred', [{ do: 'scar' }]],
  ['Scarred. You gain a jagged scar', [{ do: 'scar', name: 'jagged scar' }]],
  ['Permanently blinded', [lose('sight')]],
  [
    'Ugly scar, −1 CHA',
    [
      { do: 'scar', name: 'ugly scar' },
      { do: 'lower', score: 'cha', dice: '1' },
    ],
  ],
  ['Lose 1d4 points of Dexterity for good', [{ do: 'lower', score: 'dex', roll: 'dexLost', dice: '1d4' }]],
  ['Knocked out. Unconscious for 2d6 rounds', [out('2d6', 'rounds')]],
  ['Out cold for 2d6 turns or until healed', [out('2d6', 'turns')]],
  ['Stunned (1d4 rounds)', [stunned('1d4')]],
  ['You are not killed, but out cold for an hour', [out('1', 'hours')]],
  ['You nearly lose an eye, and are stunned for one round', [stunned('1')]],
  ['Knocked prone', [{ do: 'condition', name: 'knocked-down' }]],
  ['Stunned until the end of the fight', [{ do: 'condition', name: 'stunned', untilFightEnds: true }]],
  ['Laid up for 2 weeks', [{ do: 'condition', name: 'bedridden', for: { dice: '2', unit: 'weeks' } }]],
  ['Second wind: regain 1d4 hp per level', [{ do: 'regain', roll: 'regain', dice: '1d4', perLevels: 1 }]],
  ['Lose an arm or a leg', [at('arm', 'leg'), lose('limb')]],
  ['Save or die. On a success, you lose an eye', [{ ...save('death', DIE), pass: [lose('eye')] }]],
  ['Save or die', [save('death', DIE)]],
  ['Make a save vs. poison. On a failure, you die', [save('poison', DIE)]],
  ['Stunned for 2 rounds, and Con check or lose an eye', [stunned('2'), save('con', lose('eye'))]],
  ['Severed arm: save or lose the arm', [save('death', lose('arm'))]],
  ['Dead unless you wear a helmet', [helmet([], [DIE])]],
  ['Lose an eye (unless you wear a helmet)', [helmet([], [lose('eye')])]],
  [
    'With a helm, lose the helm. Out for 1d6 rounds if not wearing a helm',
    [helmet([{ do: 'loseHelmet' }], [out('1d6', 'rounds')])],
  ],
  ['Roll 1d6: 1-2 lose an eye, 3-5 a bad fright, 6 dead', [rows('1d6', [lose('eye')], [], [DIE])]],
  [
    'Severed limb, roll 1d6: 1-3 arm, 4-6 leg. Die in 1d6 rounds unless bound',
    [rows('1d6', ...['arm', 'leg'].map((place) => [at(place), wound(SEVER, bleed('1d6', 'rounds'))]))],
  ],
];

test.each(PLAIN)('"%s" is read', (text, effects) => {
  expect(effectsOf(text)).toEqual(effects);
  for (const { words } of suggestionsIn(text)) {
    expect(words).not.toEqual([]);
    for (const piece of words) expect(text).toContain(piece);
  }
});

test.each([
  'Not dead yet',
  'Dead? Not quite.',
  'Left for dead',
  'Dead leg: half speed',
  'Death: at the end of the fight',
  'Killed, but a kindly god sends you back',
  'Instant death. Save to avoid.',
  'Dead. A helmet makes this a bruise.',
  'Dead on a 1 in 6',
  'Die in 1d6 rounds unless you pray',
  'Die in 1d6 minutes',
  'Gangrene. Die in 2 weeks unless cured',
  'Die in 1d6 rounds. Save to survive.',
  'Save vs. wands or die',
  'Nearly lose an eye',
  '50% chance to lose an eye',
  'Lose an eye, 50% chance',
  'Lose an eye for 1d6 days',
  'Lose an eye, temporarily',
  'Lose an eye. Ignore this in armour.',
  'Lose an eye. It hurts. In a helmet you are stunned instead.',
  'Lose an eye, 1d6 days',
  'Lose an arm, leg or eye',
  'Lose the use of a limb. Roll 1d6: 1-3 arm, 4-6 leg',
  'Make a Con check. Lose an arm.',
  'If you fail, roll 1d6: 1-3 dead, 4-6 lose an eye',
  'Head: lose an eye. Body: broken ribs',
  'Knocked out for 1d6 rounds and lose an eye unless you save',
  'Knocked out for 1d6 rounds per level',
  'Unconscious for 2d6 rounds. 3d6 if not wearing a helmet.',
  'Out for 1d6 rounds if wearing a helm. With no helm, see the row above.',
  'Unconscious',
  'Your foe is shocked and stunned for 1 round',
  'Your shield is broken',
  'Blinded for 1d4 rounds',
  'No scar',
  'Burns and potential scarring',
  '-2 Str until healed',
  '-1 to Charisma checks',
  'No effect, but you drop your weapon',
  'Regain 1 hp per day',
])('"%s" suggests nothing', (text) => expect(effectsOf(text)).toEqual([]));

const rulesWith = (effects) =>
  JSON.stringify({
    extends: 'plain',
    name: 'pasted',
    table: { when: 'at-zero', dice: '1d6', rows: [{ name: 'Row', effects }] },
  });

test('each suggestion loads in a row, alone and with the others', () => {
  for (const [text] of PLAIN) {
    const lists = suggestionsIn(text).map(({ effects }) => effects);
    for (const effects of [...lists, lists.flat()])
      expect(rulesIn(rulesWith(effects)).table.rows[0].effects).toMatchObject(effects);
  }
});

test('suggestions play: the arm is lost, the bleeding stops, and the stump heals in the time given', () => {
  const effects = effectsOf('Left arm severed. Die in 3 rounds unless bound. Heals in 2 weeks');
  const game = new Game({ ruleset: rulesIn(rulesWith(effects)) });
  game.play({ type: 'addCharacter', name: 'Ann', class: 'fighter' }, { type: 'hit', character: 'Ann' });
  expect(game.life().now).toMatchObject({ lost: ['left-arm'], wounds: [{ peril: { kind: 'bleeding' } }] });
  game.play({ type: 'treat', character: 'Ann' }, { type: 'advance', days: 13 });
  expect(game.life().now.wounds).toHaveLength(1);
  game.play({ type: 'advance', days: 2 });
  expect(game.life().now.wounds).toEqual([]);
});
