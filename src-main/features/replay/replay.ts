import type { Interval, Steps } from '@shared/drawings/timeline';
import type { Audience } from '@shared/protocol/request';
import type { Line } from '@shared/protocol/story';
import { STORY_PAGE, type Look, type Replay, type StoryLine } from '@shared/protocol/looks';
import { atOnce, between, type Sliced } from '@shared/slices';
import { after, RULES_WEEK_DAYS, type Instant } from '@shared/time';
import { lifeKnownTo } from '../../model/audience';
import type { Campaign } from '../../model/campaign';
import type { Character } from '../../model/character';
import type { CharacterEvent } from '../../model/events';
import { hpCapOf } from '../../model/health';
import type { Life, LifeStep } from '../../model/life';
import { cachePerLife } from '../../model/cache-per-life';
import { classAndLevelOf } from '../../wording/character-phrases';
import { narrate, noteLine } from '../../wording/narrate';
import { physiqueIn } from './figure';
import { LaneBuilder } from './lanes';
import { Looks, looksAlike } from './looks';

/** Even a scratch is part of a fight's story. */
const isWorthTelling = ({ routine, tone }: Line) => !routine || tone === 'harm';

/** Most of a long life is this, and it can be passed over without putting it into words. */
export const isRecovery = (event: CharacterEvent) =>
  event.type === 'fightEnded' || (event.type === 'hpChanged' && event.cause === 'rest');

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

function* beatsOf(life: Life, end: Instant): Generator<Beat> {
  let parts: LifeStep[] = [];
  for (const part of life.walk(0, life.countAt({ at: end }))) {
    parts.push(part);
    const { at, entry, step } = part.happening;
    const next = life.happenings[part.index + 1];
    if (next?.at === at && next.entry === entry && next.step === step) continue;
    yield { at, parts, before: (parts[0] ?? part).before, after: part.after };
    parts = [];
  }
}

interface Trace extends Pick<Replay, 'scars' | 'changes' | 'fights'> {
  looks: Looks;
  /** For each step, the number of its look. */
  lookAt: number[];
  steps: Steps;
  lanes: Replay['timeline']['lanes'];
  /** For each change, the happenings that it is made of. */
  happenings: Interval[];
}

const STEPS_A_SLICE = 100;

function* retrace(campaign: Campaign, life: Life, audience: Audience, end: Instant): Sliced<Trace> {
  const { units } = campaign.calendar;
  const steps: Steps = { at: [], hp: [], cap: [], maxHp: [] };
  const [looks, lanes] = [new Looks(campaign, life), new LaneBuilder(end)];
  const [lookAt, changes]: [number[], number[]] = [[], []];
  const happenings: Interval[] = [];
  const fights: Interval[] = [];
  const scarSteps = new Map<string, number>();

  const addStep = (character: Character, at: Instant, look = looks.note(character, at)) => {
    steps.at.push(at);
    steps.hp.push(character.hp);
    steps.cap.push(hpCapOf(character));
    steps.maxHp.push(character.sheet.maxHp);
    lookAt.push(look);
  };
  const addWeeks = (character: Character, until: Instant) => {
    for (const at of weeksOfIllness(character, until, RULES_WEEK_DAYS * units.day)) addStep(character, at);
  };

  const isTold = (part: LifeStep) =>
    part.before.place !== part.after.place ||
    (!part.happening.events.every(isRecovery) &&
      narrate(campaign, part, audience, { working: false }).some(isWorthTelling));
  // However routine, so that an instant's last stop is what the Ward shows for that instant.
  const outdatesLastStop = (step: number, stop = changes.at(-1) ?? step) =>
    steps.at[stop] === steps.at[step] &&
    ([steps.hp, steps.cap, steps.maxHp].some((column) => column[stop] !== column[step]) ||
      (lookAt[stop] !== lookAt[step] && looks.get(lookAt[stop] ?? 0) !== looks.get(lookAt[step] ?? 0)));

  for (const { at, parts, before, after } of beatsOf(life, end)) {
    addWeeks(before, at);
    const step = steps.at.length;
    if (step % STEPS_A_SLICE === 0) yield (parts[0]?.index ?? 0) / life.happenings.length;
    addStep(after, at, looksAlike(before, after) ? lookAt.at(-1) : undefined);
    if (parts.some(isTold) || outdatesLastStop(step)) {
      const from = parts[0]?.index ?? 0;
      changes.push(step);
      happenings.push({ from, to: from + parts.length });
    }
    for (const part of parts) {
      for (const event of part.happening.events) if (event.type === 'scarred') scarSteps.set(event.scar.id, step);
      lanes.add(part);
      noteFight(fights, part);
    }
  }
  addWeeks(life.now, end);
  return {
    steps,
    lanes: lanes.finish(),
    happenings,
    looks,
    lookAt,
    scars: looks.scars(scarSteps),
    changes,
    fights,
  };
}

