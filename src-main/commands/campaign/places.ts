import { invalid } from '@shared/errors';
import type { CommandOf } from '@shared/protocol/commands';
import type { Instant } from '@shared/time';
import { perform } from '../../engine/perform';
import type { Subject } from '../../engine/subject';
import { isInPlay, type Character } from '../../model/character';
import { isPresent, placeOfParty, placesOf } from '../../model/places';
import type { Draft } from '../draft/draft';
import { partyNamed } from './advance';
import { inPlayAt, withHenchmen } from './henchmen';

/** Puts one of the living in a place that comes with a move or a game night, if there is any. */
export function arrive(subject: Subject, place: string | null | undefined, step: number): void {
  const { death, retired, place: present } = subject.state;
  if (place && place !== present && !death && !retired) perform(subject, { type: 'setPlace', place }, { step });
}

/** Where a newcomer to a party is put: with their employer, if that is in it. */
export function placeOnJoining(everyone: readonly Character[], party: string, employer?: number): string | null {
  const master = everyone.find(({ id }) => id === employer);
  return master?.party === party ? master.place : placeOfParty(everyone, party);
}

/** Where one who joins a party in the past is taken: to its place then, and to each that it has gone to `before` a moment. */
export function placesFollowed(draft: Draft, party: string, from: Instant, before: number, employer?: number) {
  const moves = draft.activeCharacters.flatMap(({ id }) => {
    const life = draft.campaign.lives.get(id);
    return life ? placesOf(life).flatMap(({ at }) => (at > from && at < before ? at : [])) : [];
  });
  const followed: { at: Instant; place: string }[] = [];
  for (const at of new Set([from, ...moves.sort((a, b) => a - b)])) {
    const place = placeOnJoining(inPlayAt(draft, at), party, employer);
    if (place && place !== followed.at(-1)?.place) followed.push({ at, place });
  }
  return followed;
}

/** The same for a back-dated move. They follow until something that was entered for them says otherwise. */
export function placesAfterMove(draft: Draft, id: number, party: string, from: Instant) {
  const life = draft.campaign.lives.get(id);
  if (life?.stateAt({ at: from }).party === party) return [];
  const parting = life?.happenings.find(
    ({ at, act }) => at > from && act && ['setPlace', 'moveCharacter', 'setAway'].includes(act.type),
  );
  const before = Math.min(parting?.at ?? Infinity, draft.clockOf(draft.character(id)) + 1);
  return placesFollowed(draft, party, from, before).filter(({ at }) => {
    const then = life?.stateAt({ at });
    return !then || (at === from ? isInPlay(then) : isPresent(then));
  });
}

/** Whom a `setPlace` moves, now or `at` an earlier moment. Those who are there already stay as they are. */
export function travellersIn(draft: Draft, command: CommandOf<'setPlace'>, at?: Instant): number[] {
  const { character, party, place, henchmen } = command;
  const everyone = inPlayAt(draft, at);
  const isElsewhere = (id: number) => everyone.find((one) => one.id === id)?.place !== place;
  if (character !== undefined && party === undefined)
    return withHenchmen(draft, [draft.character(character).id], { henchmen, at, follows: isPresent }).filter(
      isElsewhere,
    );
  if (party === undefined || character !== undefined)
    throw invalid('Give `character` or `party`, and not both.', 'character');
  const { name } = partyNamed(draft, party);
  return everyone.flatMap((one) => (one.party === name && isPresent(one) && one.place !== place ? one.id : []));
}
