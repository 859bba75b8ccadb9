import { z } from 'zod';
import { nameSchema } from './acts';
import { LIMITS } from './limits';
import { request } from './request';
import { chosenBlowSchema, type BlowChoices, type Odds, type RulesFile } from './rules';
import type { Line } from './story';
import { rulesFileSchema } from './ward';

// The window edits a ruleset without knowing its language: the core says which fields there are, and what they mean.

const part = z.record(z.string(), z.unknown());

const rowSchema = z.object({
  /** As typed: "5-6", "2 or less", "12+". */
  totals: z.string(),
  name: z.string(),
  text: z.string(),
  effects: z.array(part),
  /** The keys of the suggestions that have been taken or turned down. */
  settled: z.array(z.string()),
  /** The pieces of its text that the suggestions taken were read from. Only the rest is read out and asked about. */
  played: z.array(z.string()).optional(),
});

const tableSchema = z.object({
  /** Empty for the ruleset's main table. */
  name: z.string(),
  /** When it is rolled, its dice and what is added. */
  roll: part,
  rows: z.array(rowSchema).max(LIMITS.list),
});

/** A ruleset being edited, mistakes and all. A path names a place in it: `tables.0.rows.3.effects.1.for.dice`. */
const draftSchema = z.object({
  tables: z.array(tableSchema).max(100),
  /** Every other section, whether or not the editor shows it. */
  rest: part,
  /** The title that it began with. Under another, the ruleset takes that as its name too. */
  firstTitle: z.string(),
  /** Rulings that may have been made for a table that is gone. They are saved only if the GM takes them back. */
  rulingsLeftOut: z.array(z.string()).optional(),
});

export type DraftRow = z.output<typeof rowSchema>;
export type DraftTable = z.output<typeof tableSchema>;
export type RulesDraft = z.output<typeof draftSchema>;
export type DraftEffect = DraftRow['effects'][number];

interface FormChoice {
  value: string;
  label: string;
}

/** How a value is edited. `blank` is what it starts as. */
export type Control = { blank: unknown } & (
  | { kind: 'text'; size: 'dice' | 'name' | 'prose'; offers?: string[] }
  | { kind: 'number' | 'flag' | 'steps' | 'terms' }
  | { kind: 'choice' | 'ticks'; choices: FormChoice[] }
  | { kind: 'group'; fields: FormField[] }
  /** A `named` list is kept by its items' names. `noun` is what one is called. */
  | { kind: 'list' | 'named'; item: Control; noun: string }
  /** Without `inWound` they stand wherever their holder does. */
  | { kind: 'effects'; inWound?: boolean }
);

export interface FormField {
  key: string;
  label: string;
  hint?: string;
  control: Control;
  /** Always; once it has a value other than `usual`; or only when the GM asks for it. */
  shown: 'always' | 'if-set' | 'on-request';
  usual?: unknown;
}

export interface MenuOffer<Value> {
  label: string;
  group: string;
  values: Value[];
}

export interface EffectOffer extends MenuOffer<DraftEffect> {
  /** Where there is a `host` effect already, `value` goes in its `list`, in place of the last of `values`: `once` at most, if so. */
  joins?: { host: string; list: string; value: DraftEffect; once: boolean };
}

export interface RulesForm {
  /** The fields of a table's `roll`, and those of `rest`. */
  roll: FormField[];
  rest: FormField[];
  /** The fields of each effect, by its `do`. */
  effects: Record<string, FormField[]>;
  effectMenu: Record<'inWound' | 'elsewhere', EffectOffer[]>;
  termMenu: MenuOffer<unknown>[];
  /** The fields of a term that is written out, by the field that tells its kind. */
  terms: Record<'of' | 'within', FormField[]>;
}

/** What a draft has that its form depends on. */
const namesSchema = z.object({
  conditions: z.array(z.string()),
  afflictions: z.array(z.string()),
  checks: z.array(z.string()),
  spells: z.array(z.string()),
  hasGrades: z.boolean(),
  hasInfection: z.boolean(),
});
export type RulesNames = z.output<typeof namesSchema>;

export interface DraftNote {
  path: string;
  message: string;
}

export interface DraftSuggestion {
  key: string;
  /** The row that it is shown at, and the list of effects that it adds to. */
  row: string;
  into: string;
  /** That row's totals, by which to tell that another has since taken its place. */
  totals: string;
  effects: DraftEffect[];
  /** The pieces of the row's own text that they were read from. */
  words: string[];
  sentence: string;
}

export interface DraftCheck {
  /** These must be mended before the rules can be played. */
  mistakes: DraftNote[];
  /** These need not be. One for a gap has the row that would fill it, and the place for that. */
  warnings: (DraftNote & { fill?: { at: number; row: DraftRow } })[];
  /** Each effect, and each thing added to a roll, in words, by its path. */
  sentences: Record<string, string>;
  suggestions: DraftSuggestion[];
  /** By the path of each row with suggestions taken: the rest of its text, and what the GM will be asked of that. */
  inPlay: Record<string, { readOut: string; question?: string }>;
  /** The sections that the editor does not show, and saves as they are. */
  carried: string[];
  /** For each of the ruleset's options, the field for what it starts as. */
  options: { name: string; field: FormField }[];
  names: RulesNames;
}

export interface DraftOdds {
  /** The chance of each of the draft's rows. */
  rows: number[];
  choices: BlowChoices;
  /** What a roll comes to. Missing while there is a mistake, or if a blow can fall in too many ways. */
  whole?: Odds;
}

export interface DraftTrial {
  blow: Line[];
  /** What follows once they are tended and rest. */
  after: Line[];
}

export interface PastedDraft {
  tables: DraftTable[];
  title?: string;
  doubts: string[];
  leftOut: string[];
}

/** A blow on one of a draft's tables. */
const blowSchema = z.object({ draft: draftSchema, table: z.int().min(0), blow: chosenBlowSchema });
export type DraftBlow = z.output<typeof blowSchema>;

/** None needs an open campaign, but for a draft of its rules. */
export const rulesEditorRequests = {
  /** Of a built-in ruleset, a file, or else the rules in play. `bare` leaves out the tables and what belongs to them. */
  rulesDraft: request(
    z.object({ rules: z.union([nameSchema, rulesFileSchema]).optional(), bare: z.boolean().optional() }),
  ).returning<RulesDraft>(),
  /** The tables in pasted text, or an empty one, to stand beside those with these names. */
  draftTables: request(z.object({ text: z.string().optional(), beside: z.array(z.string()) })).returning<PastedDraft>(),
  /** A copy of a table as an effect. */
  draftFurtherTable: request(z.object({ table: tableSchema })).returning<DraftEffect>(),
  draftForm: request(namesSchema).returning<RulesForm>(),
  checkDraft: request(z.object({ draft: draftSchema })).returning<DraftCheck>(),
  /** Null while the table's dice or totals have a mistake. */
  draftOdds: request(blowSchema).returning<DraftOdds | null>(),
  /** A blow on a stand-in with fresh dice. */
  tryDraft: request(blowSchema).returning<DraftTrial>(),
  draftFile: request(z.object({ draft: draftSchema })).returning<RulesFile>(),
};
