import { describe, expect, test } from 'vitest';
import { attempt } from '@shared/errors';
import { days, enrol, fever, hours, inflicted, move, order, plan, project } from '../../commands/testing/commands';
import { gameAfter } from '../../commands/testing/game';
import { whoCanPlay } from './availability';
import { givingWayAfter } from './forecast/give-way';
import { nextPlayOf } from './next-play';
import { betweenNights } from './nights';
import { benefitOf } from './order-benefit';
import { downtimeOf } from './view';

const DAY = 86_400;
const stretches = (game, audience: any = 'gm') => {
  const day = (at) => (at === null ? null : Math.floor((at - game.campaign.start) / DAY) + 1);
  const [row] = downtimeOf(game.campaign, audience).groups[0].rows;
  return row.stretches.map(({ kind, from, to }) => [kind, day(from), day(to)]);
};
const asked = (game, when, audience: any = 'gm') => whoCanPlay(game.campaign, audience, when, game.now).characters;
const saving = (game, spell, audience: any = 'gm') =>
  benefitOf(game.campaign, audience, game.life('Osk').now, { spell, perDay: 2 });

describe('the coming weeks', () => {
  test('show the GM that training will pause for a fever, and players only the training', () => {
    const game = gameAfter([enrol(), project('training', 10), days(2), fever('mild', { incubating: true, days: 7 })]);
    expect(stretches(game).filter(([kind]) => kind !== 'affliction')).toEqual([
      ['project', 3, 4],
      ['paused', 4, 11],
      ['project', 11, 18],
    ]);
    expect(stretches(game, 'players')).toEqual([['project', 3, 11]]);
    game.play(days(2));
    expect(stretches(game, 'players')).toEqual([
      ['affliction', 5, null],
      ['paused', 5, null],
    ]);
  });

  test('show planned care and the wait for an earlier party', () => {
    const game = gameAfter([
      enrol({ party: 'Riders' }),
      enrol({ name: 'Bo', party: 'The party' }),
      days(4, { party: 'Riders' }),
      move('Ann', 'The party'),
      plan('care', '7 January', '9 January'),
    ]);
    expect(stretches(game)).toEqual([
      ['waiting', 1, 5],
      ['care', 7, 9],
    ]);
  });

  test('show named care, being away and each one’s place, with henchmen under their employer', () => {
    const game = gameAfter([
      enrol(),
      enrol({ name: 'Bo' }),
      enrol({ name: 'Wat', employer: 'Ann' }),
      { type: 'setPlace', character: 'Ann', place: 'The abbey' },
      { type: 'setCare', character: 'Ann', care: true, name: 'Sister Ama', pace: 3, dailyCost: 5 },
      { type: 'setAway', character: 'Ann', why: 'in retreat', until: '9 January' },
    ]);
    expect(downtimeOf(game.campaign, 'gm').groups[0].place).toBe('The abbey');
    expect(downtimeOf(game.campaign, 'gm').groups[0].rows).toMatchObject([
      {
        place: 'The abbey',
        stretches: [
          { label: 'Away: in retreat', to: game.at('9 January 2001') },
          { label: 'Care of Sister Ama: heals 3 times as fast, 5 gp a day', to: null },
        ],
      },
      { name: 'Wat', employer: { name: 'Ann' } },
      { name: 'Bo', employer: null },
    ]);
  });

  test('take standing orders into account', () => {
    const game = gameAfter([enrol(), enrol({ name: 'Osk' }), inflicted('serious', { days: 16 }), order()]);
    const [{ rows }] = downtimeOf(game.campaign, 'gm').groups;
    expect(rows[0].fitness).toMatchObject({ text: 'Fit about the 9th', proviso: 'with standing orders' });
  });

  test('are worked out a piece at a time, to the same end, even if a command comes between', () => {
    const ward = [enrol(), enrol({ name: 'Osk' }), inflicted('critical', { days: 16 }), order()];
    const game = gameAfter(ward);
    const ask = () => attempt(() => downtimeOf(game.campaign, 'gm', givingWayAfter(0)));
    expect(ask()).toMatchObject({ error: { code: 'not-yet' } });
    game.play(days(2));
    const replies = Array.from({ length: 50 }, ask);
    expect(replies[20].ok).toBe(false);
    expect(replies.at(-1)).toEqual({ ok: true, value: downtimeOf(gameAfter([...ward, days(2)]).campaign, 'gm') });
  });
});

