import type { Audience } from '@shared/protocol/request';
import type { Line } from '@shared/protocol/story';
import { STORY_PAGE, type Look, type Replay, type StoryLine } from '@shared/protocol/looks';
import { atOnce, between, type Sliced } from '@shared/slices';
import type { Instant } from '@shared/time';
import { lifeKnownTo } from '../../model/audience';
import type { Campaign } from '../../model/campaign';
import type { Life } from '../../model/life';
import { cachePerLife } from '../../model/cache-per-life';
import { classAndLevelOf } from '../../wording/character-phrases';
import { isWorthTelling, narrate, noteLine } from '../../wording/narrate';
import { physiqueIn } from './figure';
import { retrace, STEPS_A_SLICE, type Trace } from './trace';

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
