import { z } from 'zod';
import type { Entry, Header } from '../../../../model/journal';
import type { Ruleset } from '../../../../rules/schema';

// Other tools may sort an object's keys, but in these three tables the order is part of the rules:
// the first class, for one, serves whoever has none.

const names = z.array(z.string());

export const ruleOrderSchema = z
  .array(z.object({ classes: names, options: names, spells: names }))
  .describe('For each ruleset in the order of adoption, the order of its named tables');

export type RuleOrder = z.output<typeof ruleOrderSchema>;

function rulesetsOf(header: Header, entries: readonly Entry[]): Ruleset[] {
  const rulesets = [header.rules.ruleset];
  for (const { events = [] } of entries)
    for (const event of events) if (event.type === 'rulesAdopted') rulesets.push(event.adoption.ruleset);
  return rulesets;
}

export const ruleOrderOf = (header: Header, entries: readonly Entry[]): RuleOrder =>
  rulesetsOf(header, entries).map(({ classes, options, spells }) => ({
    classes: Object.keys(classes),
    options: Object.keys(options),
    spells: Object.keys(spells),
  }));

/** What the order does not name goes last. */
function inOrder<Value>(table: Record<string, Value>, order: string[] = []): Record<string, Value> {
  const keys = new Set([...order, ...Object.keys(table)]);
  const values = new Map(Object.entries(table));
  return Object.fromEntries([...keys].filter((key) => values.has(key)).map((key) => [key, values.get(key) as Value]));
}

export function restoreRuleOrder(ruleset: Ruleset, order: RuleOrder[number] | undefined): void {
  ruleset.classes = inOrder(ruleset.classes, order?.classes);
  ruleset.options = inOrder(ruleset.options, order?.options);
  ruleset.spells = inOrder(ruleset.spells, order?.spells);
}
