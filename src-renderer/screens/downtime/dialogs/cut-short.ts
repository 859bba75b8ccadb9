import type { Session } from '../../../app/session.svelte';

/** The last game night recorded, if a death stopped time in it, and the days that it was to use. */
export const nightCutShort = ({ store, campaignId }: Session) =>
  store.preference<{ number: number; days: number } | undefined>(`night-cut-short|${campaignId}`, undefined);
