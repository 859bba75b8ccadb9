import type { Interval, Steps } from '@shared/drawings/timeline';
import type { Replay } from '@shared/protocol/looks';
import type { Audience } from '@shared/protocol/request';
import type { Sliced } from '@shared/slices';
import { after, RULES_WEEK_DAYS, type Instant } from '@shared/time';
import type { Campaign } from '../../model/campaign';
import type { Character } from '../../model/character';
import { hpCapOf } from '../../model/health';
import type { Happening } from '../../model/journal';
import type { Life, LifeStep } from '../../model/life';
import { isNeverWorthTelling, isWorthTelling, narrate } from '../../wording/narrate';
import { LaneBuilder } from './lanes';
import { Looks, looksAlike } from './looks';

export const STEPS_A_SLICE = 100;
/** The share of a life that an undo or a correction seldom reaches back into. */
const SETTLED = 15 / 16;

/** Illness costs more with each full week, though nothing is written then. */
function* weeksOfIllness({ illSince, at, death }: Character, until: Instant, week: number) {
  if (illSince === null || death) return;
  for (let next = after(at, week - ((at - illSince) % week)); next <= until; next = after(next, week)) yield next;
}

/** A fight runs from its first blow to the last thing done in it, and not to the hour later when it lapses. */
function noteFight(fights: Interval[], { happening: { at, act }, before, after }: LifeStep) {
  const latest = fights.at(-1);
  if (act?.type === 'hit' && !before.fight) fights.push({ from: at, to: at });
  else if (latest && before.fight && ((act && after.fight) || after.death)) latest.to = at;
}

/** What one command, or the passing of time, did at one instant. No screen showed the character partway through it. */
interface Beat extends Pick<LifeStep, 'before' | 'after'> {
  at: Instant;
  parts: LifeStep[];
}

/** Only those that lie whole between two happenings. */
function* beatsOf(life: Life, from: number, to: number): Generator<Beat> {
  let parts: LifeStep[] = [];
  for (const part of life.walk(from, to)) {
    parts.push(part);
    const { at, entry, step } = part.happening;
    const next = life.happenings[part.index + 1];
    if (next?.at === at && next.entry === entry && next.step === step) continue;
    yield { at, parts, before: (parts[0] ?? part).before, after: part.after };
    parts = [];
  }
}

export interface Trace extends Pick<Replay, 'scars' | 'changes' | 'fights'> {
  looks: Looks;
  /** For each step, the number of its look. */
  lookAt: number[];
  steps: Steps;
  lanes: Replay['timeline']['lanes'];
  /** For each change, the happenings that it is made of. */
  happenings: Interval[];
}

/** All that a trace is worked out from, besides the happenings. */
const groundsOf = (campaign: Campaign, life: Life) => [campaign.calendar, campaign.rules(), life.now.scars];

/** Follows a life from its beginning, or from where an earlier tracer had come to. */
class Tracer {
  private readonly grounds: unknown[];
  private readonly followed: Happening[];
  private readonly steps: Steps;
  private readonly looks: Looks;
  private readonly lookAt: number[];
  private readonly lanes: LaneBuilder;
  private readonly changes: number[];
  private readonly happenings: Interval[];
  private readonly fights: Interval[];
  private readonly scarSteps: Map<string, number>;

  constructor(
    private readonly campaign: Campaign,
    private readonly life: Life,
    private readonly audience: Audience,
    earlier?: Tracer,
  ) {
    const { at = [], hp = [], cap = [], maxHp = [] } = earlier?.steps ?? {};
    this.grounds = groundsOf(campaign, life);
    this.followed = earlier?.followed.slice() ?? [];
    this.steps = { at: [...at], hp: [...hp], cap: [...cap], maxHp: [...maxHp] };
    this.looks = new Looks(campaign, life, earlier?.looks);
    this.lookAt = earlier?.lookAt.slice() ?? [];
    this.lanes = new LaneBuilder(earlier?.lanes);
    this.changes = earlier?.changes.slice() ?? [];
    this.happenings = earlier?.happenings.slice() ?? [];
    this.fights = earlier?.fights.map((fight) => ({ ...fight })) ?? [];
    this.scarSteps = new Map(earlier?.scarSteps);
  }

