import { z } from 'zod';
import { actSchemas, addCharacterSchema, characterSchema, dateSchema } from '@shared/protocol/acts';
import { commandSchema, type CommandOf } from '@shared/protocol/commands';
import { invalid, Refusal } from '@shared/errors';
import { parse } from '@shared/protocol/parse';
import { countWhile } from '@shared/search';
import type { Sliced } from '@shared/slices';
import { later } from '@shared/time';
import { own } from '@shared/records';
import { CommandDice, GM_MODIFIER } from '../../engine/dice';
import { strikable, type Campaign } from '../../model/campaign';
import type { Act, Entry, Happening, Roll } from '../../model/journal';
import { isJoining } from '../../model/stays';
import { canShow, diceOf, highestSum, lowestSum } from '../../rules/dice-text';
import { withEmployerId } from '../campaign/henchmen';
import { writeNote } from '../campaign/notes';
import { checkHasCome, checkNameIsFree } from '../draft/checks';
import type { Draft } from '../draft/draft';
import { correct } from './correct';
import { momentMeant } from './moment';
import {
  checkMoveIsPlain,
  checkNotFoundedAgain,
  checkStepStandsAlone,
  clocksTurnedBack,
  nameGivenBack,
} from './parties';
import { UNPLACED } from './placement';
import type { Revision } from './rewind';

// Striking out and editing an entry, each put as revisions for `correct`.

const refuse = (code: 'not-found' | 'no-effect' | 'conflict', message: string, field = 'entry') =>
  new Refusal(code, message, { field });

function entryInForce(campaign: Campaign, n: number): Entry {
  if (n > campaign.entries.length) throw refuse('not-found', `There is no entry ${n}.`);
  const { done } = campaign;
  if (done[countWhile(done, (other) => other < n)] !== n)
    throw refuse('no-effect', `Entry ${n} is not in force: it is an undo, a redo, or undone.`);
  if (campaign.struckEntries.has(n)) throw refuse('no-effect', `Entry ${n} is already struck out.`);
  return campaign.entry(n);
}

/** An entry's happenings as they stand now, after any corrections. */
export function happeningsOf(campaign: Campaign, n: number, step?: number): Happening[] {
  // Only the entry itself, or a correction since, can have put one of them into a life.
  const sources = [n, ...[...campaign.struckActs.keys()].filter((correction) => correction > n)];
  const touched = new Set(
    sources
      .flatMap((source) => campaign.entries[source - 1]?.happenings ?? [])
      .flatMap((one) => (one.entry === n ? one.character : [])),
  );
  const found = [];
  for (const { id, happenings } of campaign.lives.values()) {
    if (!touched.has(id)) continue;
    for (let index = happenings.length - 1; index >= 0; index--) {
      const happening = happenings[index] as Happening;
      if (happening.entry === n && (step === undefined || happening.step === step)) found.push(happening);
    }
  }
  return found.reverse();
}

export function* strike(draft: Draft, command: CommandOf<'strike'>): Sliced {
  const { campaign } = draft;
  const entry = entryInForce(campaign, command.entry);
  const acts = happeningsOf(campaign, entry.n, command.step).filter(({ act }) => act);
  // A command entered alone is its entry's first step, and takes with it the time that it passed or the rules it set.
  const isAlone = entry.type !== 'batch' && command.step === 1 && strikable(entry).length > 0;
  const whole = command.step === undefined || isAlone;
  const events = whole ? strikable(entry) : [];
  if (acts.length + events.length === 0) {
    throw refuse(
      'no-effect',
      `Entry ${entry.n} holds nothing to strike out. To take back a correction, undo it or edit the entry again.`,
    );
  }
  for (const event of events) {
    // Taking away a note's first wording would only uncover a later one.
    const { list, current } = campaign.registers.of(event);
    if (list[0]?.event === event && current !== event && current?.type === 'noteWritten') {
      draft.emit({ type: 'noteRemoved', note: current.note });
    }
    const enrolledUnder = ({ happenings: [first] }: { happenings: Happening[] }) =>
      event.type === 'rulesAdopted' && first?.act?.type === 'addCharacter' && first.act.rules === event.id;
    if ([...campaign.lives.values()].some(enrolledUnder)) {
      throw refuse('conflict', 'Characters have since joined under those rules. Change the rules back instead.');
    }
  }

  if (!whole) checkStepStandsAlone(draft, entry, acts);
  if (acts.some(({ act }) => isJoining(act))) checkNotFoundedAgain(draft, entry);

  draft.correction = { dropped: [], target: entry.n, strikes: whole || undefined, reason: command.reason };
  const turnedBack = whole ? clocksTurnedBack(draft, entry) : [];
  const renamed = nameGivenBack(draft, entry, acts);
  const dice = new CommandDice(draft.diceSettings, command);
  const struck = acts.map((act) => ({ character: act.character, at: act.at, replaces: act }));
  const revisions = [...struck, ...turnedBack, ...(renamed ?? [])].map((revision) => ({ ...revision, dice }));
  yield* correct(draft, { ...command, revisions, renames: renamed !== undefined });
}

