import { plainWording } from '@shared/protocol/wording';
import { isObject } from '@shared/records';
import { faultAt, valueAt, type Fault, type Path } from './fault';
import { rulesetSchema, type Ruleset } from './schema';

// Whether a ruleset has the right fields, with the right kinds of value in them.

type Holder = Record<PropertyKey, unknown>;

const EFFECT_LISTS = new Set<unknown>(['effects', 'then', 'else', 'pass', 'fail', 'blow', 'fightEnd']);

/** Without these, sound effects elsewhere would seem to be mistakes. */
const bearsOnAll = ([section = '', field]: Path) =>
  section === 'general' || (field === undefined && !Object.hasOwn(BLANK_SECTIONS, section) && section !== 'name');

/** Puts something harmless in the place of what is ill shaped, and gives the path of what this may have upset. */
function patch(root: unknown, { path }: Fault): Path {
  const effect = path.findLastIndex((step, at) => typeof step === 'number' && EFFECT_LISTS.has(path[at - 1]));
  const patched = effect < 0 ? path : path.slice(0, effect + 1);
  const [holder, field = ''] = [valueAt(root, patched.slice(0, -1)), patched.at(-1)];
  if (!isObject(holder)) return path;
  if (effect >= 0) holder[field] = { do: 'nothing' };
  else if (field === 'dice' || field === 'name') holder[field] = '1';
  else Reflect.deleteProperty(holder, field);
  return effect < 0 ? path.slice(0, -1) : patched;
}

/** What stands in for a whole section, or for one entry of it, where a patch is not enough. */
const BLANK_SECTIONS: Holder = {
  table: undefined,
  title: '1',
  credits: [],
  rulings: [],
  roundSeconds: 10,
  mook: 'dies',
  conAdjustment: { 1: 0 },
  bones: { heals: { dice: '1', unit: 'weeks' } },
  recovery: { everyHours: 1, resting: 'all', active: 0, unbroken: true },
  options: {},
};
const BLANK_ENTRIES: Holder = {
  tables: { when: 'called', dice: '1', rows: [{ name: '1' }] },
  afflictions: { kind: 'injury', stages: [{}] },
  spells: { name: '1', level: 1 },
  classes: { hitDie: 2, save: { 1: 1 } },
  checks: { dice: '1', add: [], target: 1 },
};

function blank(root: Holder, [section = '', entry]: Path): void {
  const entries = root[section];
  if (Object.hasOwn(BLANK_SECTIONS, section)) root[section] = BLANK_SECTIONS[section];
  else if (Object.hasOwn(BLANK_ENTRIES, section) && isObject(entries) && entry !== undefined)
    entries[entry] = BLANK_ENTRIES[section];
}

interface Shaped {
  /** With `faults`, it is patched so that the rest can be checked, and is not for play. */
  ruleset?: Ruleset;
  faults: Fault[];
  /** Whether a further fault may come only of a patch. */
  isUpset: (fault: Fault) => boolean;
}

export function shapeOf(written: unknown): Shaped {
  const { data, error } = rulesetSchema.safeParse(written, { error: plainWording });
  if (data) return { ruleset: data, faults: [], isUpset: () => false };
  const faults = error.issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => faultAt([...issue.path, key], `There is no field called "${key}" here`))
      : [faultAt(issue.path, issue.message)],
  );
  // Through JSON, so that what an alias repeats is patched in each place apart.
  const copy: unknown = JSON.parse(JSON.stringify(written ?? null));
  const upset = new Set(faults.map((fault) => patch(copy, fault).join('.')));
  const isUpset = ({ path }: Fault) => upset.has(path.join('.'));
  if (!isObject(copy) || faults.some(({ path }) => bearsOnAll(path))) return { faults, isUpset };
  for (const { path } of rulesetSchema.safeParse(copy).error?.issues ?? []) blank(copy, path);
  return { ruleset: rulesetSchema.safeParse(copy).data, faults, isUpset };
}
