import { placeName } from '@shared/body';
import type { GmAct } from '@shared/protocol/acts';
import { commandSchema, type CommandInput, type DiceOrders, type Step } from '@shared/protocol/commands';
import { attempt } from '@shared/errors';
import type { InterpretedLine, InterpretedPart } from '@shared/protocol/fight';
import { parse } from '@shared/protocol/parse';
import type { NamedRoll } from '@shared/protocol/patient';
import type { Audience } from '@shared/protocol/request';
import { capitalise, listOf, plural, possessive } from '@shared/words';
import { standInAfter } from '../../../engine/stand-in';
import type { Campaign } from '../../../model/campaign';
import { isInPlay, type Character } from '../../../model/character';
import type { Happening } from '../../../model/journal';
import { findCharacter } from '../../../model/lookup';
import { ownAfflictionsOf } from '../../../model/own-afflictions';
import { snapshotOf, type Snapshot } from '../../../model/snapshot';
import { parseDice } from '../../../rules/dice-text';
import type { Ruleset } from '../../../rules/schema';
import { tablesOf } from '../../../rules/tables';
import { waitText } from '../../../wording/spans';
import { ActPreview } from '../preview/act-preview';
import { rulesInPlay } from '../preview/rules-in-play';
import { actFor } from './acts';
import { completionsOf } from './completion';
import { hurtsOf } from './hurts';
import { CLOSENESS, tokenized } from './matching';
import { ambiguity, peopleFor, type Names, type Person } from './meaning';
import { parseLine } from './parse';
import { ANY_ROLL, type NumberGroup, type ParsedLine } from './parsed-line';
import { textOf, tokensOf, unclear, type Token } from './tokens';
import { namedDice, TypedDice, type TypedDie } from './typed-dice';
import type { Verb } from './vocabulary';

const LONGEST_LINE = 500;

export interface LineToRead {
  text: string;
  party: string;
  /** Dice that have been asked for and given since the line was typed. */
  rolls?: DiceOrders['rolls'];
}

function wholeLine(tokens: Token[], party: string): [string, CommandInput] | undefined {
  const words = tokens.map(({ text }) => text.toLowerCase()).join(' ');
  if (/^(n|next|round|next round)$/.test(words)) return ['The next round', { type: 'advance', rounds: 1, party }];
  const rounds = Number(/^(?:n )?(\d{1,3})(?: rounds?)?$/.exec(words)?.[1]);
  if (rounds > 0 && tokens.length > 1) return [`${plural(rounds, 'round')} on`, { type: 'advance', rounds, party }];
  if (/^end( (the )?(fight|combat))?$/.test(words)) return ['End the fight', { type: 'endCombat', party }];
  if (words === 'undo' || words === 'redo') return [`${capitalise(words)} the last entry`, { type: words }];
  return undefined;
}

const afflictionRolls = ({ afflictions = {} }: Ruleset) =>
  Object.values(afflictions).flatMap(({ stages, instead }) =>
    [instead, ...[...stages, ...(instead?.stages ?? [])].map((stage) => stage.for)].flatMap((one) => one?.roll ?? []),
  );

/** Whether a blow can call for a die under these rules. */
const rollsForBlows = (rules: Ruleset) =>
  tablesOf(rules).some(
    ([, { when, dice }]) => when !== 'called' && when !== 'treatment' && parseDice(dice)?.count !== 0,
  );

function namesAt(campaign: Campaign, audience: Audience, party: string): Names {
  const rules = campaign.rules();
  const isPresent = (one: Character) => one.party === party && isInPlay(one);
  return {
    people: campaign.characters.map((one) => ({
      id: one.id,
      ...tokenized(one.name),
      present: isPresent(one),
      away: one.away !== null,
    })),
    spells: Object.entries(rules.spells).map(([key, { name }]) => ({ key, ...tokenized(name) })),
    hurts: hurtsOf(rules, audience === 'gm' ? ownAfflictionsOf(campaign.lives.values()) : []),
    rolls: [
      'side',
      'table',
      ...afflictionRolls(rules),
      ...Object.values(rulesInPlay(rules).rolls).flatMap((rolls) => rolls.map(({ name }) => name)),
    ],
  };
}

/** A foe is written down as typed. A healer is likely one of the party, so there a few letters will do. */
function doerOf({ by }: ParsedLine, verb: Verb, { people }: Names): string | undefined {
  if (by.length === 0) return undefined;
  const least = ['hit', 'kill', 'hurt'].includes(verb) ? CLOSENESS.whole : CLOSENESS.part;
  const meant = peopleFor(by, people).filter(({ length, closeness }) => length === by.length && closeness >= least);
  const names = meant.map((match) => match.meant.name);
  if (names.length > 1) throw ambiguity(by, names);
  return names[0] ?? textOf(by);
}

