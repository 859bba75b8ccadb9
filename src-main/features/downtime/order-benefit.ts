import { sum } from '@shared/arithmetic';
import type { OrderBenefit } from '@shared/protocol/downtime';
import type { Audience } from '@shared/protocol/request';
import { listOf, plural } from '@shared/words';
import { findSpell } from '../../engine/spells';
import { altered, standInAfter } from '../../engine/stand-in';
import type { Campaign } from '../../model/campaign';
import type { Character } from '../../model/character';
import { snapshotOf } from '../../model/snapshot';
import { inPlay } from './fitness';
import { chanceUpTo } from './forecast/chances';
import { daysOf, endOf, fitAt, type Fate } from './forecast/fates';
import { UNHURRIED } from './forecast/give-way';
import { needsTime, runTrials, TRIALS } from './forecast/trials';
import { dayName, ifEver, isSure, middleDay } from './wording';

const deaths = (fates: Fate[]) => fates.map(endOf).filter(({ character }) => character.death ?? character.dying).length;
const recoveries = (fates: Fate[]) => fates.filter((fate) => fitAt(fate) < Infinity).length;
const afflictionsLeft = (fates: Fate[]) => sum(fates.map((fate) => endOf(fate).character.afflictions.length));

/** The mean time saved, over the trials in which they mend either way. */
const saved = (without: Fate[], withOrder: Fate[]) =>
  sum(without.map((fate, trial) => fitAt(fate) - fitAt(withOrder[trial] as Fate)).filter(Number.isFinite)) / TRIALS;

/** What a standing order should do for the caster's party as they now are, beside the other orders in force. */
export function benefitOf(
  campaign: Campaign,
  audience: Audience,
  character: Character,
  order: { spell: string; perDay: number },
  giveWay = UNHURRIED,
): OrderBenefit {
  const { calendar } = campaign;
  const caster = snapshotOf(campaign, audience, character);
  const ordered = standInAfter(campaign, caster, { type: 'giveOrder', ...order });
  const { key } = findSpell(ordered, order.spell);
  const others = inPlay(
    campaign,
    audience,
    ({ id, party }) => id !== character.id && party !== null && party === character.party,
  );
  const trialsWith = (orders: Character['orders']) =>
    runTrials(campaign, [altered(caster, { orders }), ...others], giveWay);
  const before = trialsWith(character.orders.filter(({ spell }) => spell !== key));
  const after = trialsWith(ordered.state.orders);

  const patients = [caster, ...others].filter(needsTime).map(({ character: { id, name } }) => ({
    name,
    without: before.get(id) as Fate[],
    withOrder: after.get(id) as Fate[],
  }));
  const gains = patients.map(({ without, withOrder }) => saved(without, withOrder));
  const days = Math.round(sum(gains) / calendar.units.day);
  const rescued = patients.filter(({ without, withOrder }) => deaths(withOrder) < deaths(without));
  const freed = patients.filter((one) => !rescued.includes(one) && recoveries(one.withOrder) > recoveries(one.without));
  // What would have stayed for good costs no days of healing.
  const cured = patients.filter(
    (one) =>
      !rescued.includes(one) && !freed.includes(one) && afflictionsLeft(one.withOrder) < afflictionsLeft(one.without),
  );
  const names = (some: typeof patients) => listOf(some.map(({ name }) => name));
  const benefits = [
    ...(rescued.length > 0 ? [`keep ${names(rescued)} alive`] : []),
    ...(freed.length > 0 ? [`make ${names(freed)} fit`] : []),
    ...(cured.length > 0 ? [`cure ${names(cured)}`] : []),
    ...(days > 0 ? [`save about ${plural(days, 'day')} of healing`] : []),
  ];
  const fate = (fates: Fate[]) => {
    const fit = daysOf(campaign, fates, fitAt);
    if (fit.size === 0) return deaths(fates) > 0 ? 'dies' : 'no telling';
    const day = dayName(calendar, middleDay(ifEver(fit)), caster.now, campaign.today);
    return isSure(chanceUpTo(fit, Infinity)) ? day : `${day}, or ${deaths(fates) > 0 ? 'dies' : 'never'}`;
  };
  const idle = patients.length > 0 ? 'It should save no days as things stand.' : 'Nobody needs it now.';
  return {
    text: benefits.length > 0 ? `It should ${listOf(benefits)}.` : `${idle} It will wait until it is needed.`,
    characters: patients.map(({ name, without, withOrder }) => ({
      name,
      without: fate(without),
      withOrder: fate(withOrder),
    })),
  };
}
