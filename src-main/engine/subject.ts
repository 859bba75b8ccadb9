import { ABILITIES, isAbility, type Ability } from '@shared/body';
import type { Calendar } from '@shared/calendar/calendar';
import type { Span } from '@shared/protocol/acts';
import type { Sheet } from '@shared/protocol/campaign';
import type { Audience } from '@shared/protocol/request';
import type { Instant } from '@shared/time';
import { capitalise } from '@shared/words';
import { holdsSecrets, knownTo } from '../model/audience';
import type { Sequel } from '../model/blow';
import { beforeEnrolment, copyOf, type Character } from '../model/character';
import type { CharacterEvent } from '../model/events';
import { evolve, liveThrough } from '../model/evolve';
import { totalOf, type Happening, type Roll } from '../model/journal';
import type { Life } from '../model/life';
import type { OwnAffliction } from '../model/own-afflictions';
import { abilitiesOf, rollPenaltiesOf } from '../model/penalties';
import type { Amount, Term, Timed, Unit } from '../rules/amounts';
import { diceOf } from '../rules/dice-text';
import type { SaveAgainst } from '../rules/effects';
import type { Ruleset } from '../rules/schema';
import { addedBy, halved, scoreForRolls, secondsIn, sheetForRolls, type Facts } from './amounts';
import { addedTo, ANY_AMOUNT, diceName, GM_MODIFIER, type DiceSource, type RollSpec } from './dice';
import { Numbering } from './numbering';

/** What the rules need to know of the campaign. */
export interface World {
  readonly calendar: Calendar;
  /** The number of the entry being decided. */
  readonly entry: number;
  /** Who will hear the answer. */
  readonly audience?: Audience;
  rules(id: number): Ruleset;
  ownAfflictions?(): OwnAffliction[];
}

/** What a happening records of where it came from. */
export type Occasion = Partial<Pick<Happening, 'entry' | 'place' | 'act' | 'step' | 'key' | 'passing'>>;

const SPAN_UNITS = ['rounds', 'turns', 'hours', 'days', 'weeks'] as const;

/** The working copy of one character while a command is decided. Nothing done to it touches the campaign. */
export class Subject {
  state: Character;
  /** Their clock. */
  now: Instant;
  /** Set while a correction takes them through a party whose name another has since been given. */
  formerParty?: { reached: Instant };
  /** Set during a correction: how far their clock had come before it. */
  livedUntil?: Instant;
  /** How many of the life's happenings stand; `added` follow them. */
  keep: number;
  added: Happening[] = [];
  readonly numbering = new Numbering();
  /** Effects whose wait has ended in the happening being recorded. */
  readonly sequels: Sequel[] = [];
  private open?: Happening;

  constructor(
    readonly id: number,
    readonly life: Life | undefined,
    readonly world: World,
    public dice: DiceSource,
    character = life?.now ?? beforeEnrolment(id),
  ) {
    this.state = copyOf(character);
    this.now = this.state.at;
    this.keep = life?.happenings.length ?? 0;
  }

  get rules(): Ruleset {
    return this.world.rules(this.state.rules);
  }

  /** As rolls use it. */
  get sheet(): Sheet {
    return sheetForRolls(this.state, this.rules);
  }

  get day(): number {
    return this.world.calendar.units.day;
  }

  get length(): number {
    return this.keep + this.added.length;
  }

  happeningAt(index: number): Happening | undefined {
    return index < this.keep ? this.life?.happenings[index] : this.added[index - this.keep];
  }

  /** As `Life.acts`, for the life as it would be. */
  acts(type: Parameters<Life['acts']>[0]): Happening[] {
    const isOfType = ({ act }: Happening) => act?.type === type;
    const lived = this.life?.acts(type) ?? [];
    const voided = this.life?.happenings.slice(this.keep).filter(isOfType) ?? [];
    return lived.slice(0, lived.length - voided.length).concat(this.added.filter(isOfType));
  }

  /** Goes back to just after the first `count` happenings, and returns those after. */
  rewind(count: number): Happening[] {
    const voided = [
      ...(this.life?.happenings.slice(count, this.keep) ?? []),
      ...this.added.splice(Math.max(0, count - this.keep)),
    ];
    this.keep = Math.min(this.keep, count);
    this.state = this.life?.stateAfter(this.keep) ?? beforeEnrolment(this.id);
    for (const happening of this.added) liveThrough(this.state, happening);
    this.now = this.state.at;
    return voided;
  }

  /** Records what `work` emits and rolls as one happening. If it throws, the subject is as it was. */
  record(occasion: Occasion, work: () => void): void {
    const before = this.state;
    const happening: Happening = { character: this.id, at: this.now, entry: this.world.entry, ...occasion, events: [] };
    this.state = copyOf(before);
    this.state.at = this.now;
    this.open = happening;
    try {
      work();
    } catch (error) {
      this.state = before;
      throw error;
    } finally {
      this.open = undefined;
      this.sequels.length = 0;
    }
    if (happening.act || happening.events.length > 0) this.added.push(happening);
    else this.state = before;
  }

  emit(event: CharacterEvent): void {
    this.happening.events.push(event);
    evolve(this.state, event, this.now);
  }