const retraced = cachePerLife<{ trace?: Trace }>();

/** A life's steps and changes. They are kept, and its looks are yet to be worked out. */
export function* outlining(
  campaign: Campaign,
  whole: Life,
  audience: Audience,
): Sliced<Trace & { life: Life; end: Instant }> {
  const life = lifeKnownTo(audience, whole);
  // The clocks of the dead run on, but there is nothing more to show.
  const end = life.now.death?.at ?? campaign.clockOf(life.now);
  const kept = retraced(life, String(end), () => ({}));
  kept.trace ??= yield* retrace(campaign, life, audience, end);
  return { life, end, ...kept.trace };
}

/** The long part of a replay and its story. Once it has been done in slices, they come at once. */
export function* tracing(campaign: Campaign, whole: Life, audience: Audience): Sliced {
  const { looks, lookAt } = yield* between(0, 0.5, outlining(campaign, whole, audience));
  for (const [step, number] of lookAt.entries()) {
    if (step % STEPS_A_SLICE === 0) yield 0.5 + step / lookAt.length / 2;
    looks.get(number);
  }
}

const traceOf = (campaign: Campaign, whole: Life, audience: Audience) => atOnce(outlining(campaign, whole, audience));

/** A whole life as the audience may know it, ready to be drawn at any moment, or at just the steps that are `shown`. */
export function replayOf(campaign: Campaign, whole: Life, audience: Audience, shown?: ReadonlySet<number>): Replay {
  const { life, end, steps, lanes, scars, changes, fights, ...trace } = traceOf(campaign, whole, audience);
  const places = new Map<Look, number>();
  const lookAt = trace.lookAt.map((number, step) => {
    if (shown && !shown.has(step)) return -1;
    const look = trace.looks.get(number);
    if (!places.has(look)) places.set(look, places.size);
    return places.get(look) ?? -1;
  });
  const nights = campaign.nights
    .filter(({ characters }) => characters.includes(life.id))
    .map(({ from, number }) => ({ at: from, number }))
    .sort((a, b) => a.at - b.at);
  const timeline = { from: steps.at[0] ?? end, to: end, steps, lanes, nights };
  return {
    character: life.id,
    name: life.now.name,
    classAndLevel: classAndLevelOf(life.now),
    physique: physiqueIn(campaign, life.now),
    timeline,
    looks: [...places.keys()],
    lookAt,
    scars,
    changes,
    fights,
  };
}

/** The sentences of the replay's changes from `from` up to `to`, counted by their place in `changes`. */
export function storyOf(campaign: Campaign, whole: Life, audience: Audience, from = 0, to = Infinity): StoryLine[] {
  const { life, changes, happenings } = traceOf(campaign, whole, audience);
  return happenings.slice(from, to).flatMap((span, index) => {
    const lines = [...life.walk(span.from, span.to)].flatMap((part) => narrate(campaign, part, audience));
    const told = lines.some(isWorthTelling) ? lines.filter(isWorthTelling) : lines;
    return told.map((line) => ({ ...line, step: changes[from + index] ?? 0 }));
  });
}

export const storyPageOf = (campaign: Campaign, life: Life, audience: Audience, page: number) =>
  storyOf(campaign, life, audience, Math.max(0, page - 1) * STORY_PAGE, (page + 1) * STORY_PAGE);

/** The notes on one character that their clock has reached, oldest first. */
export const notesOn = (campaign: Campaign, { id, now }: Life, audience: Audience): Line[] =>
  campaign.notes
    .filter(({ character, at }) => character === id && at <= campaign.clockOf(now))
    .flatMap((note) => noteLine(campaign.calendar, note, audience) ?? [])
    .sort((a, b) => a.at - b.at);
