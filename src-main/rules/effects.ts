import { z } from 'zod';
import {
  ABILITIES,
  COUNTED_PARTS,
  DAMAGE_TYPES,
  GRADES,
  LOCATIONS,
  PARTS,
  REGIONS,
  SAVES,
  SCORES,
  type Grade,
} from '@shared/body';
import { penaltiesSchema } from '@shared/protocol/acts';
import {
  amountFields,
  amountSchema,
  diceText,
  label,
  prose,
  rollName,
  timedSchema,
  type Amount,
  type Term,
  type Timed,
} from './amounts';

export const saveName = z.enum(SAVES);
export const saveAgainst = z
  .enum([...saveName.options, ...ABILITIES])
  .describe('A save, or an ability to roll at or under');

/** These are on the wound's own side, or else on a rolled one. `limb` and `digits` go by where the blow landed. */
const EITHER_SIDE = ['arm', 'leg', 'hand', 'foot', 'eye', 'ear', 'fingers', 'toes', 'limb', 'digits'] as const;

export const lastingSchema = z
  .strictObject({
    unusable: z.boolean().optional().describe('The limb cannot be used'),
    conditions: z.array(label).optional(),
    penalties: penaltiesSchema.optional(),
    holdsBack: z.int().min(0).optional().describe('Hit points that cannot be regained'),
    laysUp: z.boolean().optional().describe('They cannot play'),
    stacks: z.boolean().optional().describe('False if two wounds with this penalty count once'),
    slows: z
      .strictObject({ wounds: z.int().min(1), inchesPerInitiative: z.int().min(1) })
      .optional()
      .describe('This many such wounds cost an inch of movement, and this many inches a point of initiative'),
    whileBleeding: z.boolean().optional().describe('Ends when the bleeding is stopped'),
  })
  .meta({ id: 'Lasting', description: 'What a wound does for as long as it stays as it is' });

const staunchSchema = z.strictObject({
  spellLevel: z.int().min(1).optional().describe('The lowest level of cure spell that stops it'),
  save: rollName.optional().describe('Treatment works only on a save against death, plus the level of any spell'),
  heals: timedSchema.optional().describe('Rolled once it is stopped. Without it a wound with no other length closes'),
});

const ifTestSchema = z
  .strictObject({
    helmet: z.boolean().optional(),
    armoured: z.boolean().optional(),
    region: z.enum(REGIONS).optional(),
    condition: label.optional(),
    weapon: z.enum(DAMAGE_TYPES).optional(),
    broken: z.boolean().optional().describe('This wound has broken a bone'),
    severed: z.boolean().optional().describe('This wound has taken a limb'),
  })
  .describe('Holds when every field given holds');

const effect = <Name extends string, Shape extends z.ZodRawShape>(name: Name, about: string, shape: Shape) =>
  z.strictObject({ do: z.literal(name), ...shape }).describe(about);

const simpleEffects = [
  effect('die', 'Death, now', { cause: label }),
  effect('regain', 'Hit points return', {
    ...amountFields,
    perLevels: z.int().min(1).optional().describe('Roll the dice once for this many levels, rounded up'),
    plusOnePerLevels: z.int().min(1).optional().describe('Add 1 for this many full levels'),
    upToFightStart: z.boolean().optional().describe('No higher than the character began the fight'),
  }),
  effect('raise', 'Hit points rise to this, if they are lower', { to: z.int().min(0).max(1000) }),
  effect('hurt', 'Hit points are lost, down to 0, and no table is rolled', amountFields),
  effect('lower', 'An ability, levels or maximum hit points are lost: for good, unless a length is given', {
    score: z.enum(SCORES),
    ...amountFields,
    oneIn: z.int().min(2).max(10).optional().describe('A share in place of an amount: 3 is a third, rounded down'),
    for: timedSchema.optional(),
  }),
  effect('losePart', 'A part is lost, which leaves a scar', {
    part: z.enum([...PARTS, ...COUNTED_PARTS, ...EITHER_SIDE]),
    both: z.boolean().optional(),
    count: amountSchema.optional().describe('How many fingers, toes or teeth; one by default'),
    effect: prose.optional(),
    penalties: penaltiesSchema.optional(),
  }),
  effect('scar', 'A scar where the blow landed, with what it does for good. In a wound, it comes as that closes', {
    name: label.optional(),
    effect: prose.optional(),
    penalties: penaltiesSchema.optional(),
  }),
  effect('afflict', 'One of the ruleset’s afflictions begins', { name: label }),
  effect('nothing', 'Nothing more happens, and the GM is not asked', {}),
  effect('collapse', 'Hit points fall to 0', {}),
  effect('loseHelmet', 'The helmet is lost', {}),
  effect('locate', 'Where the blow lands: one place for each face of the die', {
    roll: rollName.optional(),
    places: z
      .array(z.enum([...LOCATIONS, 'leg', 'arm', 'hand']))
      .min(1)
      .max(100),
    ifLost: z.enum(['body', 'next']).optional().describe('Where a blow to a lost limb lands; the body by default'),
    chosen: z.boolean().optional().describe('The author lets the GM choose'),
  }),
  effect('bleed', 'The wound kills after this time unless it is treated', {
    for: timedSchema,
    staunch: staunchSchema.optional(),
  }),
  effect('fatal', 'The wound kills after this time, and no treatment helps', { for: timedSchema }),
  effect('heals', 'The time in which a wound with no grade or broken bone heals', { for: timedSchema }),
  effect('breakBone', 'The wound breaks a bone', {}),
  effect('sever', 'The wound takes the limb, if it is on one', {}),
  effect('blind', 'The wound takes the character’s sight', {}),
  effect('needsAmputation', 'The wound does not heal until the limb is off', {}),
  effect('infect', 'Check the wound for infection', {}),
  effect('lasting', 'Something the wound does until it changes', { effect: lastingSchema }),
  effect('ask', 'Ask the GM for a lasting effect', { question: label }),
] as const;

