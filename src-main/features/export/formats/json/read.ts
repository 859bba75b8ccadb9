import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { attempt, Refusal } from '@shared/errors';
import { isTooDeep, parseJson } from '@shared/json';
import { LIMITS } from '@shared/protocol/limits';
import { parse } from '@shared/protocol/parse';
import { isObject } from '@shared/records';
import { atOnce, between, bySlice, type Sliced } from '@shared/slices';
import { instant } from '@shared/time';
import { Campaign } from '../../../../model/campaign';
import { isEnrolled } from '../../../../model/character';
import { FORMAT, formatOf, madeByNewer, needsNewerReader, upgrade } from '../../../../model/format';
import type { Stored } from '../../../../model/format-steps';
import type { Entry } from '../../../../model/journal';
import { entrySchema, headerSchema } from '../../../../model/journal-schema';
import { withRunsFilled } from '../../../../model/unchanged';
import type { Adoption } from '../../../../rules/adoption';
import { findingFaults } from '../../../../rules/faults';
import { adopt } from '../../../../rules/options';
import { rulesetSchema } from '../../../../rules/schema';
import { linesOf, stepItem } from '../../../../wording/chronology';
import { statusOf } from '../../../campaign/status';
import { restoreRuleOrder, type RuleOrder } from './rule-order';
import { entryFormat, outlineSchema } from './schema';
import { EXPORT_KIND, summing } from './write';

export const MAX_ARCHIVE_BYTES = 500 * 2 ** 20;

function must(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new Error(otherwise);
}

const checkDepth = (value: unknown) => must(!isTooDeep(value), 'it is nested too deeply');

/** Every value with the name of its field. */
function visit(value: unknown, look: (field: string, value: unknown) => void): void {
  if (!isObject(value)) return;
  for (const [field, inner] of Object.entries(value)) {
    look(field, inner);
    visit(inner, look);
  }
}

/** Refuses an instant that the calendar cannot name. A journal may hold years past the last that a command accepts. */
const checkDate = ({ calendar }: Campaign, at: number) => calendar.dateOf(instant(at));

function* admitRules({ ruleset, options }: Adoption, order: RuleOrder[number] | undefined): Sliced {
  // The journal is stored as it is given, so it cannot lean on the schema's defaults.
  must(isDeepStrictEqual(parse(rulesetSchema, ruleset), ruleset), 'its rules are not written out in full');
  restoreRuleOrder(ruleset, order);
  const [fault] = yield* findingFaults(ruleset);
  must(!fault, `its rules are faulty at ${fault?.path.join('.')}: ${fault?.message}`);
  adopt(ruleset, options);
}

/** A name's limit applies as it is typed. Storing it can turn one letter into several, so a longer one passes here. */
function checkShape(entry: Entry): void {
  const issues = entrySchema.safeParse(entry).error?.issues ?? [];
  const isLongName = (issue: (typeof issues)[number]) => issue.code === 'too_big' && issue.maximum === LIMITS.name;
  if (!issues.every(isLongName)) parse(entrySchema, entry);
}

/** What the schema cannot see: that an entry refers only to what is there, and can be folded and told. */
function* admit(campaign: Campaign, entry: Entry, ruleOrder: RuleOrder): Sliced {
  const { n, type, correction, events = [], happenings = [] } = entry;
  must(n === campaign.entries.length + 1, `it is numbered ${n}`);
  if (type === 'undo' || type === 'redo') {
    const next = (type === 'undo' ? campaign.done : campaign.undone).at(-1);
    must(next !== undefined && next === entry.of, `it is not entry ${entry.of}’s turn for ${type}`);
  }
  must((correction?.target ?? 0) < n, 'it corrects an entry that comes after it');
  for (const event of events) {
    if (event.type !== 'rulesAdopted') continue;
    must(event.id > 0 && event.id <= campaign.adoptions.length, `its rules are numbered ${event.id}`);
    yield* admitRules(event.adoption, ruleOrder.shift());
  }
  for (const { character, keep } of correction?.rewinds ?? [])
    must(keep <= (campaign.lives.get(character)?.happenings.length ?? -1), 'it corrects what never happened');
  campaign.apply(entry);

  visit(entry, (field, value) => {
    if (typeof value !== 'number') return;
    if (field === 'rules') must(campaign.adoptions[value], `it refers to rules ${value}, which were never adopted`);
    if (field === 'at' || field === 'to') checkDate(campaign, value);
  });
  const counts = new Map<number, number>();
  for (const { character } of happenings) counts.set(character, (counts.get(character) ?? 0) + 1);
  for (const [character, added] of counts) {
    const life = campaign.lives.get(character);
    for (const step of life?.walk(life.happenings.length - added) ?? []) {
      const { happening, before, after } = step;
      must(isEnrolled(after), `character ${character} was never added`);
      must(before.at <= happening.at, `time runs backwards for ${after.name}`);
      must(happening.entry <= n, 'it refers to an entry that comes after it');
      must(
        after.party === null || campaign.partyClock(after.party) !== undefined,
        `there is no party "${after.party}"`,
      );
      linesOf(campaign, stepItem(step), 'gm');
    }
  }
}

