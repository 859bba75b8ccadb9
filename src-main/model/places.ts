import type { Instant } from '@shared/time';
import type { Character } from './character';
import type { Life } from './life';

/** Whether someone goes where their party or their employer goes. */
export const isPresent = ({ death, retired, away }: Character) => !death && !retired && !away;

/** A party is where most of its members are. */
export function placeOfParty(characters: readonly Character[], party: string): string | null {
  const places = characters
    .filter((one) => one.place && one.party === party && isPresent(one))
    .map(({ place }) => place);
  const count = (place: string | null) => places.filter((other) => other === place).length;
  return [...new Set(places)].sort((a, b) => count(b) - count(a))[0] ?? null;
}

/** Where a character has been, the earliest first. */
export const placesOf = ({ happenings }: Life): { at: Instant; place: string | null }[] =>
  happenings.flatMap(({ at, events }) =>
    events.flatMap((event) => (event.type === 'placeSet' ? { at, place: event.place } : [])),
  );
