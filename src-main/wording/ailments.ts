import { isCounted, placeName, SCORE_NAMES, type CountedPart, type Grade, type Limb, type Part } from '@shared/body';
import type { Instant } from '@shared/time';
import { capitalise, plural, possessive } from '@shared/words';
import {
  nextChangeOfAffliction,
  nextChangeOfCondition,
  nextChangeOfWound,
  type AfflictionTurn,
  type WoundStage,
} from '../engine/next-change';
import { hasSymptoms, isBedridden, isConvalescence, isInfection, stageOf, type Affliction } from '../model/affliction';
import type { Adjustment, Away, Character, Condition, Down, Dying, Maiming, Wound } from '../model/character';
import { conditionName } from '../rules/standard-conditions';
import { conditionsOf, isBleeding, isFit, unusableOf, type Health } from '../model/health';
import { boneName, woundName } from '../model/names';
import { conditionEndText } from './condition-phrases';
import { agree } from './scene';

// The one list of what ails someone. Every view of a character chooses from it and lays it out.

/** Each kind of ailment, with what only that kind has. Add one here, and every `Layout` must say what to do with it. */
interface Kinds {
  wound: { wound: Wound; bleeding: boolean };
  /** Down with a table still to roll, or on a death clock that is no one wound's. */
  dying: { dying: Dying | null; down: Down | null };
  /** `stage` is a word or two: "incubating", "severe", for players "ill", or else its name. */
  affliction: { affliction: Affliction; stage: string };
  /** An ability, levels or maximum hit points, lost or gained. */
  adjustment: { adjustment: Adjustment };
  /** What a scar, or a wound that will leave one, does for good. */
  maiming: { maiming: Maiming };
  away: { away: Away };
  condition: { condition: Condition };
  /** A condition that follows from another ailment and goes with it: `crawling`, `bleeding`. */
  consequence: { condition: Pick<Condition, 'name'> };
  loss: { part: Part | CountedPart; count?: number };
  /** A limb that a wound has put out of use. */
  unusable: { limb: Limb };
}

interface NextChangeTold {
  at: Instant;
  becomes: WoundStage | AfflictionTurn | 'over';
  /** "Ann’s left leg knits". Missing where it is not worth announcing, or is a death, which has its own clock. */
  announce?: (name: string) => string;
  /** Players cannot foresee it. */
  secret?: boolean;
}

interface Common {
  /** Tells it from the character's other ailments, through all its stages. */
  key: string;
  /** Without its stage, to read within a sentence: "broken left leg". */
  name: string;
  /** With its stage, to stand alone: "Broken left leg, Serious". */
  title: string;
  /** The end of its present stage. The clocks of the dead stopped when they died. */
  next: NextChangeTold | null;
  grade?: Grade;
  /** Left alone, it kills. */
  mortal?: boolean;
  /** Players do not know that it is there. */
  secret?: boolean;
  /** It will pass or be treated, unlike what a character simply lives with. */
  temporary?: boolean;
}

type Kind = keyof Kinds;
export type Ailment<Of extends Kind = Kind> = { [One in Of]: { kind: One } & Common & Kinds[One] }[Of];

export const woundTitle = (wound: Wound) =>
  capitalise(woundName(wound)) + (wound.grade ? `, ${capitalise(wound.grade)}` : '');

/** Without a severity, which players never have, an infection tells only what shows. */
export function afflictionTitle(affliction: Affliction): string {
  const { name, severity } = affliction;
  const stage = stageOf(affliction);
  if (!isInfection(affliction))
    return capitalise(name) + (stage.name ? `, ${stage.name}` : stage.forGood ? ', for good' : '');
  if (stage.hidden) return `${capitalise(severity ?? 'hidden')} infection, incubating`;
  if (isConvalescence(stage, affliction)) return 'Convalescent';
  if (!severity) return isBedridden(affliction) ? 'Bedridden with fever' : 'Feverish';
  return `${capitalise(severity)} infection`;
}

function woundChangeText(wound: Wound, becomes: WoundStage | 'over'): string {
  const said = (subject: string, verb: string) => agree(subject, `${verb}s`, verb);
  const { grade, brokenBone } = becomes === 'over' ? {} : becomes;
  if (wound.brokenBone && !brokenBone) return said(boneName(wound.location), 'knit');
  return grade ? `${said(woundName(wound), 'ease')} to ${capitalise(grade)}` : said(woundName(wound), 'heal');
}

