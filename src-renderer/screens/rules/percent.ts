/** Small chances keep a decimal, so that "0.4%" is not shown as never. */
export function percent(chance: number): string {
  if (chance === 0) return '0%';
  if (chance < 0.0005) return '<0.1%';
  return `${(chance * 100).toFixed(chance < 0.0995 ? 1 : 0)}%`;
}
