import { Refusal } from '@shared/errors';
import { startsNightInPast, strikable } from '../../model/campaign';
import { placeOf, type Entry, type Happening } from '../../model/journal';
import { isJoining, isTransit, stayBefore, rankOf, type Stay } from '../../model/stays';
import type { Draft } from '../draft/draft';
import type { Revision } from './rewind';
import { standsInTheWay } from './movements';

// What striking out or editing an entry means for the parties: their clocks and their names.

const spansIn = (entry: Entry) => strikable(entry).filter((event) => event.type === 'timePassed');

/** Striking out a party's last advance turns its clock back, and its members' time is decided again. */
export function clocksTurnedBack(draft: Draft, entry: Entry): Revision[] {
  const spans = spansIn(entry);
  if (spans.length === 0) return [];
  const { parties } = draft.campaign.registers;
  const passed = new Set<string | null | undefined>(spans.map(({ party }) => party));
  const stays = draft.stays();
  const all = [...stays.values()].flat();

  if (spans.some(({ party }) => parties.get(party)?.after(entry.n))) {
    const why = 'More time has passed since, so those days must stand.';
    if (entry.type === 'advance' || entry.type === 'catchUp')
      throw new Refusal('no-effect', `${why} Only a party’s last advance can be struck out.`, { field: 'entry' });
    const remedy = entry.type === 'batch' ? 'Strike out its other commands one by one.' : 'Split the party today.';
    throw standsInTheWay(draft, why, remedy);
  }
  const foundedSince = new Set<string | null>();
  for (const [name, { list }] of parties)
    if (list.some((one) => one.entry > entry.n && one.event.type === 'partyFounded')) foundedSince.add(name);
  const tookItsDate = all.find(({ party, joining, previous, next }) => {
    if (joining.entry === entry.n) return false;
    if (placeOf(joining) < entry.n) return (!next || placeOf(next.joining) >= entry.n) && foundedSince.has(party);
    return passed.has(party) || passed.has(previous?.party) || (!previous && foundedSince.has(party));
  });
  if (tookItsDate) {
    const { entry: n, character } = tookItsDate.joining;
    const { name } = draft.character(character);
    if (placeOf(tookItsDate.joining) < entry.n)
      throw standsInTheWay(draft, `A correction has since given those days to ${name}.`, 'Undo that first.');
    const why = `${name} has since joined or left a party at that date, in entry ${n}.`;
    throw standsInTheWay(draft, why, `Strike out entry ${n} first.`);
  }

  // A batch may pass time for a party more than once, and its clock goes back to before the first.
  return [...passed].flatMap((party) => {
    const first = spans.find((span) => span.party === party);
    if (!first) return [];
    draft.setPartyClock(first.party, first.from);
    const wasThere = (stay: Stay) => stay.party === party && (!stay.next || placeOf(stay.next.joining) >= entry.n);
    return draft.characters
      .filter(({ id }) => stays.get(id)?.some(wasThere))
      .map(({ id }) => ({ character: id, at: first.from }));
  });
}

/** A founding outlasts its entry, so a party that a batch emptied and founded again would keep the later date. */
export function checkNotFoundedAgain(draft: Draft, entry: Entry): void {
  const founded = entry.events?.filter((event) => event.type === 'partyFounded') ?? [];
  if (entry.type !== 'batch' || founded.length === 0) return;
  const before = [...draft.stays().values()].map((stays) => stayBefore(stays, entry.n)?.party);
  const again = founded.find(({ party }) => before.includes(party));
  if (again) throw standsInTheWay(draft, `Entry ${entry.n} emptied ${again.party} and founded it again.`, 'Undo it.');
}

/** One command of a batch cannot take with it what the batch did to the whole campaign. */
export function checkStepStandsAlone(draft: Draft, entry: Entry, acts: Happening[]): void {
  const remedy = `Strike out the whole of entry ${entry.n}.`;
  if (acts.some(({ act }) => act?.type === 'changeRules'))
    throw standsInTheWay(draft, 'A change of rules cannot be struck out of a batch by itself.', remedy);
  if (spansIn(entry).length > 0 && acts.some(({ act }) => act?.type === 'moveCharacter'))
    throw standsInTheWay(draft, 'That move was entered together with the passing of time.', remedy);
}

/** Only one character's move with no catching up has a date of its own, or could have been someone else's. */
export function checkMoveIsPlain(draft: Draft, entry: Entry, acts: Happening[]): void {
  const moves = (entry.happenings ?? []).filter(
    (one) => one.act?.type === 'moveCharacter' && one.entry === entry.n && one.step === acts[0]?.step,
  );
  if (moves.length > 0 && startsNightInPast(entry))
    throw standsInTheWay(draft, 'A night in the past gave its party that date.', 'Strike it out and enter it again.');
  if (entry.type !== 'mergeParties' && moves.length <= 1) return;
  const why = 'A merger, or a move with days to catch up, takes its date from the parties’ clocks.';
  throw standsInTheWay(draft, why, 'Strike it out and enter it again.');
}

/**
 * When all of a party moved to a name that nobody had, it was only renamed. Striking that out gives the old name all
 * that the new one has done since. Returns the later moves and enrolments to revise, or nothing if it was no renaming.
 */
export function nameGivenBack(draft: Draft, entry: Entry, struck: Happening[]): Revision[] | undefined {
  if (!struck.some(({ act }) => act?.type === 'moveCharacter') || spansIn(entry).length > 0) return undefined;
  const stays = [...draft.stays().values()];
  const all = stays.flat();
  const moves = all.filter(({ joining }) => struck.includes(joining));
  const [old, given] = [moves[0]?.previous?.party, moves[0]?.party];
  if (!old || !given || moves.some((move) => move.previous?.party !== old || move.party !== given)) return undefined;

  const { campaign } = draft;
  const ranks = moves.map(({ joining }) => rankOf(joining));
  const begun = Math.min(...ranks);
  const place = Math.floor(begun);
  const since = all.filter((stay) => rankOf(stay.joining) >= begun && !moves.includes(stay));
  const before = stays.map((own) => stayBefore(own, begun));
  const dateOf = (party: string) => campaign.registers.parties.get(party)?.asOf(place)?.to;
  const isRenaming =
    moves.every(({ joining }) => joining.place === undefined) &&
    before.every((stay) => stay?.party !== given && (stay?.party !== old || moves.includes(stay.next as Stay))) &&
    dateOf(old) === dateOf(given) &&
    !campaign.registers.parties.get(old)?.after(place) &&
    !since.some((stay) => stay.party === old || (placeOf(stay.joining) === place && !isTransit(stay)));
  if (!isRenaming) return undefined;

  const at = draft.partyClock(given);
  if (at !== undefined && at !== draft.partyClock(old)) draft.emit({ type: 'partyFounded', party: old, to: at });
  for (const night of campaign.nights) {
    if (night.party === given && night.firstEntry >= place)
      draft.emit({ type: 'nightRecorded', change: 'edited', night: { ...night, party: old } });
  }
  return since.flatMap(({ party, joining }) => {
    const { character, act, entry: n, place: placed, step, key } = joining;
    if (party !== given || !isJoining(act)) return [];
    const occasion = { entry: n, place: placed, step, key };
    return [{ character, at: joining.at, act: { ...act, party: old }, occasion, replaces: joining }];
  });
}