function ofWound(wound: Wound, { death }: Health): Ailment<'wound'> {
  const next = nextChangeOfWound(wound);
  return {
    kind: 'wound',
    key: `wound ${wound.number}`,
    name: woundName(wound),
    title: woundTitle(wound),
    next: next && { ...next, announce: (name) => `${possessive(name)} ${woundChangeText(wound, next.becomes)}` },
    grade: wound.grade,
    mortal: wound.peril !== undefined,
    temporary: true,
    wound,
    bleeding: isBleeding(wound) && !death,
  };
}

/** "Ann’s grave rot", or "Ann’s ailment" if it has no name for this reader. */
export const theirAffliction = (who: string, { kind, name }: Affliction) =>
  `${possessive(who)} ${kind === 'unknown' ? 'ailment' : name}`;

function afflictionChangeText(affliction: Affliction, becomes: AfflictionTurn | 'over', who: string): string {
  if (isInfection(affliction))
    return hasSymptoms(affliction)
      ? `${possessive(who)} ${becomes === 'over' ? 'illness ends' : 'fever breaks'}`
      : `${who} falls ill`;
  const what = theirAffliction(who, affliction);
  if (typeof becomes === 'object') return `${what} ${stageOf(affliction).hidden ? 'shows' : 'moves on'}`;
  return `${what} ${{ over: 'ends', save: 'calls for a save', permanent: 'becomes permanent', ask: 'comes to a head', death: 'kills' }[becomes]}`;
}

function ofAffliction(affliction: Affliction): Ailment<'affliction'> {
  const { id, severity, endKnown, ends } = affliction;
  const stage = stageOf(affliction);
  const next = nextChangeOfAffliction(affliction);
  const title = afflictionTitle(affliction);
  const name = !isInfection(affliction) ? affliction.name : severity ? `${severity} infection` : title.toLowerCase();
  const feverStage = severity ? stage.name : isBedridden(affliction) ? 'bedridden' : 'ill';
  const announce =
    next && next.becomes !== 'death' ? (who: string) => afflictionChangeText(affliction, next.becomes, who) : undefined;
  return {
    kind: 'affliction',
    key: id,
    name,
    title,
    next: next && { ...next, announce, secret: !(endKnown && hasSymptoms(affliction)) },
    mortal: ends === 'death',
    secret: !hasSymptoms(affliction),
    temporary: !stage.forGood,
    affliction,
    stage: (isInfection(affliction) ? feverStage : undefined) ?? name,
  };
}

/** For what has no stages. */
const named = (key: string, name: string) => ({ key, name, title: capitalise(name), next: null });

function ofCondition(id: string, { conditions }: Health): Ailment<'condition' | 'consequence'> {
  const words = named(`condition ${id}`, conditionName(id));
  const condition = conditions.find(({ name }) => name === id);
  if (!condition) return { kind: 'consequence', ...words, condition: { name: id } };
  const next = nextChangeOfCondition(condition);
  const announce = (name: string) => conditionEndText(name, id);
  return {
    kind: 'condition',
    ...words,
    next: next && { ...next, announce: condition.fleeting ? undefined : announce, secret: condition.secret },
    temporary: condition.until !== null,
    secret: condition.secret,
    condition,
  };
}

function ofDying({ dying, down, death }: Health): Ailment<'dying'>[] {
  if (death ?? !(dying ?? down)) return [];
  const fatal = dying?.fatalWounds ? `, with ${plural(dying.fatalWounds, 'fatal wound')}` : '';
  const words = named('dying', dying ? `dying${fatal}` : 'down, and not yet tended');
  const announce = (name: string) => `${name} has lain untended too long`;
  const next = dying
    ? { at: dying.due, becomes: 'death' as const }
    : down?.due
      ? { at: down.due, becomes: 'save' as const, announce }
      : null;
  return [{ kind: 'dying', ...words, next, mortal: true, temporary: true, dying, down }];
}

/** "2 Strength", "1 level" */
export const adjustmentSize = ({ score, amount }: Pick<Adjustment, 'score' | 'amount'>) =>
  score === 'level' ? plural(Math.abs(amount), 'level') : `${Math.abs(amount)} ${SCORE_NAMES[score]}`;

/** "−2 Strength" */
export const adjustmentText = (adjustment: Pick<Adjustment, 'score' | 'amount'>) =>
  `${adjustment.amount < 0 ? '−' : '+'}${adjustmentSize(adjustment)}`;

function ofAdjustment(adjustment: Adjustment): Ailment<'adjustment'> {
  const { key, until, secret, score } = adjustment;
  const announce = (name: string) => `${possessive(name)} ${SCORE_NAMES[score]} is as it was`;
  const next = until === null ? null : { at: until, becomes: 'over' as const, announce, secret };
  return {
    kind: 'adjustment',
    ...named(`adjustment ${key}`, adjustmentText(adjustment)),
    next,
    secret,
    temporary: until !== null,
    adjustment,
  };
}

