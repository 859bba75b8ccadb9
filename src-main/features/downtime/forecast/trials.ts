import { CommandDice } from '../../../engine/dice';
import { bandagedStandIn, type CalendarAndRules } from '../../../engine/stand-in';
import { stageOf } from '../../../model/affliction';
import { isFit } from '../../../model/health';
import type { Snapshot } from '../../../model/snapshot';
import { playOut, type Fate } from './fates';
import { UNHURRIED } from './give-way';

// Standing orders make one character's dice depend on another's, in too many ways to count. So they are estimated.

export const TRIALS = 40;

export const needsTime = ({ character }: Snapshot) =>
  !isFit(character) ||
  character.afflictions.some((affliction) => !stageOf(affliction).forGood || affliction.due !== null);

function playTrial(campaign: CalendarAndRules, company: readonly Snapshot[], trial: number): Fate[] {
  const dice = new CommandDice({ seed: `trial\n${trial}`, secretsAsked: false }, {});
  return playOut(company.map((one) => bandagedStandIn(campaign, one, dice))).map((fate) => ({
    ...fate,
    chance: 1 / TRIALS,
  }));
}

const COMPANIES_KEPT = 16;
const remembered = new WeakMap<CalendarAndRules, Map<string, Fate[][]>>();

/** The trials played so far for a company in exactly this state. */
function playedFor(campaign: CalendarAndRules, company: readonly Snapshot[]): Fate[][] {
  const known = remembered.get(campaign) ?? new Map<string, Fate[][]>();
  const key = JSON.stringify(company);
  const played = known.get(key) ?? [];
  known.delete(key);
  remembered.set(campaign, new Map([...known].slice(1 - COMPANIES_KEPT)).set(key, played));
  return played;
}

/**
 * Plays a company's future many times, and gives the fates of those who are hurt or cast, by id and in the order of
 * the trials. The dice of each trial are fixed, so two runs differ only by what was changed.
 */
export function runTrials(
  campaign: CalendarAndRules,
  company: readonly Snapshot[],
  giveWay = UNHURRIED,
): Map<number, Fate[]> {
  const involved = company.filter((one) => needsTime(one) || one.character.orders.length > 0);
  const played = playedFor(campaign, involved);
  while (played.length < TRIALS) {
    played.push(playTrial(campaign, involved, played.length));
    giveWay();
  }
  return new Map(involved.map(({ character }, index) => [character.id, played.flatMap((trial) => trial[index] ?? [])]));
}
