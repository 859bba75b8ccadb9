import type { AfflictionKind } from '@shared/body';
import type { Totals } from '@shared/protocol/totals';
import type { Instant, TimeUnits } from '@shared/time';
import { cachePerLife } from '../../model/cache-per-life';
import { isAble } from '../../model/can-play';
import type { Character } from '../../model/character';
import type { CharacterEvent } from '../../model/events';
import { liveThrough } from '../../model/evolve';
import { perilsOf } from '../../model/health';
import type { Life } from '../../model/life';

const isLaidUp = (character: Character) => !character.death && !isAble(character);
const isAway = ({ death, away }: Character) => !death && away !== null;

const isNearDeath = (character: Character) =>
  character.death !== null ||
  character.down !== null ||
  perilsOf(character).length > 0 ||
  character.wounds.some(({ grade }) => grade === 'critical');

/** Sight that goes with the second eye is no further part. */
function partsLostIn(event: CharacterEvent, { lost }: Character): number {
  if (event.type !== 'partLost') return 0;
  return event.part === 'sight' && lost.includes('left-eye') && lost.includes('right-eye') ? 0 : (event.count ?? 1);
}

/** Most of a long life is scratches, moves and hit points coming back. */
const countsForNothing = ({ type }: CharacterEvent) => type === 'hpChanged' || type === 'struck' || type === 'placeSet';

function addUp(life: Life) {
  const sums = {
    wounds: 0,
    bonesBroken: 0,
    partsLost: 0,
    levelsLost: 0,
    secondsLaidUp: 0,
    secondsAway: 0,
    timesNearDeath: 0,
  };
  /** By bout, so only what has shown, and as it was last known. */
  const kinds = new Map<number, AfflictionKind>();
  let [near, laidUp, raised] = [false, false, false];
  const after = life.stateAfter(0);
  for (const happening of life.happenings) {
    if (laidUp) sums.secondsLaidUp += happening.at - after.at;
    if (isAway(after)) sums.secondsAway += happening.at - after.at;
    liveThrough(after, happening);
    if (happening.events.every(countsForNothing)) continue;
    laidUp = isLaidUp(after);
    const wasNear = near;
    near = isNearDeath(after);
    // A spell near death holds one death at most: dying again is another time.
    if (near && (!wasNear || (raised && after.death))) {
      sums.timesNearDeath++;
      raised = false;
    }
    raised ||= happening.events.some(({ type }) => type === 'revived');
    const opened = happening.events.filter((event) => event.type === 'woundOpened');
    sums.wounds += opened.length;
    sums.bonesBroken += opened.filter(({ wound }) => wound.brokenBone).length;
    for (const { bout, kind } of after.afflictions) if (bout) kinds.set(bout, kind);
    for (const event of happening.events) {
      sums.partsLost += partsLostIn(event, after);
      if (event.type === 'adjusted' && event.adjustment.score === 'level')
        sums.levelsLost += Math.max(0, -event.adjustment.amount);
    }
  }
  const bouts = (...wanted: AfflictionKind[]) => [...kinds.values()].filter((kind) => wanted.includes(kind)).length;
  return {
    ...sums,
    illnesses: bouts('infection', 'disease', 'unknown'),
    poisonings: bouts('poison'),
    curses: bouts('curse'),
  };
}

const remembered = cachePerLife<ReturnType<typeof addUp>>();

/** What a life has cost so far. Give it the life as the audience knows it. */
export function totalsOf(life: Life, today: Instant, units: TimeUnits): Totals {
  const { now } = life;
  const { secondsLaidUp, secondsAway, timesNearDeath, ...counts } = remembered(life, '', () => addUp(life));
  const days = (seconds: number, goesOn: boolean) => Math.floor((seconds + (goesOn ? today - now.at : 0)) / units.day);
  return {
    ...counts,
    daysLaidUp: days(secondsLaidUp, isLaidUp(now)),
    daysAway: days(secondsAway, isAway(now)),
    // The time that killed them was more than near.
    timesNearDeath: timesNearDeath - (now.death ? 1 : 0),
  };
}
