import { z } from 'zod';
import { AFFLICTION_KINDS, DAMAGE_TYPES, GRADES, REGIONS, SEVERITIES } from '@shared/body';
import { PROJECT_KINDS } from '@shared/protocol/projects';
import { RULES_WEEK_DAYS, TURN_MINUTES } from '@shared/time';
import { afflictionSchema, conditionSchema } from './afflictions';
import { addSchema, diceText, label, prose, rollName, stepsSchema as steps, timedSchema } from './amounts';
import { effectList, effectsSchema, lastingSchema, rowsSchema, saveName } from './effects';

const days = z.int().min(0).max(1000);

const classSchema = z.strictObject({
  hitDie: z.int().min(2).max(100),
  hitDice: z
    .strictObject({
      atFirstLevel: z.int().min(1).max(10).optional().describe('The dice that the class starts with, if more than one'),
      untilLevel: z.int().min(1).max(99).describe('The last level that brings a die and the Constitution adjustment'),
      thenPerLevel: z.int().min(0).max(100).describe('The hit points that each later level brings'),
    })
    .optional()
    .describe('Left out, every level brings one die'),
  save: steps.describe('The save against poison, paralysis and death, by level'),
  poisonSave: steps.optional().describe('Where it differs from `save`'),
  paralysisSave: steps.optional(),
  deathSave: steps.optional(),
  conAdjustment: steps.optional(),
  immuneToDisease: z.boolean().optional(),
});

const woundUse = z.strictObject({
  heals: z.int().min(1).max(100).optional().describe('Drops this many wounds of the grade by one grade'),
  factor: z.number().gt(0).lt(1).optional().describe('Multiplies one wound’s time at this grade'),
});

const spellSchema = z.strictObject({
  name: label,
  level: z.int().min(1).max(9),
  hp: diceText.optional().describe('Cast for hit points'),
  wounds: z.partialRecord(z.enum(GRADES), woundUse).optional(),
  endsIllness: z.boolean().optional().describe('Ends infections and diseases'),
  ends: z.array(z.enum(AFFLICTION_KINDS)).optional().describe('The kinds of affliction that it ends'),
  closesWounds: z.boolean().optional(),
  restoresAllBut: diceText.optional(),
  restoresPart: z.boolean().optional(),
  liftsFatal: z.boolean().optional(),
  raises: z.strictObject({ bedriddenDays: days.default(0), perDayDead: days.default(0) }).optional(),
  then: effectList.optional().describe('Played after it is cast on the whole character'),
});

const infectionSchema = z.strictObject({
  against: saveName,
  dice: diceText.describe('Rolled as `severity` when the save fails'),
  modifier: z.int(),
  conModifier: steps,
  from: z.record(z.enum(SEVERITIES), z.int()).describe('The lowest total of each severity'),
  lightWoundAtWorst: z.enum(SEVERITIES).default('terminal'),
  incubationDays: days,
  course: z.record(z.enum(SEVERITIES), timedSchema),
  convalescence: timedSchema,
  bedriddenCap: z.number().min(0).max(1).describe('The share of maximum hit points left to the bedridden'),
  weeklyLoss: z.int().min(0).describe('Strength and Constitution lost for each full week of illness'),
});

const optionSchema = z.strictObject({
  label,
  about: prose,
  source: label.optional().describe('Whose idea it is'),
  default: z.union([z.boolean(), z.number()]),
  sets: z
    .record(z.string(), z.unknown())
    .describe('Dotted paths in this file, and what each becomes when the option is on. $value is a number’s own value'),
});

/** Rules files leave these out and trust them to stay as the manual gives them. */
const generalSchema = z.strictObject({
  careFactor: z.int().min(1).max(100).default(2).describe('The days of healing that one day in care counts as'),
  fightEndsAfterHours: z.int().min(1).max(1000).default(1).describe('From the last hit, unless the GM ends it'),
  saveDice: diceText.default('1d20'),
  savesRollUnder: z.boolean().default(false).describe('A save is made at or under its number'),
  lossesAlterRolls: z
    .boolean()
    .default(false)
    .describe('Rolls use today’s abilities, and saves take any penalty to all rolls'),
  countsBelow: z.boolean().default(false).describe('Damage past 0 adds up over blows, and healing pays it off first'),
  scarsFromDays: z
    .int()
    .min(1)
    .max(1000)
    .nullable()
    .default(14)
    .describe('A wound with no grade scars if it needs this long'),
  scarsFrom: z.enum(GRADES).default('serious').describe('The lowest grade that leaves a scar'),
  raisedHp: z.int().min(1).max(1000).default(1).describe('The hit points with which the dead return'),
  unstatedScore: z.int().min(1).max(30).default(10).describe('An ability that the GM has not given'),
  projectsNeedingFit: z
    .array(z.enum(PROJECT_KINDS))
    .default(['training', 'travel', 'carousing'])
    .describe('The kinds of project that wait for a fit character, where a command does not say'),
  illness: z
    .strictObject({
      incubationDays: days.default(1),
      bedriddenCap: infectionSchema.shape.bedriddenCap.default(0.5),
      weeklyLoss: infectionSchema.shape.weeklyLoss.default(0),
    })
    .prefault({})
    .describe('For an illness entered by hand under rules with no `infection`'),
  monthDays: z.int().min(1).max(1000).default(30).describe('The days in a length given in months'),
  // Typed dates and sentences use these two units as well, so a file cannot choose them.
  turnMinutes: z.literal(TURN_MINUTES).default(TURN_MINUTES),
  weekDays: z.literal(RULES_WEEK_DAYS).default(RULES_WEEK_DAYS),
});

