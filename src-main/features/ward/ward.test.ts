import { describe, expect, it } from 'vitest';
import { days } from '../../commands/testing/commands';
import { after } from '../../commands/testing/game';
import { statusText } from '../../hosts/cli/io/status-text';
import { deathClocksOf } from './due';
import { wardOf } from './ward';

const party = (...commands) =>
  after(
    ...['Ann', 'Bob', 'Cid'].map((name) => ({ type: 'addCharacter', name, class: 'fighter', level: 3, maxHp: 24 })),
    ...commands,
  );

const ward = (game, audience = 'gm', choice = {}) => wardOf(game.campaign, audience, choice);
const names = (people) => people.map(({ name }) => name);
const texts = (lines) => lines.map(({ text }) => text);
const hurt = (character, more) => ({
  type: 'inflict',
  character,
  location: 'left-arm',
  grade: 'light',
  days: 3,
  ...more,
});
const BROKEN_LEG = {
  type: 'hit',
  character: 'Ann',
  damageType: 'crushing',
  rolls: { table: 14, location: 2, bone: 5 },
};

describe('the cards', () => {
  it('put the dying first, then the worst hurt', () => {
    const game = party(hurt('Ann'), hurt('Bob', { grade: 'critical' }), hurt('Cid', { bleedRounds: 3 }));
    expect(names(ward(game).hurt)).toEqual(['Cid', 'Bob', 'Ann']);
  });

  it('leave the fit, the retired and the fallen to a line each', () => {
    const { hurt, fit, retired, fallen } = ward(
      party({ type: 'retire', character: 'Bob' }, { type: 'kill', character: 'Cid' }),
    );
    expect([hurt, fit, retired, fallen].map(names)).toEqual([[], ['Ann'], ['Bob'], ['Cid']]);
  });

  it('show a broken leg’s time served, its dice and the spell that shortened it', () => {
    const game = party(BROKEN_LEG, days(7), {
      type: 'cast',
      character: 'Ann',
      spell: 'cure-light-wounds',
      wounds: [1],
    });
    const [{ ailments, effects, cap }] = ward(game).hurt;
    expect(ailments).toMatchObject([{ name: 'Broken left leg', stage: 'Serious', left: '42 days', served: 1 / 7 }]);
    expect(texts(ailments[0].working)).toEqual([
      'Time to knit: 2d4 (5, typed) + 9 = 14 weeks',
      'Cut to 50% of that by Cure Light Wounds',
    ]);
    expect(effects).toEqual(['crawling', 'left leg unusable']);
    expect(cap).toBe(19);
  });

  it('start the count again at each grade', () => {
    const game = party(hurt('Ann', { grade: 'serious' }), { ...days(4), rolls: { healLight: 4 } });
    expect(ward(game).hurt[0].ailments).toMatchObject([{ stage: 'Light', left: '3 days', served: 0.25 }]);
  });

  it('ask about a leg that must come off', () => {
    const game = party({ ...BROKEN_LEG, rolls: { table: 17, location: 2, infection: 20 } });
    expect(ward(game).hurt[0]).toMatchObject({
      ailments: [{ left: 'not healing', served: null }],
      decisions: [{ text: 'The left leg must come off.', action: 'amputate' }],
    });
  });

  it('are those of the chosen party alone', () => {
    const game = party({ type: 'moveCharacter', character: 'Bob', party: 'Scouts' });
    expect(names(ward(game, 'gm', { party: 'Scouts' }).fit)).toEqual(['Bob']);
  });
});

it('shows a past day as it was then', () => {
  const game = party(BROKEN_LEG, days(10));
  const { hurt, fit } = ward(game);
  game.play(days(200), { type: 'addCharacter', name: 'Dee' });
  expect(ward(game, 'gm', { at: game.at('11 January 2001') })).toMatchObject({ hurt, fit, digest: null, comingUp: [] });
});

it('lists what is coming up, notes among it', () => {
  const game = party(BROKEN_LEG, hurt('Bob'), { type: 'note', text: 'Market day', on: '6 January 2001' });
  expect(ward(game).comingUp.map(({ when, text }) => `${when}: ${text}`)).toEqual([
    'in 3 days: Bob’s cut to the left arm heals',
    'in 5 days: Market day',
    'in 14 weeks: Ann’s left leg knits',
  ]);
});