const placeSchema = z.looseObject({ at: dateSchema.optional(), character: characterSchema.optional() });
/** A null among the changes removes a field; one that the command already had is part of what it says. */
const changed = (fields: object, changes: object) =>
  Object.fromEntries(
    Object.entries({ ...fields, ...changes }).filter(
      ([field, value]) => value !== undefined && (value !== null || !(field in changes)),
    ),
  );

function editedAct(draft: Draft, { act, character }: Happening & { act: Act }, changes: Record<string, unknown>): Act {
  if (Object.keys(changes).length === 0) return act;
  if ('type' in changes || 'party' in changes)
    throw invalid('That cannot be edited. Strike the entry out and enter another.', 'changes');
  if (typeof changes.name === 'string' && (act.type === 'addCharacter' || act.type === 'editCharacter')) {
    checkNameIsFree(draft, changes.name.trim(), character);
  }
  if (act.type === 'addCharacter') {
    const { rules, ...fields } = act;
    return { ...parse(addCharacterSchema, changed(fields, changes)), party: act.party, rules };
  }
  const schema = actSchemas.find(({ shape }) => shape.type.value === act.type);
  if (!schema) throw invalid('Only the date of that entry can be edited.', 'changes');
  // Taking off a peg leg is the one field for which null is a value.
  return parse(schema, { ...(act.type === 'fitAid' && { aid: null }), ...changed(act, changes) });
}

function revisionsOfAct(
  draft: Draft,
  happening: Happening & { act: Act },
  changes: Record<string, unknown>,
  dice: CommandDice,
  modified: Roll[],
): Revision[] {
  const { at: date, character: named, ...fields } = parse(placeSchema, changes);
  const { entry, place, step, key = '' } = happening;
  const character = draft.character(named ?? happening.character);
  const clock = draft.clockOf(character);
  const at = date === undefined ? happening.at : momentMeant(draft, date, [character], { edited: happening }).at;
  checkHasCome(draft, at, clock, character.name);
  const act = editedAct(draft, happening, withEmployerId(draft, fields, character.id));
  const occasion = { entry, step, key, place: at === happening.at ? place : UNPLACED };
  if (character.id === happening.character)
    return [{ character: character.id, at, act, occasion, replaces: happening, dice }];

  if (act.type === 'addCharacter') throw invalid('To rename a character, edit the name.', 'changes');
  // The blow fell on someone else: its dice go with it, under a key that cannot be one of theirs.
  const theirs = `${key}~${draft.entry}`;
  const rolls = (draft.campaign.lives.get(happening.character)?.happenings ?? [])
    .flatMap((one) => one.dice ?? [])
    .concat(modified)
    .filter((roll) => roll.key.startsWith(`${key}/`))
    .map((roll) => ({ ...roll, key: roll.key.replace(key, theirs) }));
  return [
    { character: happening.character, at: happening.at, replaces: happening, handedOn: true },
    { character: character.id, at, act, occasion: { ...occasion, key: theirs, place: UNPLACED }, dice, rolls },
  ];
}

function editNote(draft: Draft, entry: Entry, changes: Record<string, unknown>): boolean {
  const [event, ...others] = entry.events ?? [];
  if (event?.type !== 'noteWritten' || others.length > 0) return false;
  const current = draft.campaign.notes.find(({ id }) => id === event.note.id) ?? event.note;
  // Whatever is left out of a rewording stays as it is, so taking something away has to be said.
  const removals = {
    ...(changes.repeat === null && { repeat: null }),
    ...(changes.character === null && { character: null }),
    ...(changes.secret === null && { secret: false }),
  };
  const fields = changed({ text: current.text }, changes);
  const command = parse(commandSchema, { ...fields, ...removals, type: 'note', note: current.id });
  if (command.type === 'note') writeNote(draft, command);
  return true;
}