const cellSchema = z.strictObject({ blow: effectsSchema, lasting: lastingSchema.optional() });

const TABLE_OCCASIONS = ['at-zero', 'exactly-zero', 'below-zero', 'treatment', 'called'] as const;

const tableSchema = z
  .strictObject({
    when: z
      .enum(TABLE_OCCASIONS)
      .describe('at-zero is at or below 0. treatment waits until someone who is down is tended'),
    weapons: z.array(z.enum(DAMAGE_TYPES)).min(1).optional().describe('Only for these kinds of weapon'),
    waits: timedSchema.optional().describe('With `when: treatment`, it is rolled after this long if nobody comes'),
    dice: diceText,
    add: addSchema,
    addCon: z.boolean().default(false),
    perEarlierRoll: z.int().default(0).describe('Added for each earlier roll in the same fight'),
    massiveDice: diceText.nullable().default(null).describe('Rolled in its place for a blow of maximum hit points'),
    rows: rowsSchema,
  })
  .meta({ id: 'Table' });

/** The one definition of a ruleset: it checks files, types the interpreter and generates the editors' JSON Schema. */
export const rulesetSchema = z.strictObject({
  name: label,
  title: label,
  about: prose.optional(),
  credits: z
    .array(z.strictObject({ author: label, work: label, date: label.optional(), url: z.httpUrl().optional() }))
    .default([]),
  roundSeconds: z.int().min(1).max(3600),
  mook: z.enum(['dies', 'out-of-fight']).describe('What becomes of a mook at 0 hit points'),
  conAdjustment: steps,
  classes: z.record(label, classSchema).describe('The first serves a character with no class'),
  table: tableSchema.optional(),
  tables: z.record(label, tableSchema).optional().describe('Further tables. A blow rolls the first that suits it'),
  conditions: z.record(label, conditionSchema).optional().describe('What each condition does'),
  afflictions: z.record(label, afflictionSchema).optional(),
  checks: z
    .record(
      rollName,
      z.strictObject({
        dice: diceText,
        add: z.array(z.enum(['dex', 'level', 'conBonus'])),
        target: z.int().min(0).max(1000),
      }),
    )
    .default({}),
  grades: z.record(z.enum(GRADES), z.strictObject({ holdsBack: z.int().min(0), heals: timedSchema })).optional(),
  cells: z
    .partialRecord(z.enum(REGIONS), z.record(z.enum(DAMAGE_TYPES), z.record(z.enum(GRADES), cellSchema)))
    .optional(),
  bones: z.strictObject({
    heals: timedSchema,
    lasting: z.partialRecord(z.enum(REGIONS), lastingSchema).default({}),
  }),
  infection: infectionSchema.optional(),
  fightEnd: effectsSchema,
  recovery: z.strictObject({
    everyHours: z.union([z.int().min(1).max(1000), z.literal('day')]),
    resting: z.union([z.literal('all'), diceText]),
    active: z.int().min(0),
    unbroken: z.boolean().describe('The time counts only from when the character last lay down to rest'),
    allAfterDays: z.int().min(1).max(1000).optional().describe('So many days of unbroken rest restore them all'),
  }),
  spells: z.record(label, spellSchema),
  cures: z
    .strictObject({
      stack: z.boolean().default(false),
      patientHitDie: z.boolean().default(false),
      speedBones: z.boolean().default(false),
    })
    .prefault({}),
  general: generalSchema.prefault({}).describe('What most tables leave unsaid'),
  options: z.record(rollName, optionSchema).default({}),
  rulings: z
    .array(z.strictObject({ text: prose, rolls: z.array(rollName).optional() }))
    .default([])
    .describe('Readings of gaps in the source, each with the rolls that rest on it'),
});

export type Ruleset = z.output<typeof rulesetSchema>;
export type Table = z.output<typeof tableSchema>;
export type Spell = z.output<typeof spellSchema>;
export type InfectionRules = z.output<typeof infectionSchema>;
export type CharacterClass = z.output<typeof classSchema>;
