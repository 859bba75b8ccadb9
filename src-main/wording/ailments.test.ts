import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyOpening, anyScript, played } from '../commands/testing/arbitrary';
import { on } from '../commands/testing/commands';
import { after } from '../commands/testing/game';
import { patientOf } from '../features/fight/patient';
import { wardOf } from '../features/ward/ward';
import { statusText } from '../hosts/cli/io/status-text';
import { knownTo } from '../model/audience';
import { ailmentsOf } from './ailments';

const incubating = (severity: string) => on('infect', { severity, incubating: true, days: 4 });

const annAfter = (...commands) => after({ type: 'addCharacter', name: 'Ann', level: 3, maxHp: 20 }, ...commands);

describe('the list of ailments', () => {
  const game = annAfter(
    on('inflict', { location: 'left-leg', grade: 'serious', brokenBone: true, days: 20 }),
    incubating('severe'),
    on('addCondition', { name: 'Half-deaf', days: 2 }),
  );
  const listed = (audience) => ailmentsOf(knownTo(audience, game.life().now));

  test('tells of a condition’s end as the chronicle will', () => {
    const [{ next }] = ailmentsOf(annAfter(on('addCondition', { name: 'paralysed', days: 2 })).life().now);
    expect(next.announce('Ann')).toBe('Ann is no longer paralysed');
  });

  test('gives each with its next change', () => {
    expect(listed('gm').map(({ kind, title, next }) => [kind, title, next?.announce('Ann')])).toEqual([
      ['wound', 'Broken left leg, Serious', 'Ann’s left leg knits'],
      ['affliction', 'Severe infection, incubating', 'Ann falls ill'],
      ['condition', 'Half-deaf', 'Ann is rid of a condition: Half-deaf'],
      ['consequence', 'Crawling', undefined],
      ['unusable', 'Left leg unusable', undefined],
    ]);
    expect(listed('gm')[0].next).toMatchObject({ at: game.at('21 January 2001'), becomes: { grade: 'light' } });
  });

  test('has no secret for players', () => {
    expect(listed('players').map(({ kind }) => kind)).toEqual(['wound', 'condition', 'consequence', 'unusable']);
  });

  test('foretells what time then does', () => {
    const foretold = new Set();
    const property = fc.property(anyOpening, anyScript(), (opening, script) => {
      const grave = on('inflict', { location: 'body', grade: 'critical', brokenBone: true, days: 2 });
      const game = played(opening, [grave, ...script]);
      game.play({ type: 'advance', days: 60, allowDeaths: true });
      for (const life of game.campaign.lives.values()) {
        for (const { happening, before, after } of life.walk()) {
          if (happening.act || after.death || happening.events.some(({ type }) => type === 'spellCast')) continue;
          const later = ailmentsOf(after);
          for (const { kind, key, title, next } of ailmentsOf(before)) {
            const now = later.find((ailment) => ailment.key === key && ailment.kind === kind);
            if (
              !next ||
              now?.title === title ||
              kind === 'dying' ||
              (typeof next.becomes === 'string' && next.becomes !== 'over')
            )
              continue;
            expect(next.at).toBe(happening.at);
            if (!now) expect(next.becomes).toBe('over');
            else expect(next.becomes).toMatchObject(kind === 'wound' ? { grade: now.grade } : now.affliction.stages[0]);
            foretold.add(`${kind} ${now ? 'changes' : 'ends'}`);
          }
        }
      }
    });
    fc.assert(property, { seed: 591, numRuns: 20 });
    expect([...foretold]).toEqual(
      expect.arrayContaining(['wound changes', 'wound ends', 'affliction changes', 'affliction ends']),
    );
  });
});

describe('the command line and the Ward', () => {
  test.each([
    ['an infection that has yet to show', [incubating('terminal')], /DIES in \d+ days\n {2}Infection: incubating/],
    ['a condition that will pass', [on('addCondition', { name: 'Half-deaf', days: 2 })], /20\/20 hp, Half-deaf$/],
    ['the rules’ own condition', [on('addCondition', { name: 'out-of-fight', days: 1 })], /hp, out of the fight$/],
    ['a retired character who is dying', [incubating('terminal'), on('retire')], /^Ann: 20\/20 hp\n {2}DIES/m],
    [
      'the last round of a life',
      [on('inflict', { location: 'body', days: 3, bleedRounds: 1 }), { type: 'advance', rounds: 1 }],
      /DIES this round/,
    ],
  ])('both tell of %s', (_, commands, line) => {
    const { campaign } = annAfter(...commands);
    expect(wardOf(campaign, 'gm').hurt).toHaveLength(1);
    expect(statusText(campaign)).toMatch(line);
  });
});

test('the dead are offered no condition to lift', () => {
  const game = annAfter(on('addCondition', { name: 'Half-deaf' }), on('kill'));
  expect(game.send(on('removeCondition', { name: 'Half-deaf' })).ok).toBe(false);
  expect(patientOf(game.campaign, game.snapshot()).conditions).toEqual([]);
});
