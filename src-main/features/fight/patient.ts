import { COUNTED_PARTS, isCounted, PARTS } from '@shared/body';
import type { Patient, PatientAffliction, PatientWound } from '@shared/protocol/patient';
import { takesTreatment } from '../../engine/dying';
import { countLeft } from '../../engine/maiming';
import { deathDueOf, hasSymptoms, isInfection, type Affliction } from '../../model/affliction';
import type { Campaign } from '../../model/campaign';
import type { Condition } from '../../model/character';
import { hpCapOf, isBleeding } from '../../model/health';
import { abilitiesOf, rollPenaltiesOf } from '../../model/penalties';
import type { Snapshot } from '../../model/snapshot';
import { ailmentsOf, layOutByKind, type Ailment } from '../../wording/ailments';
import { penaltiesText } from '../../wording/character-phrases';
import { spanIn, waitText } from '../../wording/spans';
import { figureOf } from '../replay/figure';
import { ActPreview } from './preview/act-preview';
import { rulesInPlay } from './preview/rules-in-play';

function woundOf(campaign: Campaign, snapshot: Snapshot, { wound, title, next }: Ailment<'wound'>): PatientWound {
  const { number, peril } = wound;
  const previewOf = (type: 'treat' | 'amputate') => ActPreview.ifLegal(campaign, snapshot, { type, wound: number });
  const treated = isBleeding(wound) ? previewOf('treat') : undefined;
  const death = peril ? { at: peril.due, text: `Death ${waitText(campaign, peril.due - snapshot.now)}` } : null;
  return {
    number,
    title,
    due: next?.at ?? null,
    death,
    bleeding: death && treated ? { danger: death.text, outcome: treated.forWound(wound), rolls: treated.rolls } : null,
    amputation: previewOf('amputate')?.forWound(wound) ?? null,
  };
}

function tendingOf(
  campaign: Campaign,
  snapshot: Snapshot,
  { title, dying, down }: Ailment<'dying'>,
): Patient['tending'] {
  const treated = down || takesTreatment(dying) ? ActPreview.ifLegal(campaign, snapshot, { type: 'treat' }) : undefined;
  return {
    title,
    danger: dying && `Death ${waitText(campaign, dying.due - snapshot.now)}`,
    outcome: treated?.forCharacter() ?? null,
    rolls: treated?.rolls ?? [],
  };
}

function knownText(affliction: Affliction): string {
  const { secret, nameKnown, endKnown } = affliction;
  if (secret) return 'Players know nothing of it';
  const learnt = nameKnown
    ? `know its name${endKnown ? ' and its end' : ''}`
    : endKnown
      ? 'know its end'
      : 'see only its signs';
  return hasSymptoms(affliction) ? `Players ${learnt}` : `Once it shows, players will ${learnt}`;
}

function afflictionOf({ affliction, title }: Ailment<'affliction'>): PatientAffliction | null {
  const { id, number, due, secret, nameKnown = false, endKnown = false } = affliction;
  const what = isInfection(affliction) ? 'infection' : 'affliction';
  // The players' numbers are their own, and no command takes them.
  if (id !== `${what} ${number}`) return null;
  return {
    aim: what === 'infection' ? { infection: number } : { affliction: number },
    title,
    due,
    death: deathDueOf(affliction) ?? null,
    known: knownText(affliction),
    nameKnown: nameKnown && !secret,
    endKnown,
  };
}

function lengthOf(campaign: Campaign, { now }: Snapshot, { until }: Pick<Condition, 'until'>): string {
  if (typeof until === 'number') return `${spanIn(campaign, until - now)} left`;
  return until === null ? 'for good' : { fight: 'until the fight ends', hp: 'until a hit point is regained' }[until];
}

export function patientOf(campaign: Campaign, snapshot: Snapshot): Patient {
  const { character } = snapshot;
  const { hp, sheet, questions, aid } = character;
  const rules = campaign.rules(character.rules);
  const targets = layOutByKind(ailmentsOf(character), {
    wound: (ailment) => woundOf(campaign, snapshot, ailment),
    affliction: afflictionOf,
    condition: ({ condition, title }) => ({
      name: condition.name,
      title,
      detail: [
        ...penaltiesText(condition.penalties ?? {}),
        lengthOf(campaign, snapshot, condition),
        ...(condition.secret ? ['secret'] : []),
      ].join(', '),
    }),
    consequence: null,
    loss: ({ part }) => (isCounted(part) ? null : part),
    dying: (ailment) => tendingOf(campaign, snapshot, ailment),
    adjustment: ({ adjustment, title }) => ({
      key: adjustment.key,
      score: adjustment.score,
      title: adjustment.by ? `${title}, from ${adjustment.by}` : title,
      detail: lengthOf(campaign, snapshot, adjustment),
    }),
    maiming: null,
    away: ({ away }) => away,
    unusable: null,
  });
  return {
    hp,
    cap: hpCapOf(character),
    maxHp: sheet.maxHp,
    wounds: targets.wound,
    tending: targets.dying[0] ?? null,
    afflictions: targets.affliction,
    scores: { ...abilitiesOf(character, rules, rollPenaltiesOf(character)), level: sheet.level, maxHp: sheet.maxHp },
    adjustments: targets.adjustment,
    away: targets.away[0] ?? null,
    conditions: targets.condition,
    questions: questions.map(({ key, text, wound }) => ({
      key,
      text,
      wound: targets.wound.find(({ number }) => number === wound)?.title ?? null,
      affliction: character.afflictions.find((one) => one.key === key)?.number ?? null,
    })),
    lost: targets.loss,
    parts: [...PARTS, ...COUNTED_PARTS]
      .map((part) => ({ part, left: countLeft(character, part) }))
      .filter(({ left }) => left > 0),
    figure: figureOf(character, campaign),
    aid,
    rules: rulesInPlay(rules),
  };
}