interface CharacterNumbers {
  person: Person;
  amount?: number;
  dice: TypedDie[];
}

/** Each character's numbers. One figure of damage serves all; dice are one character's own. */
function numbersByCharacter(campaign: Campaign, { groups, table }: ParsedLine, verb: Verb): CharacterNumbers[] {
  const rollsNothing = ({ id }: Person) =>
    !table && (!rollsForBlows(campaign.rules()) || campaign.lives.get(id)?.now.sheet.mook);
  const counted = groups.map((group): NumberGroup => {
    const [first, ...dice] = group.dice;
    const onlyAmount = verb === 'heal' || (verb === 'hit' && group.people.every(rollsNothing));
    const isAmount = onlyAmount && first && group.amount === undefined;
    return isAmount ? { ...group, amount: Math.max(0, first.sum + (first.modifier ?? 0)), dice } : group;
  });
  const [common, ...others] = counted.flatMap(({ amount }) => amount ?? []);
  return counted.flatMap(({ people, amount, dice }) => {
    const names = listOf(people.map(({ name }) => name));
    if (people.length > 1 && dice.length > 0)
      throw unclear(
        `Whose dice are they? Put each character’s dice straight after their name, and write damage as -${dice[0]?.sum}.`,
      );
    if (amount === undefined && others.length > 0) throw unclear(`How many hit points for ${names}?`);
    return people.map((person) => ({ person, amount: amount ?? common, dice }));
  });
}

function verbOf({ verb, groups, places }: ParsedLine): Verb {
  const [first] = groups.flatMap(({ people }) => people);
  if (!first) throw unclear('Who? Give a name, or its first letters.');
  if (verb) return verb;
  if (places.length > 0 || groups.some(({ amount, dice }) => amount !== undefined || dice.length > 0)) return 'hit';
  throw unclear(
    `What happens to ${first.name}? Give damage (-7), a weapon and dice, “treat”, a spell, healing (+5), “poison”, “loses” or “dies”.`,
  );
}

/** The rolls that a modifier could go on, the likeliest first. */
function rollsOf(campaign: Campaign, snapshot: Snapshot, act: GmAct): NamedRoll[] {
  if (act.type === 'hit') return rulesInPlay(campaign.rules()).rolls.blow;
  return act.type === 'cast' || act.type === 'treat' ? new ActPreview(campaign, snapshot, act).rolls : [];
}

function modifiersOf({ modifiers }: ParsedLine, rolls: () => NamedRoll[]): Record<string, number> {
  const { [ANY_ROLL]: any, ...named } = modifiers;
  if (any === undefined) return named;
  const name = rolls()[0]?.name;
  if (!name) throw unclear('There is no roll here to modify.');
  return { ...named, [name]: any };
}

const unlessEmpty = <Given extends object>(given: Given) => (Object.keys(given).length > 0 ? given : undefined);

/** The engine's refusal of a blow with no weapon, put in the line's own words. */
function tryTyped(campaign: Campaign, snapshot: Snapshot, act: GmAct, dice: TypedDice) {
  const tried = attempt(() => standInAfter(campaign, snapshot, act, dice));
  if (tried.ok) return tried.value;
  if (act.type !== 'hit' || tried.error.field !== 'damageType') throw unclear(tried.error.message);
  const why =
    act.damage === undefined ? 'For damage alone, write it as -7.' : `${snapshot.character.name} goes to the table.`;
  throw unclear(`Which weapon: cut, pierce, crush or burn? ${why}`);
}

/** The GM's choice of place, where the blow opens its wound in another. */
function missedPlace(act: GmAct, happenings: readonly Happening[]) {
  if (act.type !== 'hit') return undefined;
  const opened = happenings.flatMap(({ events }) => events).find((event) => event.type === 'woundOpened');
  return opened && opened.wound.location !== act.location ? act.location : undefined;
}

/** Whether an act whose dice are all known kills, drops, or leaves someone dying. */
function fateOf(campaign: Campaign, { character: before, now }: Snapshot, after: Character): string | undefined {
  if (after.death) return before.death ? undefined : 'dead';
  if (after.down) return before.down ? undefined : 'out cold until tended';
  if (!after.dying || after.dying === before.dying) return undefined;
  const { fatalWounds, due } = after.dying;
  return `${fatalWounds ? `${plural(fatalWounds, 'fatal wound')}: ` : ''}dies ${waitText(campaign, due - now)}`;
}

