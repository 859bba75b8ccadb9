// The generated campaigns, in entries.
export const SMALL = 1_000;
export const LARGE = 100_000;
export const HUGE = 1_000_000;