interface Archive {
  kind?: unknown;
  version?: unknown;
  header: Stored;
  entries: Stored[];
}

/** The campaign in a JSON export, with its undo history. Anything amiss refuses the whole file, naming the cause. */
export function* readingArchive(text: string, fileName: string): Sliced<Campaign> {
  const newer = () => madeByNewer(fileName, 'restore it');
  let where = '';
  try {
    must(!/^\s*\{\s*"format":/.test(text), 'it is a campaign file already. Open it, or copy it');
    must(text.trim() !== '', 'it is empty');
    const archive = parseJson(text, 'it is cut off, or is not JSON') as Archive | null;
    must(archive?.kind === EXPORT_KIND, 'it is not a campaign exported by Scarbook');
    if (Number(archive.version) > FORMAT || formatOf({ ...archive.header }) > FORMAT) throw newer();
    checkDepth({ ...archive, entries: [] });

    // The schemas only check. What they return has its fields in another order, and the next export would differ.
    const { checksum, ruleOrder = [] } = parse(outlineSchema, archive);
    yield* between(0, 0.05, bySlice(archive.entries, checkDepth));
    const isUnchanged = checksum === (yield* between(0.05, 0.1, summing(archive.header, archive.entries)));
    const header = upgrade('header', archive.header);
    parse(z.object({ header: headerSchema }), { header });
    yield* between(0.1, 0.1, admitRules(header.rules, ruleOrder.shift()));
    const campaign = new Campaign(header);
    checkDate(campaign, header.start);
    for (const [index, stored] of archive.entries.entries()) {
      const done = 0.1 + (0.9 * index) / archive.entries.length;
      yield done;
      where = `entry ${index + 1}: `;
      // In a file that has been edited, an unknown event is more likely a slip, and the schema says where it is.
      if (isUnchanged ? needsNewerReader(stored) : formatOf({ ...stored }) > FORMAT) throw newer();
      parse(entryFormat, stored);
      const entry = upgrade('entry', stored);
      checkShape(entry);
      yield* between(done, done, admit(campaign, withRunsFilled(campaign, entry), ruleOrder));
    }
    where = '';
    // Only a date too far off is refused here, and undo can mend that.
    attempt(() => statusOf(campaign));
    // The sum is of the keys as written. One that ignored their order would add half again to the time of an export.
    const isReordered = Object.keys(archive)[0] !== 'kind';
    must(
      checksum === undefined || isReordered || isUnchanged,
      'it has changed since it was exported. If that was on purpose, take out its "checksum"',
    );
    return campaign;
  } catch (thrown) {
    if (thrown instanceof Refusal && thrown.error.code === 'newer') throw thrown;
    const isWorded = !(thrown instanceof TypeError || thrown instanceof RangeError);
    const cause = isWorded ? (thrown as Error).message.replace(/\.$/, '') : 'what it holds does not fit together';
    throw new Refusal('damaged', `${fileName} cannot be restored: ${where}${cause}.`);
  }
}

export const readArchive = (text: string, fileName: string) => atOnce(readingArchive(text, fileName));