  /** Whether all that it has followed still stands, among the life's first `count` happenings. */
  holdsFor(count: number): boolean {
    return (
      this.followed.length <= count &&
      groundsOf(this.campaign, this.life).every((ground, index) => ground === this.grounds[index]) &&
      this.followed.every((happening, index) => happening === this.life.happenings[index])
    );
  }

  *follow(count: number): Sliced {
    const { life, steps, followed } = this;
    for (const { at, parts, before, after } of beatsOf(life, followed.length, count)) {
      if (steps.at.length % STEPS_A_SLICE === 0) yield followed.length / life.happenings.length;
      this.addWeeks(before, at);
      const step = steps.at.length;
      this.addStep(after, at, looksAlike(before, after) ? this.lookAt.at(-1) : undefined);
      if (parts.some((part) => this.isTold(part)) || this.outdatesLastStop(step)) {
        this.changes.push(step);
        this.happenings.push({ from: followed.length, to: followed.length + parts.length });
      }
      for (const part of parts) {
        for (const event of part.happening.events)
          if (event.type === 'scarred') this.scarSteps.set(event.scar.id, step);
        this.lanes.add(part);
        noteFight(this.fights, part);
        followed.push(part.happening);
      }
    }
  }

  finish(end: Instant): Trace {
    this.addWeeks(this.life.now, end);
    const { steps, happenings, looks, lookAt, changes, fights } = this;
    const [lanes, scars] = [this.lanes.finish(end), looks.scars(this.scarSteps)];
    return { steps, lanes, happenings, looks, lookAt, scars, changes, fights };
  }

  private addStep(character: Character, at: Instant, look = this.looks.note(character, at)): void {
    this.steps.at.push(at);
    this.steps.hp.push(character.hp);
    this.steps.cap.push(hpCapOf(character));
    this.steps.maxHp.push(character.sheet.maxHp);
    this.lookAt.push(look);
  }

  private addWeeks(character: Character, until: Instant): void {
    const week = RULES_WEEK_DAYS * this.campaign.calendar.units.day;
    for (const at of weeksOfIllness(character, until, week)) this.addStep(character, at);
  }

  private isTold(part: LifeStep): boolean {
    if (part.before.place !== part.after.place) return true;
    if (part.happening.events.every(isNeverWorthTelling)) return false;
    return narrate(this.campaign, part, this.audience, { working: false }).some(isWorthTelling);
  }

  /** However routine, so that an instant's last stop is what the Ward shows for that instant. */
  private outdatesLastStop(step: number): boolean {
    const { steps, looks, lookAt } = this;
    const stop = this.changes.at(-1) ?? step;
    if (steps.at[stop] !== steps.at[step]) return false;
    if ([steps.hp, steps.cap, steps.maxHp].some((column) => column[stop] !== column[step])) return true;
    return lookAt[stop] !== lookAt[step] && looks.get(lookAt[stop] ?? 0) !== looks.get(lookAt[step] ?? 0);
  }
}

const settledTracers = new WeakMap<Life, Tracer>();

/** Give it the life as the audience knows it. After a new entry, only the last of a long life is followed again. */
export function* retrace(campaign: Campaign, life: Life, audience: Audience, end: Instant): Sliced<Trace> {
  const count = life.countAt({ at: end });
  const kept = settledTracers.get(life);
  const settled = kept?.holdsFor(count) ? kept : new Tracer(campaign, life, audience);
  settledTracers.set(life, settled);
  yield* settled.follow(Math.floor(count * SETTLED));
  const tracer = new Tracer(campaign, life, audience, settled);
  yield* tracer.follow(count);
  return tracer.finish(end);
}
