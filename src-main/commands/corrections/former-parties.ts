import type { Instant } from '@shared/time';
import type { Subject } from '../../engine/subject';
import type { Happening } from '../../model/journal';
import { isJoining } from '../../model/stays';
import type { Draft } from '../draft/draft';

/** A party whose name was taken by one at an earlier date. The two lived some of the same days, but not together. */
interface FormerParty {
  name: string;
  reached: Instant;
  /** The entry that gave its name away. */
  replacedIn: number;
}

export function formerPartiesOf(draft: Draft): FormerParty[] {
  const former: FormerParty[] = [];
  const foundings = draft.emitted('partyFounded').map((event) => ({ entry: draft.entry, event }));
  for (const [name, { list }] of draft.campaign.registers.parties) {
    let reached: Instant | undefined;
    for (const { entry, event } of list.concat(foundings.filter(({ event }) => event.party === name))) {
      if (reached !== undefined && event.to < reached) former.push({ name, reached, replacedIn: entry });
      reached = event.to;
    }
  }
  return former;
}

/** The one of these that a character is in, at the point to which their life has been decided again. */
export function formerPartyOf(subject: Subject, former: readonly FormerParty[]): FormerParty | undefined {
  const namesakes = former.filter(({ name }) => name === subject.state.party);
  for (let index = subject.length - 1; index >= 0 && namesakes.length > 0; index--) {
    const { act, entry, place } = subject.happeningAt(index) as Happening;
    if (isJoining(act)) return namesakes.find(({ replacedIn }) => replacedIn > (place || entry));
  }
  return undefined;
}
