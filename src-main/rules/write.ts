import { Document, visit } from 'yaml';
import { z } from 'zod';
import { own } from '@shared/records';
import type { Adoption } from './adoption';
import { BUILT_IN_RULESETS } from './built-in-rulesets';
import { RULESET_NAMES } from './load';
import { numbersToSave, savedNumberComments, withOverridesWrittenIn } from './misreadings';
import { rulesetSchema } from './schema';

const SCHEMA_FILE = 'ruleset.schema.json';
const SHORT_ENOUGH_FOR_A_LINE = 96;

const withoutEmptyLists = (_: unknown, value: unknown) =>
  Array.isArray(value) && value.length === 0 ? undefined : value;

/** A ruleset as a file that stands alone, with no aliases to untangle. The options chosen become its defaults. */
export function rulesetYaml({ ruleset, options }: Adoption): string {
  const chosen = Object.entries(ruleset.options).map(
    ([name, option]) =>
      [name, { ...option, default: (own(options, name) ?? option.default) as boolean | number }] as const,
  );
  const whole = withOverridesWrittenIn({ ...ruleset, options: Object.fromEntries(chosen) }, BUILT_IN_RULESETS);
  // What an option sets is left exactly as written.
  const tidy = {
    ...(JSON.parse(JSON.stringify(whole, withoutEmptyLists)) as object),
    options: whole.options,
    checks: whole.checks,
    general: whole.general,
  };
  const document = new Document(tidy, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node) {
      node.flow = JSON.stringify(node).length <= SHORT_ENOUGH_FOR_A_LINE;
    },
  });
  const saved = savedNumberComments(numbersToSave(whole, BUILT_IN_RULESETS));
  document.commentBefore = [` yaml-language-server: $schema=${SCHEMA_FILE}`, ...saved].join('\n');
  return document.toString({ lineWidth: 120 });
}

/** The JSON Schema for editors. A file that extends a built-in ruleset needs only the sections that it changes. */
export function rulesetJsonSchema(): string {
  const file = rulesetSchema.extend({
    extends: z.enum(RULESET_NAMES).optional().describe('A built-in ruleset to start from'),
  });
  const { required, ...schema } = z.toJSONSchema(file, { io: 'input', target: 'draft-7' });
  const published = { ...schema, title: 'Scarbook ruleset', anyOf: [{ required: ['extends'] }, { required }] };
  return `${JSON.stringify(published, null, 2)}\n`;
}
