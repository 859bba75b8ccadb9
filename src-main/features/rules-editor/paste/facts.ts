import { ABILITIES, type Ability, type Side } from '@shared/body';
import { oneByOne } from '@shared/slices';
import type { SaveAgainst } from '../../../rules/effects';
import { AMOUNT, diceIn, LENGTH, lengthIn, type Length } from './lengths';

/** Something that a row plainly says happens. */
export type Fact =
  | { kind: 'death' | 'nothing' | 'helmetLost' }
  | { kind: 'deadline'; length: Length; treatable?: boolean }
  | { kind: 'heals'; length: Length }
  /** `places` has several where the text gives a choice, and none where it names no bone. */
  | { kind: 'bone'; places: string[]; side?: Side }
  | { kind: 'loss'; places: string[]; side?: Side; count?: string }
  | { kind: 'scar'; name?: string }
  | { kind: 'condition'; name: string; length?: Length; untilFightEnds?: boolean }
  | { kind: 'ability'; ability: Ability; dice: string; forGood: boolean }
  | { kind: 'regain'; dice: string; perLevels?: number }
  /** A length by itself, which belongs to what was said just before. */
  | { kind: 'length'; length: Length }
  | { kind: 'save'; against: SaveAgainst; fail: Fact[]; pass?: Fact[] }
  | { kind: 'helmet'; worn: Fact[]; bare: Fact[] }
  | { kind: 'roll'; dice: string; rows: { to: number; name: string; text: string; facts: Fact[]; words: string[] }[] };

export type FactOf<Kind extends Fact['kind']> = Extract<Fact, { kind: Kind }>;

// A pattern must match a whole clause. So "nearly lose an eye" and "left for dead" are not read at all.

export const whole = (source: string) => new RegExp(`^(?:${source})$`);

const WHO = "(?:you|they|he|she|(?:the |your )?(?:character|pc|victim|target|player|hero))(?:'re|'ll|'ve|'s)?";
const HELPING =
  '(?:will|is|are|be|has|have|been|gets?|also|then|now|just|only|merely|simply|otherwise|immediately|instantly|permanently|completely)';
/** What may stand before any clause. */
const LEAD = whole(`(?:(?:also|then|plus) )?(?:${WHO} )?(?:${HELPING} ){0,3}`);
const WHOSE = '(?:(?:an?|one|the|your|their|his|her|its) )?(?:random )?';
const FOR_GOOD = '(?: (?:permanently|for good|for ?ever|for life))';
const GRIM =
  '(?:(?:an?|instant|immediate|sudden|quick|swift|messy|gory|grisly|bloody|horrible|horrific|gruesome|painful|plain|stone|very|quite|dead),? ){0,4}';

const PART = '(?:arm|leg|hand|foot|eye|ear|nose|tongue|limb)';
const PARTS = `(?<side>right |left )?(?<places>${PART}(?:(?:/| or )${WHOSE}${PART}){0,5})`;
const SMALL_PARTS = `(?:(?<count>${AMOUNT}) )?(?:of your )?(?<side>right |left )?(?<places>fingers?|toes?|teeth|tooth)`;
const TAKEN =
  '(?:lost|severed|gone|amputated|(?:cut|chopped|hacked|lopped|torn|ripped|bitten|sliced) off|(?:gouged|plucked|put|torn|ripped|cut) out|removed|off)';
const BONES = {
  arm: 'arm|forearm|elbow|collar ?bone|shoulder',
  leg: 'leg|ankle|knee|kneecap|shin|thigh|foot',
  hand: 'hand|wrist|fingers?',
  body: 'ribs?|pelvis|hip',
  head: 'skull|jaw|nose',
  limb: 'limb(?: bone)?',
  any: 'bones?',
};
const BONE = `(?:${Object.values(BONES).join('|')})`;
const BONE_CHOICE = `(?<side>right |left )?(?<places>${BONE}(?:(?:/| or )${WHOSE}${BONE}){0,5})`;
const BROKEN = '(?:broken|fractured|shattered|cracked|snapped)';

