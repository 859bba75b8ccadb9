import { DAMAGE_TYPES } from '@shared/body';
import { invalid } from '@shared/errors';
import type {
  DraftCheck,
  DraftEffect,
  DraftNote,
  DraftRow,
  RulesDraft,
  RulesNames,
} from '@shared/protocol/rules-editor';
import { isObject, own } from '@shared/records';
import { oneByOne, type Sliced } from '@shared/slices';
import { listOf } from '@shared/words';
import { addSchema } from '../../rules/amounts';
import { BUILT_IN_RULESETS } from '../../rules/built-in-rulesets';
import { checkingRuleset } from '../../rules/check';
import { effectList, type Effect } from '../../rules/effects';
import { valueAt, type Fault, type Path } from '../../rules/fault';
import { numbersToSave } from '../../rules/misreadings';
import { rulesetSchema, type Ruleset } from '../../rules/schema';
import { MAIN_TABLE, suitsWeapon, tablesAt, tablesOf } from '../../rules/tables';
import { termWords } from '../rules/amount-words';
import { effectWords } from '../rules/effect-words';
import { effectsIn, NO_HEALING_TIME, tableKey, written } from './draft';
import { CARRIED, withLabels } from './form/words';
import { readingRows, rowInPlay, suggestionsAt } from './suggestions';

type Placings = ReturnType<typeof written>['placings'];

/** A place in the ruleset as the same place in the draft. */
function draftPath(path: Path, placings: Placings): string {
  const [section, ...within] = path.map(String);
  const name = section === 'table' ? MAIN_TABLE : section === 'tables' ? within.shift() : undefined;
  const table = placings.findLastIndex(({ table }) => tableKey(table) === name);
  if (table < 0) return ['rest', section === 'name' ? 'title' : section, ...within].join('.');
  const [field, row, ...inner] = within;
  if (field !== 'rows') return ['tables', table, ...(field ? ['roll', ...within] : [])].join('.');
  const index = placings[table]?.placed[Number(row)]?.index;
  return ['tables', table, ...(index === undefined ? [] : ['rows', index, ...inner])].join('.');
}

/** A fault of a file, in the editor's terms. */
function faultWords({ path, message }: Fault, sections: ReturnType<typeof written>['sections']): string {
  const setter = Object.values(sections.options).find(
    (one) => one.default && own(one.sets, path.join('.')) !== undefined,
  );
  if (setter && message.includes('option'))
    return `The option “${setter.label}” sets this. Change the option, under Other rules`;
  if (path.at(-1) === 'rows' && message.startsWith('List')) return 'Add at least one row';
  const effect = valueAt(sections, path) as { do?: string } | undefined;
  return withLabels(message, effect?.do ?? 'table');
}

/** The ruleset that a draft makes, or else every mistake in it. */
export function* readDraft(draft: RulesDraft) {
  yield* readingRows(draft.tables.flatMap(({ rows }) => rows));
  const { sections, placings } = written(draft);
  const { ruleset, faults } = yield* checkingRuleset(
    sections,
    BUILT_IN_RULESETS,
    numbersToSave(sections as Ruleset, BUILT_IN_RULESETS),
  );
  const twins = draft.tables.flatMap((table, index) =>
    draft.tables.slice(0, index).some((other) => tableKey(other) === tableKey(table))
      ? { path: `tables.${index}.name`, message: 'Give this table a name of its own' }
      : [],
  );
  const mistakes = [
    ...twins,
    ...placings.flatMap((placing) => placing.mistakes),
    ...faults.map((fault) => ({ path: draftPath(fault.path, placings), message: faultWords(fault, sections) })),
  ].filter(({ path }, index, all) => all.findIndex((other) => other.path === path) === index);
  return { ruleset: mistakes.length === 0 ? ruleset : undefined, sections, mistakes, placings };
}

export function* rulesetOf(draft: RulesDraft): Sliced<Ruleset> {
  const { ruleset, mistakes } = yield* readDraft(draft);
  if (ruleset) return ruleset;
  throw invalid(`There is a mistake to mend first. ${mistakes[0]?.message}.`);
}

/** Weapons that reach no table, where others do. */
function weaponWarnings(rules: Ruleset, draft: RulesDraft): DraftNote[] {
  return tablesOf(rules).flatMap(([name, { when, weapons }]) => {
    const rivals = tablesAt(rules, when === 'exactly-zero' ? 0 : 1);
    const missed = DAMAGE_TYPES.filter((weapon) => !rivals.some(([, table]) => suitsWeapon(table, weapon)));
    const path = `tables.${draft.tables.findIndex((table) => tableKey(table) === name)}`;
    return weapons && missed.length > 0 ? { path, message: `A ${listOf(missed, 'or')} blow rolls no table` } : [];
  });
}

