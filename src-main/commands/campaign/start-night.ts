import type { CommandOf } from '@shared/protocol/commands';
import { invalid, Refusal } from '@shared/errors';
import { later, type Instant } from '@shared/time';
import type { DiceSource } from '../../engine/dice';
import type { Night } from '../../model/campaign-events';
import { playability } from '../../model/can-play';
import type { Party } from '../../model/clocks';
import { sameName } from '../../model/lookup';
import { isPresent } from '../../model/places';
import { realDateOf } from '../../model/real-time';
import type { DeathChoices } from '../draft/deaths';
import type { Draft } from '../draft/draft';
import { partyNamed } from './advance';
import { catchUp, caughtUp, partiesBehind } from './catch-up';
import { withHenchmen } from './henchmen';
import { checkPlayed, idsOf, nightInPlay } from './nights';
import { found, join } from './parties';

type StartNight = CommandOf<'startNight'>;

export function checkCanStart(draft: Draft, { number, realDate }: StartNight): void {
  const { nights } = draft;
  const open = nightInPlay(nights);
  if (open) throw new Refusal('no-effect', `Game night ${open.number} has not ended.`);
  if (number !== undefined && number < draft.nextNightNumber && nights.some((night) => night.number === number)) {
    throw invalid(`There has already been a game night ${number}.`, 'number');
  }
  checkPlayed(draft, realDate);
}

/** Those named, with their henchmen who can play: now, or `at` an earlier moment. */
export const playersIn = (draft: Draft, { characters, henchmen }: StartNight, at?: Instant) =>
  withHenchmen(draft, idsOf(draft, characters) ?? [], {
    henchmen,
    at,
    follows: (one) => playability(one).answer !== 'no',
  });

export function openNight(draft: Draft, command: StartNight, party: Party, characters: number[], inPast?: true): void {
  const night: Night = {
    number: command.number ?? draft.nextNightNumber,
    title: command.title,
    realDate: command.realDate ?? realDateOf(draft.realTime),
    party: party.name,
    characters,
    from: party.at,
    firstEntry: draft.entry,
    inPast,
  };
  draft.emit({ type: 'nightRecorded', change: 'started', night });
}

export function startNight(
  draft: Draft,
  command: StartNight,
  dice: DiceSource,
  step: number,
  allowed: DeathChoices,
): void {
  checkCanStart(draft, command);
  // Under an anchor a real date says what the game date was. A catching up earlier in the batch has had its say.
  const realDate = draft.settings.anchor && command.realDate;
  if (realDate && draft.emitted('realDaysCounted').length === 0 && partiesBehind(draft, realDate).length > 0)
    catchUp(draft, { realDate }, dice, allowed);

  const named = command.characters && playersIn(draft, command);
  const cast = (named ?? []).map((id) => draft.character(id));
  const name = command.party ?? cast[0]?.party ?? draft.parties[0]?.name ?? '';
  if (cast.length > 0 && !draft.parties.some((party) => sameName(party.name, name))) {
    const latest = cast.map((one) => draft.clockOf(one)).reduce(later);
    const isHeldUp = draft.stops.some(({ why }) => why === 'death');
    const party = found(draft, name, realDate && !isHeldUp ? caughtUp(draft, latest, realDate) : latest);
    for (const { id } of cast) join(draft, draft.subject(id, dice), party, step, allowed);
    return openNight(draft, command, party, named ?? []);
  }

  const party = partyNamed(draft, name);
  const members = draft.activeCharacters.filter(
    (one) => one.party === party.name && isPresent(one) && !draft.isWaiting(one),
  );
  openNight(draft, command, party, named ?? members.map(({ id }) => id));
}
