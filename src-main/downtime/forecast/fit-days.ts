import { instant, type Instant } from '@shared/time';
import type { Character } from '../../campaign/character';
import { hpCapOf, isFit } from '../../campaign/condition';
import { walk } from '../../campaign/life';
import type { DiceSource } from '../../play/dice';
import { happen } from '../../play/due';
import { nextRecovery, recover } from '../../play/recovery';
import { passTime } from '../../play/schedule';
import type { Sighting } from '../../views/status';
import { altered, imagine, imagineBandaged, MIDDLING_DICE, type Setting } from '../imagine';
import { addChance, Tally, type Chances } from './chances';
import { chanceWhole, type Climb, type Spell } from './hit-points';
import { coursesOf, stagesOf } from './wounds';

/** Smaller chances are the noise of floating point. */
const NEGLIGIBLE = 1e-12;

/** What hangs on no die: illness, whose course is already rolled, plans and timed conditions. */
function fixedCourse(setting: Setting, sighting: Sighting) {
  const unwounded = altered(sighting, { wounds: [], fight: null, hp: sighting.character.sheet.maxHp });
  const subject = imagine(setting, unwounded);
  passTime([subject], {});
  return [...walk(unwounded.character, subject.added)];
}

/**
 * The ways that a character may stand once their fight is over, and once any fever has set in that would
 * restart the count of their rest. Those that differ only in hit points go on together.
 */
function outsetsOf(setting: Setting, sighting: Sighting, tally: Tally) {
  const { character, now } = sighting;
  const { unbroken } = setting.rules(character.rules).recovery;
  const onsets = character.infections.filter(({ stage }) => unbroken && stage === 'incubating');
  const to = instant(Math.max(now, character.fight?.due ?? now, ...onsets.map(({ due }) => due ?? now)));
  const ways = tally.everyWay((counted) => {
    // The wounds' own dice are counted with their courses.
    const dice: DiceSource = {
      roll: (who, key, spec) =>
        (character.wounds.some((wound) => wound.key === spec.scope) ? MIDDLING_DICE : counted).roll(who, key, spec),
    };
    const subject = imagineBandaged(setting, sighting, dice);
    passTime([subject], { to });
    return subject.state;
  });
  const outsets = new Map<string, { sighting: Sighting; missing: Chances }>();
  for (const { result, chance } of ways) {
    const key = JSON.stringify([result.restingSince, result.conditions]);
    const outset = outsets.get(key) ?? { sighting: { character: result, now: to }, missing: new Map() };
    addChance(outset.missing, result.sheet.maxHp - result.hp, chance);
    outsets.set(key, outset);
  }
  return [...outsets.values()];
}

function spellOf(setting: Setting, sighting: Sighting, to: number, tally: Tally): Spell | undefined {
  const spent = altered(sighting, { hp: 0, wounds: [], infections: [] });
  const next = (since: Instant) => nextRecovery(imagine(setting, spent), since);
  const first = next(sighting.now);
  if (first === undefined) return undefined;
  const gains = tally.chancesOf((dice) => {
    const subject = imagine(setting, spent, dice);
    happen(subject, {}, () => recover(subject));
    return subject.state.hp;
  });
  return { first, period: (next(first) ?? Infinity) - first, to, gains };
}

function climbOf(setting: Setting, sighting: Sighting, missing: Chances, tally: Tally): Climb {
  const { maxHp } = sighting.character.sheet;
  const steps = fixedCourse(setting, sighting);
  const states = (some: typeof steps) =>
    [sighting, ...some.map(({ after }) => ({ character: after, now: after.at }))].map((state, index) => ({
      ...state,
      to: some[index]?.happening.at ?? Infinity,
    }));
  const turns = steps.filter(({ before, after }) => before.activity !== after.activity);
  return {
    from: sighting.now,
    missing,
    maxHp,
    spells: states(turns).flatMap((state) => spellOf(setting, state, state.to, tally) ?? []),
    sickbeds: states(steps)
      .map(({ character, now, to }) => ({ from: now, to, missing: maxHp - hpCapOf({ ...character, wounds: [] }) }))
      .filter((bed) => bed.missing > 0 && bed.from < bed.to),
  };
}

/** When the last illness or condition that lays them up is over. */
function wellFrom(setting: Setting, sighting: Sighting): number {
  const isWell = (character: Character) => isFit({ ...character, wounds: [], hp: character.sheet.maxHp });
  const steps = fixedCourse(setting, sighting);
  if (!isWell(steps.at(-1)?.after ?? sighting.character)) return Infinity;
  return steps.findLast(({ before }) => !isWell(before))?.happening.at ?? sighting.now;
}

/**
 * The exact chance of each day, by its midnight, being the one from which a character is fit and stays so.
 * Undefined if that may never come. It takes every wound to have a clock or a bandage, and no spell to be cast.
 */
export function fitDays(setting: Setting, given: Sighting): Chances | undefined {
  const { calendar } = setting;
  const tally = new Tally();
  const sighting = altered(given, { projects: [], orders: [] });
  const care = fixedCourse(setting, sighting)
    .filter(({ before, after }) => before.care !== after.care)
    .map(({ after }) => after);
  const wounds = sighting.character.wounds.map((wound) =>
    coursesOf(stagesOf(setting, sighting, wound, care, tally), sighting.now, tally),
  );
  const outsets = outsetsOf(setting, sighting, tally).map((outset) => ({
    climb: climbOf(setting, outset.sighting, outset.missing, tally),
    well: wellFrom(setting, outset.sighting),
  }));
  if (outsets.some(({ well }) => well === Infinity)) return undefined;

  const closing = (pick: (a: number, b: number) => number) =>
    wounds.map((courses) => courses.map(({ closes }) => closes).reduce((a, b) => pick(a, b)));
  const soonest = Math.max(Math.min(...outsets.map(({ well }) => well)), ...closing(Math.min));
  const lastChange = Math.max(
    ...closing(Math.max),
    ...outsets.flatMap(({ well, climb }) => [well, climb.spells.at(-1)?.to ?? well]),
  );
  const days: Chances = new Map();
  let fit = 0;
  for (let day: number = calendar.midnight(instant(soonest)); fit < 1 - NEGLIGIBLE; day += calendar.units.day) {
    if (day > lastChange) return undefined;
    tally.spend(wounds.reduce((total, courses) => total + courses.length, 1));
    const end = day + calendar.units.day - 1;
    const byThen = outsets.reduce(
      (total, { climb, well }) => (well <= end ? total + chanceWhole(climb, wounds, end, tally) : total),
      0,
    );
    if (byThen - fit <= NEGLIGIBLE / 2) continue;
    days.set(day, byThen - fit);
    fit = byThen;
  }
  return days;
}
