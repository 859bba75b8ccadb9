import { describe, expect, it } from 'vitest';
import { spotOfLoss } from '@shared/drawings/spots';
import { stepAt } from '@shared/drawings/timeline';
import { figureAt, lookAt } from '@shared/protocol/looks';
import { days, on } from '../../commands/testing/commands';
import { Game } from '../../commands/testing/game';
import { figureOf } from './figure';
import { portraitOf } from './portraits';
import { replayOf, storyOf } from './replay';
import { scarStoriesOf } from './scars';
import { gameWithAnn } from './testing/ann';

const replay = (game, audience = 'gm') => replayOf(game.campaign, game.life(), audience);
const lanes = (game, audience?) =>
  replay(game, audience).timeline.lanes.map(({ label, stages, marks }) => [
    label,
    ...[...stages, ...marks].map((one) => one.label),
  ]);
const lookOn = (game, date, audience?) => {
  const seen = replay(game, audience);
  return lookAt(seen, stepAt(seen.timeline.steps, game.at(date)));
};
const figure = (game) => figureOf(game.life().now, game.campaign);
const portrait = (game, audience = 'gm') => portraitOf(game.campaign, game.life(), audience);
const stories = (game) => scarStoriesOf(game.campaign, game.life(), 'gm');
const factsOf = ({ facts }) => Object.fromEntries(facts.map(({ label, text }) => [label, text]));

const EYE = { location: 'head', lost: 'left-eye', effect: 'misjudges distances', penalties: { attack: -1 } };
const under = (rules, ...commands) => {
  const game = new Game({ rules });
  game.play({ type: 'addCharacter', name: 'Ann', class: 'fighter', maxHp: 20, con: 10 }, ...commands);
  return game;
};

describe('the figure', () => {
  it('has today’s looks at every moment of the past', () => {
    const game = gameWithAnn(days(3), on('editCharacter', { physique: { sex: 'woman', kin: 'dwarf' } }));
    const looks = { sex: 'woman', kin: 'dwarf', beard: 'none' };
    expect(figureAt(replay(game), 0).physique).toMatchObject(looks);
    expect(figureOf(game.life().stateAfter(1), game.campaign).physique).toMatchObject(looks);
  });

  it('puts a wound where the GM pointed, or where it took a part, and its scar after it', () => {
    const spot = { x: 0.62, y: 0.88 };
    const game = gameWithAnn(
      on('inflict', { location: 'left-leg', spot, scar: true, unusable: true, days: 2 }),
      on('inflict', { location: 'right-hand', lost: 'right-fingers', count: 2, days: 2 }),
    );
    const spots = [spot, spotOfLoss('right-fingers')];
    expect(figure(game)).toMatchObject({
      wounds: [
        { spot, unusable: true },
        { spot: spots[1], unusable: false },
      ],
      missing: { 'right-fingers': 2 },
    });
    game.play(days(30));
    expect(figure(game).scars.map((scar) => scar.spot)).toEqual(spots.toReversed());
  });

  it.each([
    [{ name: 'rat fever', rolls: { deadly: 2 } }, ['disease'], 'bedridden'],
    [{ name: 'centipede poison' }, ['poison'], null],
    [{ name: 'a hex', kind: 'curse', nameKnown: false }, [], 'ill'],
    [{ name: 'a hex', kind: 'curse', secret: true }, [], null],
    [{ name: 'a hex', kind: 'curse', onset: { days: 2 } }, [], null],
  ])('shows of %j only what players could see', (affliction, sickness, fever) => {
    expect(figure(gameWithAnn(on('afflict', affliction)))).toMatchObject({ sickness, fever });
  });
});

