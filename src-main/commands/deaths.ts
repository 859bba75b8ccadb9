import { formatDate } from '@shared/calendar/format';
import { Refusal, type Conflict, type ForeseenDeath } from '@shared/protocol/errors';
import { listOf } from '@shared/words';
import { ILLNESS_DEATH } from '../campaign/condition';
import type { Draft } from '../campaign/draft';
import type { Subject } from '../play/subject';
import { ofCause } from '../story/describe';

export const FOR_THE_GM = 'Something lies ahead that the GM must decide, out of the players’ sight.';

/** Neither time nor a correction kills without asking. `dead` are those whom it would. */
export function wouldDie(draft: Draft, dead: Subject[], conflicts?: Conflict[]): Refusal {
  const all = dead.flatMap(({ id, state: { name, death } }): ForeseenDeath[] =>
    death ? [{ character: id, name, ...death, secret: death.cause === ILLNESS_DEATH }] : [],
  );
  // Leave for the deaths named would also be leave for one left unnamed, so players hear of all or none.
  const deaths = draft.audience === 'gm' || !all.some(({ secret }) => secret) ? all : [];
  const told = deaths.map(
    ({ name, cause, at }) => `${name} would die${ofCause(cause)} on ${formatDate(draft.calendar, at, { time: true })}`,
  );
  return new Refusal('would-die', told.length > 0 ? `${listOf(told)}.` : FOR_THE_GM, { deaths, conflicts });
}
