import { isMap, LineCounter } from 'yaml';
import { attempt, invalid } from '@shared/errors';
import { isObject } from '@shared/records';
import { between, type Sliced } from '@shared/slices';
import { listOf, plural } from '@shared/words';
import { checkingRuleset } from './check';
import type { Fault } from './fault';
import { savedNumbersIn } from './misreadings';
import type { Ruleset } from './schema';
import { offsetsIn, readingYaml } from './yaml';

export const RULESET_LIMITS = { characters: 500_000, values: 100_000, depth: 40 };
const MOST_MISTAKES_TOLD = 30;

export function rulesetCalled(rulesets: Ruleset[], name: string): Ruleset {
  const found = rulesets.find((ruleset) => ruleset.name === name);
  if (found) return found;
  const names = rulesets.map((ruleset) => ruleset.name);
  throw invalid(`There are no rules called "${name}". Choose ${listOf(names, 'or')}.`, 'rules');
}

/** Aliases can make a short file vast or endless, so size is measured after they are followed. */
function isTooLarge(root: unknown): boolean {
  let values = 0;
  const exceeds = (value: unknown, depth: number): boolean =>
    ++values > RULESET_LIMITS.values ||
    depth > RULESET_LIMITS.depth ||
    (isObject(value) && Object.values(value).some((inner) => exceeds(inner, depth + 1)));
  return exceeds(root, 0);
}

type Sections = Record<string, unknown>;

/** An affliction that comes with the base does not ask for a spell that the file has done away with. */
function curedOnlyBy(spells: unknown, { afflictions = {} }: Partial<Ruleset>): Ruleset['afflictions'] {
  const isKept = (spell: string) => typeof spells !== 'object' || !spells || Object.hasOwn(spells, spell);
  return Object.fromEntries(
    Object.entries(afflictions).map(([name, rule]) => [
      name,
      rule.curedBy ? { ...rule, curedBy: rule.curedBy.some(isKept) ? rule.curedBy.filter(isKept) : undefined } : rule,
    ]),
  );
}

/** These sections add to those of the ruleset that a file starts from. */
function addedTo(base: Partial<Ruleset>, sections: Sections): Sections {
  const added = (['options', 'general', 'conditions', 'afflictions'] as const).map((name) => {
    const given = sections[name] ?? {};
    return [name, typeof given === 'object' && !Array.isArray(given) ? { ...base[name], ...given } : given] as const;
  });
  return { ...sections, ...Object.fromEntries(added) };
}

/** `extends` names a built-in ruleset to start from. Rulings add to its own, and most other sections replace them. */
function withBase(
  { extends: baseName, ...sections }: Sections,
  builtIns: Ruleset[],
  common: Partial<Ruleset> = {},
): Sections {
  if (baseName === undefined) return addedTo(common, sections);
  const base = rulesetCalled(builtIns, typeof baseName === 'string' ? baseName : JSON.stringify(baseName));
  const { rulings = [] } = sections;
  return {
    ...base,
    title: sections.name ?? base.title,
    about: undefined,
    ...addedTo({ ...base, afflictions: curedOnlyBy(sections.spells, base) }, sections),
    rulings: Array.isArray(rulings) ? [...(rulings as unknown[]), ...base.rulings] : rulings,
  };
}

/** Refuses a file's mistakes together, each with its line and cause. One that extends nothing starts from `common`. */
export function* readingRuleset(
  text: string,
  fileName: string,
  builtIns: Ruleset[],
  common?: Partial<Ruleset>,
): Sliced<Ruleset> {
  const lineCounter = new LineCounter();
  const atLine = (offset: number, cause: string) =>
    `${fileName}, line ${Math.max(1, lineCounter.linePos(offset).line)}: ${cause}`;
  const refuse = (offset: number, cause: string) => invalid(atLine(offset, cause), 'rules');
  if (text.length > RULESET_LIMITS.characters) {
    throw refuse(0, `A ruleset has at most ${RULESET_LIMITS.characters.toLocaleString('en')} characters.`);
  }

  const document = yield* between(0, 0.5, readingYaml(text, lineCounter, refuse));
  if (!isMap(document.contents)) throw refuse(0, 'A ruleset is a list of fields, starting with `name:`.');

  // The library's own count of aliases walks the whole file for each. `isTooLarge` does its job.
  const contents = document.toJS({ maxAliasCount: -1 }) as Record<string, unknown>;
  if (isTooLarge(contents))
    throw refuse(0, 'With its aliases followed, the ruleset is too large or too deeply nested.');
  const written = attempt(() => withBase(contents, builtIns, common));
  if (!written.ok) throw refuse(offsetsIn(document)(['extends']), written.error.message);

  const { ruleset, faults } = yield* between(0.5, 1, checkingRuleset(written.value, builtIns, savedNumbersIn(text)));
  if (ruleset) return ruleset;
  const offsetOf = offsetsIn(document);
  // What an alias repeats is told once, where it is written.
  const distinct = new Map<string, Fault & { offset: number }>();
  for (const { path, message } of faults) {
    const offset = offsetOf(path);
    const key = `${offset} ${String(path.at(-1))} ${message}`;
    if (!distinct.has(key)) distinct.set(key, { path, message, offset });
  }
  const mistakes = [...distinct.values()].sort((a, b) => a.offset - b.offset);
  const lines = mistakes
    .slice(0, MOST_MISTAKES_TOLD)
    .map(({ offset, path, message }) => atLine(offset, `${path.join('.')}: ${message}.`));
  if (mistakes.length > lines.length) lines.push(`And ${plural(mistakes.length - lines.length, 'more mistake')}.`);
  throw invalid(lines.join('\n'), 'rules');
}
