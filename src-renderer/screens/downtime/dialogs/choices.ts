import type { Session } from '../../../app/session.svelte';

/** No party's name is empty. */
export const NEW_PARTY = '';

/** Each party with its date, for a list to choose from. */
export const partyChoices = (session: Session) =>
  session.summary.parties.map(({ name, at }) => ({ value: name, label: `${name}, ${session.date(at)}` }));
