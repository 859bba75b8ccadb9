import type { RosterEntry } from '@shared/protocol/ward';
import type { Session } from '../../../app/session.svelte';

export const inPlay = ({ alive, retired }: RosterEntry) => alive && !retired;

/** No party's name is empty. */
export const NEW_PARTY = '';

/** Each party with its date, for a list to choose from. */
export const partyChoices = (session: Session) =>
  session.summary.parties.map(({ name, at }) => ({ value: name, label: `${name}, ${session.date(at)}` }));
