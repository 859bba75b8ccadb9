import type { RosterEntry } from '@shared/protocol/ward';

export const isInPlay = ({ alive, retired }: RosterEntry) => alive && !retired;