const OF_A_SCAR =
  '(?:bad(?:ly|ass)?|horribl[ye]|hideous(?:ly)?|severe(?:ly)?|permanent(?:ly)?|ugly|nasty|gruesome|grisly|terrible|disfiguring|minor|major|small|big|large|light|deep|long|jagged|lasting|notable|noticeable|visible|facial|cosmetic|battle|cool|impressive|dashing|handsome|fine|new)';

const CONDITIONS = {
  unconscious:
    "(?:(?:knocked|falls?|drops?|rendered|remains?) )?unconscious|knocked out(?: cold)?|knock-?out|ko(?:'d|ed)?|out cold|out(?= for)|faints?|(?:pass|black)(?:es|s)? out|(?:in an? )?coma",
  stunned: 'stunned|stun',
  'knocked-down': 'knocked (?:down|prone|over|to the (?:ground|floor))|(?:falls? )?prone|knock-?down',
  bedridden: 'bed-?ridden|laid up|(?:remains? )?an invalid|(?:needs? |requires? )?bed ?rest',
  incapacitated: 'incapacitated|out of action',
};
export const ABILITY_NAMES =
  'str(?:ength)?|int(?:elligence)?|wis(?:dom)?|dex(?:terity)?|con(?:stitution)?|cha(?:risma)?';
const ABILITY = `(?<ability>${ABILITY_NAMES}|chr)`;
const POINTS = '(?: points?(?: of| from)?| to| from| off)?(?: your)?';
const HP = ' ?(?:hp|hit ?points?)';

/** What stops a wound from killing. */
export const TREATMENT =
  /\b(?:treat|tend|bandag|b[io]u?nd|tourniquet|cauteri|sta[u]?nch|stabili[sz]|heal|cur(?:e|ing)|first aid|aid\b|help|magic|surge(?:on|ry)|medic|stopped)/;

type Groups = Partial<Record<string, string>>;
const sideOf = ({ side }: Groups) => (side ? { side: side.trim() as Side } : {});
const choicesOf = ({ places = '' }: Groups) =>
  places.split(/\/| or /).map((one) => one.replace(new RegExp(`^${WHOSE}`), ''));
const timed = (groups: Groups, fact: (length: Length) => Fact) => {
  const length = lengthIn(groups.length);
  return length && fact(length);
};

function loss(groups: Groups): Fact | undefined {
  const places = choicesOf(groups).map((place) => place.replace('tooth', 'teeth').replace(/^(finger|toe)$/, '$1s'));
  if (!/^(?:fingers|toes|teeth)$/.test(places[0] ?? '')) return { kind: 'loss', places, ...sideOf(groups) };
  const count = groups.count ? diceIn(groups.count) : places[0] === groups.places ? undefined : '1';
  return count ? { kind: 'loss', places, count, ...sideOf(groups) } : undefined;
}

/** Where a bone or a joint is: `limb` and `any` leave it open. */
export const regionOf = (bone: string) => Object.entries(BONES).find(([, names]) => whole(names).test(bone))?.[0];

function bone(groups: Groups): Fact | undefined {
  // As a name, "Cracked bones" is as often a bruising that passes in a day.
  if (/cracked bone/.test(groups.all ?? '')) return undefined;
  const regions = choicesOf(groups).flatMap((name) => regionOf(name) ?? []);
  return { kind: 'bone', places: regions.includes('any') ? [] : regions, ...sideOf(groups) };
}

function ability(groups: Groups): Fact | undefined {
  const dice = diceIn(groups.amount ?? '');
  const name = ABILITIES.find((one) => groups.ability?.replace('chr', 'cha').startsWith(one));
  return dice && name
    ? {
        kind: 'ability',
        ability: name,
        dice,
        forGood: /permanent|for (?:good|life| ?ever)|forever/.test(groups.all ?? ''),
      }
    : undefined;
}

