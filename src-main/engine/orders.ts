import { invalid, Refusal } from '@shared/errors';
import { after, type Instant, type TimeUnits } from '@shared/time';
import { own } from '@shared/records';
import { deathDueOf, hasSymptoms } from '../model/affliction';
import type { Character, StandingOrder, Wound } from '../model/character';
import { hpToRegain, isUpAndAbout, type DeathDue } from '../model/health';
import type { ActOf } from '../model/journal';
import { isUnfinished } from '../model/projects';
import { meanOf } from '../rules/dice-text';
import type { Spell } from '../rules/schema';
import { shortenedByCure } from './afflictions';
import { cures } from './cures';
import { recordHappening } from './due';
import { takesCure } from './dying';
import { hpPerDay } from './recovery';
import { cast, cureDice, findSpell, reachOf, takesSpellHp, useOn } from './spells';
import type { Subject } from './subject';

// Standing orders. A day's castings are held back for a life in danger, and spent at that day's end.

interface PossibleCasting {
  patient: Subject;
  wounds?: number[];
  /** The days of healing that it saves, or Infinity if it saves a life. */
  gain: number;
}

export const suitsAnOrder = (spell: Spell) => Boolean(spell.hp ?? spell.endsIllness ?? spell.ends);

export function giveOrder(subject: Subject, { spell: named, perDay }: ActOf<'giveOrder'>): void {
  const { key, spell } = findSpell(subject, named);
  if (!suitsAnOrder(spell)) {
    throw invalid(`${spell.name} is for the GM to cast: a standing order takes a cure.`, 'spell');
  }
  const standing = subject.state.orders.find((order) => order.spell === key);
  subject.emit({ type: 'orderGiven', order: { since: subject.now, ...standing, spell: key, perDay } });
}

export function cancelOrder(subject: Subject, named: string): void {
  const { orders, name } = subject.state;
  const order =
    orders.find(({ spell }) => spell === named) ?? orders.find(({ spell }) => spell === findSpell(subject, named).key);
  if (!order) throw new Refusal('not-found', `${name} has no standing order for "${named}".`, { field: 'spell' });
  subject.emit({ type: 'orderCancelled', spell: order.spell });
}

const spellOf = (caster: Subject, order: StandingOrder) => own(caster.rules.spells, order.spell);
/** A wound answers to the spell as it stood in the rules that the wound began under. */
const spellOn = (wound: Wound, { world }: Subject, order: StandingOrder, present: Spell) =>
  own(world.rules(wound.rules).spells, order.spell) ?? present;

export const canCast = (caster: Character) => !caster.retired && isUpAndAbout(caster);

/** One who waits to be fit for a journey has not yet left. */
export const isAway = ({ projects, away }: Character, { day }: TimeUnits) =>
  away !== null ||
  projects.some(
    (project) =>
      project.kind === 'travel' && isUnfinished(project) && (project.due !== null || project.left < project.days * day),
  );

const isWith = (caster: Subject, patient: Subject) =>
  caster === patient ||
  (caster.state.party !== null &&
    caster.state.party === patient.state.party &&
    caster.formerParty === patient.formerParty &&
    !isAway(caster.state, caster.world.calendar.units) &&
    !isAway(patient.state, caster.world.calendar.units));

/** The end of the order's day that runs at `now`. */
const dayEnd = (caster: Subject, { since }: StandingOrder, now: Instant) =>
  after(since, (Math.floor((now - since) / caster.day) + 1) * caster.day);
const castingsLeft = ({ perDay, spent }: StandingOrder, until: Instant) =>
  perDay - (spent?.until === until ? spent.count : 0);

function gainOn(patient: Subject, spell: Spell, wound: Wound): number {
  const use = useOn(patient, spell, wound);
  if (!use) return 0;
  // Saving a crushed limb ranks with saving a life.
  if (wound.peril ?? wound.awaitingAmputation) return Infinity;
  const sooner = use.does === 'hasten' ? use.healing.due : patient.now;
  return ((wound.healing?.due ?? sooner) - sooner) / patient.day;
}

const helpsDying = (state: Character) => (state.dying?.needsHp ? takesSpellHp(state) : takesCure(state.dying));

function* usesFor(patient: Subject, order: StandingOrder, spell: Spell): Generator<PossibleCasting> {
  const { state, now, day } = patient;
  // A caster treats what can be seen.
  const seen = state.afflictions.filter(hasSymptoms);
  const cured = seen.filter((affliction) => cures(spell, order.spell, affliction));
  const ends = [
    ...cured.map(({ due }) => due),
    ...(spell.closesWounds ? state.wounds.map(({ healing }) => healing?.due) : []),
  ];
  const days = ends.reduce<number>((total, due) => total + ((due ?? Infinity) - now) / day, 0);
  const savesLife =
    cured.some((one) => deathDueOf(one) !== undefined) || (spell.hp && (state.down ?? helpsDying(state)));
  yield { patient, gain: savesLife ? Infinity : days };
  if (spell.endsIllness || spell.closesWounds || !spell.hp) return;
  for (const affliction of seen)
    yield { patient, gain: ((affliction.due ?? now) - (shortenedByCure(affliction, now)?.due ?? Infinity)) / day };
  const gains = state.wounds
    .map((wound) => ({ wound, gain: gainOn(patient, spellOn(wound, patient, order, spell), wound) }))
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => (a.gain === b.gain ? 0 : b.gain - a.gain));
  for (const { wound } of gains) {
    const reach = reachOf(spellOn(wound, patient, order, spell), wound);
    const together = gains.filter((other) => other.wound.grade === wound.grade).slice(0, reach);
    yield {
      patient,
      wounds: together.map((one) => one.wound.number),
      gain: together.reduce((total, one) => total + one.gain, 0),
    };
  }
  const missing = hpToRegain(state);
  if (takesSpellHp(state)) {
    yield { patient, gain: Math.min(missing, meanOf(cureDice(patient, spell.hp))) / Math.max(1, hpPerDay(patient)) };
  }
}

