import { isDeepStrictEqual } from 'node:util';
import type { DateInput } from '@shared/protocol/acts';
import { CARRIER_FIELDS, type ActCommand, type CommandOf, type Step } from '@shared/protocol/commands';
import { invalid, Refusal } from '@shared/errors';
import { between, type Sliced } from '@shared/slices';
import { after, type Instant } from '@shared/time';
import { CommandDice } from '../engine/dice';
import { fightTimeout } from '../engine/fight';
import { perform } from '../engine/perform';
import { isInPlay, type Character } from '../model/character';
import type { Act } from '../model/journal';
import { characterCalled, lacksHour } from '../model/lookup';
import { advance, partyNamed, secondsOf } from './campaign/advance';
import { catchUp } from './campaign/catch-up';
import { inPlayAt, withEmployerId, withHenchmen } from './campaign/henchmen';
import { editNight, endNight } from './campaign/nights';
import { removeNote, writeNote } from './campaign/notes';
import { mergeParties, moveCharacter, enrolmentDate, partyForNewcomer, partyJoinedEarlier } from './campaign/parties';
import { arrive, placeOnJoining, placesAfterMove, placesFollowed, travellersIn } from './campaign/places';
import { changeCalendar, changeRules, changeSettings } from './campaign/settings';
import { startNight } from './campaign/start-night';
import { correct, type Consent } from './corrections/correct';
import { momentMeant } from './corrections/moment';
import { startNightInPast } from './corrections/night-in-past';
import { placeInChronicle } from './corrections/placement';
import type { Revision } from './corrections/rewind';
import { checkNameIsFree, checkHasCome } from './draft/checks';
import type { DeathChoices } from './draft/deaths';
import type { Draft } from './draft/draft';

/** A command without the fields that only say how to send it. */
const actOf = (command: ActCommand | CommandOf<'addCharacter'>) =>
  Object.fromEntries(Object.entries(command).filter(([field]) => !CARRIER_FIELDS.includes(field))) as Act;

/** Plays the commands of one entry in order. Back-dated ones gather, and go into the past together. */
export class StepRunner {
  private readonly batchDice?: CommandDice;
  private backDated: Revision[] = [];
  private consent: Consent = {};
  /** The date of a batch that is back-dated whole. An advance within it moves this date, and no clock. */
  private batchDate?: DateInput;
  /** Whether an hour chosen for this entry lies in a game night that is over, where it then has to be filed. */
  private inEndedNight = false;

  constructor(
    private readonly draft: Draft,
    private readonly batch?: CommandOf<'batch'>,
  ) {
    this.batchDice = batch && new CommandDice(draft.diceSettings, batch);
  }

  *play(steps: readonly Step[]): Sliced {
    const part = 1 / (steps.length + 1);
    if (this.batch?.at !== undefined) this.batchDate = this.sharedDate(this.batch.at, this.namedInBatch());
    for (const [index, step] of steps.entries()) {
      yield index * part;
      try {
        yield* between(index * part, (index + 1) * part, this.step(step, index + 1));
      } catch (error) {
        if (!(error instanceof Refusal) || !this.batch || !['invalid', 'not-found'].includes(error.error.code))
          throw error;
        const { code, message, field } = error.error;
        throw new Refusal(code, `Command ${index + 1}: ${message}`, { field: ['commands', index, field].join('.') });
      }
    }
    yield* between(1 - part, 1, this.correctThePast());
  }

  private *correctThePast(): Sliced {
    if (this.backDated.length > 0) yield* correct(this.draft, { revisions: this.backDated, ...this.consent });
    this.backDated = [];
  }

