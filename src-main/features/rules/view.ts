import { DAMAGE_TYPES, GRADES, type Grade } from '@shared/body';
import type { Audience } from '@shared/protocol/request';
import type { Cell, RulesView } from '@shared/protocol/rules';
import { capitalise, listOf, plural } from '@shared/words';
import { own } from '@shared/records';
import type { Campaign } from '../../model/campaign';
import type { Adoption } from '../../rules/adoption';
import type { AfflictionRule } from '../../rules/afflictions';
import { isHouseRules, rulesLabel } from '../../rules/house-rules';
import type { Ruleset } from '../../rules/schema';
import { careDays } from '../../wording/care';
import { afflictionTopicsOf } from './affliction-topics';
import { effectWords, lastingWords } from './effect-words';
import { tableViews } from './table-view';
import { topicsOf } from './topics';

const hoursText = (hours: number) => (hours === 1 ? 'an hour' : plural(hours, 'hour'));
const gradesFrom = (lowest: Grade) => listOf(GRADES.slice(GRADES.indexOf(lowest)).map(capitalise), 'or');

const scarringWords = ({ grades, general: { scarsFrom, scarsFromDays } }: Ruleset) =>
  listOf(
    [
      ...(grades ? [`was ever ${gradesFrom(scarsFrom)}`] : []),
      'broke a bone',
      ...(scarsFromDays ? [`${grades ? 'had no grade and ' : ''}needed ${plural(scarsFromDays, 'day')} or more`] : []),
    ],
    'or',
  );

/** How the gaps that every table leaves are filled. */
const commonRulings = (rules: Ruleset) => [
  'Being knocked down, stunned or disarmed lasts one round unless a length is given. Where two timers for one condition overlap, the later end stands.',
  `A character’s fight starts at the first hit, and ends when the GM ends it or ${hoursText(rules.general.fightEndsAfterHours)} after the last hit.`,
  'One who “dies in 3 rounds” can still be saved in the third: death comes when the clock moves past it. Each wound has its own clock.',
  'Binding, a tourniquet or cautery needs no roll, unless the table calls for a save.',
  'The incapacitated, and anyone with an unusable or lost leg, crawl: 3″, or half rate with support. A peg or crutch lifts this for a leg.',
  'A character is fit when alive, with no open wound, no symptoms and full hit points. Lost parts do not count against it.',
  'When a limb is lost, its other open wounds close with it and leave no scar.',
  `Each day in care counts as ${careDays(rules)}. It does nothing for afflictions.`,
  `A wound scars on closing if it ${scarringWords(rules)}, and at once if it took a part. A scar does only what the table or the GM says it does.`,
  'What falls due at one instant happens in order: wounds, oldest first, then afflictions, then hit points. The dead do not change.',
  'The raised return with their wounds resumed, bleeding stopped, illness ended and lost parts still lost.',
];

const cellsOf = (rules: Ruleset): RulesView['cells'] =>
  Object.entries(rules.cells ?? {}).map(([region, cells]) => ({
    region: capitalise(region),
    rows: DAMAGE_TYPES.map((damageType) => {
      const words = GRADES.map((grade) => {
        const { blow, lasting } = cells[damageType][grade];
        return [grade, { blow: effectWords(rules, blow), lasting: capitalise(lastingWords(lasting)) }];
      });
      return { damageType, grades: Object.fromEntries(words) as Record<Grade, Cell> };
    }),
  }));

/** Players could tell a hidden affliction by its signs, so they read only of the injuries that hide nothing. */
const isOpenToPlayers = ({ kind, nameKnown, endKnown, stages, instead }: AfflictionRule) =>
  kind === 'injury' &&
  nameKnown !== false &&
  endKnown !== false &&
  ![...stages, ...(instead?.stages ?? [])].some(({ hidden }) => hidden);

/** Several afflictions may share a title in play, so here each goes by its own name. */
function asShownTo(audience: Audience, rules: Ruleset): Ruleset {
  const shown = Object.entries(rules.afflictions ?? {})
    .filter(([, rule]) => audience === 'gm' || isOpenToPlayers(rule))
    .map(([name, rule]) => [name, { ...rule, title: undefined }] as const);
  return { ...rules, afflictions: Object.fromEntries(shown) };
}

export function viewOfRules(
  { ruleset, options: chosen }: Adoption,
  played: Ruleset,
  audience: Audience = 'gm',
): RulesView {
  const rules = asShownTo(audience, played);
  const { name, about, credits } = rules;
  return {
    name,
    title: rulesLabel(ruleset, 'title'),
    isOwn: isHouseRules(ruleset),
    about,
    credits,
    tables: tableViews(rules),
    cells: cellsOf(rules),
    topics: topicsOf(rules),
    afflictions: afflictionTopicsOf(rules),
    options: Object.entries(rules.options).map(([key, option]) => ({
      name: key,
      label: option.label,
      about: option.about,
      source: option.source,
      value: (own(chosen, key) as boolean | number | undefined) ?? option.default,
    })),
    rulings: { own: rules.rulings.map(({ text }) => text), common: commonRulings(rules) },
  };
}

export const rulesView = (campaign: Campaign, audience?: Audience) =>
  viewOfRules(campaign.adoption(), campaign.rules(), audience);
