import { placeName, type BodyLocation, type DamageType } from '@shared/body';
import type { Calendar } from '@shared/calendar/calendar';
import { formatDate } from '@shared/calendar/format';
import { lettersOf } from '@shared/spelling';
import { capitalise } from '@shared/words';
import type { Character, Infection, Wound } from '../campaign/character';
import { conditionsOf, hpCapOf, isFit } from '../campaign/condition';
import { own } from '../rules/rulebook';

const INJURIES: Record<DamageType, string> = { cutting: 'cut', puncturing: 'stab', crushing: 'blow', burn: 'burn' };
const BONES: Partial<Record<BodyLocation, string>> = { body: 'ribs', head: 'skull' };

export const boneName = (location: BodyLocation) => BONES[location] ?? placeName(location);

/** "broken left leg", "cut to the head": it reads after a possessive, and as a title. */
export function woundName({
  name,
  location,
  damageType,
  grade,
  stump,
  awaitingAmputation,
  brokenBone,
  brokeBone,
}: Wound): string {
  const place = placeName(location);
  if (name) return location === 'body' || name.toLowerCase().includes(place) ? name : `${name} (${place})`;
  if (stump) return `stump of the ${place}`;
  if (awaitingAmputation) return `crushed ${place}`;
  if (brokenBone || (location === 'head' && damageType === 'crushing' && grade === 'critical'))
    return `broken ${boneName(location)}`;
  if (brokeBone) return `mending ${boneName(location)}`;
  return `${damageType ? INJURIES[damageType] : 'wound'} to the ${place}`;
}

/** "Broken left leg, Serious" */
export const woundTitle = (wound: Wound) =>
  capitalise(woundName(wound)) + (wound.grade ? `, ${capitalise(wound.grade)}` : '');

/** Without a severity, which players never have, it tells only what shows. */
export function illnessTitle({ stage, severity }: Infection): string {
  if (stage === 'incubating') return `${capitalise(severity ?? 'hidden')} infection, incubating`;
  if (!severity) return stage === 'mild' ? 'Feverish' : 'Bedridden with fever';
  return stage === severity ? `${capitalise(severity)} infection` : 'Convalescent';
}

/** The conditions that the rules know, each as it reads after "is". Any other is in the GM's own words. */
export const CONDITION_WORDS: Record<string, string> = {
  'knocked-down': 'knocked down',
  stunned: 'stunned',
  disarmed: 'disarmed',
  unconscious: 'unconscious',
  blinded: 'blinded',
  bleeding: 'bleeding',
  dying: 'dying',
  incapacitated: 'incapacitated',
  crawling: 'crawling',
  'awaiting-amputation': 'awaiting amputation',
  ill: 'ill',
  bedridden: 'bedridden',
  'out-of-fight': 'out of the fight',
  berserk: 'berserk',
};

export const conditionName = (name: string) => own(CONDITION_WORDS, name) ?? name;

/** The rules' name for a condition that the GM has typed: "Knocked Down" is `knocked-down`. */
export const conditionCalled = (typed: string) =>
  Object.keys(CONDITION_WORDS).find((name) => lettersOf(conditionName(name)) === lettersOf(typed)) ?? typed;

/** What follows "dies" or "dead". The GM may have written "a falling block", "poison" or "fell off a cliff". */
export const ofCause = (cause: string) =>
  /^((an?|the|his|her|their|bleeding from) |\p{Ll}+$)/u.test(cause) ? ` of ${cause}` : ` (${cause})`;

/** How a character is, in a few phrases. */
export function troublesOf(character: Character, calendar: Calendar): string[] {
  const { death, hp, sheet, wounds, infections, lost, scars } = character;
  const until = (due: Infection['due'] | undefined) =>
    due === null || due === undefined ? '' : `, until ${formatDate(calendar, due)}`;
  if (death) return [`Dead${ofCause(death.cause)}, ${formatDate(calendar, death.at)}`];
  const cap = hpCapOf(character);
  const conditions = conditionsOf(character).map(conditionName).join(', ');
  return [
    `${isFit(character) ? 'Fit, ' : ''}${hp}/${sheet.maxHp} hp${cap < sheet.maxHp ? `, at most ${cap}` : ''}`,
    ...wounds.map((wound) => woundTitle(wound) + until(wound.healing?.due)),
    ...infections.map((infection) => illnessTitle(infection) + until(infection.due)),
    ...(conditions ? [capitalise(conditions)] : []),
    ...lost.map((part) => `Has lost ${part === 'sight' ? 'their' : 'the'} ${placeName(part)}`),
    ...(scars.length > 0 ? [`Scars: ${scars.map(({ location }) => placeName(location)).join(', ')}`] : []),
  ];
}
