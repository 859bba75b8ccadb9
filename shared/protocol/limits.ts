/** Far above real use. Past them a command is refused before any work is done. */
export const LIMITS = {
  name: 200,
  text: 20_000,
  list: 1_000,
  batch: 10_000,
  hitPoints: 9_999,
  /** Of any one unit, from rounds to weeks. */
  span: 100_000_000,
  castingsPerDay: 20,
  diceInARoll: 100,
  sides: 1_000,
} as const;