/** The effects that shape a wound, and so stand only inside one. */
export const WOUND_EFFECTS = [
  'bleed',
  'fatal',
  'heals',
  'breakBone',
  'sever',
  'blind',
  'needsAmputation',
  'infect',
  'lasting',
] as const;

export type Lasting = z.output<typeof lastingSchema>;
export type Staunch = z.output<typeof staunchSchema>;
export type IfTest = z.output<typeof ifTestSchema>;
export type SaveAgainst = z.output<typeof saveAgainst>;

export interface Row {
  upTo?: number;
  name: string;
  text?: string;
  effects: Effect[];
}

export interface Rally {
  roll: string;
  dice: string;
  upTo: number;
}

export type Effect =
  | z.output<(typeof simpleEffects)[number]>
  | { do: 'condition'; name: string; for?: Timed; untilFightEnds?: boolean; forGood?: boolean; then?: Effect[] }
  | { do: 'wound'; name?: string; grade?: Grade; counts?: number; effects: Effect[]; then?: Effect[] }
  | {
      do: 'dying';
      cause: string;
      for?: Timed;
      deadAtBelow?: number;
      fatalWounds?: Amount;
      rally?: Rally;
      needsHp?: boolean;
      then?: Effect[];
    }
  | { do: 'later'; name: string; for: Timed; effects: Effect[] }
  | { do: 'save'; roll: string; against: SaveAgainst; pass?: Effect[]; fail: Effect[] }
  | { do: 'check'; roll: string; target?: number; fail: Effect[] }
  | { do: 'if'; when: IfTest; then: Effect[]; else: Effect[] }
  | { do: 'roll'; roll?: string; dice?: string; add?: Term[]; rows: Row[] };

export type EffectOf<Name extends Effect['do']> = Extract<Effect, { do: Name }>;

export const effectList = z.array(z.lazy((): z.ZodType<Effect> => effectSchema));
export const effectsSchema = effectList.default([]);
export const rallySchema = z.strictObject({ roll: rollName, dice: diceText, upTo: z.int() });

export const rowsSchema = z
  .array(
    z.strictObject({
      upTo: z.int().optional().describe('The highest total of this row. The last row takes all that is left'),
      name: label,
      text: prose.optional().describe('Read out. With no effects, the GM is asked what comes of it'),
      effects: effectsSchema,
    }),
  )
  .min(1);

const effectSchema: z.ZodType<Effect> = z
  .discriminatedUnion('do', [
    effect('wound', 'Open a wound where the blow landed. One with a grade also plays its cell', {
      name: label.optional(),
      grade: z.enum(GRADES).optional(),
      counts: z.int().min(0).max(10).optional().describe('How many it counts as among open wounds'),
      effects: effectsSchema,
      then: effectList.optional().describe('Played when it closes'),
    }),
    effect('condition', 'A condition: one round, unless it is said how long', {
      name: label,
      for: timedSchema.optional(),
      untilFightEnds: z.boolean().optional(),
      forGood: z.boolean().optional(),
      then: effectList.optional().describe('Played when it ends'),
    }),
    effect('dying', 'Unconscious, and dead in time unless treated or cured', {
      cause: label,
      for: timedSchema.optional(),
      deadAtBelow: z
        .int()
        .min(1)
        .max(1000)
        .optional()
        .describe('In place of a length: they sink a point a round to this'),
      fatalWounds: amountSchema.optional().describe('Each treatment clears one of these, and spells clear none'),
      rally: rallySchema.optional().describe('Rolled as each round passes: upTo or less counts as a treatment'),
      needsHp: z.boolean().optional().describe('Only being healed to 1 hit point stops it'),
      then: effectList.optional().describe('Played when it is stopped'),
    }),
    effect('later', 'Effects that come after a time', { name: label, for: timedSchema, effects: effectsSchema }),
    effect('save', 'A saving throw', {
      roll: rollName,
      against: saveAgainst,
      pass: effectList.optional(),
      fail: effectsSchema,
    }),
    effect('check', 'A roll from `checks` that must reach its target', {
      roll: rollName,
      target: z.int().optional(),
      fail: effectsSchema,
    }),
    effect('if', 'A choice', { when: ifTestSchema, then: effectsSchema, else: effectsSchema }),
    effect('roll', 'A further table', { ...amountFields, rows: rowsSchema }),
    ...simpleEffects,
  ])
  .meta({ id: 'Effect' });

/** The lists of effects inside an effect, each with its path. `now` says that they play at once, within any wound. */
export function listsIn(effect: Effect): { path: (string | number)[]; effects: Effect[]; now: boolean }[] {
  if (effect.do === 'roll')
    return effect.rows.map(({ effects }, row) => ({ path: ['rows', row, 'effects'], effects, now: true }));
  const isDelayed = (field: string) => effect.do === 'later' || (field === 'then' && effect.do !== 'if');
  return ['effects', 'pass', 'fail', 'then', 'else'].flatMap((field) => {
    const effects = (effect as object as Partial<Record<string, Effect[]>>)[field];
    return effects ? [{ path: [field], effects, now: !isDelayed(field) }] : [];
  });
}
