import { describe, expect, it } from 'vitest';
import { figureAt, lookAt, STORY_PAGE } from '@shared/protocol/looks';
import { stepAt } from '@shared/drawings/timeline';
import { on } from '../../commands/testing/commands';
import { campaignOf, NOW } from '../../commands/testing/game';
import { statusOf } from '../campaign/status';
import { playOpenTable } from '../library/sample/open-table';
import { figureOf } from './figure';
import { livingAndFallen, portraitOf } from './portraits';
import { notesOn, replayOf, storyOf, storyPageOf } from './replay';
import { scarStoriesOf } from './scars';
import { BREAK_LEG, gameWithAnn } from './testing/ann';

const replay = (game, audience = 'gm') => replayOf(game.campaign, game.life(), audience);
const lanes = (game, audience) =>
  replay(game, audience).timeline.lanes.map(({ label, stages }) => [label, ...stages.map((stage) => stage.label)]);

describe('a replay', () => {
  it('follows a broken leg through its grades to its scar, with the spell marked', () => {
    const game = gameWithAnn(BREAK_LEG, on('cast', { spell: 'cure-light-wounds', wounds: [1], by: 'Osk' }), {
      type: 'advance',
      weeks: 20,
    });
    const seen = replay(game);
    expect(lanes(game)).toEqual([['left leg', 'Serious, broken', 'Light']]);
    const [{ stages, marks }] = seen.timeline.lanes;
    expect(stages[0].to).toBe(game.at('19 February 2001'));
    expect(marks.map(({ label }) => label)).toEqual(['Cure Light Wounds by Osk', 'Left a scar']);

    const midway = stepAt(seen.timeline.steps, game.at('1 February 2001'));
    expect(lookAt(seen, midway).effects.map(({ text }) => text)).toEqual(['crawling', 'left leg unusable']);
    expect(figureAt(seen, midway)).toMatchObject({
      scars: [],
      wounds: [{ broken: true, spot: figureOf(game.life().now, game.campaign).scars[0].spot }],
    });
  });

  it('stops after the hit points that come back as a bone knits, as the Ward showed them', () => {
    const game = gameWithAnn(BREAK_LEG, { type: 'endCombat' }, { type: 'advance', weeks: 14 });
    const { changes, timeline } = replay(game);
    expect(timeline.steps.hp[changes.at(-1)]).toBe(game.see().hp);
    expect(game.see().hp).toBeGreaterThan(game.see('Ann', '8 April 2001').hp);
  });

  it('ends at a death, whatever is done to the sheet afterwards', () => {
    const game = gameWithAnn({ type: 'advance', days: 2 }, on('kill'), { type: 'advance', days: 90 });
    game.play(on('editCharacter', { level: 4 }));
    const { to, steps } = replay(game).timeline;
    expect([to, steps.at.at(-1)]).toEqual([game.at('3 January 2001'), game.at('3 January 2001')]);
  });

  it('gives two wounds of one limb a lane and a place each', () => {
    const cut = on('inflict', { location: 'left-arm', grade: 'light', days: 3 });
    const game = gameWithAnn(cut, cut);
    expect(lanes(game)).toEqual([
      ['left arm', 'Light'],
      ['left arm', 'Light'],
    ]);
    const [first, second] = figureOf(game.life().now, game.campaign).wounds;
    expect(first.spot).not.toEqual(second.spot);
  });

  it('shows the strength lost with each week of a fever, though nothing is written then', () => {
    const game = gameWithAnn(on('infect', { severity: 'mild', weeks: 3 }), { type: 'advance', days: 16 });
    const seen = replay(game);
    const effectsOn = (date) =>
      lookAt(seen, stepAt(seen.timeline.steps, game.at(date))).effects.map(({ text }) => text);
    expect(effectsOn('7 January 2001')).toEqual(['ill']);
    expect(effectsOn('16 January 2001')).toEqual(['ill', '−2 strength', '−2 constitution']);
  });

  it('has the notes on them so far, and for players none that is secret', () => {
    const game = gameWithAnn(
      on('note', { text: 'Owes the temple' }),
      on('note', { text: 'Cursed', secret: true }),
      on('note', { text: 'To be hanged', on: '9 January 2001' }),
      { type: 'note', text: 'Market day' },
    );
    const notes = (audience) => notesOn(game.campaign, game.life(), audience).map(({ text }) => text);
    expect(notes('gm')).toEqual(['Owes the temple', 'Cursed']);
    expect(notes('players')).toEqual(['Owes the temple']);
  });

  it('changes when the past is corrected', () => {
    const game = gameWithAnn(BREAK_LEG, { type: 'advance', weeks: 2 });
    expect(replay(game).timeline.lanes).toHaveLength(1);
    game.play({ type: 'undo' }, { type: 'undo' });
    expect(replay(game).timeline.lanes).toEqual([]);
  });

  it('tells players the same of a terminal case as of a severe one, and nothing of what is incubating', () => {
    const forPlayers = (severity, ...more) => {
      const game = gameWithAnn(on('infect', { severity, weeks: 2 }), { type: 'advance', days: 3 }, ...more);
      const asked = [game.campaign, game.life(), 'players'];
      return [replayOf, storyOf, portraitOf, scarStoriesOf].map((view) => view(...asked));
    };
    expect(forPlayers('terminal')).toEqual(forPlayers('severe'));
    expect(forPlayers('severe', on('infect', { severity: 'terminal', incubating: true, weeks: 2 }))).toEqual(
      forPlayers('severe'),
    );
    expect(forPlayers('terminal')[0].timeline.lanes[0].stages[0].label).toBe('Bedridden');
  });

  it('agrees with the ward on any day of a long campaign, and pages its story without a gap', () => {
    const campaign = campaignOf(playOpenTable(1500, 'replay', NOW));
    const { living, fallen } = livingAndFallen(campaign);
    for (const life of [...living, ...fallen]) {
      const seen = replayOf(campaign, life, 'gm');
      const { from, to, steps } = seen.timeline;
      for (let share = 0; share <= 12; share++) {
        const at = Math.round(from + ((to - from) * share) / 12);
        const status = statusOf(campaign, at).characters.find(({ id }) => id === life.id);
        const step = stepAt(steps, at);
        const { wounds, lost, dead } = lookAt(seen, step);
        expect([steps.hp[step], steps.cap[step], wounds.map(({ location }) => location), lost, dead]).toEqual([
          status.hp,
          status.hpCap,
          status.wounds.map(({ location }) => location),
          status.lost,
          !status.alive,
        ]);
      }
      const pages = Array.from({ length: Math.ceil(seen.changes.length / STORY_PAGE) }, (_, page) =>
        storyPageOf(campaign, life, 'gm', page),
      );
      expect([...new Set(pages.flat().map(({ step }) => step))]).toEqual(seen.changes);
    }
  });
});
