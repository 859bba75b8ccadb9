import { Refusal } from '@shared/errors';
import { isObject } from '@shared/records';
import { FORMAT_STEPS, type Stored } from './format-steps';
import type { Entry, Header } from './journal';
import { withoutRuns } from './unchanged';

// The border between what files hold and what the code knows. Nothing beyond it meets an older shape.

/** The newest format that this Scarbook reads. */
export const FORMAT = FORMAT_STEPS.length;

const COMMANDS = new Set(FORMAT_STEPS.flatMap((step) => step.commands ?? []));
const EVENTS = new Set(FORMAT_STEPS.flatMap((step) => step.events ?? []));

/** An entry that states no format is of format 1, whatever its header says. */
export const formatOf = ({ format }: Stored) => (typeof format === 'number' ? format : 1);

export const madeByNewer = (fileName: string, toDo = 'open it') =>
  new Refusal('newer', `${fileName} was made by a newer Scarbook. Update Scarbook to ${toDo}.`);

const isUnknown = (known: Set<string>, type: unknown) => typeof type === 'string' && !known.has(type);

/**
 * Whether a header or entry states a later format than this Scarbook reads, or holds a command or event unknown to it.
 * It runs for every entry on opening, so it allocates nothing.
 */
export function needsNewerReader(record: Stored): boolean {
  const { type, events, happenings } = record as Partial<Entry>;
  if (formatOf(record) > FORMAT || isUnknown(COMMANDS, type)) return true;
  if (events) for (const event of events) if (isUnknown(EVENTS, event.type)) return true;
  if (!happenings) return false;
  for (const happening of happenings) {
    if (isUnknown(COMMANDS, happening.act?.type)) return true;
    for (const event of happening.events) if (isUnknown(EVENTS, event.type)) return true;
  }
  return false;
}

type RulesetChange = (ruleset: Stored) => Stored;

const adoptsRules = (event: unknown): event is Stored => isObject(event) && event.type === 'rulesAdopted';

/** An archive is checked after it is lifted, so what is malformed passes through here as it is. */
function changeAdoption(holder: Stored, field: string, change: RulesetChange): Stored {
  const adoption = holder[field];
  if (!isObject(adoption) || !isObject(adoption.ruleset)) return holder;
  return { ...holder, [field]: { ...adoption, ruleset: change(adoption.ruleset) } };
}

function changeRulesets(kind: 'header' | 'entry', record: Stored, change: RulesetChange): Stored {
  if (kind === 'header') return changeAdoption(record, 'rules', change);
  const events: unknown = record.events;
  if (!Array.isArray(events) || !events.some(adoptsRules)) return record;
  return {
    ...record,
    events: events.map((event: unknown) => (adoptsRules(event) ? changeAdoption(event, 'adoption', change) : event)),
  };
}

/** Lifts a stored header or entry, with the rulesets in it, from the format that it states to today's shape. */
export function upgrade(kind: 'header', stored: Stored): Header;
export function upgrade(kind: 'entry', stored: Stored): Entry;
export function upgrade(kind: 'header' | 'entry', stored: Stored): unknown {
  let record = stored;
  for (let format = formatOf(stored), step; (step = FORMAT_STEPS[format]); format++) {
    if (step.ruleset) record = changeRulesets(kind, record, step.ruleset);
    record = step[kind]?.(record) ?? record;
  }
  return record;
}

/** A record read from an older file still states that file's format, though it has been lifted. */
const withoutFormat = ({ format: _, ...fields }: Stored) => fields;

export const storedHeader = (header: Header): Stored => ({ format: FORMAT, ...withoutFormat({ ...header }) });
export const storedEntry = (entry: Entry): Stored => ({
  n: entry.n,
  format: FORMAT,
  ...withoutFormat({ ...withoutRuns(entry) }),
});
