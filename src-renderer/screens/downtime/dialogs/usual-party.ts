import type { RosterEntry } from '@shared/protocol/ward';

/**
 * The party that a game night is likely to be for: the chosen one if it can play, or else the one with most who can.
 * Henchmen count for nothing, since they stay with an employer who is laid up.
 */
export function usualPartyOf(parties: string[], able: RosterEntry[], chosen?: string): string | undefined {
  const strength = (party: string) => able.filter((one) => one.party === party && one.employer === null).length;
  if (chosen !== undefined && strength(chosen) > 0) return chosen;
  const [strongest] = parties.filter(strength).sort((a, b) => strength(b) - strength(a));
  return strongest ?? chosen ?? parties.find((party) => able.some((one) => one.party === party)) ?? parties[0];
}
