import { placeName, type Penalties } from '@shared/body';
import type { Calendar } from '@shared/calendar/calendar';
import { formatDate } from '@shared/calendar/format';
import type { TimeUnits } from '@shared/time';
import { capitalise, signed } from '@shared/words';
import { stageOf } from '../model/affliction';
import type { Character } from '../model/character';
import { hpCapOf, isFit } from '../model/health';
import { penaltiesOf } from '../model/penalties';
import type { Snapshot } from '../model/snapshot';
import { ailmentsOf, layOut, layOutByKind, type Ailment } from './ailments';

/** "fighter 3" */
export const classAndLevelOf = ({ sheet }: Character) => `${sheet.class ?? 'level'} ${sheet.level}`;

/** What follows "dies" or "dead". The GM may have written "a falling block", "poison" or "fell off a cliff". */
export const ofCause = (cause: string) =>
  /^((an?|the|his|her|their|bleeding from) |\p{Ll}+$)/u.test(cause) ? ` of ${cause}` : ` (${cause})`;

export const penaltiesText = (penalties: Partial<Penalties>) =>
  Object.entries(penalties).flatMap(([name, value]) => {
    const amount = signed(value);
    return value
      ? [name === 'movement' ? `${amount}″ movement` : `${amount} ${name === 'allRolls' ? 'to all rolls' : name}`]
      : [];
  });

/** "no left eye", "2 left fingers missing", "blind" */
export const lackText = ({ part, name, count }: Ailment<'loss'>) =>
  part === 'sight' ? 'blind' : count ? `${name} missing` : `no ${name}`;

/** What it all comes to at the table, a few words each. `except` names conditions that are told elsewhere. */
export function effectsOf(
  { character, now }: Snapshot,
  units: TimeUnits,
  except: readonly string[] = [],
  timeLeft?: (seconds: number) => string,
): string[] {
  const timed = ({ name, next }: Ailment) => (next && timeLeft ? `${name} (${timeLeft(next.at - now)} left)` : name);
  const unlessExcepted = (ailment: Ailment<'condition' | 'consequence'>) => {
    const { condition } = ailment;
    if (except.includes(condition.name)) return null;
    return 'effect' in condition && condition.effect ? `${timed(ailment)}: ${condition.effect}` : timed(ailment);
  };
  return [
    ...layOut(ailmentsOf(character), {
      wound: null,
      dying: null,
      affliction: ({ affliction }) => stageOf(affliction).effect ?? null,
      adjustment: timed,
      maiming: ({ maiming }) => maiming.effect ?? null,
      away: timed,
      condition: unlessExcepted,
      consequence: unlessExcepted,
      // Blindness is among the conditions.
      loss: (loss) => (loss.part === 'sight' ? null : lackText(loss)),
      unusable: ({ name }) => name,
    }),
    ...penaltiesText(penaltiesOf(character, now, units)),
  ];
}

/** How a character is, in a few phrases, for exports and for the two sides of a correction. */
export function healthPhrases(character: Character, calendar: Calendar): string[] {
  const { death, hp, sheet, scars } = character;
  if (death) return [`Dead${ofCause(death.cause)}, ${formatDate(calendar, death.at)}`];
  const dated = ({ title, next }: Ailment) => (next ? `${title}, until ${formatDate(calendar, next.at)}` : title);
  const ailments = ailmentsOf(character);
  const toldByIllness = (name: string) =>
    ailments.some(({ kind, title }) => kind === 'affliction' && (name === 'ill' || title.toLowerCase().includes(name)));
  const told = layOutByKind(ailments, {
    wound: dated,
    dying: ({ title }) => title,
    affliction: dated,
    adjustment: dated,
    maiming: ({ title, maiming }) => [title, ...penaltiesText(maiming.penalties ?? {})].join(', '),
    away: dated,
    condition: ({ name }) => name,
    consequence: ({ name }) => (toldByIllness(name) ? null : name),
    loss: dated,
    unusable: null,
  });
  const cap = hpCapOf(character);
  const conditions = [...told.condition, ...told.consequence].join(', ');
  return [
    `${isFit(character) && !character.away ? 'Fit, ' : ''}${hp - character.below}/${sheet.maxHp} hp${cap < sheet.maxHp ? `, at most ${cap}` : ''}`,
    ...told.away,
    ...told.dying,
    ...told.wound,
    ...told.affliction,
    ...(conditions ? [capitalise(conditions)] : []),
    ...told.adjustment,
    ...told.loss,
    ...told.maiming,
    ...(scars.length > 0 ? [`Scars: ${scars.map(({ location }) => placeName(location)).join(', ')}`] : []),
  ];
}
