import { GRADES, SEVERITIES } from '@shared/body';
import type { Topic } from '@shared/protocol/rules';
import { capitalise, listOf, plural, signed } from '@shared/words';
import { HIT_DIE } from '../../rules/dice-text';
import type { CharacterClass, InfectionRules, Ruleset, Spell } from '../../rules/schema';
import { careTime } from '../../wording/care';
import { diceWords, lengthWords, stepWords } from './amount-words';
import { effectWords, lastingWords } from './effect-words';

export const inSentence = (words: string) => words.charAt(0).toLowerCase() + words.slice(1);

/** Each part gets a capital, and a full stop if it has none. */
export const sentences = (...parts: (string | false | 0 | undefined)[]) =>
  parts.flatMap((part) => (part ? [capitalise(part) + (/[.?!]”?$/.test(part) ? '' : '.')] : [])).join(' ');

function healing(rules: Ruleset): Topic {
  const { grades, bones, recovery, fightEnd, mook } = rules;
  const { countsBelow } = rules.general;
  const period =
    recovery.everyHours === 'day' ? 'day' : recovery.everyHours === 1 ? 'hour' : plural(recovery.everyHours, 'hour');
  const rested =
    recovery.resting === 'all'
      ? 'every hit point'
      : diceWords(recovery.resting) + (recovery.resting === HIT_DIE ? '' : ' hp');
  return {
    title: 'Healing',
    entries: [
      ...(grades
        ? [
            {
              name: 'Grades',
              text: 'A wound that heals drops one grade, from Critical to Serious to Light, and rolls the new grade’s time.',
            },
          ]
        : []),
      {
        name: 'Bones',
        text: sentences(
          `knit in ${lengthWords(bones.heals)}`,
          ...Object.entries(bones.lasting).map(
            ([region, lasting]) => `${region === 'body' ? 'ribs' : region}: ${lastingWords(lasting)}`,
          ),
          rules.cures.speedBones && 'a cure spell, once, turns the weeks left into days',
        ),
      },
      ...(fightEnd.length > 0 ? [{ name: 'After a fight', text: effectWords(rules, fightEnd) }] : []),
      {
        name: 'Rest',
        text: sentences(
          `every ${period} of ${recovery.unbroken ? 'unbroken ' : ''}rest restores ${rested}`,
          countsBelow &&
            (recovery.resting === 'all'
              ? 'someone who is below 0 only comes back to 0'
              : 'all healing pays off the damage below 0 first'),
          recovery.allAfterDays && `${plural(recovery.allAfterDays, 'day')} of unbroken rest restore them all`,
          recovery.active && `the active regain ${recovery.active} hp`,
        ),
      },
      { name: 'Care', text: `In care a wound heals ${careTime(rules)}, unless the GM gives another pace.` },
      { name: 'Mooks', text: `A mook never rolls: at 0 hp it ${mook === 'dies' ? 'dies' : 'is out of the fight'}.` },
    ],
  };
}

function infection(rules: InfectionRules): Topic {
  const courses = {
    mild: `ill for ${lengthWords(rules.course.mild)}`,
    severe: `bedridden for ${lengthWords(rules.course.severe)} with at most ${rules.bedriddenCap * 100}% of maximum hp, then ill for ${lengthWords(rules.convalescence)}`,
    terminal: `bedridden until death after ${lengthWords(rules.course.terminal)}`,
  };
  return {
    title: 'Infection',
    entries: [
      {
        name: 'The check',
        text: sentences(
          `save against ${rules.against} at the blow, or roll ${diceWords(rules.dice)}${rules.modifier ? signed(rules.modifier) : ''} for severity`,
          `by Constitution, ${stepWords(rules.conModifier, signed)}`,
          rules.lightWoundAtWorst !== 'terminal' && `a Light wound’s infection is at worst ${rules.lightWoundAtWorst}`,
          rules.incubationDays && `it shows after ${plural(rules.incubationDays, 'day')}`,
        ),
      },
      ...SEVERITIES.map((severity) => ({
        name: `${capitalise(severity)}, from ${rules.from[severity]}`,
        text: sentences(courses[severity]),
      })),
      ...(rules.weeklyLoss
        ? [{ name: 'Wasting', text: `Each full week of illness costs ${rules.weeklyLoss} Strength and Constitution.` }]
        : []),
    ],
  };
}

