/** The remainder that is never negative, as days before the epoch need. */
export const mod = (value: number, divisor: number) => value - Math.floor(value / divisor) * divisor;

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
export const lcm = (a: number, b: number) => (a / gcd(a, b)) * b;

export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

export const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));