/** Those to whom the same happens are read back together. */
function mergeAlike(parts: InterpretedPart[]): InterpretedPart[] {
  const alike = new Map<string, InterpretedPart>();
  for (const { characters, ...part } of parts) {
    const key = JSON.stringify(part);
    alike.set(key, { ...part, characters: [...(alike.get(key)?.characters ?? []), ...characters] });
  }
  return [...alike.values()];
}

/** Fills in `interpreted` as it goes, so that a line that fails late still shows what was understood. */
function read(campaign: Campaign, audience: Audience, line: LineToRead, interpreted: InterpretedLine): CommandInput {
  if (line.text.length > LONGEST_LINE) throw unclear(`A line can be at most ${LONGEST_LINE} letters long.`);
  const tokens = tokensOf(line.text);
  const whole = wholeLine(tokens, line.party);
  if (whole) {
    interpreted.parts.push({ characters: [], text: whole[0], dice: [], next: null });
    return whole[1];
  }

  const names = namesAt(campaign, audience, line.party);
  const parsed = parseLine(tokens, names);
  interpreted.named = parsed.groups.flatMap(({ people }) => people.map(({ id }) => id));
  const verb = verbOf(parsed);
  const by = doerOf(parsed, verb, names);
  const asked = namedDice({ rolls: line.rolls });
  const surplus: string[] = [];

  const steps = numbersByCharacter(campaign, parsed, verb).flatMap(({ person, amount, dice }): Step[] => {
    const snapshot = snapshotOf(campaign, audience, findCharacter(campaign.characters, person.id));
    if (snapshot.character.party !== line.party) throw unclear(`${person.name} is not with this party.`);
    const { act, twin, text, dice: written = [] } = actFor(verb, { campaign, audience, snapshot, parsed, amount, by });
    const part: InterpretedPart = { characters: [person.name], text, dice: written, next: null };
    interpreted.parts.push(part);

    const modifiers = modifiersOf(parsed, () => rollsOf(campaign, snapshot, act));
    const byName = act.type === 'afflict';
    const typed = new TypedDice(dice, namedDice({ rolls: parsed.rolls, modifiers }, asked), byName);
    const tried = tryTyped(campaign, snapshot, act, typed);
    part.dice = [...written, ...tried.added.flatMap((happening) => typed.interpret(happening, tried.rules))];
    // Which dice an affliction rolls would tell players of its course.
    part.next = (byName && audience !== 'gm' ? undefined : typed.next) ?? null;
    if (verb !== 'kill' && !typed.undecided) part.fate = fateOf(campaign, snapshot, tried.state);
    const idle = typed.surplus([...Object.keys(parsed.rolls), ...Object.keys(modifiers)]);
    if (idle.length > 0)
      surplus.push(`${listOf(idle)} ${idle.length > 1 ? 'are' : 'is'} not needed for ${person.name}.`);
    const missed = part.dice.length > 0 && missedPlace(act, tried.added);
    if (missed) surplus.push(`This result cannot land on ${possessive(person.name)} ${placeName(missed)}.`);
    const step = {
      ...act,
      character: person.id,
      dice: byName ? undefined : unlessEmpty(dice.map(({ sum }) => sum)),
      rolls: unlessEmpty({ ...parsed.rolls, ...(byName && typed.dealt) }),
      modifiers: unlessEmpty({ ...modifiers, ...typed.modifiers }),
    };
    return twin ? [step, { ...twin, character: person.id }] : [step];
  });
  interpreted.surplus = surplus.join(' ') || null;

  const [only, second] = steps;
  if (second || !only) return { type: 'batch', commands: steps, rolls: line.rolls };
  return { ...only, rolls: unlessEmpty({ ...line.rolls, ...only.rolls }) };
}

/** What a typed line would do. It writes nothing, and throws none of the dice that the rules call for. */
export function readLine(campaign: Campaign, audience: Audience, line: LineToRead): InterpretedLine {
  const interpreted: InterpretedLine = {
    named: [],
    parts: [],
    surplus: null,
    problem: null,
    command: null,
    completions: [],
  };
  const made = attempt(() => {
    const command = read(campaign, audience, line, interpreted);
    parse(commandSchema, command);
    return command;
  });
  if (!made.ok && line.text.length <= LONGEST_LINE)
    interpreted.completions = completionsOf(line.text, namesAt(campaign, audience, line.party));
  return {
    ...interpreted,
    parts: mergeAlike(interpreted.parts),
    ...(made.ok ? { command: made.value } : { problem: made.error.message }),
  };
}