/** Every use of one casting that would gain something. */
function* worthwhileUses(
  caster: Subject,
  order: StandingOrder,
  company: readonly Subject[],
): Generator<PossibleCasting> {
  const spell = spellOf(caster, order);
  if (!spell || !canCast(caster.state)) return;
  for (const patient of company) {
    if (patient.state.death || !isWith(caster, patient) || !spellOf(patient, order)) continue;
    for (const use of usesFor(patient, order, spell)) if (use.gain > 0) yield use;
  }
}

function bestUse(caster: Subject, order: StandingOrder, company: readonly Subject[]): PossibleCasting | undefined {
  let best: PossibleCasting | undefined;
  for (const use of worthwhileUses(caster, order, company)) if (use.gain > (best?.gain ?? 0)) best = use;
  return best;
}

function castByOrder(
  caster: Subject,
  order: StandingOrder,
  { patient, wounds }: Omit<PossibleCasting, 'gain'>,
  ordinal: string,
  passing?: boolean,
) {
  const scope = `order:${caster.id}:${order.spell}@${patient.now}.${ordinal}`;
  recordHappening(patient, { passing }, () =>
    cast(patient, { spell: order.spell, wounds, by: caster.state.name }, scope),
  );
}

/** When a caster next has castings to spend and someone to spend them on. Idle days are never visited. */
export function nextCasting(caster: Subject, company: readonly Subject[]): Instant | undefined {
  let next: Instant | undefined;
  for (const order of caster.state.orders) {
    const end = dayEnd(caster, order, caster.now);
    if (end < (next ?? Infinity) && !worthwhileUses(caster, order, company).next().done) next = end;
  }
  return next;
}

/** Spends what is left of each order whose day ends now. `company` are those whose clocks have just come here. */
export function carryOutOrders(caster: Subject, company: readonly Subject[]): void {
  for (const order of caster.state.orders) {
    if (caster.now === order.since || (caster.now - order.since) % caster.day !== 0) continue;
    for (let left = castingsLeft(order, caster.now); left > 0; left--) {
      const use = bestUse(caster, order, company);
      if (!use) break;
      castByOrder(caster, order, use, String(left));
    }
  }
}

function rescueBy(
  patient: Subject,
  order: StandingOrder,
  spell: Spell,
  peril: Pick<DeathDue, 'wound' | 'affliction'>,
): Omit<PossibleCasting, 'gain'> | undefined {
  const wound = patient.state.wounds.find(({ number }) => number === peril.wound);
  const affliction = patient.state.afflictions.find(({ id }) => id === peril.affliction);
  if (affliction) return hasSymptoms(affliction) && cures(spell, order.spell, affliction) ? { patient } : undefined;
  if (!wound)
    return (spell.hp ?? spell.restoresAllBut) && (patient.state.down ?? helpsDying(patient.state))
      ? { patient }
      : undefined;
  if (spell.closesWounds) return { patient };
  return useOn(patient, spellOn(wound, patient, order, spell), wound) && { patient, wounds: [wound.number] };
}

/** A standing order is drawn on for these as soon as time moves, and not at their last moment. */
export const suffersByWaiting = ({ down, dying }: Character) => down !== null || dying?.deadAtBelow !== undefined;

/** Spends one of the day's castings against a death that is about to come. Says whether anyone could. */
export function tryRescue(
  patient: Subject,
  peril: Pick<DeathDue, 'wound' | 'affliction'>,
  company: readonly Subject[],
): boolean {
  for (const caster of company) {
    if (caster.state.orders.length === 0 || !canCast(caster.state) || !isWith(caster, patient)) continue;
    for (const order of caster.state.orders) {
      const spell = spellOf(patient, order);
      const until = dayEnd(caster, order, caster.now);
      const left = castingsLeft(order, until);
      const use = spell && left > 0 && rescueBy(patient, order, spell, peril);
      if (!use) continue;
      const spent = { until, count: order.perDay - left + 1 };
      recordHappening(caster, { passing: true }, () =>
        caster.emit({ type: 'orderDrawnOn', order: { ...order, spent } }),
      );
      castByOrder(caster, order, use, `rescue${spent.count}`, true);
      return true;
    }
  }
  return false;
}