/** A wound's lasting effect counts from the blow, and passes to its scar under the same key. */
function maimingsOf({ wounds, scars }: Health): Ailment<'maiming'>[] {
  const fresh = wounds.flatMap(({ number, leaves, scarred }) =>
    leaves && !scarred ? [{ id: `wound-${number}`, ...leaves }] : [],
  );
  return [...scars.filter(({ effect, penalties }) => effect ?? penalties), ...fresh].flatMap(
    ({ id, name, effect, penalties }) => {
      const words = effect ?? (penalties && (name ?? 'an old injury'));
      return words ? [{ kind: 'maiming', ...named(`maiming ${id}`, words), maiming: { name, effect, penalties } }] : [];
    },
  );
}

function ofAway(away: Away): Ailment<'away'> {
  const next =
    away.until === null
      ? null
      : { at: away.until, becomes: 'over' as const, announce: (name: string) => `${name} is back` };
  return { kind: 'away', ...named('away', `away: ${away.why}`), next, temporary: true, away };
}

/** "left eye", "2 left fingers", "1 tooth" */
export function partText(part: Part | CountedPart, count = 1): string {
  if (!isCounted(part)) return placeName(part);
  return `${count} ${count === 1 ? placeName(part).replace('teeth', 'tooth').replace(/s$/, '') : placeName(part)}`;
}

/** "the left eye", "their sight", "2 left fingers" */
export const lossText = (part: Part | CountedPart, count?: number) =>
  `${count ? '' : part === 'sight' ? 'their ' : 'the '}${partText(part, count)}`;

const ofLoss = (part: Part | CountedPart, count?: number): Ailment<'loss'> => ({
  kind: 'loss',
  ...named(`loss ${part}`, partText(part, count)),
  title: `Has lost ${lossText(part, count)}`,
  part,
  count,
});

const ofUnusable = (limb: Limb): Ailment<'unusable'> => ({
  kind: 'unusable',
  ...named(`unusable ${limb}`, `${placeName(limb)} unusable`),
  limb,
});

/**
 * All that ails a character, kind by kind. Give it them as the audience knows them (`knownTo`, or a `Snapshot`).
 * The dead keep their wounds, afflictions and losses, and have no conditions.
 */
export const ailmentsOf = (health: Health): Ailment[] => [
  ...ofDying(health),
  ...health.wounds.map((wound) => ofWound(wound, health)),
  ...health.afflictions.map(ofAffliction),
  ...conditionsOf(health).map((id) => ofCondition(id, health)),
  ...health.adjustments.map(ofAdjustment),
  ...health.lost.map((part) => ofLoss(part)),
  ...Object.entries(health.missing).map(([part, count]) => ofLoss(part as CountedPart, count)),
  ...maimingsOf(health),
  ...unusableOf(health)
    .filter((limb) => !health.lost.includes(limb))
    .map(ofUnusable),
  ...(health.away && !health.death ? [ofAway(health.away)] : []),
];

/** Worth a GM's eye: unfit, sickening unawares, or under a condition that will pass. */
export const needsWatching = (character: Character) =>
  !isFit(character) || ailmentsOf(character).some(({ temporary }) => temporary);

/** How a view shows each kind of ailment. Null, for the kind or for one ailment, leaves it out. */
export type Layout<Shown> = { [Of in Kind]: ((ailment: Ailment<Of>) => Shown | null) | null };

const shownBy = <Shown, Of extends Kind>(layout: Layout<Shown>, ailment: Ailment<Of>) =>
  layout[ailment.kind]?.(ailment) ?? null;

/** The ailments that a layout shows, in the order of the list. */
export const layOut = <Shown>(ailments: readonly Ailment[], layout: Layout<Shown>): Shown[] =>
  ailments.map((ailment) => shownBy(layout, ailment)).filter((shown) => shown !== null);

type Sections<Given extends Layout<unknown>> = {
  [Of in Kind]: Given[Of] extends (ailment: never) => infer Shown ? NonNullable<Shown>[] : [];
};

/** The same, for a view that keeps each kind apart in a shape of its own. */
export function layOutByKind<Given extends Layout<unknown>>(ailments: readonly Ailment[], layout: Given) {
  const sections: Record<string, unknown[]> = {};
  for (const kind in layout) sections[kind] = [];
  for (const ailment of ailments) {
    const shown = shownBy<unknown, Kind>(layout, ailment);
    if (shown !== null) sections[ailment.kind]?.push(shown);
  }
  return sections as Sections<Given>;
}
