import type { Audience } from '@shared/protocol/request';
import {
  CONVALESCENT,
  hasSymptoms,
  isConvalescence,
  seemingCauseOf,
  stageOf,
  UNKNOWN_AILMENT,
  type Affliction,
  type Stage,
} from './affliction';
import { cachePerLife } from './cache-per-life';
import { copyOf, type Character } from './character';
import type { CharacterEvent } from './events';
import type { Happening } from './journal';
import { Life } from './life';

/** Whether players may know of each kind of event. A new kind does not compile until it is listed. */
const KNOWN: Record<CharacterEvent['type'], boolean> = {
  enrolled: true,
  sheetChanged: true,
  retired: true,
  returned: true,
  partyChanged: true,
  struck: true,
  tableRolled: true,
  downSet: true,
  dyingChanged: true,
  dyingEnded: true,
  fightEnded: true,
  helmetLost: true,
  hpChanged: true,
  woundOpened: true,
  woundChanged: true,
  woundClosed: true,
  treated: true,
  spellCast: true,
  partLost: true,
  partRestored: true,
  aidFitted: true,
  infectionResisted: false,
  afflicted: true,
  afflictionChanged: true,
  afflictionEnded: true,
  adjusted: true,
  adjustmentEnded: true,
  conditionBegan: true,
  conditionEnded: true,
  scarred: true,
  scarEdited: true,
  scarRemoved: true,
  questionAsked: false,
  questionSettled: false,
  died: true,
  revived: true,
  activitySet: true,
  careSet: true,
  awaySet: true,
  placeSet: true,
  projectChanged: true,
  projectAbandoned: true,
  planned: true,
  planEnded: true,
  orderGiven: true,
  orderDrawnOn: true,
  orderCancelled: true,
  ruled: false,
};

/** What can be told of a stage by living through it. A terminal infection looks like a severe one. */
export function signsOf(stage: Stage, affliction: Affliction): Stage {
  const { kind, endKnown } = affliction;
  const { effect, laysUp, conditions, penalties, holdsBack, hpShare, weeklyLoss, restPace, woundPace, barsCures } =
    stage;
  const { onlyResting, forGood, seconds, save, afterCure } = stage;
  const fever = isConvalescence(stage, affliction) ? CONVALESCENT : stage.name?.replace('terminal', 'severe');
  const name = kind === 'infection' ? fever : endKnown ? stage.name : undefined;
  const signs = {
    name,
    effect,
    laysUp,
    conditions,
    penalties,
    holdsBack,
    hpShare,
    weeklyLoss,
    restPace,
    woundPace,
    barsCures,
    onlyResting,
    forGood,
  };
  return endKnown ? { ...signs, seconds, save, afterCure } : signs;
}

const boutId = (bout: number) => `bout ${bout}`;

/** An affliction as it looks from outside. It has a name and an end only if the GM has said that players know them. */
export function symptomsOf(affliction: Affliction): Affliction {
  const { bout = 0, kind, name, nameKnown, endKnown, stages, ends, due, left, curedBy, by } = affliction;
  const isNamed = kind === 'infection' || nameKnown;
  const ahead = endKnown ? stages.slice(1).map((stage) => signsOf(stage, affliction)) : [];
  return {
    id: boutId(bout),
    number: bout,
    key: String(bout),
    bout,
    ...(isNamed ? { kind, name, nameKnown, curedBy, by } : { kind: 'unknown', name: UNKNOWN_AILMENT }),
    stages: [signsOf(stageOf(affliction), affliction), ...ahead],
    ...(endKnown ? { endKnown, ends, due, left } : { ends: 'recovery', due: null, endHidden: true }),
  };
}

const boutEnded = (bout: number | undefined): CharacterEvent | undefined =>
  bout ? { type: 'afflictionEnded', affliction: boutId(bout), bout } : undefined;

/** What players see of an event, if anything. */
export function knownEvent(event: CharacterEvent): CharacterEvent | undefined {
  if (!KNOWN[event.type]) return undefined;
  switch (event.type) {
    case 'afflicted':
      return hasSymptoms(event.affliction)
        ? { type: 'afflictionChanged', affliction: symptomsOf(event.affliction), change: 'stage' }
        : undefined;
    case 'afflictionChanged': {
      const { affliction, change, hides } = event;
      if (!hasSymptoms(affliction)) return boutEnded(hides);
      const shows = change === 'stage' || change === 'revealed' || (affliction.endKnown && change !== 'toll');
      return shows ? { type: event.type, affliction: symptomsOf(affliction), change } : undefined;
    }
    case 'afflictionEnded':
      return boutEnded(event.bout);
    case 'conditionBegan':
      return event.condition.secret ? undefined : event;
    case 'conditionEnded':
      return event.secret ? undefined : event;
    case 'adjusted':
    case 'adjustmentEnded':
      return event.adjustment.secret ? undefined : event;
    case 'died':
      return event.seeming ? { type: 'died', cause: event.seeming } : event;
    default:
      return event;
  }
}

/** Whether an event that players know of holds more than they are told. */
export function tellsGmMore(event: CharacterEvent): boolean {
  if (event.type === 'afflicted') return !event.affliction.endKnown || !event.affliction.nameKnown;
  return event.type === 'afflictionChanged'
    ? seemingCauseOf(event.affliction) !== undefined
    : event.type === 'died' && event.seeming !== undefined;
}

/** False where a sentence about them would read the same to everyone. */
export const holdsSecrets = ({ afflictions, conditions, adjustments, death }: Character) =>
  afflictions.length > 0 ||
  death?.seeming !== undefined ||
  conditions.some(({ secret }) => secret) ||
  adjustments.some(({ secret }) => secret);

/** What players see of a happening. Its entry number remains for grouping by game night: never show it to them. */
export function knownHappening({ character, at, entry, place, step, dice, events }: Happening): Happening | undefined {
  const isOpen = events.every((event) => knownEvent(event) === event);
  const known = isOpen ? events : events.flatMap((event) => knownEvent(event) ?? []);
  if (known.length === 0) return undefined;
  return { character, at, entry, place, step, dice: dice?.filter(({ secret }) => !secret), events: known };
}

/** A character as an audience may know them. Build every view from this, or from `lifeKnownTo`. */
export function knownTo(audience: Audience, character: Readonly<Character>): Readonly<Character> {
  if (audience === 'gm') return character;
  const { death, afflictions, conditions, adjustments } = character;
  const known = copyOf(character);
  known.afflictions = afflictions
    .filter(hasSymptoms)
    .map(symptomsOf)
    .sort((a, b) => a.number - b.number);
  known.infectionCount = known.afflictionCount = 0;
  known.conditions = conditions.filter(({ secret }) => !secret);
  known.adjustments = adjustments.filter(({ secret }) => !secret);
  known.death = death?.seeming ? { at: death.at, cause: death.seeming } : death;
  known.questions = [];
  return known;
}

const playersLives = cachePerLife<Life>();

/** A life as an audience may know it. For players the secrets are absent, so nothing built from it can leak them. */
export function lifeKnownTo(audience: Audience, life: Life): Life {
  if (audience === 'gm') return life;
  return playersLives(life, '', () => {
    const known = new Life(life.id);
    for (const happening of life.happenings) {
      const seen = knownHappening(happening);
      if (seen) known.append(seen);
    }
    return known;
  });
}