describe('with the scouts twenty days behind', () => {
  const note = (text, day) => ({ type: 'note', text, on: `${day} January 2001` });
  const split = (...commands) =>
    party(
      { type: 'moveCharacter', character: 'Bob', party: 'Scouts' },
      { ...days(20), party: 'The party' },
      note('Fair', 3),
      note('Eclipse', 15),
      note('Rent', 25),
      ...commands,
    );
  const comingUp = (game, choice) => ward(game, 'gm', choice).comingUp.map((due) => [due.when, due.text, due.party]);

  it('counts each note from the party that will reach it first, and names the one behind', () => {
    const game = split(hurt('Bob'));
    expect(comingUp(game)).toEqual([
      ['in 2 days', 'Fair', 'Scouts'],
      ['in 3 days', 'Bob’s cut to the left arm heals', 'Scouts'],
      ['in 4 days', 'Rent', null],
      ['in 14 days', 'Eclipse', 'Scouts'],
    ]);
    expect(comingUp(game, { party: 'Scouts' }).at(-1)).toEqual(['in 24 days', 'Rent', null]);
  });

  it('brings a note on a character to their party alone, under their name', () => {
    const game = split({ ...note('Hanged', 22), character: 'Bob' }, { ...note('Wed', 2), character: 'Ann' });
    const personal = (lines) => lines.filter((line) => /Hanged|Wed/.test(line));
    expect(personal(comingUp(game))).toEqual([['in 21 days', 'Bob: Hanged', 'Scouts']]);
    expect(personal(texts(game.play(days(5)).lines))).toEqual([]);
    expect(personal(texts(game.play(days(20)).lines))).toEqual(['Bob: Hanged']);
  });

  it('awaits nothing for them once they are all dead', () => {
    expect(comingUp(split({ type: 'kill', character: 'Bob' }))).toEqual([['in 4 days', 'Rent', null]]);
  });

  it('tells no note from the days between the two when both move', () => {
    const game = split();
    expect(texts(game.play(days(5)).lines)).toEqual(['Fair', 'Rent']);
    expect(texts(ward(game).digest.lines)).toEqual(['Fair', 'Rent']);
  });
});

it('promises nothing of someone on the bench, whose clock stands still', () => {
  const game = party(hurt('Bob'), { type: 'moveCharacter', character: 'Bob', party: null });
  expect(ward(game)).toMatchObject({ hurt: [{ name: 'Bob' }], comingUp: [] });
});

it('calls four days and three hours four days', () => {
  expect(ward(party(hurt('Bob'), { type: 'advance', hours: 99 })).digest.passed).toBe('4 days');
});

it('digests the last advance without its hourly recovery, until it is undone', () => {
  const game = party(hurt('Bob'), days(7));
  const { digest } = ward(game);
  expect(digest.passed).toBe('7 days');
  expect(texts(digest.lines)).toEqual(['Bob’s cut to the left arm has healed.']);
  game.play({ type: 'undo' });
  expect(ward(game).digest).toBeNull();
});

it('counts a death clock down to the last round in which help can come', () => {
  const game = party(hurt('Ann', { bleedRounds: 3 }));
  expect(texts(deathClocksOf(game.campaign, 'players'))).toEqual(['Ann bleeds to death in 3 rounds']);
  expect(deathClocksOf(game.campaign, 'gm')[0].wait).toBe('in 3 rounds');
  game.play({ type: 'advance', rounds: 3 });
  expect(texts(deathClocksOf(game.campaign, 'gm'))).toEqual(['Ann bleeds to death this round']);
});

describe('the players', () => {
  const infect = (severity, weeks) => ({ type: 'infect', character: 'Bob', severity, weeks, incubating: true });
  const seen = (game) => [ward(game, 'players'), deathClocksOf(game.campaign, 'players')];

  it('cannot tell that someone is incubating, or that there is a secret note', () => {
    const secret = party(infect('terminal', 2), { type: 'note', text: 'Plot', secret: true, on: '3 January 2001' });
    expect(names(ward(secret).hurt)).toEqual(['Bob']);
    expect(seen(secret)).toEqual(seen(party()));
  });

  it('cannot tell a terminal case from a severe one', () => {
    const terminal = party(infect('terminal', 5), days(3));
    expect(texts(deathClocksOf(terminal.campaign, 'gm'))).toEqual(['Bob dies of infection in 33 days']);
    expect(ward(terminal, 'players').hurt[0].ailments).toMatchObject([{ name: 'Bedridden with fever', left: null }]);
    expect(seen(terminal)).toEqual(seen(party(infect('severe', 1), days(3))));
  });
});

it('a timed condition shows what is left of it, and a lasting one stays with the fit', () => {
  const curse = (character, more = {}) => ({ type: 'addCondition', character, name: '-2 listening', ...more });
  const game = party(curse('Ann', { days: 5 }), curse('Bob'), days(2));
  const { hurt, fit } = ward(game);
  expect([hurt[0].effects, fit[0].effects]).toEqual([['-2 listening (3 days left)'], ['-2 listening']]);
  expect(statusText(game.campaign)).toMatch(/Bob: 24\/24 hp, -2 listening\n\nFit: Cid$/);
});

it('“Lately” keeps a blow among a crowd of newcomers, and after days of recovery', () => {
  const crowd = Array.from({ length: 9 }, (_, i) => ({ type: 'addCharacter', name: `Porter ${i}` }));
  const blow = { type: 'hit', character: 'Ann', damage: 23, by: 'an ogre' };
  const lines = texts(ward(party(blow, { type: 'endCombat' }, days(3), ...crowd)).lately);
  expect(lines.filter((line) => line.includes('ogre'))).toHaveLength(1);
  expect(lines.at(-1)).toContain('Porter 8');
});
