import { z } from 'zod';
import { AFFLICTION_ENDS, AFFLICTION_KINDS } from '@shared/body';
import { penaltiesSchema } from '@shared/protocol/acts';
import { diceText, label, prose, rollName, timedSchema } from './amounts';
import { effectsSchema, saveAgainst } from './effects';

// How a ruleset describes a disease, a poison, a curse, or an injury that runs a course.

const flag = z.boolean().optional();

export const conditionSchema = z.strictObject({
  about: prose.optional().describe('What it means at the table'),
  laysUp: flag.describe('They cannot play or cast'),
  helpless: flag.describe('Laid up, and unable even to work from bed'),
  crawls: flag.describe('They can only crawl'),
  penalties: penaltiesSchema.optional(),
});

const stageSaveSchema = z.strictObject({
  roll: rollName,
  against: saveAgainst,
  pass: label.describe('next, again, recovery, death, permanent, ask, or the name of a later stage'),
  fail: label,
});

/** What a stage does while it lasts. The journal keeps these as they are written. */
export const stageFields = {
  name: label.optional().describe('For the GM alone, unless players know the end'),
  hidden: flag.describe('Players see nothing of it'),
  effect: prose.optional().describe('What it is like, in words that players may read'),
  laysUp: flag,
  conditions: z.array(label).optional(),
  penalties: penaltiesSchema.optional(),
  holdsBack: z.int().min(0).optional().describe('Hit points that cannot be regained'),
  hpShare: z.number().min(0).max(1).optional().describe('The share of maximum hit points that is left'),
  restPace: z
    .number()
    .min(0)
    .max(1)
    .optional()
    .describe('How fast rest restores hit points: 0.1 is a tenth, 0 not at all'),
  woundPace: z.number().min(0.01).max(1).optional().describe('How fast wounds heal'),
  barsCures: flag.describe('Spells restore no hit points'),
  onlyResting: flag.describe('Its time passes only while they rest'),
  forGood: flag.describe(
    'They live with it: it makes nobody unfit, and is past cures, but for Remove Curse and those under curedBy',
  ),
  save: stageSaveSchema.optional().describe('Rolled as it ends, to choose what comes next'),
};

const stageSchema = z
  .strictObject({
    ...stageFields,
    for: timedSchema.optional().describe('Left out, it lasts until it is cured'),
    afterCure: timedSchema.optional().describe('The most that is left of it after a cure spell'),
    each: z
      .strictObject({ every: timedSchema, effects: effectsSchema })
      .optional()
      .describe('What it costs as it lasts'),
    then: effectsSchema.describe('Played as it ends'),
  })
  .meta({ id: 'StageRule', description: 'One stage of an affliction' });

const course = {
  stages: z.array(stageSchema).min(1).max(20),
  ends: z.enum(AFFLICTION_ENDS).default('recovery').describe('What follows the last stage'),
};

export const afflictionSchema = z.strictObject({
  kind: z.enum([...AFFLICTION_KINDS, 'injury']).describe('An injury is a table’s own: the GM is not offered it'),
  title: label.optional().describe('What it is called in play, where several share a name'),
  about: prose.optional(),
  ...course,
  instead: z
    .strictObject({ roll: rollName, dice: diceText, upTo: z.int(), ...course })
    .optional()
    .describe('Another course, taken on a roll of upTo or less'),
  curedBy: z.array(label).optional().describe('Spells that end it, beside the cure for its kind'),
  nameKnown: flag.describe('False if players see only its signs'),
  endKnown: flag.describe('True if players know when and how it ends'),
  fullMoons: flag.describe('The calendar marks the full moons for the GM'),
});

export type ConditionRule = z.output<typeof conditionSchema>;
export type StageRule = z.output<typeof stageSchema>;
export type StageTraits = Pick<StageRule, keyof typeof stageFields>;
export type AfflictionRule = z.output<typeof afflictionSchema>;
