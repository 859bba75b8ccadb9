import { describe, expect, test } from 'vitest';
import { atOnce } from '@shared/slices';
import { chaptersOf, chronology } from '../../wording/chronology';
import { days, enrol, merge, on, pass } from '../testing/commands';
import { after } from '../testing/game';

const CUT = on('inflict', { location: 'body', grade: 'light', days: 10 });
const BO = enrol({ name: 'Bo' });
const RIDER = enrol({ name: 'Cy', party: 'Riders' });
const move = (party, fields = {}) => on('moveCharacter', { party, ...fields });
const only = (party, count) => pass({ days: count, party });
const strike = (entry, fields = {}) => ({ type: 'strike', entry, dropConflicts: true, ...fields });
const whereabouts = (game) => game.status().characters.map(({ party, date }) => `${party} ${date.day}`);
const expectConflict = (game, command, message) =>
  expect(game.send(command).error).toMatchObject({ code: 'conflict', message: expect.stringMatching(message) });

describe('striking out a renaming', () => {
  test.each([merge('The party', 'Red Hand'), move('Red Hand')])(
    'gives the old name the days since: $type',
    (renaming) => {
      const game = after(enrol(), CUT, renaming, days(30), days(30), strike(3));
      expect(game.status()).toEqual(after(enrol(), CUT, days(30), days(30)).status());
      game.play({ type: 'undo' });
      expect(whereabouts(game)).toEqual(['Red Hand 2']);
      game.play({ type: 'redo' }, days(1));
      expect(whereabouts(game)).toEqual(['The party 3']);
    },
  );

  test('takes along who has joined since, and the game nights', () => {
    const night = [{ type: 'startNight' }, days(11), { type: 'endNight' }];
    const game = after(enrol(), CUT, merge('The party', 'Red Hand'), ...night, BO, days(2), strike(3, { step: 1 }));
    expect(whereabouts(game)).toEqual(['The party 14', 'The party 14']);
    const [chapter] = chaptersOf(game.campaign, atOnce(chronology(game.campaign, 'gm'))).filter((one) => one.night);
    expect(chapter.night.party).toBe('The party');
    expect(chapter.items.some(({ step }) => step?.happening.events[0].type === 'woundClosed')).toBe(true);
  });

  test('is refused once the old name is another party’s', () => {
    const game = after(enrol(), BO, merge('The party', 'Red Hand'), days(5), move('The party'), days(5));
    expect(game.send(strike(3)).error.code).toBe('conflict');
  });
});

describe('striking out a move', () => {
  test('leaves the days that both parties have passed', () => {
    const game = after(enrol(), BO, CUT, move('Riders'), days(12), on('retire'), strike(4));
    expect(game.see()).toMatchObject({ party: 'The party', date: { day: 13 }, wounds: [], retired: true });
  });

  test('to the bench lets the character live the party’s days', () => {
    const game = after(enrol(), BO, CUT, move(null), days(12), strike(4));
    expect(game.see()).toMatchObject({ date: { day: 13 }, wounds: [] });
  });

  test('takes back its own catching up, and says so', () => {
    const game = after(enrol(), RIDER, only('Riders', 10), move('Riders'));
    const [{ before, after: then }] = game.play(strike(4)).differences;
    expect([before[0], then[0]]).toEqual(['It is 11 January 2001, 00:00', 'It is 1 January 2001, 00:00']);
  });

  test.each([
    ['of a party’s last member', [RIDER, move('Riders'), days(9)], 3],
    ['to a party that has gone further', [BO, move('Riders'), only('Riders', 9)], 3],
    ['off the bench', [BO, move(null), move('The party'), days(9)], 4],
  ])('%s takes nobody backwards', (_, script, entry) => {
    expectConflict(after(enrol(), ...script), strike(entry), /take Ann back from 10 January.*move them today/);
  });

  test('takes nobody backwards by dropping a later move', () => {
    const game = after(enrol(), BO, move('Riders'), only('Riders', 9), merge('Riders', 'Scouts'));
    expectConflict(game, strike(3), /nobody goes backwards/);
  });

  test('is refused when a later entry would have had another date', () => {
    expectConflict(after(enrol(), BO, move(null), days(9), CUT), strike(3), /Entry 5 .* another date for Ann/);
  });

  test('is refused when a later merger would have gone otherwise', () => {
    const game = after(enrol(), BO, move('Riders'), merge('The party', 'Scouts'));
    expectConflict(game, strike(3), /Strike out entry 4 first/);
  });

  test('leaves no date behind in the party that it founded', () => {
    const game = after(enrol(), BO, RIDER, only('The party', 9), move('Scouts'), strike(5));
    game.play(move('Scouts', { character: 'Cy' }));
    expect(whereabouts(game)).toEqual(['The party 10', 'The party 10', 'Scouts 1']);
  });

  test('sends nobody on to days that were struck out', () => {
    const back = (party) => move(party, { at: '1 January 2001' });
    const game = after(enrol(), BO, days(3), back('Scouts'), back('The party'), strike(3));
    expectConflict(game, strike(5), /Scouts has stood empty/);
  });

  test('to the bench is refused if the party left has missed the days since', () => {
    const game = after(enrol(), BO, days(2), move(null), days(3), move('Scouts', { at: '2 January 2001' }));
    expectConflict(game, strike(4), /Entry 5 passed time while Scouts had nobody/);
  });

  test('minds the days of a party whose name has been used again', () => {
    const game = after(enrol(), BO, days(1), move('Riders', { at: '1 January 2001' }), only('Riders', 1));
    game.play(move('The party'), days(2), merge('The party', 'Riders'));
    expectConflict(game, strike(4), /Entry 6 would have come on another date/);
  });

  test('from a batch leaves the others where they went', () => {
    const both = { type: 'batch', commands: [move('Riders'), move('Riders', { character: 'Bo' })] };
    const game = after(enrol(), BO, enrol({ name: 'Cy' }), both, days(3), strike(4, { step: 1 }));
    expect(whereabouts(game)).toEqual(['The party 4', 'Riders 4', 'The party 4']);
  });
});