function spellWords(key: string, { hp, wounds = {}, raises, ...spell }: Spell, rules: Ruleset): string {
  const kinds = new Set([...(spell.endsIllness ? ['infection', 'disease'] : []), ...(spell.ends ?? [])]);
  const named = Object.entries(rules.afflictions ?? {}).flatMap(([name, { curedBy }]) =>
    curedBy?.includes(key) ? name : [],
  );
  const uses = GRADES.flatMap((grade) => {
    const { heals, factor } = wounds[grade] ?? {};
    if (heals) return [`eases ${plural(heals, `${capitalise(grade)} wound`)}`];
    return factor ? [`cuts a ${capitalise(grade)} wound’s time to ${Math.round(factor * 100)}%`] : [];
  });
  const restores =
    hp && `restores ${rules.cures.patientHitDie ? hp.replace(/d\d+/, ' × the patient’s hit die ').trim() : hp} hp`;
  const abed =
    raises &&
    [
      raises.bedriddenDays && plural(raises.bedriddenDays, 'day'),
      raises.perDayDead && `${plural(raises.perDayDead, 'day')} for each day dead`,
    ].filter((part) => part !== 0);
  return sentences(
    listOf([...(restores ? [restores] : []), ...uses], 'or'),
    spell.closesWounds && 'closes every wound',
    kinds.size > 0 && `ends every ${listOf([...kinds])}`,
    named.length > 0 && `ends ${listOf(named)}`,
    spell.restoresAllBut && `restores all but ${spell.restoresAllBut} hp`,
    spell.restoresPart && `restores a lost part${spell.liftsFatal ? ', or lifts a fatal wound' : ''}`,
    abed &&
      `returns the dead with ${rules.general.raisedHp} hp${abed.length > 0 ? `, bedridden for ${listOf(abed)}` : ''}`,
    spell.then && effectWords(rules, spell.then),
  );
}

function classWords(tables: CharacterClass): string {
  const { hitDie, hitDice, save, poisonSave, paralysisSave, deathSave, conAdjustment, immuneToDisease } = tables;
  const { atFirstLevel = 1, untilLevel, thenPerLevel } = hitDice ?? {};
  const dice = [
    `hit die d${hitDie}`,
    atFirstLevel > 1 && `${atFirstLevel} of them at level 1`,
    untilLevel && `up to level ${untilLevel}`,
    thenPerLevel && `then ${thenPerLevel} hp a level`,
  ];
  return sentences(
    dice.filter(Boolean).join(', '),
    `save by level, ${stepWords(save)}`,
    poisonSave && `against poison, ${stepWords(poisonSave)}`,
    paralysisSave && `against paralysis, ${stepWords(paralysisSave)}`,
    deathSave && `against death, ${stepWords(deathSave)}`,
    conAdjustment && `Con adjustment up to ${signed(Math.max(...Object.values(conAdjustment)))}`,
    immuneToDisease && 'immune to disease',
  );
}

export const topicsOf = (rules: Ruleset): Topic[] => [
  healing(rules),
  ...(rules.infection ? [infection(rules.infection)] : []),
  {
    title: 'Spells',
    entries: Object.entries(rules.spells).map(([key, spell]) => ({
      name: spell.name,
      text: spellWords(key, spell, rules),
    })),
  },
  {
    title: 'Classes',
    entries: [
      ...Object.entries(rules.classes).map(([name, tables]) => ({ name: capitalise(name), text: classWords(tables) })),
      {
        name: 'Saves',
        text: sentences(
          `made on ${diceWords(rules.general.saveDice)} at or ${rules.general.savesRollUnder ? 'under' : 'over'} the number`,
          rules.general.lossesAlterRolls && 'a penalty to all rolls counts against them',
        ),
      },
      { name: 'Con adjustment', text: `${stepWords(rules.conAdjustment, signed)}.` },
    ],
  },
];