describe('who can play', () => {
  test('gives the chance for one who may have mended, and the reason for one who cannot', () => {
    const game = gameAfter([
      enrol(),
      enrol({ name: 'Bo' }),
      enrol({ name: 'Cy' }),
      inflicted('serious', { days: 5 }),
      project('training', 14, { character: 'Bo' }),
    ]);
    expect(asked(game, { on: '8 January' })).toMatchObject([
      { verdict: 'hurt', reasons: ['Cut to the head, Light', 'Fit by then: 33%'] },
      { verdict: 'no', reasons: ['Training, until 15 January'] },
      { verdict: 'yes', reasons: [] },
    ]);
    expect(asked(game, { on: '15 January' }).map(({ verdict }) => verdict)).toEqual(['yes', 'yes', 'yes']);
  });

  test('counts training that cannot start until its pupil is fit', () => {
    const game = gameAfter([enrol(), inflicted('serious', { days: 5 }), project('training', 10)]);
    const answers = [6, 7, 16, 17, 21, 22].map((day) => asked(game, { on: `${day} January` })[0]);
    expect(answers.map(({ chance }) => Math.round(chance * 6))).toEqual([6, 5, 0, 1, 5, 6]);
    expect(answers[2]).toMatchObject({ estimated: false, reasons: [expect.stringMatching(/^Training, until about/)] });
  });

  test('counts the hours left of training that broke off in the afternoon', () => {
    const game = gameAfter([enrol(), project('training', 10), days(3), hours(14), inflicted('light', { days: 2 })]);
    expect(['12 January', '13 January'].map((on) => asked(game, { on })[0].verdict)).toEqual(['no', 'yes']);
    game.play(days(20));
    expect(game.story().at(-1)).toBe('13 January 2001 00:00: Ann finishes Training.');
  });

  test('a real date is reached at the campaign’s ratio, and a party that has run ahead stays ahead', () => {
    const game = gameAfter([
      enrol(),
      enrol({ name: 'Bo', party: 'Riders' }),
      { type: 'changeSettings', ratio: { real: 3, game: 1 } },
      days(9, { party: 'Riders' }),
    ]);
    const answer = whoCanPlay(game.campaign, 'gm', { realDate: '2026-03-15', party: 'The party' }, game.now);
    expect(answer.day).toBe(game.at('5 January 2001'));
    expect(answer.characters).toMatchObject([
      { verdict: 'no', reasons: ['Ahead in time, until 14 January'] },
      { verdict: 'yes' },
    ]);
    expect(() => asked(game, { realDate: '2026-02-28' })).toThrow('That day has passed');
  });

  test('is not reckoned by the clock of a party that was wiped out', () => {
    const doom = [fever('terminal', { character: 'Bo', days: 7 }), days(30, { party: 'Riders', allowDeaths: true })];
    const game = gameAfter([
      enrol(),
      enrol({ name: 'Bo', party: 'Riders' }),
      inflicted('light', { days: 20 }),
      ...doom,
    ]);
    expect(whoCanPlay(game.campaign, 'gm', { realDate: '2026-03-05' }, game.now)).toMatchObject({
      day: game.at('5 January 2001'),
      party: 'The party',
      characters: [{ verdict: 'hurt' }],
    });
  });

  test('warns the GM alone of a death by illness', () => {
    const game = gameAfter([enrol(), fever('terminal', { days: 7 })]);
    expect(asked(game, { on: '20 January' })[0].reasons).toEqual(['Dies on the 8th unless helped']);
    expect(asked(game, { on: '20 January' }, 'players')[0].reasons).toEqual([
      'Bedridden with fever',
      'No telling when the fever will pass',
    ]);
  });
});