describe('a replay', () => {
  it('has a lane for each named affliction, and for conditions, losses, care, absences and places', () => {
    const game = gameWithAnn(
      on('afflict', { name: 'centipede poison' }),
      on('addCondition', { name: 'drunk', days: 1 }),
      on('adjustAbility', { ability: 'str', amount: -2, days: 3 }),
      on('setCare', { care: true, name: 'the abbess' }),
      on('setPlace', { place: 'Hollin' }),
      days(4),
      on('adjustAbility', { ability: 'level', amount: -1 }),
      on('setAway', { why: 'captive' }),
      on('setPlace', { place: 'The pits' }),
      days(2),
    );
    expect(lanes(game)).toEqual([
      ['centipede poison', 'Laid up'],
      ['conditions', 'Drunk'],
      ['abilities', '−2 Strength', '−1 level for good'],
      ['care', 'In the care of the abbess'],
      ['away', 'Captive'],
      ['place', 'Hollin', 'The pits'],
    ]);
    const [early, late] = ['2 January 2001', '6 January 2001'].map((date) => lookOn(game, date));
    expect([early.level, early.place, late.level, late.place]).toEqual([3, 'Hollin', 2, 'The pits']);
    expect(early.abilities.map(({ ability, score, usual }) => [ability, score - usual])).toEqual([
      ['str', -2],
      ['con', 0],
    ]);
    expect(late.ailments.map(({ kind }) => kind)).toEqual(['affliction', 'away', 'care']);
    expect(storyOf(game.campaign, game.life(), 'players').at(-1).text).toContain('The pits');
    expect(portrait(game).totals).toMatchObject({ illnesses: 0, poisonings: 1, levelsLost: 1, daysAway: 2 });
  });

  it('names an ailment to players only from when they learn its name', () => {
    const game = gameWithAnn(on('afflict', { name: 'wasting', kind: 'curse', nameKnown: false }), days(2));
    expect(lanes(game, 'players')).toEqual([['ailment', 'Ill']]);
    expect(portrait(game, 'players').totals).toMatchObject({ illnesses: 1, curses: 0 });
    game.play(on('revealAffliction', { affliction: 1 }), days(1));
    expect(lanes(game, 'players')).toEqual([
      ['ailment', 'Ill'],
      ['wasting', 'Cursed'],
    ]);
    expect(lanes(game)).toEqual([['wasting', 'Cursed']]);
  });

  it('marks secrets for the GM, and has no trace of them for players', () => {
    const secrets = [
      on('afflict', { name: 'wasting', kind: 'curse', secret: true, penalties: { strength: -2 } }),
      on('addCondition', { name: 'charmed', secret: true }),
    ];
    const [secretive, plain] = [gameWithAnn(...secrets, days(2)), gameWithAnn(days(2))];
    const { ailments, effects } = lookOn(secretive, '2 January 2001');
    expect([...ailments, ...effects].map(({ text, secret }) => [text, secret])).toEqual([
      ['Wasting', true],
      ['charmed', true],
      ['−2 strength', true],
    ]);
    expect(replay(secretive, 'players')).toEqual(replay(plain, 'players'));
    expect(portrait(secretive, 'players')).toEqual(portrait(plain, 'players'));
  });

  it('follows someone who is dying down below 0', () => {
    const game = under('adnd', on('hit', { damage: 22 }), { type: 'advance', rounds: 2 });
    expect(lanes(game)[0]).toEqual(['down', 'Dying, −2 hp', 'Dying, −3 hp', 'Dying, −4 hp']);
    expect(replay(game).looks.at(-1)).toMatchObject({ below: 4, ailments: [{ kind: 'dying' }] });
    expect(portrait(game).totals.timesNearDeath).toBe(1);
  });
});

describe('a scar’s story', () => {
  it('tells a lost eye with its lasting effect, which the GM can rewrite', () => {
    const game = gameWithAnn(on('inflict', { ...EYE, name: 'harpy’s claw', days: 9 }));
    const [story] = stories(game);
    expect([story.title, factsOf(story).Injury, story.lasting.text]).toEqual([
      'Lost left eye',
      'Harpy’s claw',
      'Misjudges distances (−1 attack)',
    ]);
    expect(story.description).toMatch(/(lid|socket).*the left eye/);
    game.play(on('editScar', { scar: story.id, effect: 'squints', penalties: null }));
    expect(stories(game)[0].lasting.text).toBe('Squints');
  });

  it.each([
    [{ location: 'head', lost: 'teeth', count: 3 }, 'Lost 3 teeth', /3 teeth/],
    [{ location: 'head', lost: 'teeth' }, 'Lost 1 tooth', /1 tooth/],
    [{ location: 'left-hand', lost: 'left-fingers', count: 2 }, 'Lost 2 left fingers', /stubs.*2 left fingers/],
    [{ location: 'head', lost: 'right-ear' }, 'Lost right ear', /(rim|gristle).*the right ear/],
    [{ location: 'left-leg', name: 'bad knee' }, 'Bad knee', /^(It|The story) /],
  ])('tells of the old injury %j', (injury, title, description) => {
    const [story] = stories(gameWithAnn(on('inflict', { ...injury, old: true })));
    expect([story.title, factsOf(story)]).toEqual([title, { When: 'Before the campaign' }]);
    expect(story.description).toMatch(description);
  });

  it('tells of both of a pair that a table took, and of each as it is given back', () => {
    const game = under(
      'acks',
      { type: 'startNight' },
      on('hit', { damage: 20, by: 'a troll' }),
      on('treat', { rolls: { table: 1, lasting: 3 }, modifiers: { table: -5 } }),
    );
    const [story] = stories(game);
    expect([story.title, factsOf(story)]).toMatchObject(['Lost both arms', { 'Game night': '1', By: 'a troll' }]);
    expect(portrait(game).totals.partsLost).toBe(2);
    const restore = (part) => game.play(on('cast', { spell: 'restore-life-and-limb', part }));
    restore('left-arm');
    expect(stories(game)[0].title).toBe('Lost both arms');
    expect(factsOf(stories(game)[0]).Restored).toMatch(/^Left arm, 1 January/);
    restore('right-arm');
    expect(stories(game)[0]).toMatchObject({ title: 'Both arms, lost and restored', lasting: null });
  });

  it('is not all that shows a maiming: it may be removed, or yet to come', () => {
    const game = gameWithAnn(on('inflict', { ...EYE, old: true }));
    game.play(
      on('removeScar', { scar: stories(game)[0].id }),
      on('inflict', { location: 'body', effect: 'eats only gruel', days: 9 }),
    );
    expect([stories(game), portrait(game).lasting]).toEqual([[], ['no left eye', 'eats only gruel']]);
  });
});
