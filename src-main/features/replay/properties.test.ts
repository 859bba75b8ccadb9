import fc from 'fast-check';
import { expect, test } from 'vitest';
import { locationOf } from '@shared/body';
import { lookAt } from '@shared/protocol/looks';
import { anyOpening, anyScript, anyTwist, played, SEEDED } from '../../commands/testing/arbitrary';
import { Life } from '../../model/life';
import { snapshotOf } from '../../model/snapshot';
import { cardOf } from '../ward/ward';
import { portraitOf } from './portraits';
import { replayOf, storyOf } from './replay';
import { scarStoriesOf } from './scars';

const REST = { type: 'advance', weeks: 6, allowDeaths: true };

/** Checks each life of random campaigns, for the GM and for the players. */
function forEveryLife(check) {
  fc.assert(
    fc.property(anyOpening, anyScript(anyTwist), (opening, script) => {
      const { campaign } = played(opening, [...script, REST]);
      for (const life of campaign.lives.values())
        if (life.happenings.length > 0) for (const audience of ['gm', 'players']) check(campaign, life, audience);
    }),
    SEEDED,
  );
}

const drawn = ({ wounds, lost, missing, fever, sickness, dead }) => [
  wounds.map((w) => [w.location, w.grade, w.bleeding]),
  lost,
  missing,
  fever,
  sickness,
  dead,
];

test('the last stop of each instant is what the Ward shows for it, and every stop has its sentence', () => {
  forEveryLife((campaign, life, audience) => {
    const replay = replayOf(campaign, life, audience);
    const { steps, to } = replay.timeline;
    for (const [at, step] of new Map(replay.changes.map((step) => [steps.at[step], step]))) {
      const { hp, cap, maxHp, figure } = cardOf(campaign, snapshotOf(campaign, audience, life.now, at));
      const shown = [steps.hp[step], steps.cap[step], steps.maxHp[step], drawn(lookAt(replay, step))];
      expect(shown).toEqual([hp, cap, maxHp, drawn(figure)]);
    }
    expect([...new Set(storyOf(campaign, life, audience).map(({ step }) => step))]).toEqual(replay.changes);
    expect(to).toBe(life.now.death?.at ?? campaign.clockOf(life.now));
  });
});

test('no stop shows hit points that the Ward never showed', () => {
  fc.assert(
    fc.property(anyOpening, anyScript(), (opening, script) => {
      const game = played(opening);
      const { campaign } = game;
      const seen = new Set();
      const look = ({ id, hp, at }) => seen.add(`${id} ${at} ${hp}`);
      for (const command of script) {
        campaign.characters.forEach(look);
        game.send(command);
      }
      for (const life of campaign.lives.values()) {
        const { changes, timeline } = replayOf(campaign, life, 'gm');
        const { at, hp } = timeline.steps;
        for (const step of changes) {
          look(life.stateAt({ at: at[step] }));
          expect(seen).toContain(`${life.id} ${at[step]} ${hp[step]}`);
        }
      }
    }),
    SEEDED,
  );
});

test('a replay that is kept up entry by entry is the one that a fresh reading gives', () => {
  const afresh = ({ id, happenings }) => {
    const life = new Life(id);
    for (const happening of happenings) life.append(happening);
    return life;
  };
  fc.assert(
    fc.property(anyOpening, anyScript(anyTwist), (opening, script) => {
      const game = played(opening);
      const { campaign } = game;
      for (const command of [...script, REST, { type: 'undo' }, { type: 'undo' }, { type: 'redo' }]) {
        game.send(command);
        for (const life of campaign.lives.values())
          expect(JSON.stringify(replayOf(campaign, life, 'gm'))).toBe(
            JSON.stringify(replayOf(campaign, afresh(life), 'gm')),
          );
      }
    }),
    SEEDED,
  );
});

test('totals and scar stories agree with the story', () => {
  forEveryLife((campaign, life, audience) => {
    const { totals } = portraitOf(campaign, life, audience);
    const all = (type) =>
      life.happenings.flatMap(({ at, events }) => events.filter((e) => e.type === type).map((e) => ({ ...e, at })));
    const raisings = storyOf(campaign, life, audience).filter(({ text }) => text.includes('returns from the dead'));
    expect(totals.wounds).toBe(all('woundOpened').length);
    expect(totals.bonesBroken).toBe(all('woundOpened').filter(({ wound }) => wound.brokenBone).length);
    expect(totals.timesNearDeath).toBeGreaterThanOrEqual(raisings.length);

    const deaths = all('died').map(({ at }, index) => ({ from: at, to: all('revived')[index]?.at ?? Infinity }));
    for (const [index, { at, facts, mark }] of scarStoriesOf(campaign, life, audience).entries()) {
      const { wound: number, lost } = life.now.scars[index];
      if (number === undefined) continue;
      const opened = all('woundOpened').find(({ wound }) => wound.number === number);
      const closed = all('woundClosed').find(({ wound }) => wound === number);
      const told = (label) => facts.some((fact) => fact.label === label);
      const dead = deaths
        .filter(({ from, to }) => from >= opened.at && to <= (closed?.at ?? Number.MAX_VALUE))
        .reduce((sum, { from, to }) => sum + to - from, 0);
      expect([at, mark.location]).toEqual([
        opened.at,
        lost && lost !== 'sight' ? locationOf(lost) : opened.wound.location,
      ]);
      expect([told('Lay dead'), told('Closed in')]).toEqual([dead > 0, closed?.at - opened.at > dead]);
    }
  });
});
