import { invalid } from '@shared/errors';
import type { DateInput } from '@shared/protocol/acts';
import type { CommandOf } from '@shared/protocol/commands';
import { after, earlier, later, type Instant } from '@shared/time';
import type { DiceSource } from '../../engine/dice';
import { perform } from '../../engine/perform';
import type { Subject } from '../../engine/subject';
import type { Character } from '../../model/character';
import { FIRST_PARTY, type Party } from '../../model/clocks';
import { sameName } from '../../model/lookup';
import { placeOfParty } from '../../model/places';
import { daysBehindWorld, realDateOf } from '../../model/real-time';
import { checkHasCome } from '../draft/checks';
import { passTimeUnlessDeadly, type DeathChoices } from '../draft/deaths';
import type { Draft } from '../draft/draft';
import { advanceTo, partyNamed } from './advance';
import { withHenchmen } from './henchmen';
import { arrive } from './places';

/** Starts a party at a date. Whatever party once had the name has nothing to do with it. */
export function found(draft: Draft, name: string, at: Instant): Party {
  if (at !== draft.partyClock(name)) draft.emit({ type: 'partyFounded', party: name, to: at });
  return { name, at };
}

/** The party that a character is to join. A new one starts at their date. */
const partyToJoin = (draft: Draft, named: string, date: Instant): Party =>
  draft.parties.find(({ name }) => sameName(name, named)) ?? found(draft, named, date);

/** The latest party's date, unless that is ahead of the world: its days away are no reason for others to wait. */
function dateOfNewParty(draft: Draft): Instant {
  const ahead = Math.max(0, -daysBehindWorld(draft, draft.today, realDateOf(draft.realTime)));
  return later(earlier(draft.start, draft.today), after(draft.today, -ahead * draft.calendar.units.day));
}

/** With no party named, a newcomer joins the first party, or the latest if that has broken up. */
export function partyForNewcomer(draft: Draft, named: string | undefined): Party {
  const { parties } = draft;
  const usual = parties.find(({ name }) => name === FIRST_PARTY) ?? parties[0];
  const name = named ?? usual?.name ?? FIRST_PARTY;
  return parties.find((party) => sameName(party.name, name)) ?? found(draft, name, dateOfNewParty(draft));
}

/** When a newcomer joins. A day with no hour is its first moment, so that all else that day can follow. */
export function enrolmentDate(draft: Draft, date: DateInput, party: Party): Instant {
  const at = draft.instant(date, 'at', party.at, 'past');
  checkHasCome(draft, at, party.at, party.name);
  return at;
}

/** The party for a back-dated move. It must have come as far as the character has, since no clock goes backwards. */
export function partyJoinedEarlier(draft: Draft, character: Character, named: string | null): string {
  const clock = draft.clockOf(character);
  // It may be a party that has since broken up.
  const spelt = named && (draft.partyNames.findLast((known) => sameName(known, named)) ?? named);
  const party = spelt === null ? undefined : partyToJoin(draft, spelt, clock);
  if (party && party.at >= clock) return party.name;
  const message = `That would take back time that ${character.name} has lived, and nobody goes backwards. Move them today.`;
  throw invalid(message, 'at');
}

/** Catching up is lived alone, between leaving one party and joining the next. One stopped short waits on the bench. */
export function join(
  draft: Draft,
  subject: Subject,
  party: Party & { place?: string | null },
  step: number,
  allowed: DeathChoices,
): void {
  if (party.at > subject.now) {
    perform(subject, { type: 'moveCharacter', party: null, inTransit: true }, { step });
    if (passTimeUnlessDeadly(draft, [subject], { to: party.at }, allowed).stoppedBefore) {
      draft.stops.push({ why: 'death', text: `They wait on the bench, and have not joined ${party.name}.` });
      return perform(subject, { type: 'moveCharacter', party: null }, { step });
    }
  }
  perform(subject, { type: 'moveCharacter', party: party.name }, { step });
  arrive(subject, party.place, step);
}

export function moveCharacter(
  draft: Draft,
  command: CommandOf<'moveCharacter'>,
  dice: DiceSource,
  step: number,
  allowed: DeathChoices,
) {
  const mover = draft.character(command.character);
  const party = command.party === null ? null : partyToJoin(draft, command.party, draft.clockOf(mover));
  if ((party?.name ?? null) === mover.party) return;
  const place = party && placeOfParty(draft.activeCharacters, party.name);
  for (const id of withHenchmen(draft, [mover.id], { henchmen: command.henchmen })) {
    const subject = draft.subject(id, dice);
    if (party) join(draft, subject, { ...party, place }, step, allowed);
    else perform(subject, { type: 'moveCharacter', party: null }, { step });
    // Nobody goes on without an employer who was stopped short.
    if (id === mover.id && subject.state.party !== (party?.name ?? null)) return;
  }
}

/** The party catches up as one, so its standing orders go on meanwhile. Merging into a new name renames it. */
export function mergeParties(
  draft: Draft,
  command: CommandOf<'mergeParties'>,
  dice: DiceSource,
  step: number,
  allowed: DeathChoices,
) {
  const party = partyNamed(draft, command.party);
  if (command.into === party.name) throw invalid(`It is already called ${party.name}.`, 'into');
  const into = (sameName(command.into, party.name) ? found : partyToJoin)(draft, command.into, party.at);
  if (!advanceTo(draft, party, into.at, dice, allowed))
    return void draft.stops.push({ why: 'death', text: `${party.name} has not yet joined ${into.name}.` });
  const place = placeOfParty(draft.activeCharacters, into.name);
  for (const { id, party: current } of draft.characters) {
    if (current === party.name) join(draft, draft.subject(id, dice), { ...into, place }, step, allowed);
  }
}