/** A recorded die with the sum that the GM gave under its own key, if any. */
function withSum(roll: Roll, sum: unknown): Roll {
  if (sum === undefined || sum === roll.sum) return roll;
  const dice = diceOf(roll.dice, 0);
  if (typeof sum === 'number' && canShow(sum, dice)) return { ...roll, sum, faces: undefined };
  throw invalid(`A roll of ${roll.dice} is ${lowestSum(dice)} to ${highestSum(dice)}.`, `rolls.${roll.key}`);
}

/** A treatment at the moment of each blow, on whoever it now falls. */
function bandagesFor(revisions: Revision[], dice: CommandDice): Revision[] {
  const blows = revisions.filter(({ act }) => act?.type === 'hit' || act?.type === 'inflict');
  if (blows.length === 0) throw invalid('That changes no blow, so there is nothing to treat.', 'treated');
  return blows.map(({ character, at }) => ({ character, at, act: { type: 'treat' }, occasion: { step: 1 }, dice }));
}

const hasAct = (happening: Happening): happening is Happening & { act: Act } => happening.act !== undefined;

export function* edit(draft: Draft, command: CommandOf<'edit'>): Sliced {
  const { changes = {}, rolls = {}, modifiers = {} } = command;
  const entry = entryInForce(draft.campaign, command.entry);
  const only = command.character === undefined ? undefined : draft.character(command.character).id;
  const happenings = happeningsOf(draft.campaign, entry.n, command.step).filter(
    ({ character }) => character === (only ?? character),
  );
  const acts = happenings.filter(hasAct);
  const changesFields = Object.keys(changes).length > 0;
  if (changesFields && acts.length === 0) {
    if (editNote(draft, entry, changes)) return;
    throw invalid(`Entry ${entry.n} holds no command to change; only its dice can be edited.`, 'changes');
  }
  if (changesFields && new Set(acts.map(({ step }) => step)).size > 1)
    throw invalid('That entry is a batch: say which step.', 'step');
  if (changesFields) checkMoveIsPlain(draft, entry, acts);

  const dice = new CommandDice(draft.diceSettings, command);
  const isChosen = ({ key }: Roll) => key === (command.die ?? key);
  const isRetyped = (roll: Roll) => isChosen(roll) && own(rolls, roll.name) !== undefined;
  const rewritten = (recorded: Roll): Roll[] => {
    const roll = withSum(recorded, own(rolls, recorded.key));
    const byName = isChosen(roll) && !isRetyped(roll) ? own(modifiers, roll.name) : undefined;
    const modifier = own(modifiers, roll.key) ?? byName;
    if (modifier !== undefined) return [{ ...roll, plus: { ...roll.plus, [GM_MODIFIER]: modifier } }];
    return roll === recorded ? [] : [roll];
  };
  const editedDice = new Set(happenings.flatMap((happening) => happening.dice?.filter(isRetyped) ?? []));

  const revisions = happenings.flatMap((happening): Revision[] => {
    const modified = happening.dice?.flatMap(rewritten) ?? [];
    const redone = modified.length > 0 || happening.dice?.some(isRetyped);
    if (!hasAct(happening)) {
      return redone
        ? [{ character: happening.character, at: (happening.at - 1) as Happening['at'], dice, rolls: modified }]
        : [];
    }
    if (!redone && !changesFields) return [];
    // The place that came with joining a party follows that to another date, and has none of its fields.
    const cameWith = happening.act.type === 'setPlace' && acts.some(({ act }) => isJoining(act));
    const applied = cameWith ? { at: changes.at, character: changes.character } : changes;
    // Where the party went afterwards, they went no earlier.
    const isLater = cameWith && acts.some(({ act, at }) => isJoining(act) && at < happening.at);
    return revisionsOfAct(draft, happening, applied, dice, modified).map((revision) => {
      // A die that goes to another character is a copy, and is being edited there too.
      for (const roll of revision.rolls ?? []) if (isRetyped(roll)) editedDice.add(roll);
      const at = isLater ? later(revision.at, happening.at) : revision.at;
      return { ...revision, at, rolls: revision.rolls ?? modified };
    });
  });
  if (command.treated) revisions.push(...bandagesFor(revisions, dice));
  draft.correction = { dropped: [], target: entry.n, reason: command.reason };
  if (revisions.length > 0) yield* correct(draft, { ...command, revisions, editedDice });
  if (!draft.toEntry('edit')) throw refuse('no-effect', `That changes nothing in entry ${entry.n}.`, 'changes');
}