const TAKE_TIME = ['heals', 'fatal', 'breakBone', 'needsAmputation'];
const ENDINGS = [...TAKE_TIME, 'bleed', 'scar', 'die'];
const closesWound = (effect: DraftEffect) =>
  ENDINGS.includes(effect.do as string) || (effect.do === 'losePart' && Boolean(effect.effect ?? effect.penalties));

const givesTime = (effect: DraftEffect) =>
  effect.do === 'bleed' ? Boolean(valueAt(effect, ['staunch', 'heals'])) : TAKE_TIME.includes(effect.do as string);

/** A wound with no time to heal keeps its bearer unfit for ever, or else closes as soon as it is bound. */
function woundWarning({ effects }: DraftEffect, { settled }: DraftRow): string | undefined {
  const within = [...effectsIn(effects, '')].map(([, effect]) => effect);
  if (!within.some(closesWound)) return 'A wound here stays open until you close it by hand. Add a time to heal';
  if (within.some((effect) => effect.do === 'bleed') && !within.some(givesTime) && !settled.includes(NO_HEALING_TIME))
    return 'A wound here closes as soon as its bleeding is stopped. If it should last, add the effect “A time to heal”';
  return undefined;
}

const woundWarnings = (row: DraftRow, path: string): DraftNote[] => {
  const wounds = [...effectsIn(row.effects, '')].filter(([, effect]) => effect.do === 'wound' && !effect.grade);
  const messages = new Set(wounds.flatMap(([, wound]) => woundWarning(wound, row) ?? []));
  return [...messages].map((message) => ({ path, message }));
};

/** What is added to any roll, however deep, in words. */
function* termSentences(value: unknown, path: string[] = []): Generator<[path: string, words: string]> {
  if (!isObject(value)) return;
  for (const [key, inner] of Object.entries(value)) {
    const [term] = (path.at(-1) === 'add' && addSchema.safeParse([inner]).data) || [];
    if (term !== undefined) yield [[...path, key].join('.'), termWords(term)];
    else yield* termSentences(inner, [...path, key]);
  }
}

const keysOf = (section: unknown) => Object.keys(section ?? {});

const namesIn = ({ rest }: RulesDraft): RulesNames => ({
  conditions: keysOf(rest.conditions),
  afflictions: keysOf(rest.afflictions),
  checks: keysOf(rest.checks),
  spells: keysOf(rest.spells),
  hasGrades: Boolean(rest.grades),
  hasInfection: Boolean(rest.infection),
});

const optionFields = (options: Ruleset['options']): DraftCheck['options'] =>
  Object.entries(options).map(([name, { label, about: hint, default: blank }]) => {
    const kind = typeof blank === 'boolean' ? 'flag' : 'number';
    return { name, field: { key: 'default', label, hint, shown: 'always', control: { kind, blank } } };
  });

const wordsSchema = rulesetSchema.pick({ grades: true, checks: true, afflictions: true });

export function* checkDraft(draft: RulesDraft): Sliced<DraftCheck> {
  const { sections, ruleset, mistakes, placings } = yield* readDraft(draft);
  const { grades, checks, afflictions } = draft.rest;
  const known = ruleset ?? wordsSchema.safeParse({ grades, checks, afflictions }).data ?? { checks: {} };
  const say = (effects: Effect[]) => effectWords(known, effects);
  const sentences = yield* oneByOne([...effectsIn(draft, '')], ([path, effect]) => {
    const { data } = effectList.safeParse([effect]);
    return data ? [[path, say(data)] as const] : [];
  });
  const rows = draft.tables.flatMap((table, at) =>
    table.rows.map((row, index) => ({ row, path: `tables.${at}.rows.${index}` })),
  );
  const suggestions = yield* oneByOne(rows, ({ row, path }) => suggestionsAt(row, path, say));
  return {
    mistakes,
    warnings: [
      ...(ruleset ? weaponWarnings(ruleset, draft) : []),
      ...placings.flatMap(({ warnings }) => warnings),
      ...rows.flatMap(({ row, path }) => woundWarnings(row, path)),
    ],
    sentences: Object.fromEntries([...sentences.flat(), ...termSentences(draft)]),
    suggestions: suggestions.flat(),
    inPlay: Object.fromEntries(
      rows.flatMap(({ row, path }) => {
        const { text, question } = rowInPlay(row);
        return row.played && row.text ? [[path, { readOut: text, question }]] : [];
      }),
    ),
    carried: Object.entries(CARRIED).flatMap(([key, words]) => (keysOf(draft.rest[key]).length > 0 ? words : [])),
    options: optionFields(sections.options),
    names: namesIn(draft),
  };
}
