import type { Cursor } from '@shared/time';
import { countWhile } from '@shared/search';
import { beforeEnrolment, copyOf, type Character } from './character';
import { liveThrough } from './evolve';
import type { Happening } from './journal';

const CHECKPOINT_EVERY = 64;

/** Corrections look for these in every life. They are few, so listing them adds little to opening a campaign. */
const LISTED_ACTS = ['addCharacter', 'moveCharacter', 'cancelOrder'] as const;
type ListedAct = (typeof LISTED_ACTS)[number];

const isListed = ({ act }: Happening) => act !== undefined && LISTED_ACTS.includes(act.type as ListedAct);

export interface LifeStep {
  index: number;
  happening: Happening;
  before: Character;
  after: Character;
}

/** One character's happenings in time order, with checkpoints so that any moment is a short fold away. */
export class Life {
  readonly happenings: Happening[] = [];
  /** What each correction in force has voided, kept for its undo and for the dice in it. */
  readonly voided: Happening[][] = [];
  /** Rises with every change, for caches. */
  revision = 0;
  private readonly checkpoints: Character[] = [];
  private readonly listed: Happening[] = [];
  private state: Character;

  constructor(readonly id: number) {
    this.state = beforeEnrolment(id);
  }

  /** The present state. It changes in place: copy it to keep it. */
  get now(): Readonly<Character> {
    return this.state;
  }

  /** The happenings that hold one type of act, in order. */
  acts(type: ListedAct): Happening[] {
    return this.listed.filter(({ act }) => act?.type === type);
  }

  append(happening: Happening): void {
    const count = this.happenings.length;
    // Not `copyOf`: these last, which would teach V8 to put every passing snapshot among its long-lived objects.
    if (count % CHECKPOINT_EVERY === 0) this.checkpoints[count / CHECKPOINT_EVERY] = { ...this.state };
    this.happenings.push(happening);
    if (isListed(happening)) this.listed.push(happening);
    liveThrough(this.state, happening);
    this.revision++;
  }

  /** Keeps the first `count` happenings and returns the rest. */
  truncate(count: number): Happening[] {
    this.state = this.stateAfter(count);
    this.revision++;
    const rest = this.happenings.splice(count);
    this.listed.length -= rest.filter(isListed).length;
    return rest;
  }

  /** A copy of the character after their first `count` happenings. */
  stateAfter(count: number): Character {
    if (count >= this.happenings.length) return copyOf(this.state);
    const checkpoint = Math.floor(count / CHECKPOINT_EVERY);
    const character = copyOf(this.checkpoints[checkpoint] as Character);
    for (const happening of this.happenings.slice(checkpoint * CHECKPOINT_EVERY, count))
      liveThrough(character, happening);
    return character;
  }

  /** How many happenings lie before a cursor. */
  countAt({ at, position }: Cursor): number {
    const through = countWhile(this.happenings, (happening) => happening.at <= at);
    if (position === undefined) return through;
    return Math.min(through, countWhile(this.happenings, (happening) => happening.at < at) + position);
  }

  stateAt(cursor: Cursor): Character {
    return this.stateAfter(this.countAt(cursor));
  }

  /** Each happening from `from` up to `to`, with snapshots of the character on either side of it. */
  *walk(from = 0, to = this.happenings.length): Generator<LifeStep> {
    yield* walk(this.stateAfter(from), this.happenings.slice(from, to), from);
  }
}

export function* walk(start: Character, happenings: readonly Happening[], firstIndex = 0): Generator<LifeStep> {
  let before = start;
  let index = firstIndex;
  for (const happening of happenings) {
    const after = copyOf(before);
    liveThrough(after, happening);
    yield { index: index++, happening, before, after };
    before = after;
  }
}
