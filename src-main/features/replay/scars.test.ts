import { describe, expect, it } from 'vitest';
import { keepOn } from '@shared/drawings/spots';
import { on } from '../../commands/testing/commands';
import { describeScar } from './scar-description';
import { livingAndFallen, portraitOf } from './portraits';
import { scarStoriesOf } from './scars';
import { BREAK_LEG, gameWithAnn } from './testing/ann';

const stories = (game) => scarStoriesOf(game.campaign, game.life(), 'gm');
const portrait = (game) => portraitOf(game.campaign, game.life(), 'gm');
const BLEED = on('inflict', {
  location: 'right-arm',
  grade: 'serious',
  damageType: 'cutting',
  bleedRounds: 3,
  days: 5,
  by: 'a ghoul',
});

describe('a scar’s story', () => {
  it('says when, on which night, by whom, how it was treated and how long it took', () => {
    const game = gameWithAnn(
      { type: 'startNight', title: 'The crypt' },
      BLEED,
      on('treat', { by: 'Osk' }),
      { type: 'endNight' },
      { type: 'advance', days: 7, rolls: { healLight: 2 } },
    );
    const [{ title, facts, description }] = stories(game);
    expect(title).toBe('Cut to the right arm');
    expect(Object.fromEntries(facts.map(({ label, text }) => [label, text]))).toEqual({
      When: '1 January 2001',
      'Game night': '1, The crypt',
      By: 'a ghoul',
      Wound: 'Serious',
      Treatment: 'Bound by Osk',
      'Closed in': '7 days',
    });
    expect(description).toMatch(/right arm.*ghoul.*Osk.*7 days/);
  });

  it('is the GM’s to rewrite, and comes back when they give it up', () => {
    const game = gameWithAnn(on('addScar', { location: 'head', damageType: 'burn' }));
    const [{ id, description }] = stories(game);
    game.play(on('editScar', { scar: id, description: '<b>A dare</b>' }));
    expect(stories(game)[0]).toMatchObject({ description: '<b>A dare</b>' });
    game.play(on('editScar', { scar: id, description: null }));
    expect(stories(game)[0]).toMatchObject({ description, at: null });
  });

  it('leaves the other scars where they are when one is moved', () => {
    const old = on('addScar', { location: 'left-leg' });
    const game = gameWithAnn(old, old);
    const [first, second] = stories(game);
    game.play(on('editScar', { scar: first.id, spot: { x: 0.62, y: 0.93 } }));
    expect(stories(game).map(({ mark }) => mark.spot)).toEqual([{ x: 0.62, y: 0.93 }, second.mark.spot]);
  });

  it.each([
    [1, 'right-leg'],
    [6, 'head'],
  ])('moved, follows its blow when the die for the place is corrected to %i', (location, place) => {
    const game = gameWithAnn(BREAK_LEG, { type: 'advance', weeks: 30 });
    game.play(on('editScar', { scar: stories(game)[0].id, spot: { x: 0.62, y: 0.88 } }));
    game.play({ type: 'edit', entry: 2, rolls: { location }, allowDeaths: true });
    const [{ mark, moved }] = stories(game);
    expect([mark.location, mark.spot]).toEqual([place, keepOn(place, mark.spot)]);
    expect([moved, mark.spot.y > 0.85]).toEqual([location === 1, location === 1]);
  });

  it('tells that a lost arm grew back, and not so of one lost again', () => {
    const sever = on('inflict', { location: 'left-arm', lost: 'left-arm', days: 9 });
    const game = gameWithAnn(sever, { type: 'advance', days: 3 });
    game.play(on('cast', { spell: 'regenerate', part: 'left-arm', by: 'Osk' }), sever);
    const [first, second] = stories(game);
    expect([first.title, second.title]).toEqual(['Left arm, lost and restored', 'Lost left arm']);
    expect(first.description).toMatch(/grew back.*Regenerate made good the loss/);
    expect(first.facts).toContainEqual({ label: 'Restored', text: '4 January 2001, by Regenerate from Osk' });
  });

  it('names a spell that closed every wound at once', () => {
    const [{ facts }] = stories(gameWithAnn(BREAK_LEG, on('cast', { spell: 'heal', by: 'Osk' })));
    expect(facts).toContainEqual({ label: 'Treatment', text: 'Heal from Osk' });
  });

  it('does not count the time spent dead as mending', () => {
    const game = gameWithAnn(BREAK_LEG, on('kill'), { type: 'advance', days: 210 }, on('revive'));
    const alive = gameWithAnn(BREAK_LEG);
    for (const each of [game, alive]) each.play({ type: 'advance', weeks: 30 });
    const [{ facts, description }] = stories(game);
    expect(facts).toEqual([...stories(alive)[0].facts, { label: 'Lay dead', text: '30 weeks' }]);
    expect(description).toContain('lay dead for 30 weeks');
  });

  it('gives no sign of a blow that was struck out', () => {
    const rest = [BLEED, on('treat'), { type: 'advance', weeks: 3, rolls: { healLight: 2 } }];
    const plain = gameWithAnn(...rest);
    const corrected = gameWithAnn(on('inflict', { location: 'head', days: 2 }), ...rest, { type: 'strike', entry: 2 });
    const seen = (game) => [portrait(game), stories(game).map(({ mark, description }) => [mark, description])];
    expect(seen(corrected)).toEqual(seen(plain));
  });

  it('is seldom worded the same for two like wounds', () => {
    const scar = { location: 'left-arm', damageType: 'cutting', grade: 'serious', by: 'an orc', woundedAt: 0 };
    const texts = Array.from({ length: 40 }, (_, seed) =>
      describeScar(scar, { seed: String(seed), season: 'May', took: '9 days' }),
    );
    expect(new Set(texts).size).toBeGreaterThan(32);
  });
});

describe('totals and the memorial', () => {
  it('counts the days off a broken leg, and a brush with death once', () => {
    const game = gameWithAnn(BREAK_LEG, BLEED, on('treat'), { type: 'advance', weeks: 20 });
    expect(portrait(game).totals).toEqual({
      wounds: 2,
      bonesBroken: 1,
      partsLost: 0,
      illnesses: 0,
      poisonings: 0,
      curses: 0,
      levelsLost: 0,
      daysAway: 0,
      daysLaidUp: 98,
      timesNearDeath: 1,
    });
  });

  it('counts each death that was reversed, even within one Critical wound', () => {
    const game = gameWithAnn(on('inflict', { location: 'body', grade: 'critical', days: 30 }));
    const counts = ['kill', 'revive', 'kill', 'revive'].map((type) => {
      game.play(on(type));
      return portrait(game).totals.timesNearDeath;
    });
    expect(counts).toEqual([0, 1, 1, 2]);
  });

  it('remembers how and when the fallen died', () => {
    const game = gameWithAnn({ type: 'advance', days: 9 }, BLEED, { type: 'advance', weeks: 1, allowDeaths: true });
    expect(livingAndFallen(game.campaign)).toEqual({ living: [], fallen: [game.life()] });
    expect(portrait(game)).toMatchObject({
      death: {
        date: '10 January 2001',
        epitaph: 'Bleeding from the right arm, the work of a ghoul. 9 days with the company.',
      },
      totals: { timesNearDeath: 0, daysLaidUp: 0 },
    });
  });
});
