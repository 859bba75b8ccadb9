/** One die with a modifier of the GM's: "14+2", or "+2" where Scarbook is to roll it. */
export const MODIFIED_DIE = /^(\d{1,6})?([+-]\d{1,2})$/;

export function readModifiedDie(text: string): { sum: number | null; modifier: number } | undefined {
  const [, sum, modifier] = MODIFIED_DIE.exec(text) ?? [];
  return modifier === undefined
    ? undefined
    : { sum: sum === undefined ? null : Number(sum), modifier: Number(modifier) };
}
