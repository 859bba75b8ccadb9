import type { CommandOf } from '@shared/protocol/commands';
import { invalid, type Conflict } from '@shared/errors';
import type { Sliced } from '@shared/slices';
import type { Instant } from '@shared/time';
import { listOf } from '@shared/words';
import type { CommandDice } from '../../engine/dice';
import { isEnrolled, type Character } from '../../model/character';
import { sameName } from '../../model/lookup';
import { found, join } from '../campaign/parties';
import { checkCanStart, openNight, playersIn } from '../campaign/start-night';
import type { DeathChoices } from '../draft/deaths';
import type { Draft } from '../draft/draft';
import { correct, type Consent } from './correct';
import { momentFreeFrom } from './moment';

// A game night set in the past. Its characters leave their party at that date, and their clocks go back to it.

/** The game nights that a character played in after a moment. */
export const nightsSince = (draft: Draft, id: number, at: Instant) =>
  draft.nights.filter(({ characters, from, to = from }) => to > at && characters.includes(id));

/** Under a name that has been further on, the days since would seem to have been lived already. */
function checkNameIsNew(draft: Draft, name: string, at: Instant): void {
  const taken =
    draft.parties.find((party) => sameName(party.name, name))?.name ??
    draft.partyNames.find((known) => sameName(known, name) && (draft.partyClock(known) ?? at) > at);
  if (taken !== undefined)
    throw invalid(`A night in the past needs a party of its own. Give it another name than ${taken}.`, 'party');
}

function checkWasThere(draft: Draft, { id, name }: Character, at: Instant): void {
  const then = draft.campaign.lives.get(id)?.stateAt({ at });
  if (then && !isEnrolled(then)) throw invalid(`${name} had not joined the campaign by then.`, 'at');
  if (then?.death && then.death.at < at) throw invalid(`${name} was dead by then.`, 'at');
}

export function* startNightInPast(
  draft: Draft,
  command: CommandOf<'startNight'> & Required<Pick<CommandOf<'startNight'>, 'at'>>,
  dice: CommandDice,
  step: number,
  allowed: DeathChoices & Consent,
): Sliced {
  checkCanStart(draft, command);
  const named = (command.characters ?? []).map((one) => draft.character(one));
  if (named.length === 0) throw invalid('Say who plays in a night that is set in the past.', 'characters');
  if (command.party === undefined) throw invalid('Name the party that they form.', 'party');
  const at = momentFreeFrom(draft, command.at, named);
  const ids = playersIn(draft, command, at);
  const cast = ids.map((id) => draft.character(id));
  checkNameIsNew(draft, command.party, at);
  for (const one of cast) checkWasThere(draft, one, at);

  const goingBack = cast.filter((one) => draft.clockOf(one) > at);
  const party = found(draft, command.party, at);
  if (goingBack.length > 0) {
    const lostNights = [...new Set(goingBack.flatMap(({ id }) => nightsSince(draft, id, at)))];
    const conflicts = lostNights.map(({ number, characters, firstEntry, from }): Conflict => {
      const name = listOf(goingBack.filter(({ id }) => characters.includes(id)).map((one) => one.name));
      const text = `${name} played in game night ${number}.`;
      return { entry: firstEntry, at: from, name, text, why: 'Nobody can be on two adventures at once.' };
    });
    const act = { type: 'moveCharacter', party: party.name } as const;
    const revisions = goingBack.map(({ id }) => ({ character: id, at, act, dice, occasion: { step } }));
    yield* correct(draft, { ...allowed, revisions, conflicts, takesTimeBack: true });
    for (const night of lostNights) {
      const characters = night.characters.filter((id) => !goingBack.some((one) => one.id === id));
      draft.emit({ type: 'nightRecorded', change: 'edited', night: { ...night, characters } });
    }
  }
  for (const one of cast) if (!goingBack.includes(one)) join(draft, draft.subject(one.id, dice), party, step, allowed);
  openNight(draft, command, party, ids, goingBack.length > 0 || undefined);
}
