import { isAbility } from '@shared/body';
import { Calendar } from '@shared/calendar/calendar';
import { CALENDAR_PRESETS } from '@shared/calendar/presets';
import { invalid } from '@shared/errors';
import type { ChosenBlow, Odds } from '@shared/protocol/rules';
import { atOnce, type Sliced } from '@shared/slices';
import { instant } from '@shared/time';
import type { DiceSource, RollSpec } from '../../engine/dice';
import { ExhaustiveDice } from '../../engine/exhaustive-dice';
import { standInAfter, type CalendarAndRules } from '../../engine/stand-in';
import { beforeEnrolment, type Character } from '../../model/character';
import type { CharacterEvent } from '../../model/events';
import { listsIn, type Effect, type Row } from '../../rules/effects';
import type { Ruleset, Table } from '../../rules/schema';
import { blowChoicesOf, blowPlayer, blowWords, chosenTable, effectsOf } from './chosen-blow';

const MOST_WAYS = 20_000;
const LIMB = /-(arm|leg|hand|foot)$/;

/** What a blow did, as the odds count it. */
export function resultsOfBlow(events: readonly CharacterEvent[]) {
  const death = events.some(({ type }) => type === 'died');
  const survived = death ? [] : events;
  const wounds = survived.flatMap((event) => (event.type === 'woundOpened' ? [event.wound] : []));
  const lost = survived.flatMap((event) => (event.type === 'partLost' ? [event.part] : []));
  const clock = survived.findLast(({ type }) => type === 'dyingChanged' || type === 'dyingEnded');
  return {
    death,
    dying: clock?.type === 'dyingChanged' || wounds.some(({ peril }) => peril),
    limbLost: lost.some((part) => LIMB.test(part)) || wounds.some(({ awaitingAmputation }) => awaitingAmputation),
    partLost: lost.some((part) => !LIMB.test(part)),
    abilityLost: survived.some(
      (event) => event.type === 'adjusted' && event.adjustment.until === null && isAbility(event.adjustment.score),
    ),
    boneBroken: wounds.some(({ brokenBone }) => brokenBone),
    checked: events.some(
      (event) => event.type === 'infectionResisted' || (event.type === 'afflicted' && event.affliction.severity),
    ),
    terminal: events.some((event) => event.type === 'afflicted' && event.affliction.severity === 'terminal'),
  };
}

/** A row's key among the odds: its place in each list on the way to it. */
export const rowKey = (...path: (string | number)[]) => path.join('.');

/** A copy of the table whose rows, at any depth, give their key as their result. The engine tells of any row with words. */
function withKeyedRows(table: Table): Table {
  const copy = JSON.parse(JSON.stringify(table)) as Table;
  const keyRows = (rows: Row[], path: (string | number)[]) => {
    for (const [index, row] of rows.entries()) row.text = row.name = rowKey(...path, 'rows', index);
  };
  const keyEffects = (effects: Effect[], list: (string | number)[]) => {
    for (const [index, effect] of effects.entries()) {
      if (effect.do === 'roll') keyRows(effect.rows, [...list, index]);
      for (const inner of listsIn(effect)) keyEffects(inner.effects, [...list, index, ...inner.path]);
    }
  };
  keyRows(copy.rows, []);
  for (const [index, { effects }] of copy.rows.entries()) keyEffects(effects, ['rows', index, 'effects']);
  return copy;
}

/** The bands of rolls whose amount can decide something: the last of an ability kills, and a hit point stops a death clock. */
function bandsOf(rules: Ruleset, table: Table) {
  const effects = effectsOf(rules, table);
  const hasClock = effects.some((effect) => effect.do === 'dying');
  const exact = new Set(
    effects.flatMap((effect) => {
      if (effect.do === 'lower' || (effect.do === 'hurt' && hasClock)) return effect.roll;
      return effect.do === 'regain' && hasClock ? (effect.roll ?? 'recovery') : [];
    }),
  );
  return ({ name, band, target }: RollSpec, { below }: Character): RollSpec['band'] => {
    if (name === 'cure' && !band && target === undefined) return (total) => total > below;
    return exact.has(name) ? undefined : band;
  };
}

/** Exact odds, found by playing every way that a blow can fall through the real interpreter. */
export function* oddsFor(
  world: CalendarAndRules,
  character: Character,
  of: string,
  blow: ChosenBlow = {},
): Sliced<Odds | null> {
  const rules = world.rules(character.rules);
  const table = chosenTable(rules, blow.table);
  if (!table) return null;
  const play = blowPlayer(world, character, withKeyedRows(table));
  const bandFor = bandsOf(rules, table);
  const { weapons: differing } = blowChoicesOf(rules, table);
  const weapons = blow.damageType === undefined && differing.length > 0 ? differing : [blow.damageType];
  const byRow: Record<string, number> = {};
  const sums = { death: 0, dying: 0, limbLost: 0, partLost: 0, abilityLost: 0, boneBroken: 0, checked: 0, terminal: 0 };
  let [ways, counted] = [0, 0];
  for (const damageType of weapons) {
    const paths = new ExhaustiveDice();
    const dice: DiceSource = {
      roll(who, key, spec) {
        const band = bandFor(spec, who);
        return paths.roll(who, key, band === spec.band ? spec : { ...spec, band });
      },
    };
    do {
      if (++ways > MOST_WAYS) throw invalid('A blow can fall in too many ways under these rules to count them all.');
      const events = play({ ...blow, damageType }, dice).added.flatMap((happening) => happening.events);
      const chance = paths.chance / weapons.length;
      for (const event of events)
        if (event.type === 'tableRolled' && event.result === event.text)
          byRow[event.result] = (byRow[event.result] ?? 0) + chance;
      for (const [name, happened] of Object.entries(resultsOfBlow(events)))
        if (happened) sums[name as keyof typeof sums] += chance;
      yield (counted += chance);
    } while (paths.nextPath());
  }
  const { checked, terminal, ...odds } = sums;
  return {
    of,
    blow: blowWords(rules, table, blow, character.sheet.maxHp),
    rows: table.rows.map((_, index) => byRow[rowKey('rows', index)] ?? 0),
    byRow,
    ...odds,
    infection: rules.infection && { terminal, terminalPerCheck: checked > 0 ? terminal / checked : 0 },
  };
}

/** A bare-headed newcomer of the ruleset's first class, with average scores, who is in no campaign. */
export function noviceUnder(rules: Ruleset, name = 'Novice') {
  const world = { calendar: new Calendar(CALENDAR_PRESETS.gregorian.definition), rules: () => rules };
  const [className = ''] = Object.keys(rules.classes);
  const nobody = { character: beforeEnrolment(1), now: instant(0) };
  const { state } = standInAfter(world, nobody, { type: 'addCharacter', name, class: className, party: '', rules: 0 });
  return { world, character: state, of: `a bare-headed level 1 ${className}` };
}

/** No entry changes a newcomer's odds, and the window asks for them after each. */
const lastCounted = new WeakMap<Ruleset, { asked: string; odds: Odds | null }>();

export function* oddsForNovice(rules: Ruleset, blow?: ChosenBlow): Sliced<Odds | null> {
  const asked = JSON.stringify(blow ?? {});
  const last = lastCounted.get(rules);
  if (last?.asked === asked) return last.odds;
  const { world, character, of } = noviceUnder(rules);
  const odds = yield* oddsFor(world, character, of, blow);
  lastCounted.set(rules, { asked, odds });
  return odds;
}

export const noviceOdds = (rules: Ruleset, blow?: ChosenBlow) => atOnce(oddsForNovice(rules, blow));
