import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runs } from '@shared/testing/depth';
import { statusOf } from '../../features/campaign/status';
import { deathClocksOf } from '../../features/ward/due';
import { anyOpening, anyScript, played } from '../testing/arbitrary';
import { days, enrol, on, pass } from '../testing/commands';
import { after, Game } from '../testing/game';

const DOOM = on('infect', { severity: 'terminal', incubating: true, days: 10 });
const LAST_MOMENT = { why: 'death', text: 'Ann is about to die of infection.' };

const doomed = (...commands: object[]) => after(enrol(), enrol({ name: 'Bo' }), DOOM, ...commands);

describe('while players are looking, a hidden death', () => {
  test.each([
    days(90),
    pass({ to: '1 April 2001' }),
    pass({ days: 90, allowDeaths: true }),
    { type: 'batch', commands: [days(45), days(45)], allowDeaths: true },
    { type: 'catchUp' },
  ])('lets time run to its last moment: %j', (command) => {
    const game = doomed();
    game.now = new Date(2026, 5, 1);
    const { lines, stopped } = game.send(command, 'players').value;
    expect(lines[0].text).toMatch(/^Ann .*fever/);
    expect(stopped.filter(({ text }) => text.startsWith('Ann'))).toEqual([LAST_MOMENT]);
    expect(game.see()).toMatchObject({ alive: true, diesIn: 0 });
  });

  test('is then asked about like any other', () => {
    const game = doomed(pass({ days: 90, stopAtDeath: true }));
    expect(game.send(days(1), 'players').error.deaths).toMatchObject([{ name: 'Ann', secret: false }]);
    expect(game.send(pass({ until: 'fit' }), 'players').value.stopped).toEqual([LAST_MOMENT]);
    game.send(pass({ days: 1, allowDeaths: true }), 'players');
    expect(game.see().alive).toBe(false);
  });

  test('is not covered by leave for a death that they were told of', () => {
    const game = doomed(on('inflict', { character: 'Bo', location: 'head', bleedRounds: 3 }));
    expect(game.send(days(90), 'players').error.deaths).toMatchObject([{ name: 'Bo' }]);
    expect(game.send(pass({ days: 90, allowDeaths: true }), 'players').value.stopped).toEqual([LAST_MOMENT]);
    expect([game.see().alive, game.see('Bo').alive]).toEqual([true, false]);
  });

  test('holds up one party alone, which is told how far it has still to catch up', () => {
    const game = doomed({ type: 'moveCharacter', character: 'Bo', party: 'Riders' });
    game.now = new Date(2026, 2, 31);
    const { stopped } = game.send({ type: 'catchUp' }, 'players').value;
    expect(stopped[1].text).toBe('Afterwards, advance The party to 31 January 2001 to finish catching up.');
    expect(game.see('Bo').date).toMatchObject({ day: 31 });
  });

  test.each([on('moveCharacter', { party: 'Riders' }), { type: 'mergeParties', party: 'The party', into: 'Riders' }])(
    'stops one who is catching up to join others: %j',
    (command) => {
      const game = doomed(
        on('moveCharacter', { character: 'Bo', party: 'Riders' }),
        pass({ days: 90, party: 'Riders' }),
      );
      expect(JSON.stringify(game.send({ ...command, dryRun: true }, 'players'))).not.toMatch(/fever|die/);
      expect(deathClocksOf(game.campaign, 'players')).toEqual([]);
      expect(game.send({ ...command, allowDeaths: true }, 'players').value.stopped[0]).toEqual(LAST_MOMENT);
      expect(deathClocksOf(game.campaign, 'players')).toMatchObject([{ text: 'Ann dies of infection this round' }]);
      expect(game.send(command, 'players').error.deaths).toMatchObject([{ name: 'Ann' }]);
      game.play(on('cast', { spell: 'cure-disease' }), command);
      expect(game.see()).toMatchObject({ alive: true, party: 'Riders' });
    },
  );

  test('is named when a correction would put it in the past', () => {
    const game = doomed(on('cast', { spell: 'cure-disease' }), days(90));
    const { error } = game.send({ type: 'strike', entry: 4 }, 'players');
    expect(error.message).toMatch(/^Ann would die of infection on/);
  });
});

test('before the last moment, players get the same replies whether an illness will kill, will pass or is not there', () => {
  const leave = { allowDeaths: fc.boolean(), dryRun: fc.boolean() };
  const span = fc.integer({ min: 1, max: 60 });
  const anyPassage = fc.oneof(
    fc.record({ type: fc.constant('advance'), days: span, stopAtDeath: fc.boolean(), ...leave }),
    fc.record({ type: fc.constant('advance'), to: span.map((count) => `+${count} days`), ...leave }),
    fc.record({ type: fc.constant('advance'), until: fc.constantFrom('fit', 'nextChange'), ...leave }),
    fc.record({
      type: fc.constant('batch'),
      commands: fc.tuple(span.map((count) => days(count))),
      ...leave,
    }),
    fc.record({ type: fc.constant('catchUp'), ...leave }),
  );
  const bleeding = fc.record({
    character: fc.constantFrom('Ann', 'Bo'),
    bleedRounds: fc.integer({ min: 1, max: 1e5 }),
  });
  const passages = fc.array(anyPassage, { minLength: 3, maxLength: 6 });
  let [compared, stopped] = [0, 0];
  fc.assert(
    fc.property(
      anyOpening,
      anyScript(),
      fc.option(bleeding, { freq: 2 }),
      passages,
      (opening, script, wound, commands) => {
        // A standing order goes first to the dying, so its castings differ.
        const past = script.filter(({ type }) => type !== 'giveOrder' && type !== 'infect');
        if (wound) past.push(on('inflict', { location: 'body', ...wound }));
        const passing = played(opening, [...past, { ...DOOM, severity: 'severe', days: 900 }]);
        const deadly = played(opening, [...past, DOOM]);
        let well = played(opening, past);
        well.now = passing.now = deadly.now = new Date(2026, 2, 21);
        for (const command of commands) {
          const [expected, reply] = [passing.send(command, 'players'), deadly.send(command, 'players')];
          const { alive, diesIn, infections } = deadly.see();
          if (alive && diesIn === 0 && infections.some(({ stage }) => stage === 'terminal')) return void stopped++;
          expect(reply).toEqual(expected);
          expect(statusOf(deadly.campaign, undefined, 'players')).toEqual(
            statusOf(passing.campaign, undefined, 'players'),
          );
          // Until it shows, it is as if there were none. Only waiting for a change has nothing to wait for without it.
          if (command.until || infections.some(({ stage }) => stage === 'terminal')) well = undefined;
          if (well) expect(reply).toEqual(well.send(command, 'players'));
          compared++;
        }
      },
    ),
    { seed: 591, numRuns: runs(100) },
  );
  expect(Math.min(compared, stopped)).toBeGreaterThan(runs(20));
});

test('a players’ dry run shows nothing of an illness to come', () => {
  const well = new Game();
  well.play(enrol(), enrol({ name: 'Bo' }));
  const trial = pass({ days: 90, dryRun: true });
  expect(doomed().send(trial, 'players')).toEqual(well.send(trial, 'players'));
});
