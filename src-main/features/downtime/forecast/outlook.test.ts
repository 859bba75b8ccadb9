import { describe, expect, test } from 'vitest';
import { runs } from '@shared/testing/depth';
import { afflict, days, enrol, hours, inflicted, on, plan, project } from '../../../commands/testing/commands';
import { gameAfter } from '../../../commands/testing/game';
import { CommandDice } from '../../../engine/dice';
import { passTime } from '../../../engine/schedule';
import { bandagedStandIn } from '../../../engine/stand-in';
import { playability } from '../../../model/can-play';
import { isFit } from '../../../model/health';
import { builtInRuleset } from '../../../rules/load';
import { rulesIn } from '../../../rules/testing/own-rules';
import { characterFitness, forecastOf } from '../fitness';
import { outlookOf } from './outlook';

const lose = (amount) => on('adjustHp', { amount: -amount });
const brokenLeg = inflicted('serious', { location: 'left-leg', brokenBone: true, weeks: 3 });
const active = on('setActivity', { activity: 'active' });

const lasting = (count, stage = {}) => ({ for: { dice: count, unit: 'days' }, ...stage });
const save = (pass, fail) => ({ roll: 'shake', against: 'poison', pass, fail });
const afflictions = Object.entries({
  'one chance': [lasting(3, { laysUp: true, save: save('recovery', 'death') })],
  ague: [lasting(2, { laysUp: true, save: save('recovery', 'again') })],
  forked: [
    lasting(1, { laysUp: true, save: save('mending', 'next') }),
    lasting(9, { laysUp: true }),
    lasting(1, { name: 'mending' }),
  ],
  festering: [lasting(4, { woundPace: 0.5 })],
  wasting: [lasting(2, { restPace: 0.05, holdsBack: 4 })],
  'bed rest': [lasting(5, { laysUp: true, onlyResting: true, restPace: 0 })],
  gnawing: [{ each: { every: { dice: 1, unit: 'hours' }, effects: [{ do: 'ask', question: 'Does it hurt?' }] } }],
}).map(([name, stages]) => [name, { kind: 'disease', stages }]);
const stocked = (rules) => ({ ...builtInRuleset(rules).afflictions, ...Object.fromEntries(afflictions) });
const house = (rules = 'middle-sea') => ({
  ruleset: rulesIn(JSON.stringify({ ...builtInRuleset(rules), afflictions: stocked(rules) })),
});

const forecast = (commands, settings = {}, audience: any = 'gm') => {
  const game = gameAfter([enrol(), ...commands], settings);
  return forecastOf(game.campaign, audience, game.life().now);
};

/** The days on which the engine, with ordinary dice, makes Ann able to play and fit for good. */
function daysPlayed(game, seed: number) {
  const subject = bandagedStandIn(
    game.campaign,
    game.snapshot(),
    new CommandDice({ seed: `${seed}`, secretsAsked: true }, {}),
  );
  const days = { able: Infinity, fit: Infinity };
  const watch = () => {
    const today = game.campaign.calendar.midnight(subject.now);
    if (playability(subject.state).answer !== 'no') days.able = Math.min(days.able, today);
    days.fit = isFit(subject.state) ? Math.min(days.fit, today) : Infinity;
    return false;
  };
  watch();
  passTime([subject], { until: watch });
  return days;
}

