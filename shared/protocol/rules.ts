import { z } from 'zod';
import { DAMAGE_TYPES, type DamageType, type Grade } from '../body';
import { characterSchema, nameSchema } from './acts';
import { optionsSchema } from './commands';
import { LIMITS } from './limits';
import { request } from './request';
import { rulesFileSchema } from './ward';

const points = z.int().min(0).max(LIMITS.hitPoints);

/** One blow that reaches a table. What is left out is the usual: 1 below 0, any weapon, tended at once with no spell. */
export const chosenBlowSchema = z.object({
  table: z.string().optional(),
  damageType: z.enum(DAMAGE_TYPES).optional(),
  below: points.optional(),
  damage: points.optional(),
  /** In place of those that the character has. */
  wounds: points.optional(),
  /** A place in the list of `BlowChoices.since`. */
  since: z.int().min(0).optional(),
  spell: z.string().optional(),
});
export type ChosenBlow = z.output<typeof chosenBlowSchema>;

/** What a table asks of a blow. Whatever it takes no notice of is missing or empty. */
export interface BlowChoices {
  /** The least that reaches it. */
  belowFrom?: number;
  damage: boolean;
  wounds: boolean;
  weapons: DamageType[];
  since: string[];
  spells: { key: string; name: string }[];
}

/** Each is the chance, from 0 to 1, for one blow that reaches the table. */
export interface Odds {
  /** "a level 1 fighter" */
  of: string;
  /** "3 below 0, tended within 1 turn". Empty if the table asks nothing of the blow. */
  blow: string;
  /** One for each row of the table. */
  rows: number[];
  /** For the rows of further rolls too, by `Outline.row`. One that cannot come up is missing. */
  byRow: Record<string, number>;
  death: number;
  /** Alive, but with a death clock running. */
  dying: number;
  limbLost: number;
  /** An eye, an ear, fingers or the like. */
  partLost: number;
  /** For good. */
  abilityLost: number;
  boneBroken: number;
  /** Missing under rules with no infection. */
  infection?: { terminal: number; terminalPerCheck: number };
}

export interface RulesOption {
  name: string;
  label: string;
  about: string;
  source?: string;
  value: boolean | number;
}

interface Credit {
  author: string;
  work: string;
  date?: string;
  url?: string;
}

export interface Cell {
  /** What the blow does, and what lasts as long as the grade. */
  blow: string;
  lasting: string;
}

/** Effects in words. Those too tangled for a sentence have their parts beneath them. */
export interface Outline {
  /** Set on a row of a table or of a further roll. */
  totals?: string;
  name?: string;
  /** Its key among the odds, if the blow itself can bring it up. */
  row?: string;
  /** The GM's own words, to be read out. */
  text?: string;
  does: string;
  parts: Outline[];
}

export interface TableView {
  name: string;
  title: string;
  when: string;
  dice: string;
  /** Each thing that is added to the dice. */
  adds: string[];
  rows: Outline[];
  choices: BlowChoices;
}

/** A heading over named paragraphs. */
export interface Topic {
  title: string;
  /** `about` is in the words of whoever wrote the rules. */
  entries: { name: string; about?: string; text: string }[];
}

/** A ruleset as played, in words. */
export interface RulesView {
  name: string;
  title: string;
  /** The GM's own, whatever they are called: no built-in ruleset is the same. */
  isOwn: boolean;
  about?: string;
  credits: Credit[];
  tables: TableView[];
  cells: { region: string; rows: { damageType: DamageType; grades: Record<Grade, Cell> }[] }[];
  /** Healing, infection, spells and classes. */
  topics: Topic[];
  /** The tables' own injuries, the afflictions that the GM is offered, and conditions. */
  afflictions: Topic[];
  options: RulesOption[];
  rulings: { own: string[]; common: string[] };
}

export type RulesFile = z.output<typeof rulesFileSchema>;

export const rulesRequests = {
  rules: request(z.object({})).returning<RulesView>(),
  /** For a character of the campaign, or else a level 1 fighter; with no weapon named, any of the four alike. */
  odds: request(chosenBlowSchema.extend({ character: characterSchema.optional() })).returning<Odds | null>(),
  /** For a level 1 fighter under built-in rules or a file. It needs no campaign. */
  oddsUnder: request(
    z.object({ rules: z.union([nameSchema, rulesFileSchema]), options: optionsSchema }),
  ).returning<Odds | null>(),
  /** The rules in play, with the JSON Schema of ruleset files. */
  rulesFiles: request(z.object({})).returning<RulesFile & { schema: string }>(),
};