  private *step(command: Step, step: number): Sliced {
    const { draft, batch } = this;
    const dice = new CommandDice(draft.diceSettings, command, this.batchDice);
    const allowed = {
      allowDeaths: command.allowDeaths ?? batch?.allowDeaths,
      stopAtDeath: 'stopAtDeath' in command ? command.stopAtDeath : undefined,
      dryRun: (batch ?? command).dryRun,
    };
    const date = ('at' in command ? command.at : undefined) ?? this.batchDate;
    if (date === undefined) yield* this.correctThePast();
    else
      this.consent = {
        allowDeaths: this.consent.allowDeaths ?? allowed.allowDeaths,
        dropConflicts: this.consent.dropConflicts ?? command.dropConflicts ?? batch?.dropConflicts,
      };
    const onlyNow = () => {
      if (date !== undefined) throw invalid(`${command.type} cannot be back-dated.`, 'at');
    };

    switch (command.type) {
      case 'addCharacter':
        return this.enrol(command, date, dice, step);
      case 'endCombat':
        return this.endCombat(command, date, { dice, occasion: { step } });
      case 'note':
        return writeNote(draft, { ...command, at: date });
      case 'advance':
        if (date === undefined) return advance(draft, command, dice, allowed);
        if (command.until) onlyNow();
        this.batchDate = this.sharedDate(command.to ?? date, this.namedInBatch());
        if (command.to === undefined)
          this.batchDate = after(draft.instant(this.batchDate, 'at', draft.today, 'past'), secondsOf(draft, command));
        return;
      case 'moveCharacter':
        return this.move(command, date, dice, step, allowed);
      case 'setPlace':
        return this.setPlace(command, date, dice, step);
      case 'mergeParties':
        onlyNow();
        return mergeParties(draft, command, dice, step, allowed);
      case 'catchUp':
        onlyNow();
        return catchUp(draft, command, dice, allowed);
      case 'changeRules':
        onlyNow();
        return yield* changeRules(draft, command, dice, step);
      case 'removeNote':
        return removeNote(draft, command);
      case 'startNight':
        if (command.at === undefined) return startNight(draft, command, dice, step, allowed);
        yield* this.correctThePast();
        return yield* startNightInPast(draft, { ...command, at: command.at }, dice, step, {
          ...allowed,
          ...this.consent,
        });
      case 'endNight':
        return endNight(draft, command, dice, step);
      case 'editNight':
        return editNight(draft, command);
      case 'changeSettings':
        return changeSettings(draft, command);
      case 'changeCalendar':
        return changeCalendar(draft, command);
      default: {
        const { id } = draft.character(command.character);
        if (command.type === 'editCharacter' && command.name) checkNameIsFree(draft, command.name, id);
        return this.act(
          { character: id, act: withEmployerId(draft, actOf(command), id), dice, occasion: { step } },
          date,
        );
      }
    }
  }

  private enrol(given: CommandOf<'addCharacter'>, date: DateInput | undefined, dice: CommandDice, step: number): void {
    const { draft } = this;
    checkNameIsFree(draft, given.name);
    const command = withEmployerId(draft, given);
    const employer = command.employer ? draft.character(command.employer) : undefined;
    const party = partyForNewcomer(draft, command.party ?? employer?.party ?? undefined);
    const enrolment = { ...actOf(command), party: party.name, rules: draft.rulesId } as Act;
    const subject = draft.newSubject(dice);
    // Nothing follows an enrolment yet, so an earlier one needs no correction.
    subject.now = date === undefined ? party.at : enrolmentDate(draft, date, party);
    perform(subject, enrolment, { step });
    if (subject.now >= party.at)
      return arrive(subject, placeOnJoining(draft.activeCharacters, party.name, employer?.id), step);
    for (const { at, place } of placesFollowed(draft, party.name, subject.now, party.at + 1, employer?.id)) {
      subject.now = at;
      arrive(subject, place, step);
    }
    placeInChronicle(draft, subject, 0, null);
  }

  private move(
    command: CommandOf<'moveCharacter'>,
    date: DateInput | undefined,
    dice: CommandDice,
    step: number,
    allowed: DeathChoices,
  ): void {
    const { draft, backDated } = this;
    const character = draft.character(command.character);
    const at = date === undefined ? undefined : this.past(date, [character]);
    if (at === undefined || (at === draft.clockOf(character) && backDated.length === 0))
      return moveCharacter(draft, command, dice, step, allowed);
    const move = { type: 'moveCharacter', party: partyJoinedEarlier(draft, character, command.party) } as const;
    const isMoving = (id: number) =>
      backDated.some((one) => one.character === id && one.at === at && isDeepStrictEqual(one.act, move));
    for (const id of withHenchmen(draft, [character.id], { ...command, at }).filter((one) => !isMoving(one))) {
      const whose = { character: id, dice, occasion: { step } };
      backDated.push({ ...whose, at, act: move });
      for (const { at: then, place } of placesAfterMove(draft, id, move.party, at))
        backDated.push({ ...whose, at: then, act: { type: 'setPlace', place } });
    }
  }

