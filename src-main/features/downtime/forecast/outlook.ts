import { attempt } from '@shared/errors';
import { isAbility } from '@shared/body';
import { altered, type CalendarAndRules } from '../../../engine/stand-in';
import { isInfection, type Affliction } from '../../../model/affliction';
import type { Character } from '../../../model/character';
import type { Snapshot } from '../../../model/snapshot';
import { mostLikely, type Chances } from './chances';
import { anyDie, awaitsEffects, diceThatBar, everyFate } from './every-fate';
import { ableAt, canPlay, daysOf, fitAt, type Fate } from './fates';
import { fitDays, haltsRest } from './fit-days';
import { NEEDS_REST, obstacleOf, type Goal } from './obstacles';
import { runTrials } from './trials';

/** The days on which something may come about, or why there are none to give. Their chances fall short of 1 if it may never. */
export type DayChances = { days: Chances; estimated: boolean } | { days?: undefined; obstacle: string };

export interface Outlook {
  /** The first day that they can play. */
  able: DayChances;
  /** The day from which they are fit and stay so. */
  fit: DayChances;
  /** Enough of their futures to tell the chance that they can play at any moment. */
  fates: Fate[];
  estimated: boolean;
}

function chancesFrom(campaign: CalendarAndRules, fates: Fate[], goal: Goal, estimated: boolean): DayChances {
  const days = daysOf(campaign, fates, goal === 'able' ? ableAt : fitAt);
  if (days.size === 0) return { obstacle: obstacleOf(mostLikely(fates) as Fate, goal) ?? NEEDS_REST[goal] };
  const isSoAlready = goal === 'able' && fates.every(({ states }) => canPlay(states[0]));
  return { days, estimated: estimated && !isSoAlready };
}

export const outlookOfTrials = (campaign: CalendarAndRules, fates: Fate[]): Outlook => ({
  able: chancesFrom(campaign, fates, 'able', true),
  fit: chancesFrom(campaign, fates, 'fit', true),
  fates,
  estimated: true,
});

/** Whether `fitDays` models all that they go through: wounds that run their course, and hit points at a steady rate. */
function healsPlainly(campaign: CalendarAndRules, start: Character, fates: readonly Fate[]): boolean {
  const { allAfterDays, unbroken } = campaign.rules(start.rules).recovery;
  const isSteady = (affliction: Affliction) =>
    affliction.stages.every(
      ({ restPace = 1, hpShare = 1, holdsBack }) =>
        (restPace === 1 || haltsRest(affliction)) &&
        !holdsBack &&
        (hpShare === 1 || !unbroken || isInfection(affliction)),
    );
  const isPlain = (character: Character) =>
    !awaitsEffects(character) &&
    !character.death &&
    character.below === 0 &&
    character.woundCount === start.woundCount &&
    character.afflictionCount === start.afflictionCount &&
    character.sheet.maxHp === start.sheet.maxHp &&
    character.adjustments.every(({ score }) => isAbility(score)) &&
    character.afflictions.every(isSteady);
  return allAfterDays === undefined && fates.every(({ states }) => states.every(({ character }) => isPlain(character)));
}

/** With no spell cast. It is exact unless the dice can fall in too many ways. */
export function outlookOf(campaign: CalendarAndRules, given: Snapshot): Outlook {
  const snapshot = altered(given, { orders: [] });
  const { character } = snapshot;
  const trials = () => runTrials(campaign, [snapshot]).get(character.id) as Fate[];
  const counted = everyFate(campaign, snapshot, diceThatBar(campaign, snapshot));
  const fates = counted ?? trials();

  const fitChances = (): DayChances => {
    if (fates.every((fate) => obstacleOf(fate, 'fit'))) return chancesFrom(campaign, fates, 'fit', !counted);
    const summed = healsPlainly(campaign, character, fates) ? attempt(() => fitDays(campaign, snapshot)) : undefined;
    if (summed?.ok && summed.value) return { days: summed.value, estimated: false };
    const all = counted && everyFate(campaign, snapshot, anyDie);
    return chancesFrom(campaign, all ?? trials(), 'fit', !all);
  };
  return { able: chancesFrom(campaign, fates, 'able', !counted), fit: fitChances(), fates, estimated: !counted };
}
