import { attempt, invalid, Refusal } from '@shared/errors';
import { henchmenOf } from '@shared/henchmen';
import type { Instant } from '@shared/time';
import { isInPlay, type Character } from '../../model/character';
import type { Draft } from '../draft/draft';

const employerOf = ({ sheet }: Character) => sheet.employer;

/** Those in play, as they are or as they were at an earlier moment. */
export function inPlayAt(draft: Draft, at?: Instant): Readonly<Character>[] {
  const then = (one: Character) =>
    at === undefined ? one : (draft.campaign.lives.get(one.id)?.stateAt({ at }) ?? one);
  return draft.activeCharacters.map(then).filter(isInPlay);
}

interface Following {
  /** `false` leaves henchmen behind. */
  henchmen?: boolean;
  at?: Instant;
  /** Which henchmen are able to. */
  follows?: (henchman: Character) => boolean;
}

/** Some characters, and the henchmen who go with them: those in their employer's party. */
export function withHenchmen(draft: Draft, ids: readonly number[], { henchmen, at, follows }: Following): number[] {
  if (henchmen === false || !draft.activeCharacters.some(employerOf)) return [...ids];
  const everyone = inPlayAt(draft, at);
  const followers = ids.flatMap((id) => {
    const { party } = everyone.find((one) => one.id === id) ?? {};
    const company = everyone.filter((one) => one.party === party && (follows?.(one) ?? true));
    return henchmenOf(company, id, employerOf).map((one) => one.id);
  });
  return [...new Set([...ids, ...followers])];
}

/** An act's fields with the employer's name turned into their id. `henchman` is missing for a newcomer. */
export function withEmployerId<Fields extends object>(draft: Draft, fields: Fields, henchman?: number): Fields {
  const named = 'employer' in fields ? fields.employer : undefined;
  if (typeof named !== 'string' && typeof named !== 'number') return fields;
  const found = attempt(() => draft.character(named));
  if (!found.ok) throw new Refusal('not-found', found.error.message, { field: 'employer' });
  const { id, name } = found.value;
  if (id === henchman) throw invalid(`${name} cannot be their own employer.`, 'employer');
  if (henchman !== undefined && henchmenOf(draft.characters, henchman, employerOf).some((one) => one.id === id))
    throw invalid(`${name} already serves ${draft.character(henchman).name}.`, 'employer');
  return { ...fields, employer: id };
}