  private setPlace(
    command: CommandOf<'setPlace'>,
    given: DateInput | undefined,
    dice: CommandDice,
    step: number,
  ): void {
    const { draft } = this;
    const party = command.party && partyNamed(draft, command.party).name;
    const named = command.character === undefined ? undefined : draft.character(command.character);
    const [first, ...rest] = named ? [named] : inPlayAt(draft).filter((one) => one.party === party);
    const at = given === undefined || !first ? undefined : this.past(given, [first, ...rest]);
    const act = { type: 'setPlace', place: command.place } as const;
    for (const character of travellersIn(draft, command, at))
      this.act({ character, act, dice, occasion: { step } }, at);
  }

  /** The moment that a date means for some characters. */
  private past(date: DateInput, cast: Parameters<typeof momentMeant>[2]): Instant {
    const pending = this.backDated.flatMap(({ character, at }) => (cast.some(({ id }) => id === character) ? at : []));
    const { at, night, hourChosen } = momentMeant(this.draft, date, cast, { pending });
    if (hourChosen && night?.lastEntry !== undefined) this.inEndedNight = true;
    return at;
  }

  /** A day with no hour is given one hour for all whom it concerns, so that they stay in step. */
  private sharedDate(date: DateInput, concerned: readonly Character[]): DateInput {
    const { draft } = this;
    const day = draft.instant(date, 'at', draft.today, 'past');
    const [first, ...rest] = concerned.filter((one) => draft.clockOf(one) >= day);
    return first && lacksHour(draft.calendar, date, draft.today) ? this.past(date, [first, ...rest]) : date;
  }

  private namedInBatch(): Character[] {
    const named = (this.batch?.commands ?? []).flatMap((one) => ('character' in one ? (one.character ?? []) : []));
    const { characters } = this.draft;
    return [...new Set(named)].flatMap(
      (one) =>
        (typeof one === 'number' ? characters.find(({ id }) => id === one) : characterCalled(characters, one)) ?? [],
    );
  }

  private act(
    given: Required<Pick<Revision, 'character' | 'act' | 'dice' | 'occasion'>>,
    date: DateInput | undefined,
  ): void {
    const { draft } = this;
    const subject = draft.subject(given.character, given.dice);
    const at = date === undefined ? subject.now : this.past(date, [subject.state]);
    const isNow = date === undefined || (at === subject.now && this.backDated.length === 0 && !this.inEndedNight);
    if (isNow) perform(subject, given.act, given.occasion);
    else this.backDated.push({ ...given, at });
  }

  private endCombat(
    { party }: CommandOf<'endCombat'>,
    given: DateInput | undefined,
    how: Required<Pick<Revision, 'dice' | 'occasion'>>,
  ): void {
    const { draft } = this;
    const name = party === undefined ? undefined : partyNamed(draft, party).name;
    const members = draft.characters.filter((one) => name === undefined || one.party === name);
    const inPlay = members.filter(isInPlay);
    const date = given === undefined ? undefined : this.sharedDate(given, inPlay);
    for (const character of this.combatants(members, date))
      this.act({ character, act: { type: 'endCombat' }, ...how }, date);
  }

  /** A fight's end is recorded for those not hit too, in case a correction later puts them in it. */
  private combatants(members: readonly Character[], date: DateInput | undefined): number[] {
    const { draft } = this;
    const at = date === undefined ? undefined : draft.instant(date, 'at', draft.today, 'past');
    if (at !== undefined) checkHasCome(draft, at, draft.latestClock, 'the campaign');
    return members
      .filter((one) => {
        const clock = draft.clockOf(one);
        const recently = (at ?? clock) - fightTimeout(draft.rules(one.rules), draft.calendar);
        if (one.death && one.death.at < recently) return false;
        if (at === undefined) return one.fight ?? (!one.retired || one.at >= recently);
        const joined = (draft.subjects.get(one.id)?.happeningAt(0) ?? draft.campaign.lives.get(one.id)?.happenings[0])
          ?.at;
        return at <= clock && joined !== undefined && joined <= at;
      })
      .map(({ id }) => id);
  }
}
