import { Document, visit } from 'yaml';
import { z } from 'zod';
import { own } from '@shared/records';
import { atOnce, oneByOne, type Sliced } from '@shared/slices';
import type { Adoption } from './adoption';
import { BUILT_IN_RULESETS } from './built-in-rulesets';
import { RULESET_NAMES } from './load';
import { numbersToSave, savedNumberComments, withOverridesWrittenIn } from './misreadings';
import { rulesetSchema, type Ruleset } from './schema';

const SCHEMA_FILE = 'ruleset.schema.json';
const SHORT_ENOUGH_FOR_A_LINE = 96;

const withoutEmptyLists = (_: unknown, value: unknown) =>
  Array.isArray(value) && value.length === 0 ? undefined : value;

/** The ruleset with the options chosen as its defaults. */
export function standingAlone({ ruleset, options }: Adoption): Ruleset {
  const chosen = Object.entries(ruleset.options).map(
    ([name, option]) =>
      [name, { ...option, default: (own(options, name) ?? option.default) as boolean | number }] as const,
  );
  return withOverridesWrittenIn({ ...ruleset, options: Object.fromEntries(chosen) }, BUILT_IN_RULESETS);
}

function sectionYaml([name, value]: [string, unknown]): string {
  const document = new Document({ [name]: value }, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node) {
      node.flow = node !== document.contents && JSON.stringify(node).length <= SHORT_ENOUGH_FOR_A_LINE;
      return node.flow ? visit.SKIP : undefined;
    },
  });
  return document.toString({ lineWidth: 120 });
}

/** A ruleset as a file that extends nothing, with no aliases to untangle. */
export function* writingRuleset(adoption: Adoption): Sliced<string> {
  const whole = standingAlone(adoption);
  // What an option sets is left exactly as written.
  const tidy = {
    ...(JSON.parse(JSON.stringify(whole, withoutEmptyLists)) as object),
    options: whole.options,
    checks: whole.checks,
    general: whole.general,
  };
  const saved = savedNumberComments(numbersToSave(whole, BUILT_IN_RULESETS));
  const comments = [`# yaml-language-server: $schema=${SCHEMA_FILE}`, ...saved].join('\n');
  const sections = yield* oneByOne(Object.entries(tidy), sectionYaml);
  return `${comments}\n\n${sections.join('')}`;
}

export const rulesetYaml = (adoption: Adoption) => atOnce(writingRuleset(adoption));

/** The JSON Schema for editors. A file that extends a built-in ruleset needs only the sections that it changes. */
export function rulesetJsonSchema(): string {
  const file = rulesetSchema.extend({
    extends: z.enum(RULESET_NAMES).optional().describe('A built-in ruleset to start from'),
  });
  const { required, ...schema } = z.toJSONSchema(file, { io: 'input', target: 'draft-7' });
  const published = { ...schema, title: 'Scarbook ruleset', anyOf: [{ required: ['extends'] }, { required }] };
  return `${JSON.stringify(published, null, 2)}\n`;
}
