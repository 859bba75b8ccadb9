import type { Affliction } from '../model/affliction';
import type { Character } from '../model/character';
import type { Happening } from '../model/journal';

const COUNTS = { wound: 'woundCount', infection: 'infectionCount', affliction: 'afflictionCount' } as const;
type Numbered = keyof typeof COUNTS;

/** What an affliction of some kind is numbered among. */
export const seriesOf = (kind: Affliction['kind']) => (kind === 'infection' ? kind : 'affliction');

/** Wounds, infections and other afflictions are each numbered in order of entry, and keep their number through a correction. */
export class Numbering {
  private readonly given = new Map<string, number>();
  private highest?: Record<string, number>;

  /** Before a rewind: no number that this state has given out is given to anything else. */
  keep(state: Character): void {
    const counts = Object.values(COUNTS).map(
      (count) => [count, Math.max(this.highest?.[count] ?? 0, state[count])] as const,
    );
    this.highest = Object.fromEntries(counts);
  }

  remember({ events }: Happening): void {
    for (const event of events) {
      if (event.type === 'woundOpened') this.given.set(`wound ${event.wound.key}`, event.wound.number);
      if (event.type !== 'afflicted') continue;
      const { kind, key, number } = event.affliction;
      this.given.set(`${seriesOf(kind)} ${key}`, number);
    }
  }

  next(state: Character, what: Numbered, key: string): number {
    return this.given.get(`${what} ${key}`) ?? Math.max(state[COUNTS[what]], this.highest?.[COUNTS[what]] ?? 0) + 1;
  }
}
