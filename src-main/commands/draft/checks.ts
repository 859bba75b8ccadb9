import { formatDate } from '@shared/calendar/format';
import { invalid } from '@shared/errors';
import type { Instant } from '@shared/time';
import { characterCalled } from '../../model/lookup';
import type { Draft } from './draft';

export function checkNameIsFree(draft: Draft, name: string, owner?: number): void {
  const holder = characterCalled(draft.characters, name);
  if (holder && holder.id !== owner) throw invalid(`There is already a character called ${holder.name}.`, 'name');
}

export function checkHasCome(draft: Draft, at: Instant, clock: Instant, name: string): void {
  if (at <= clock) return;
  const today = formatDate(draft.calendar, clock, { time: true });
  throw invalid(`That date has not come: for ${name} it is ${today}.`, 'at');
}
