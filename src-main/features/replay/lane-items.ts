import type { Stage, StageKind } from '@shared/drawings/timeline';
import { capitalise } from '@shared/words';
import { hasSymptoms, isBedridden, isInfection, stageOf } from '../../model/affliction';
import type { Character, Wound } from '../../model/character';
import { ailmentsOf, layOut, type Ailment } from '../../wording/ailments';
import { careText } from '../../wording/care';

/** From head to foot, then what is not a wound. */
export const LANE_GROUPS = [
  'head',
  'body',
  'right-arm',
  'right-hand',
  'left-arm',
  'left-hand',
  'right-leg',
  'left-leg',
  'down',
  'fever',
  'ailment',
  'conditions',
  'abilities',
  'care',
  'spells',
  'away',
  'place',
  'death',
] as const;
export type LaneGroup = (typeof LANE_GROUPS)[number];

type Bar = Pick<Stage, 'kind' | 'label'>;

/** Something that is going on, which the timeline draws as a bar. */
export interface LaneItem extends Bar {
  key: string;
  group: LaneGroup;
  /** The name of its lane, if that is not its group's. */
  lane?: string;
}

/** A wound that changes is a new object, and most steps leave most wounds as they were. */
const itemsOfWounds = new WeakMap<Wound, LaneItem>();

function ofWound(wound: Wound): LaneItem {
  const known = itemsOfWounds.get(wound);
  if (known) return known;
  const { number, location, grade, brokenBone, stump, awaitingAmputation, peril, name } = wound;
  const state = [peril?.kind, awaitingAmputation && 'must come off', stump && 'stump', brokenBone && 'broken'];
  const label = capitalise([grade, ...state].filter(Boolean).join(', ') || (name ?? 'wound'));
  const item: LaneItem = { key: `wound ${number}`, group: location, kind: grade ?? 'ungraded', label };
  itemsOfWounds.set(wound, item);
  return item;
}

function ofAffliction({ key, affliction, stage: word, mortal }: Ailment<'affliction'>): LaneItem {
  const stage = stageOf(affliction);
  const isAbed = isBedridden(affliction) || stage.laysUp;
  const kind: StageKind = !hasSymptoms(affliction) ? 'incubating' : mortal ? 'terminal' : isAbed ? 'severe' : 'mild';
  if (isInfection(affliction)) return { key, group: 'fever', kind, label: capitalise(word) };
  const signs = stage.conditions?.[0] ?? (isAbed ? 'laid up' : SUFFERERS[affliction.kind]);
  const label = [stage.name ?? (stage.forGood ? 'for good' : signs), affliction.secret && 'in secret'];
  const lane = affliction.kind === 'unknown' ? undefined : affliction.name;
  return { key, group: 'ailment', lane, kind, label: capitalise(label.filter(Boolean).join(', ')) };
}

const SUFFERERS = {
  disease: 'ill',
  infection: 'ill',
  unknown: 'ill',
  poison: 'poisoned',
  curse: 'cursed',
  injury: 'hurt',
};

const ofHindrance = (group: LaneGroup, { key, title, secret }: Ailment): LaneItem =>
  secret
    ? { key, group, kind: 'secret', label: `${title}, in secret` }
    : { key, group, kind: 'hindered', label: title };

/** Dying, lying untended and being below 0 are one stretch, which may be any of them by turns. */
function ofBeingDown({ dying, down, below }: Character): LaneItem[] {
  const label = [dying ? 'Dying' : down && 'Untended', below > 0 && `−${below} hp`].filter(Boolean).join(', ');
  return label ? [{ key: 'down', group: 'down', kind: dying ? 'dying' : 'ungraded', label }] : [];
}

export function laneItemsOf(character: Character): LaneItem[] {
  const { care, place, death } = character;
  if (death) return [{ key: 'death', group: 'death', kind: 'dead', label: 'Dead' }];
  return [
    ...ofBeingDown(character),
    ...character.wounds.map(ofWound),
    ...layOut<LaneItem>(ailmentsOf({ ...character, wounds: [] }), {
      wound: null,
      affliction: ofAffliction,
      condition: (one) =>
        one.condition.fleeting || one.condition.until === 'fight' ? null : ofHindrance('conditions', one),
      adjustment: (one) => (one.temporary ? ofHindrance('abilities', one) : null),
      away: ({ key, away }) => ({ key, group: 'away', kind: 'away', label: capitalise(away.why) }),
      dying: null,
      // These follow from another bar, or are for good and have a mark.
      consequence: null,
      unusable: null,
      loss: null,
      maiming: null,
    }),
    ...(care ? [{ key: 'care', group: 'care', kind: 'care', label: capitalise(careText(care)) } as const] : []),
    ...(place ? [{ key: 'place', group: 'place', kind: 'place', label: place } as const] : []),
  ];
}