const deadline = (groups: Groups) =>
  timed(groups, (length) => ({
    kind: 'deadline',
    length,
    ...((groups.unless ?? /bleed/.test(groups.all ?? '')) && { treatable: true }),
  }));
const heals = (groups: Groups) => timed(groups, (length) => ({ kind: 'heals', length }));
const L = `(?<length>${LENGTH})`;
/** `sentences.ts` puts this in place of "unless a tourniquet is applied" and its like. */
export const UNTREATED = 'untreated';
const UNLESS = `(?<unless> ${UNTREATED})?`;

const CLAUSES: [string, (groups: Groups) => Fact | undefined][] = [
  [
    `${GRIM}(?:dead|death|die[sd]?|killed|slain|demise|decapitat(?:ed|ion)|beheaded)(?: (?:instantly|immediately|outright|at once|on the spot))?`,
    () => ({ kind: 'death' }),
  ],
  [
    `(?:(?:fatal|mortal) wound )?(?:dies?|dead|death|fatal|bleed(?:s|ing)? (?:out|to death)) (?:in|within|after) ${L}${UNLESS}`,
    deadline,
  ],
  [`(?:only )?${L} (?:(?:left )?to live|before death)${UNLESS}`, deadline],
  [
    `(?:(?:it|this|which|(?:the )?(?:wound|bone|injury)) )?(?:will )?(?:heals?|healed|mends?|knits?|recovers?)(?: up| fully| naturally)? (?:in|after|over) ${L}`,
    heals,
  ],
  [
    `(?:(?:it|this|which) )?(?:will )?(?:(?:takes?|taking|needs?|requires?) )?${L} (?:to (?:fully )?(?:heal|mend|knit|recover)|(?:of )?(?:healing|recovery))(?: (?:the )?(?:bone|wound)| fully| naturally| time| before .*)?`,
    heals,
  ],
  [`(?:heals?|healing|recovery|time to heal)(?: time| takes)?(?: is| of)? ${L}`, heals],
  [
    `(?:(?:needs?|requires?) )?${L} (?:of )?(?:bed ?rest|in bed)`,
    (groups) => timed(groups, (length) => ({ kind: 'condition', name: 'bedridden', length })),
  ],
  [`(?:for )?${L}`, (groups) => timed(groups, (length) => ({ kind: 'length', length }))],
  [`(?:(?:suffers? )?(?:an? |${AMOUNT} )?(?:badly )?${BROKEN}|breaks? ${WHOSE}) ?${BONE_CHOICE}`, bone],
  [`${WHOSE}${BONE_CHOICE} (?:is |are )?(?:badly )?(?:${BROKEN}|breaks|snaps)`, bone],
  [`(?:loses?|lost|loss of|severed|missing) ${WHOSE}${PARTS}${FOR_GOOD}?`, loss],
  [
    `${WHOSE}${PARTS} (?:is |has been )?${TAKEN}(?: at (?:the )?(?:elbow|knee|wrist|ankle|shoulder|hip))?${FOR_GOOD}?`,
    loss,
  ],
  [`(?:loses?|lost|loss of|severed|missing) ${SMALL_PARTS}${FOR_GOOD}?`, loss],
  [`${SMALL_PARTS} (?:is |are )?(?:${TAKEN}|knocked out)`, loss],
  [`(?:blind(?:ed)?${FOR_GOOD}|loses? both eyes|both eyes ${TAKEN})`, () => ({ kind: 'loss', places: ['sight'] })],
  [
    `(?:(?:gains?|leaves?|left with|(?:it|this|that)(?:'ll| will)? leaves?) )?(?:an? )?(?<sort>(?:${OF_A_SCAR},? ){0,3})(?:scars?|scarred|scarring)(?: for life| (?:on|across) (?:the|your) [a-z]+)?`,
    ({ sort }) => ({
      kind: 'scar',
      ...(sort && !/ly,? /.test(sort.replace(/ugly|grisly/g, '')) && { name: `${sort}scar` }),
    }),
  ],
  ...Object.entries(CONDITIONS).map(([name, words]): (typeof CLAUSES)[number] => [
    `(?:${words})(?:(?: for)?(?: the next)? ${L}|(?<fight> (?:until|for) the (?:end|rest|remainder) of (?:the )?(?:fight|combat|battle|encounter)| until (?:the )?(?:fight|combat|battle) ends))?`,
    (groups) =>
      groups.length
        ? timed(groups, (length) => ({ kind: 'condition', name, length }))
        : { kind: 'condition', name, ...(groups.fight && { untilFightEnds: true }) },
  ]),
  [
    `(?:permanent )?(?:loses? |loss of |takes? -|suffers? -|-)(?<amount>${AMOUNT})${POINTS} ${ABILITY}${FOR_GOOD}?`,
    ability,
  ],
  [
    `(?:your )?${ABILITY} (?:is )?(?:permanently )?(?:(?:reduced|lowered|drops|falls) by |-)(?<amount>${AMOUNT})(?: points?)?${FOR_GOOD}?`,
    ability,
  ],
  [`(?:reduce|lower) (?:your )?${ABILITY} by (?<amount>${AMOUNT})(?: points?)?${FOR_GOOD}?`, ability],
  [
    `(?:(?:a )?(?:surge|rush) of adrenaline |adrenaline (?:surge |rush )?)?(?:regains?|recovers?|heals?|returns|restores|gains? back|back) (?<amount>${AMOUNT})${HP}(?<per> (?:per(?: every)?|for (?:each|every)) (?:(?<two>two|2|other) )?(?:levels?|hit di[c]?e|hd))?`,
    ({ amount = '', per, two }) => {
      const dice = diceIn(amount);
      return dice ? { kind: 'regain', dice, ...(per && { perLevels: two ? 2 : 1 }) } : undefined;
    },
  ],
  [
    `(?:wakes?|awakens?)(?: up)? (?:immediately|at once) with (?<amount>${AMOUNT})${HP}`,
    ({ amount = '' }) => {
      const dice = diceIn(amount);
      return dice ? { kind: 'regain', dice } : undefined;
    },
  ],
  [
    `loses? ${WHOSE}helm(?:et)?|${WHOSE}helm(?:et)? (?:is )?(?:lost|destroyed|knocked off)`,
    () => ({ kind: 'helmetLost' }),
  ],
  [
    'no (?:(?:ill|further|lasting|other|additional) )?(?:effects?|injury|harm)|nothing(?: happens)?|unharmed|unhurt|unscathed',
    () => ({ kind: 'nothing' }),
  ],
];
const PATTERNS = CLAUSES.map(([source, factOf]) => [whole(source), factOf] as const);
const LONGEST_CLAUSE = 120;

/** V8 compiles a pattern at its first use, again at its second, and once more for text beyond Latin-1. */
export const compilingPatterns = () =>
  oneByOne(PATTERNS, ([pattern]) => ['a', 'a', '’'].map((sample) => pattern.test(sample)));

/** What one clause says, if all of it is understood. It is in lower case, with plain dashes and apostrophes. */
export function factIn(clause: string): Fact | undefined {
  if (clause.length > LONGEST_CLAUSE) return undefined;
  const usual = clause.replace(/^(.*)\bpermanently (blind(?:ed)?)$/, '$1$2 permanently');
  const afterLeads = [...usual.matchAll(/^|(?<= )/g)]
    .flatMap(({ index }) => (LEAD.test(usual.slice(0, index)) ? usual.slice(index) : []))
    .reverse();
  for (const [pattern, factOf] of PATTERNS) {
    const found = afterLeads.map((rest) => pattern.exec(rest)).find(Boolean);
    if (found) return factOf({ ...found.groups, all: usual });
  }
  return undefined;
}