describe('both days agree with the engine’s own play, exactly', () => {
  const cases = {
    'a Critical break of a leg, beside a Serious wound': [
      [inflicted('critical', { location: 'left-leg', brokenBone: true, days: 2 }), hours(9), inflicted('serious')],
    ],
    'a broken leg under care at an odd pace': [[brokenLeg, hours(5), on('setCare', { care: true, pace: 2.5 })]],
    'a fever in bed that outlasts a journey': [
      [on('setAway', { why: 'travelling', until: '9 January' }), afflict('rat fever', { rolls: { deadly: 2 } })],
    ],
    'training that waits for them to be fit': [[afflict('centipede poison'), project('training', 4)]],
    'a save against death': [[afflict('one chance')], house()],
    'a save that skips a stage': [[afflict('forked'), hours(3)], house()],
    'a disease that slows wounds': [[inflicted('serious', { days: 5 }), hours(7), afflict('festering')], house()],
    'bed rest broken by a march, under acks': [
      [lose(14), hours(4), afflict('bed rest'), plan('active', '3 January 2001', '6 January 2001 09:00')],
      house('acks'),
    ],
    'a timed loss of hit points, under adnd': [
      [lose(2), on('adjustAbility', { ability: 'maxHp', amount: -5, days: 6 })],
      { rules: 'adnd' },
    ],
    'slowed rest, under adnd': [[lose(3), afflict('wasting')], house('adnd')],
    'bound at death’s door, under adnd': [[on('hit', { damage: 32 }), on('treat')], { rules: 'adnd' }],
    'a coma with two saves, under glog': [[afflict('coma')], { ruleset: injuriesOffered('glog') }],
  };

  function injuriesOffered(rules) {
    const ruleset: any = builtInRuleset(rules);
    return { ...ruleset, afflictions: { coma: { ...ruleset.afflictions.coma, kind: 'disease' } } };
  }

  test.each(Object.entries(cases))('%s', (_, [commands, settings]: any) => {
    const RUNS = runs(1200);
    const game = gameAfter([enrol(), ...commands], settings);
    const outlook = outlookOf(game.campaign, game.snapshot());
    const seen = Array.from({ length: RUNS }, (_, seed) => daysPlayed(game, seed));
    for (const goal of ['able', 'fit']) {
      const { days: exact, estimated } = outlook[goal];
      expect([goal, estimated]).toEqual([goal, false]);
      expect(seen.filter((one) => one[goal] < Infinity && !exact.has(one[goal]))).toEqual([]);
      let expected = 0;
      for (const [day, chance] of exact) {
        expected += chance;
        // Kolmogorov's bound at one in a thousand.
        const share = seen.filter((one) => one[goal] <= day).length / RUNS;
        expect(Math.abs(share - expected)).toBeLessThan(1.95 / Math.sqrt(RUNS));
      }
    }
  });
});

