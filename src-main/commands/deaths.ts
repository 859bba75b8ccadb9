import { formatDate } from '@shared/calendar/format';
import { Refusal, type Conflict, type ForeseenDeath } from '@shared/protocol/errors';
import { listOf } from '@shared/words';
import { ILLNESS_DEATH } from '../campaign/condition';
import type { Draft } from '../campaign/draft';
import type { Subject } from '../play/subject';

export const FOR_THE_GM = 'Something lies ahead that the GM must decide, out of the players’ sight.';

/** Neither time nor a correction kills without asking. `dead` are those whom it would. */
export function wouldDie(draft: Draft, dead: Subject[], conflicts?: Conflict[]): Refusal {
  const deaths = dead
    .flatMap(({ id, state: { name, death } }): ForeseenDeath[] =>
      death ? [{ character: id, name, ...death, secret: death.cause === ILLNESS_DEATH }] : [],
    )
    .filter(({ secret }) => !secret || draft.audience === 'gm');
  const told = deaths.map(
    ({ name, cause, at }) => `${name} would die of ${cause} on ${formatDate(draft.calendar, at, { time: true })}`,
  );
  return new Refusal('would-die', told.length > 0 ? `${listOf(told)}.` : FOR_THE_GM, { deaths, conflicts });
}