  /** Rolls, records the working, and returns the total. */
  roll(spec: RollSpec, { atLeast, unit }: { atLeast?: number; unit?: Unit } = {}): number {
    const { scope, name, dice, kind, target, under } = spec;
    const plus: Record<string, number> = {};
    const constant = dice.add + (spec.plus?.[''] ?? 0);
    if (constant) plus[''] = constant;
    for (const why in spec.plus) if (why && spec.plus[why]) plus[why] = spec.plus[why];
    if (dice.count === 0) return Math.max(atLeast ?? -Infinity, addedTo(spec));

    const rolled = (this.happening.dice ??= []);
    let key = `${scope}/${name}`;
    while (rolled.some((other) => other.key === key)) key += '+';
    const { modifier, sum, faces } = this.dice.roll(this.state, key, spec);
    if (modifier) plus[GM_MODIFIER] = modifier;
    const roll: Roll = { key, name, dice: diceName(dice), sum, faces, target, under, unit };
    if (Object.keys(plus).length > 0) roll.plus = plus;
    if (kind === 'secret' || this.showsSecret(spec)) roll.secret = true;
    if (atLeast !== undefined && totalOf(roll) < atLeast) roll.raisedTo = atLeast;
    rolled.push(roll);
    return totalOf(roll);
  }

  /** Whether a roll's working could show players a penalty or a loss that they do not know of. */
  private showsSecret({ plus = {}, target }: RollSpec): boolean {
    const { state, rules } = this;
    if (!rules.general.lossesAlterRolls || !holdsSecrets(state)) return false;
    const [all, seen] = [state, knownTo('players', state)].map((one) => {
      const penalties = rollPenaltiesOf(one);
      return { allRolls: penalties.allRolls, abilities: abilitiesOf(one, rules, penalties) };
    });
    const usesAbility = (ability: Ability) => capitalise(ability) in plus || target === all?.abilities[ability];
    return (
      ('all rolls' in plus && all?.allRolls !== seen?.allRolls) ||
      ABILITIES.some((ability) => all?.abilities[ability] !== seen?.abilities[ability] && usesAbility(ability))
    );
  }

  /** Rolls a saving throw under `rules`, and says whether it was made. `spec.plus` helps, whichever way saves run. */
  save(spec: Pick<RollSpec, 'scope' | 'name' | 'kind' | 'plus'>, against: SaveAgainst, rules: Ruleset): boolean {
    const { state } = this;
    const { saveDice, savesRollUnder, lossesAlterRolls } = rules.general;
    const under = isAbility(against) || savesRollUnder || undefined;
    const target = isAbility(against) ? scoreForRolls(state, against, rules) : state.sheet.saves[against];
    const allRolls = lossesAlterRolls ? rollPenaltiesOf(state).allRolls : 0;
    const plus: Record<string, number> = {};
    for (const [why, value] of Object.entries(spec.plus ?? {})) plus[why] = under ? -value : value;
    plus['all rolls'] = under ? -allRolls : allRolls;
    const { scope, name, kind } = spec;
    const total = this.roll({ scope, name, kind, dice: diceOf(saveDice, state.sheet.hitDie), plus, target, under });
    return under ? total <= target : total >= target;
  }

  addedBy(terms: readonly Term[] | undefined, rules: Ruleset, facts: Facts = {}): Record<string, number> {
    return terms ? addedBy(terms, this.state, rules, this.world.calendar, facts) : {};
  }

  rollAmount(
    { roll: name = 'amount', dice = '0', add }: Amount,
    { scope, kind, band, plus: given }: Pick<RollSpec, 'scope' | 'kind' | 'band' | 'plus'>,
    rules: Ruleset,
    facts?: Facts,
    shown?: Parameters<Subject['roll']>[1],
  ): number {
    const plus = add ? { ...given, ...this.addedBy(add, rules, facts) } : given;
    return this.roll({ scope, kind, band, name, dice: diceOf(dice, this.state.sheet.hitDie), plus }, shown);
  }

  /** Rolls a length of time under `rules`, in seconds. */
  rollTime(timed: Timed, scope: string, kind: RollSpec['kind'], rules: Ruleset, facts?: Facts): number {
    const { roll = 'length', dice, add, unit, atLeast = 1, half } = timed;
    const spec = {
      scope,
      kind,
      plus: timed.lessCon ? { Con: -this.sheet.conAdjustment } : undefined,
      band: ANY_AMOUNT,
    };
    const total = this.rollAmount({ roll, dice, add }, spec, rules, facts, { atLeast, unit });
    return halved(total, half) * secondsIn(unit, this.world.calendar, rules);
  }

  /** The length of a span that the GM gives, in seconds, or undefined when none is given. */
  secondsOf(span: Span): number | undefined {
    const given = SPAN_UNITS.filter((unit) => span[unit] !== undefined);
    if (given.length === 0) return undefined;
    return given.reduce(
      (total, unit) => total + (span[unit] ?? 0) * secondsIn(unit, this.world.calendar, this.rules),
      0,
    );
  }

  numberFor(what: Parameters<Numbering['next']>[1], key: string): number {
    return this.numbering.next(this.state, what, key);
  }

  /** Names an act by its kind, its instant and its ordinal within that instant. */
  keyFor(type: string): string {
    const taken = new Set<string | undefined>();
    for (let index = this.length - 1; this.happeningAt(index)?.at === this.now; index--)
      taken.add(this.happeningAt(index)?.key);
    // A struck-out or re-dated act keeps its key, or its dice would pass to the next.
    const isTaken = (key: string) => taken.has(key) || this.life?.voided.some((voided) => keysIn(voided).has(key));
    let ordinal = 0;
    while (isTaken(`${type}@${this.now}.${ordinal}`)) ordinal++;
    return `${type}@${this.now}.${ordinal}`;
  }

  /** The happening being recorded. */
  get happening(): Happening {
    if (!this.open) throw new Error('Events and dice belong to a happening');
    return this.open;
  }
}

const keysByList = new WeakMap<Happening[], Set<string | undefined>>();

function keysIn(happenings: Happening[]): Set<string | undefined> {
  let keys = keysByList.get(happenings);
  if (!keys) keysByList.set(happenings, (keys = new Set(happenings.map(({ key }) => key))));
  return keys;
}