test.each(['adnd', 'acks', 'glog'])(
  'under %s, whatever the blow, a day called exact is one that was forecast',
  (rules) => {
    let checked = 0;
    for (let seed = 0; seed < runs(120); seed++) {
      const game = gameAfter([enrol({ maxHp: 12 }), hours(seed)], { rules, seed: `${seed}` });
      const blow = on('hit', { damage: 11 + (seed % 9), damageType: 'cutting' });
      for (const command of [blow, on('treat'), on('treat'), hours(seed % 3)]) game.send(command);
      if (game.life().now.death) continue;
      const [outlook, seen] = [outlookOf(game.campaign, game.snapshot()), daysPlayed(game, seed)];
      for (const goal of ['able', 'fit']) {
        const { days: foreseen, estimated } = outlook[goal];
        if (!foreseen || estimated || seen[goal] === Infinity) continue;
        expect([...foreseen.keys()]).toContain(seen[goal]);
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(10);
  },
);

describe('a forecast is told as a GM would say it', () => {
  const adnd = { rules: 'adnd' };
  test.each([
    ['nothing', [], {}, 'Able to play', 'Fit'],
    ['a broken leg', [brokenLeg], {}, 'Able to play on the 22nd', 'Fit between 23 and 28 January'],
    ['an endless disease', [afflict('mummy rot')], {}, 'Able to play', 'Not fit until mummy rot is cured'],
    ['an endless toll', [afflict('gnawing')], house(), 'Able to play', 'Not fit until gnawing is cured'],
    ['a deadly poison', [afflict('spider venom')], {}, 'Able to play', 'Will not live without a cure'],
    ['a curse for good', [afflict('lycanthropy'), days(30)], {}, 'Able to play', 'Fit'],
    ['a captive', [on('setAway', { why: 'captive' })], {}, 'Away until further notice', 'Fit'],
    ['a journey', [on('setAway', { why: 'at sea', until: '9 January' })], {}, 'Able to play on the 9th', 'Fit'],
    [
      'an open wound',
      [on('inflict', { location: 'body', name: 'gut wound', open: true })],
      {},
      'Able to play',
      'Not fit until the GM closes the gut wound',
    ],
    ['no bed rest', [active, afflict('bed rest')], house(), 'Cannot play without rest', 'Will not be fit without rest'],
    [
      'a save against death',
      [on('editCharacter', { saves: { poison: 12 } }), afflict('one chance')],
      house(),
      'If all goes well (45%), able to play on the 4th',
      'If all goes well (45%), fit on the 4th',
    ],
    ['28 days’ rest', [lose(29)], adnd, 'Able to play', 'Fit on the 29th'],
    ['dying', [on('hit', { damage: 31 })], adnd, 'Will not live without help', 'Will not live without help'],
    [
      'down',
      [on('hit', { damage: 31, damageType: 'cutting' })],
      { rules: 'acks' },
      'No telling until they are tended',
      'No telling until they are tended',
    ],
  ])('%s', (_, commands, settings, ableText, text) => {
    expect(forecast(commands, settings)).toMatchObject({ ableText, text, estimated: { able: false, fit: false } });
  });

  test('nobody is most likely fit before they are most likely able to play', () => {
    const legs = ['left-leg', 'right-leg'].map((location) =>
      inflicted('critical', { location, brokenBone: true, days: 2 }),
    );
    expect(forecast(legs)).toMatchObject({
      ableText: expect.stringMatching('most likely on 18 April'),
      text: expect.stringMatching(/^Fit as likely as not by 2\d April/),
    });
  });

  test('saves that may go on for ever give an estimate', () => {
    expect(forecast([afflict('ague')], house())).toMatchObject({
      text: expect.stringMatching(/^Fit about/),
      estimated: { able: true, fit: true },
    });
  });
});

test('a card gives the two days once if they are one, and does not pass a lasting curse off as a cure', () => {
  const card = (command) => {
    const game = gameAfter([enrol(), command]);
    return characterFitness(game.campaign, 'gm', game.life().now);
  };
  expect(card(afflict('centipede poison'))).toMatchObject({ text: 'Able to play and fit on the 11th', able: null });
  expect(card(brokenLeg).able.text).toBe('Able to play on the 22nd');
  expect(card(afflict('lycanthropy')).proviso).toBe('but with lycanthropy for good');
});

test('the day that wounds close allows for the end of what slows them', () => {
  expect(forecast([inflicted('light', { days: 5 }), afflict('festering')], house()).woundsClosed).toEqual([
    { days: 7, chance: 1 },
  ]);
});

describe('players’ forecasts', () => {
  const told = (commands, settings = {}) => forecast(commands, settings, 'players');

  test('owe nothing to what is hidden', () => {
    const secrets = [
      afflict('lycanthropy', { rolls: { course: 20 } }),
      afflict('centipede poison', { secret: true }),
      on('addCondition', { name: 'bedridden', secret: true, days: 90 }),
    ];
    for (const secret of secrets) expect(told([brokenLeg, secret])).toEqual(told([brokenLeg]));
  });

  test('do not tell a fever that kills from one that passes', () => {
    const [deadly, passing] = [1, 2].map((roll) => told([afflict('rat fever', { rolls: { deadly: roll } })]));
    expect(deadly).toEqual(passing);
    expect(passing).toMatchObject({ able: [], ableText: 'No telling when rat fever will pass' });
  });

  test('give an end that they know, as the GM has it', () => {
    expect(told([afflict('centipede poison', { endKnown: true })]).ableText).toBe('Able to play on the 11th');
    const forked = [afflict('forked', { endKnown: true })];
    expect(told(forked, house())).toEqual(forecast(forked, house()));
  });
});
