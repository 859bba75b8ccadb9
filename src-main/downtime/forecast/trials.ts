import { instant } from '@shared/time';
import { isFit } from '../../campaign/condition';
import { CommandDice } from '../../play/dice';
import { passTime } from '../../play/schedule';
import type { Sighting } from '../../views/status';
import { imagineBandaged, type Setting } from '../imagine';
import { addChance, type Chances } from './chances';

// Standing orders tie one character's dice to another's, past counting. So their effect is estimated.

export const TRIALS = 40;

/** When one character was fit for good in each trial: `Infinity` for never. */
export interface Trials {
  fitAt: number[];
  deaths: number;
}

export const needsTime = ({ character }: Sighting) => !isFit(character) || character.infections.length > 0;

/** Plays a company's future many times. The dice of each trial are fixed, so two runs differ only by what was changed. */
export function runTrials(setting: Setting, company: readonly Sighting[]): Map<number, Trials> {
  const results = new Map<number, Trials>();
  const involved = company.filter((one) => needsTime(one) || one.character.orders.length > 0);
  for (let trial = 0; trial < TRIALS; trial++) {
    const dice = new CommandDice({ seed: `trial\n${trial}`, secretsAsked: false }, {});
    const watched = involved.map((one) => ({ subject: imagineBandaged(setting, one, dice), fitAt: Infinity }));
    const watch = () => {
      for (const one of watched) one.fitAt = isFit(one.subject.state) ? Math.min(one.fitAt, one.subject.now) : Infinity;
      return false;
    };
    watch();
    passTime(
      watched.map(({ subject }) => subject),
      { until: watch },
    );
    for (const { subject, fitAt } of watched) {
      const result = results.get(subject.id) ?? { fitAt: [], deaths: 0 };
      result.fitAt.push(fitAt);
      if (subject.state.death) result.deaths++;
      results.set(subject.id, result);
    }
  }
  return results;
}

/** The share of trials in which the last of these was fit on each day. Undefined if in any that never came. */
export function daysOfTrials({ calendar }: Setting, all: readonly Trials[]): Chances | undefined {
  const last = Array.from({ length: TRIALS }, (_, trial) => Math.max(...all.map(({ fitAt }) => fitAt[trial] ?? 0)));
  if (last.includes(Infinity)) return undefined;
  const days: Chances = new Map();
  for (const at of last.sort((a, b) => a - b)) addChance(days, calendar.midnight(instant(at)), 1 / TRIALS);
  return days;
}