describe('striking out passed time', () => {
  test.each([undefined, 1])('in a merger takes back its catching up, given step %s', (step) => {
    const game = after(enrol(), CUT, RIDER, only('Riders', 12), merge('The party', 'Riders'), strike(5, { step }));
    expect(game.see()).toMatchObject({ party: 'The party', date: { day: 1 }, wounds: [{ daysLeft: 10 }] });
  });

  test('is refused when someone has since left with its date', () => {
    expectConflict(after(enrol(), BO, days(9), move('Riders')), strike(3), /Strike out entry 4 first/);
  });

  test('in a catch-up leaves its real days to be counted again', () => {
    const game = after(enrol(), RIDER);
    game.now = new Date(2026, 2, 8, 12);
    game.play({ type: 'catchUp' }, move('Scouts'));
    expectConflict(game, strike(3), /Strike out entry 4 first/);
    game.play(strike(4), strike(3));
    expect(whereabouts(game)).toEqual(['The party 1', 'Riders 1']);
    game.play({ type: 'catchUp' });
    expect(whereabouts(game)).toEqual(['The party 8', 'Riders 8']);
  });

  test('is refused in a batch that emptied a party and founded it again', () => {
    const commands = [merge('The party', 'Riders'), days(1), merge('Riders', 'The party')];
    expectConflict(after(enrol(), { type: 'batch', commands }), strike(2), /founded it again/);
  });

  test('is refused when only one of its parties has gone on', () => {
    expect(after(enrol(), RIDER, days(9), only('Riders', 1)).send(strike(3)).error.message).toMatch(/last advance/);
  });

  test('is refused in a batch that more time has followed', () => {
    expectConflict(after(enrol(), { type: 'batch', commands: [CUT, days(2)] }, days(1)), strike(2), /one by one/);
  });

  test('keeps a later end of a fight and a change of rules', () => {
    const later = [{ type: 'endCombat' }, { type: 'changeRules', rules: 'trollsmyth' }];
    const game = after(enrol(), on('hit', { damage: 3 }), pass({ rounds: 2 }), ...later, strike(3));
    expect(game.life().now).toMatchObject({ fight: null, rules: 1, at: game.at('1 January 2001') });
  });
});

test('an enrolment stands if another party has caught up with the one that it founded', () => {
  const game = after(enrol(), RIDER, only('Riders', 9), merge('The party', 'Riders'));
  expectConflict(game, strike(2), /Ann joined Riders in entry 4/);
});

test('striking out a change of rules by its step takes the rules back too', () => {
  const game = after(enrol(), { type: 'changeRules', rules: 'trollsmyth' }, strike(2, { step: 1 }));
  expect([game.campaign.rulesId, game.life().now.rules]).toEqual([0, 0]);
});

describe('the date of a move', () => {
  const earlier = (entry) => ({ type: 'edit', entry, changes: { at: '3 January 2001' } });

  test('can be put earlier, with the party that it founded', () => {
    const game = after(enrol(), BO, days(2), days(3), move('Riders'), days(1), earlier(5));
    expect(game.story()).toEqual(after(enrol(), BO, days(2), move('Riders'), days(4)).story());
    expect(whereabouts(game)).toEqual(['Riders 7', 'The party 7']);
  });

  test('to the bench cannot take back days', () => {
    expectConflict(after(enrol(), BO, days(5), move(null)), earlier(4), /nobody goes backwards/);
  });

  test('cannot fall while the character was catching up', () => {
    const game = after(enrol(), RIDER, only('Riders', 9), move('Riders'));
    expectConflict(game, move('Scouts', { at: '3 January 2001' }), /was then catching up/);
  });

  test('cannot found a party amid days that passed for one party alone', () => {
    const game = after(enrol(), RIDER, only('The party', 9));
    expectConflict(game, move('Scouts', { at: '3 January 2001' }), /Entry 3 passed time while Scouts had nobody/);
  });

  test('cannot come before a merger in one batch', () => {
    const game = after(enrol(), BO, { type: 'batch', commands: [days(5), merge('The party', 'Riders')] });
    expectConflict(game, move('Scouts', { at: '3 January 2001' }), /falls inside entry 3/);
  });

  test('off the bench cannot be put later than the character had come', () => {
    const game = after(enrol(), BO, move(null), move('The party'), days(5));
    expectConflict(game, earlier(4), /Ann would not have reached 3 January/);
  });

  test('cannot be put amid days that its party did not pass', () => {
    const game = after(enrol(), BO, move('Riders'), only('Riders', 5), only('The party', 5));
    expectConflict(game, earlier(3), /Riders was at another date/);
  });

  test('minds what was back-dated into the same days', () => {
    const game = after(enrol(), RIDER, only('Riders', 3), days(5), { ...CUT, at: '5 January 2001' });
    expectConflict(game, move('Riders', { at: '3 January 2001' }), /Entry 5 would have come on another date/);
  });

  test('cannot come before the date at which its party was left empty', () => {
    const game = after(enrol(), BO, RIDER, only('Riders', 5), merge('Riders', 'The party'), days(9));
    expect(game.send(move('Riders', { at: '3 January 2001' })).error.code).toBe('conflict');
  });

  test('is not a merger’s to edit', () => {
    expectConflict(after(enrol(), RIDER, days(5), merge('The party', 'Riders')), earlier(4), /enter it again/);
  });
});