describe('under an anchor', () => {
  const anchor = { type: 'changeSettings', anchor: { real: '2026-03-01', game: '1 January 2001' } };
  const next = (game) => nextPlayOf(game.campaign, 'gm', game.life().now, '2026-03-01');

  test('a party that is ahead of the world is free on a real date', () => {
    const game = gameAfter([enrol(), anchor, days(5)]);
    expect(asked(game, { realDate: '2026-03-05' })).toMatchObject([
      {
        verdict: 'no',
        today: { answer: 'no', reasons: ['Ahead in time, until 6 January'] },
        freeOn: { realDate: '2026-03-06', likely: false },
      },
    ]);
    expect(asked(game, {})[0].verdict).toBe('no');
    expect(asked(game, { realDate: '2026-03-06' })[0].verdict).toBe('yes');
  });

  test('the next day of play is certain, likely or unknown', () => {
    const after = (command) => next(gameAfter([enrol(), anchor, { character: 'Ann', ...command }]));
    expect(after(inflicted('light'))).toMatchObject({ answer: 'hurt', day: null, freeOn: null });
    expect(after(project('training', 9))).toMatchObject({ answer: 'no', range: null, freeOn: '2026-03-10' });
    expect(after(inflicted('critical', { location: 'left-leg', brokenBone: true, days: 2 }))).toMatchObject({
      range: [expect.any(Number), expect.any(Number)],
      // Two days, and most likely 14 weeks.
      freeOn: '2026-06-09',
    });
    expect(after({ type: 'setAway', why: 'captive' })).toMatchObject({ day: null, text: 'Away until further notice' });
  });
});

describe('what a standing order should save', () => {
  test('is a life from poison, and freedom from a curse', () => {
    const afflicted = (fields) =>
      gameAfter([enrol(), enrol({ name: 'Osk' }), { type: 'afflict', character: 'Ann', ...fields }]);
    expect(saving(afflicted({ name: 'spider venom' }), 'neutralize-poison').text).toBe('It should keep Ann alive.');
    expect(saving(afflicted({ name: 'centipede poison' }), 'neutralize-poison').text).toMatch('save about 9 days');
    const cursed = afflicted({ name: 'evil eye', kind: 'curse' });
    expect(saving(cursed, 'remove-curse').text).toBe('It should make Ann fit.');
    expect(saving(cursed, 'neutralize-poison').text).toMatch('no days');
  });

  test('is told in days, whatever the campaign’s dice, and changes nothing', () => {
    const [game, other] = ['one', 'two'].map((seed) =>
      gameAfter([enrol(), enrol({ name: 'Osk' }), inflicted('serious', { days: 16 })], { seed }),
    );
    // Half of 16 days, and a Light stage of 3.5 on average.
    expect(saving(game, 'cure-light-wounds').text).toMatch(/^It should save about 1[12] days of healing/);
    expect(saving(game, 'cure-light-wounds')).toEqual(saving(other, 'cure-light-wounds'));
    expect(game.life('Osk').now.orders).toEqual([]);
  });

  test('is a life, though players are not told so', () => {
    const game = gameAfter([enrol(), enrol({ name: 'Osk' }), fever('terminal', { weeks: 3 })]);
    expect(saving(game, 'cure-disease').text).toBe('It should keep Ann alive.');
    expect(saving(game, 'cure-disease', 'players').text).toBe('It should make Ann fit.');
  });
});

test('catching up is offered only between game nights', () => {
  const game = gameAfter([enrol()]);
  const offerOn = (day) => betweenNights(game.campaign, new Date(2026, 2, day)).offer;
  expect(offerOn(13)).toBeNull();
  game.play({ type: 'startNight', number: 14 });
  expect(offerOn(13)).toBeNull();
  game.play({ type: 'endNight' });
  expect(offerOn(1)).toBeNull();
  expect(offerOn(13)).toEqual({ text: '12 days have passed since game night 14.', gameDays: 12 });
});

test('a game night left open is pointed out, but not for running past midnight', () => {
  const game = gameAfter([enrol(), { type: 'startNight', number: 14 }]);
  const noticeOn = (day) => betweenNights(game.campaign, new Date(2026, 2, day)).leftOpen;
  expect(noticeOn(2)).toBeNull();
  expect(noticeOn(8)).toBe('Game night 14 began 7 days ago. End it to catch up with real time.');
});
