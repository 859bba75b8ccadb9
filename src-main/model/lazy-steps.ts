import { copyOf, type Character } from './character';
import { liveThrough } from './evolve';
import type { Happening } from './journal';
import type { Life, LifeStep } from './life';

/** Holds the snapshots around one happening. Moving on is cheap, and moving back starts from a checkpoint. */
class Bookmark {
  private held?: Omit<LifeStep, 'happening'>;

  constructor(private readonly life: Life) {}

  moveTo({ index, happening }: LifeStep) {
    if (this.held?.index === index) return this.held;
    const before = this.stateBefore(index);
    const after = copyOf(before);
    liveThrough(after, happening);
    return (this.held = { index, before, after });
  }

  private stateBefore(index: number): Character {
    const { held, life } = this;
    if (!held || held.index > index) return life.stateAfter(index);
    if (held.index === index - 1) return held.after;
    const state = copyOf(held.after);
    for (const skipped of life.happenings.slice(held.index + 1, index)) liveThrough(state, skipped);
    return state;
  }
}

class LazyStep implements LifeStep {
  constructor(
    readonly index: number,
    readonly happening: Happening,
    private readonly bookmark: Bookmark,
  ) {}

  get before(): Character {
    return this.bookmark.moveTo(this).before;
  }

  get after(): Character {
    return this.bookmark.moveTo(this).after;
  }
}

/**
 * The steps of `Life.walk`, with snapshots made only when read: those of a whole campaign would fill the memory.
 * They hold until the life next changes, and cannot be copied by spreading.
 */
export function lazySteps(life: Life, from: number, to: number): LifeStep[] {
  const bookmark = new Bookmark(life);
  return life.happenings.slice(from, to).map((happening, offset) => new LazyStep(from + offset, happening, bookmark));
}
