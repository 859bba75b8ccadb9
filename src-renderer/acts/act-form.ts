import { placeName, type BodyLocation, type CountedPart, type DamageType, type Part } from '@shared/body';
import type { GmAct } from '@shared/protocol/acts';
import type { CommandInput } from '@shared/protocol/commands';
import type { ProtocolError, Reply } from '@shared/errors';
import type { NamedRoll } from '@shared/protocol/patient';
import type { RosterEntry } from '@shared/protocol/ward';
import { capitalise } from '@shared/words';
import { query } from '../app/query.svelte';
import { whenMeant } from '../dates/when.svelte';
import type { Closable } from '../ui/closable';
import type { Choice } from '../ui/field';

/** A command that does something to a character, and so can be given an earlier date. */
export type ActInput = Extract<CommandInput, { type: GmAct['type'] | 'batch' }>;

export type ActProps = Closable & { character: RosterEntry };

/** A view of a character as they were at the date typed under "When", or else as they are. */
export function asThen<M extends 'patient' | 'castings'>(
  method: M,
  of: () => { character: RosterEntry; when: string },
) {
  const then = whenMeant(
    () => of().when,
    () => ({ character: of().character.id }),
  );
  return query<'patient' | 'castings'>(method, () => ({ character: of().character.id, at: then.at })) as ReturnType<
    typeof query<M>
  >;
}

/** An empty field is left out of a command. */
export const given = (text: string) => text.trim() || undefined;

/** A refusal that a form can make without asking the core. */
export const missing = (message: string, field?: string): Reply<never> => ({
  ok: false,
  error: { code: 'invalid', message, field },
});

/** A form that sends a batch is one act to the GM, who has written no list of commands. */
export const withoutStepNumber = ({ error }: { error: ProtocolError }): Reply<never> => ({
  ok: false,
  error: { ...error, message: error.message.replace(/^Command \d+: /, '') },
});

export const placeChoices = <Place extends BodyLocation | Part | CountedPart>(
  places: readonly Place[],
): Choice<Place>[] => places.map((value) => ({ value, label: capitalise(placeName(value)) }));

export const WEAPONS: Choice<DamageType>[] = [
  { value: 'cutting', label: 'Cutting' },
  { value: 'puncturing', label: 'Puncturing' },
  { value: 'crushing', label: 'Crushing' },
  { value: 'burn', label: 'Burn' },
];

export interface Modifier {
  roll?: string;
  amount?: number;
}

/** The roll that the GM chose, while it is among those on offer, or else the likeliest. */
export const rollModified = ({ roll }: Modifier, rolls: readonly NamedRoll[]) =>
  (rolls.find(({ name }) => name === roll) ?? rolls[0])?.name;

/** Without `rolls`, as while they are being fetched, the roll stands as it was chosen. */
export function modifiersOf(modifier: Modifier, rolls?: readonly NamedRoll[]) {
  const roll = rolls ? rollModified(modifier, rolls) : modifier.roll;
  return roll && modifier.amount ? { [roll]: modifier.amount } : undefined;
}
