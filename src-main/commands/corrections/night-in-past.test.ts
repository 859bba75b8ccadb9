import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '@shared/testing/depth';
import { nightCast } from '../../features/downtime/night-cast';
import { anyCommand, anyOpening, anyScript, anyTwist, played } from '../testing/arbitrary';
import { days, enrol, on, pass, wound } from '../testing/commands';
import { gameAfter } from '../testing/game';

const PAST = { type: 'startNight', at: '6 January 2001', characters: ['Ann'], party: 'Scouts' };
const END = { type: 'endNight' };
const hurt = (length: number) => on('inflict', { location: 'body', days: length });

const after = (...commands) => gameAfter([enrol(), enrol({ name: 'Bo' }), ...commands]);

test('takes back what time did, shows that first, and is one undo', () => {
  const game = after(hurt(10), days(17));
  const before = game.status();
  const { differences } = game.play({ ...PAST, dryRun: true });
  expect(differences).toMatchObject([{ name: 'Ann', after: expect.arrayContaining(['It is 6 January 2001, 00:00']) }]);
  game.play(PAST);
  expect([game.see(), game.see('Bo')]).toMatchObject([
    { party: 'Scouts', date: { day: 6 }, wounds: [{ daysLeft: 5 }] },
    { date: { day: 18 } },
  ]);
  expect(game.campaign.nights).toMatchObject([{ party: 'Scouts', from: game.at('6 January 2001'), characters: [1] }]);
  game.play({ type: 'undo' });
  expect([game.status(), game.campaign.nights]).toEqual([before, []]);
});

test.each(['later', 'in the same batch'])('the time comes again with the dice thrown at the table: %s', (when) => {
  for (const healLight of [2, 6]) {
    const game = after(wound('serious', 'body', 'cutting'), on('treat'), { type: 'endCombat' });
    game.play(pass({ days: 90, rolls: { healLight } }));
    expect(game.life().happenings.flatMap(({ dice = [] }) => dice)).toContainEqual(
      expect.objectContaining({ name: 'healLight', sum: healLight }),
    );
    const story = game.story();
    const commands = [{ ...PAST, at: '2 January 2001' }, pass({ party: 'Scouts', days: 89, ask: 'all' })];
    if (when === 'later') {
      game.play(commands[0]);
      game.campaign = game.reopened();
      game.play(commands[1]);
    } else game.play({ type: 'batch', commands });
    expect(game.story().filter((line) => !line.includes('Scouts'))).toEqual(story);
  }
});

test('what was entered since is a conflict, and so is a night played since', () => {
  const game = after(days(9), { type: 'startNight' }, hurt(3), END, days(8));
  expect(game.send(PAST).error).toMatchObject({
    code: 'conflict',
    conflicts: [{ text: 'Ann played in game night 1.' }, { entry: 5 }],
  });
  game.play({ ...PAST, dropConflicts: true }, pass({ party: 'Scouts', days: 5 }));
  expect(game.see().wounds).toEqual([]);
  expect(game.campaign.nights.map(({ characters }) => characters)).toEqual([[2], [1]]);
});

test('on a day with no hour, it begins after all that they did that day', () => {
  const game = after(days(5), { type: 'startNight' }, pass({ hours: 3 }), hurt(3), pass({ hours: 4 }), END, days(8));
  game.play(PAST);
  expect(game.campaign.partyClock('Scouts')).toBe(game.at('6 January 2001 07:00'));
});

test('one who is behind that date catches up to it', () => {
  const game = after(days(2), { type: 'moveCharacter', character: 'Bo', party: null }, days(15));
  game.play({ ...PAST, characters: ['Ann', 'Bo'] });
  expect(game.status().characters).toMatchObject(Array(2).fill({ party: 'Scouts', date: { day: 6 } }));
});

test('can be struck out, but not given another date', () => {
  const game = after(hurt(10), days(17));
  const before = game.status();
  const { entry } = game.play(PAST);
  expect(game.send({ type: 'edit', entry, changes: { at: '9 January 2001' } }).error.code).toBe('conflict');
  game.play({ type: 'strike', entry });
  expect([game.status(), game.campaign.nights]).toEqual([before, []]);
});

test.each([
  [{ characters: undefined }, 'characters'],
  [{ party: undefined }, 'party'],
  [{ party: 'the party' }, 'party'],
  [{ at: '30 January 2001' }, 'at'],
  [{ characters: ['Cy'] }, 'at'],
  [{ characters: ['Bo'] }, 'at'],
])('%j is refused', (fields, field) => {
  const game = after({ type: 'kill', character: 'Bo' }, days(17), enrol({ name: 'Cy' }));
  expect(game.send({ ...PAST, ...fields }).error).toMatchObject({ code: 'invalid', field });
});

test('is offered for a night recorded after the parties were caught up past it', () => {
  const game = after({ type: 'changeSettings', anchor: { real: '2026-03-01', game: '1 January 2001' } });
  game.now = new Date('2026-03-09T12:00');
  const cast = (asked) => nightCast(game.campaign, 'gm', { realDate: '2026-03-06', ...asked }, game.now);
  expect(cast({ catchUp: true })).toMatchObject({ overtaken: null, absent: [] });
  game.play({ type: 'catchUp' });
  expect(cast({ at: PAST.at })).toMatchObject({ overtaken: game.at(PAST.at), absent: [] });
});

test('in any campaign, it leaves lives in order and undoes whole, and so does whatever follows', () => {
  let tried = 0;
  const holds = fc.property(anyOpening, anyScript(anyTwist), anyScript(anyTwist), (opening, earlier, later) => {
    const game = played(opening, [...earlier, pass({ days: 9, allowDeaths: true })]);
    const before = game.status();
    if (!game.send({ ...PAST, dropConflicts: true, allowDeaths: true }).ok) return;
    tried++;
    expect(game.see().date).toMatchObject({ month: 'January', day: 6 });
    game.play({ type: 'undo' });
    expect(game.status()).toEqual(before);
    game.play({ type: 'redo' }, END);
    for (const command of later) game.send(command);
    for (const { happenings } of game.campaign.lives.values()) {
      const dates = happenings.map(({ at }) => at);
      expect(dates).toEqual(dates.toSorted((a, b) => a - b));
    }
  });
  fc.assert(holds, { seed: 17, numRuns: runs(25) });
  expect(tried).toBeGreaterThan(runs(25) / 4);
});

test('in any campaign, it leaves them as if they had set out on time', () => {
  let tried = 0;
  const holds = fc.property(anyOpening, anyScript(anyCommand), (opening, script) => {
    const [late, onTime] = [played(opening, script), played(opening, script)];
    const start = { ...PAST, at: undefined, allowDeaths: true };
    const at = late.campaign.today;
    late.play(pass({ days: 30, allowDeaths: true }));
    if (onTime.see().alive === false) return;
    tried++;
    late.play({ ...start, at });
    onTime.play(start);
    for (const game of [late, onTime]) game.play(pass({ party: 'Scouts', days: 40, allowDeaths: true }));
    expect(late.story()).toEqual(onTime.story());
  });
  fc.assert(holds, { seed: 17, numRuns: runs(25) });
  expect(tried).toBeGreaterThan(runs(25) / 4);
});
