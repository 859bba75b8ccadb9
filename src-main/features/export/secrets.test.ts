import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runs } from '@shared/testing/depth';
import { anyCommand, anyOpening, anyScript, played } from '../../commands/testing/arbitrary';
import { days, enrol, on, wound } from '../../commands/testing/commands';
import { Game, gameAfter } from '../../commands/testing/game';
import { anySecrets, playedWithSecrets, struckOut } from '../../commands/testing/secrets';
import { everyFormat, exported, sample, textOf } from './testing/exports';

async function expectSameForPlayers(plain: Game, secretive: Game) {
  for (const order of everyFormat('Ann'))
    expect(await exported(secretive.campaign, order), order.format).toEqual(await exported(plain.campaign, order));
  const forGm = { format: 'csv', edition: 'gm' };
  expect(await textOf(secretive.campaign, forGm)).not.toBe(await textOf(plain.campaign, forGm));
}

const annsGame = (seed: string, ...commands: object[]) =>
  gameAfter([enrol(), { type: 'startNight' }, ...commands], { seed });

describe('two campaigns that differ only in secrets have the same players’ edition', () => {
  test('whatever is played, and wherever the secrets fall', async () => {
    const nights = fc.constantFrom({ type: 'startNight' }, { type: 'endNight' });
    const script = anyScript(fc.oneof({ weight: 8, arbitrary: anyCommand }, nights));
    await fc.assert(
      fc.asyncProperty(anyOpening, script, anySecrets, async (opening, commands, hidden) => {
        await expectSameForPlayers(played(opening, commands), playedWithSecrets(opening, commands, hidden));
      }),
      { seed: 591, numRuns: runs(40) },
    );
  });

  test('an infection still incubating, under another seed', async () => {
    const cut = (rolls: object) => [
      wound('light', 'left-arm', 'cutting', { healLight: 6, ...rolls }),
      { type: 'endCombat', rolls: { recovery: 1 } },
    ];
    const clean = annsGame('one', ...cut({ infection: 20 }));
    const festering = annsGame('another', ...cut({ infection: 1, severity: 8 }));
    expect(festering.see().infections).toMatchObject([{ stage: 'incubating' }]);
    await expectSameForPlayers(clean, festering);
  });

  test('a terminal illness and a severe one', async () => {
    const ill = (severity: string, length: number) =>
      annsGame('one', on('infect', { severity, days: length }), days(9));
    await expectSameForPlayers(ill('severe', 40), ill('terminal', 12));
  });

  test('a secret curse and condition that lay them up, and a disease before its onset', async () => {
    const training = on('startProject', { name: 'Fencing', kind: 'training', days: 30, needsFit: false });
    const secrets = [
      on('afflict', { name: 'Doom', kind: 'curse', length: { days: 50 }, laysUp: true, secret: true }),
      on('afflict', { name: 'Grey cough', kind: 'disease', onset: { days: 9 }, length: { days: 60 }, laysUp: true }),
      on('addCondition', { name: 'charmed', days: 40, laysUp: true, secret: true }),
    ];
    await expectSameForPlayers(annsGame('one'), annsGame('one', ...secrets));
    await expectSameForPlayers(annsGame('one', training, days(2)), annsGame('one', training, secrets[1], days(2)));
  });

  test('a wound struck out before the ones that stand', async () => {
    const real = [
      days(1),
      wound('serious', 'left-leg', 'burn', { healSerious: 5, healLight: 2, infection: 20 }),
      days(30),
    ];
    const corrected = annsGame('one');
    struckOut(corrected, wound('serious', 'head', 'burn'));
    corrected.play(...real);
    expect(corrected.see().scars).toHaveLength(1);
    await expectSameForPlayers(annsGame('one', ...real), corrected);
  });

  test('a character struck out before one who stays', async () => {
    const [plain, corrected] = [new Game(), new Game()];
    struckOut(corrected, enrol({ name: 'Spy' }));
    for (const game of [plain, corrected]) game.play(enrol(), on('addScar', { location: 'body' }));
    await expectSameForPlayers(plain, corrected);
  });
});

test.each(['html', 'markdown', 'csv', 'vault'])(
  '%s has a secret note only when the GM’s edition is asked for',
  async (format) => {
    const campaign = sample();
    expect(await textOf(campaign, { format })).not.toContain('alchemist is alive');
    const { fileName, pieces } = await exported(campaign, { format, edition: 'gm' });
    expect(pieces.join('')).toContain('alchemist is alive');
    expect(fileName).toContain('GM only');
  },
);
