import { describe, expect, test } from 'vitest';
import { days, enrol, on, pass, wound } from '../commands/testing/commands';
import { annUnder, Game } from '../commands/testing/game';
import { patientOf } from '../features/fight/patient';
import { castingsOf } from '../features/fight/preview/castings';
import { ownRules } from '../rules/testing/own-rules';

const FATAL = on('hit', { rolls: { table: 3, fatal: 2 } });
const SEVERED = on('hit', { rolls: { table: 4, limb: 1, bleed: 3 } });
const BLEEDING = wound('serious', 'left-leg', 'cutting', { bleed: 2, healSerious: 9 });
const RENAME = { type: 'edit', entry: 1, changes: { player: 'Zed' } };

describe('a due date', () => {
  test.each([FATAL, SEVERED])('is the death, for a wound that is not healing (%#)', (blow) => {
    const game = annUnder('trollsmyth', blow, on('setDue', { wound: 1, on: '+3 hours' }));
    expect(game.story().at(-1)).toMatch(/will kill in 3 hours/);
    game.play(RENAME);
    expect(game.see()).toMatchObject({ diesIn: 10_800, wounds: [{ daysLeft: null }] });
    expect(patientOf(game.campaign, game.snapshot()).wounds[0].death.text).toBe('Death in 3 hours');
    expect(game.send(on('setDue', { wound: 1, clock: 'healing', on: '+1 hour' })).error.field).toBe('clock');
  });

  test('brought forward kills sooner, and cures nothing', () => {
    const game = annUnder('trollsmyth', FATAL, on('setDue', { wound: 1, on: '+5 minutes' }));
    game.play(pass({ turns: 1, allowDeaths: true }));
    expect(game.see().alive).toBe(false);
  });

  test('is either of the two, for a wound that bleeds while it heals', () => {
    const game = annUnder('middle-sea', BLEEDING, on('setDue', { wound: 1, on: '+4 days' }));
    expect(game.see()).toMatchObject({ diesIn: 1200, wounds: [{ daysLeft: 4 }] });
    const death = on('setDue', { wound: 1, clock: 'death', on: '+1 hour' });
    game.play(death);
    expect(game.see()).toMatchObject({ diesIn: 3600, wounds: [{ daysLeft: 4 }] });
    game.play(on('treat'));
    expect(game.send(death).error.message).toMatch(/No death is due/);
  });

  test('recorded in format 1, with no clock, stays a date of healing through a correction', () => {
    const game = annUnder('trollsmyth', FATAL, on('setDue', { wound: 1, on: '+5 minutes' }));
    delete game.life().happenings.at(-1).act.clock;
    game.play(RENAME);
    expect(game.see()).toMatchObject({ diesIn: 1200, wounds: [{ daysLeft: 1 }] });
  });
});

describe('a peg leg', () => {
  const PEG = on('fitAid', { aid: 'peg-leg' });

  test.each([
    [[]],
    [[on('inflict', { location: 'left-leg', brokenBone: true })]],
    [[on('inflict', { location: 'left-arm', lost: 'left-arm' })]],
  ])('needs a lost leg (%#)', (hurts) =>
    expect(annUnder('middle-sea', ...hurts).send(PEG).error.message).toMatch(/has lost no leg/),
  );

  test('that format 1 allowed on a sound leg stands through a correction', () => {
    const game = annUnder('plain', on('fitAid', { aid: 'crutch' }));
    const [{ act, events }] = game.campaign.entries.at(-1).happenings;
    act.aid = events[0].aid = 'peg-leg';
    game.campaign = game.reopened();
    game.play(RENAME);
    expect(game.life().now.aid).toBe('peg-leg');
  });
});

test.each([
  ['trollsmyth', FATAL, ['wish']],
  ['trollsmyth', SEVERED, ['cure-serious-wounds', 'wish']],
  ['middle-sea', on('infect', { severity: 'terminal', weeks: 1 }), ['cure-disease', 'heal']],
  ['plain', on('adjustHp', { amount: -3 }), []],
])('the spells that would save a life are marked (%#)', (rules, hurt, saving) => {
  const game = annUnder(rules, hurt);
  const spells = castingsOf(game.campaign, game.snapshot());
  expect(spells.filter(({ uses }) => uses.some(({ saves }) => saves)).map(({ key }) => key)).toEqual(saving);
});

test.each([
  ['1d4-3', 15, 38],
  ['1d4-4', 1, 1],
])('a rest of %s a day heals by its rolls above 0', (dice, least, most) => {
  const recovery = `recovery: { everyHours: day, resting: ${dice}, active: 0, unbroken: false }`;
  const game = new Game({ ruleset: ownRules(recovery) });
  game.play(enrol({ maxHp: 100 }), on('adjustHp', { amount: -99 }), days(100));
  expect(game.see().hp).toBeGreaterThanOrEqual(least);
  expect(game.see().hp).toBeLessThanOrEqual(most);
});

test('a rest that gave nothing, as every 1d4-3 of format 1 did, stands through a correction', () => {
  const recovery = 'recovery: { everyHours: day, resting: 1d4-3, active: 0, unbroken: false }';
  const game = new Game({ ruleset: ownRules(recovery) });
  const inVain = { ...days(100), rolls: { recovery: 1 } };
  game.play(enrol({ maxHp: 100 }), on('adjustHp', { amount: -99 }), inVain, RENAME);
  expect(game.see().hp).toBe(1);
  game.play(days(100));
  const { hp } = game.see();
  expect(hp).toBeGreaterThan(14);
  game.play({ type: 'edit', entry: 2, changes: { reason: 'a fall' } });
  expect(game.see().hp).toBe(hp);
});
