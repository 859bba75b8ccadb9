import { attempt } from '@shared/protocol/errors';
import type { Patient, PatientWound } from '@shared/protocol/fight';
import { capitalise } from '@shared/words';
import type { Campaign } from '../campaign/campaign';
import type { Condition, Wound } from '../campaign/character';
import { hpCapOf } from '../campaign/condition';
import { conditionName, illnessTitle, woundTitle } from '../story/describe';
import { penaltiesText } from '../story/condition-sentences';
import type { Sighting } from '../views/status';
import { spanIn, waitText } from '../views/ward-due';
import { Prospect } from './prospect';
import { rulesInPlay } from './rules-in-play';

function woundOf(campaign: Campaign, sighting: Sighting, wound: Wound): PatientWound {
  const { number, grade = null, healing, peril } = wound;
  const outcomeOf = (type: 'treat' | 'amputate') => {
    const tried = attempt(() => new Prospect(campaign, sighting, { type, wound: number }).forWound(wound));
    return tried.ok ? tried.value : null;
  };
  const treated = outcomeOf('treat');
  return {
    number,
    title: woundTitle(wound),
    grade,
    due: healing?.due ?? null,
    bleeding:
      peril && treated ? { danger: `Death ${waitText(campaign, peril.due - sighting.now)}`, outcome: treated } : null,
    amputation: outcomeOf('amputate'),
  };
}

function lengthOf(campaign: Campaign, { now }: Sighting, { until }: Condition): string {
  if (typeof until === 'number') return `${spanIn(campaign, until - now)} left`;
  return until === null ? 'for good' : { fight: 'until the fight ends', hp: 'until a hit point is regained' }[until];
}

export function patientOf(campaign: Campaign, sighting: Sighting): Patient {
  const { character, now } = sighting;
  const { hp, sheet, wounds, infections, conditions, questions, lost, aid } = character;
  return {
    at: now,
    hp,
    cap: hpCapOf(character),
    maxHp: sheet.maxHp,
    wounds: wounds.map((wound) => woundOf(campaign, sighting, wound)),
    illnesses: infections
      .filter(({ severity }) => severity !== null)
      .map((infection) => ({ number: infection.number, title: illnessTitle(infection), due: infection.due })),
    conditions: conditions.map((condition) => ({
      name: condition.name,
      title: capitalise(conditionName(condition.name)),
      detail: [...penaltiesText(condition.penalties ?? {}), lengthOf(campaign, sighting, condition)].join(', '),
    })),
    questions: questions.map(({ key, text, wound: number }) => {
      const wound = wounds.find((open) => open.number === number);
      return { key, text, wound: wound ? woundTitle(wound) : null };
    }),
    lost: [...lost],
    aid,
    rules: rulesInPlay(campaign.rules(character.rules)),
  };
}
