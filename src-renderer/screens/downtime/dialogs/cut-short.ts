import type { Instant } from '@shared/time';
import type { Session } from '../../../app/session.svelte';

interface CutShort {
  number: number;
  /** The days that it was to use. */
  days: number;
  /** Tells it from a night that takes its number once it is undone. */
  ended?: Instant;
}

/** The last game night recorded, if a death stopped time in it. */
export const nightCutShort = ({ store, campaignId }: Session) =>
  store.preference<CutShort | undefined>(`night-cut-short|${campaignId}`, undefined);
