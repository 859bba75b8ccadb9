import type { CommandOf } from '@shared/protocol/commands';
import { invalid, Refusal } from '@shared/errors';
import { later } from '@shared/time';
import type { DiceSource } from '../../engine/dice';
import type { Night } from '../../model/campaign-events';
import { realDateOf } from '../../model/real-time';
import type { Draft } from '../draft/draft';
import { arrive } from './places';

export const nightInPlay = (nights: readonly Night[]) =>
  nights.slice(-1).find(({ lastEntry }) => lastEntry === undefined);
export const idsOf = (draft: Draft, named: (string | number)[] | undefined) =>
  named && [...new Set(named.map((one) => draft.character(one).id))];

/** Real days are counted from the latest night, so one dated ahead by a slip would silently stop all catching up. */
export function checkPlayed(draft: Draft, realDate: string | undefined): void {
  if (realDate === undefined || realDate <= realDateOf(draft.realTime)) return;
  throw invalid(`${realDate} is still to come. Give the day on which it was played.`, 'realDate');
}

export function endNight(draft: Draft, command: CommandOf<'endNight'>, dice: DiceSource, step: number): void {
  const night = nightInPlay(draft.nights);
  if (!night) throw new Refusal('no-effect', 'No game night is being played.');
  const characters = idsOf(draft, command.characters) ?? night.characters;
  // By their parties' clocks: one who is waiting for theirs has not played up to their own date.
  const parties = draft.characters.flatMap(({ id, party }) => (characters.includes(id) ? (party ?? []) : []));
  const to = [night.party, ...parties].flatMap((party) => draft.partyClock(party) ?? []).reduce(later, night.from);
  const ended = {
    ...night,
    title: command.title ?? night.title,
    characters,
    to,
    lastEntry: draft.entry,
    recap: command.recap?.trim() || night.recap,
    place: command.place ?? night.place,
  };
  const players = command.place ? draft.characters.filter(({ id, away }) => characters.includes(id) && !away) : [];
  for (const { id } of players) arrive(draft.subject(id, dice), command.place, step);
  draft.emit({ type: 'nightRecorded', change: 'ended', night: ended });
}

export function editNight(draft: Draft, command: CommandOf<'editNight'>): void {
  const { number, title, recap, place, realDate, characters } = command;
  const night = draft.nights.find((one) => one.number === number);
  if (!night) throw new Refusal('not-found', `There has been no game night ${number}.`, { field: 'number' });
  if (realDate !== night.realDate) checkPlayed(draft, realDate);
  const edited = {
    ...night,
    title: title === undefined ? night.title : (title ?? undefined),
    recap: recap === undefined ? night.recap : recap?.trim() || undefined,
    place: place === undefined ? night.place : (place ?? undefined),
    realDate: realDate ?? night.realDate,
    characters: idsOf(draft, characters) ?? night.characters,
  };
  draft.emit({ type: 'nightRecorded', change: 'edited', night: edited });
}
