import type { z } from 'zod';

const KINDS: Record<string, string> = {
  int: 'a whole number',
  number: 'a number',
  string: 'some text',
  boolean: 'true or false',
  array: 'a list',
};

function limit(origin: string, bound: string, amount: number | bigint) {
  const figure = amount.toLocaleString('en');
  if (origin === 'string') return `Use ${bound} ${figure} character${amount === 1 ? '' : 's'}`;
  return origin === 'array' ? `List ${bound} ${figure}` : `Give a number of ${bound} ${figure}`;
}

/** The commonest slips in a GM's words. A schema's own message comes first, and zod's covers the rest. */
export function plainWording(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_type') return KINDS[issue.expected] && `Give ${KINDS[issue.expected]}`;
  if (issue.code === 'too_small' && issue.inclusive) return limit(issue.origin, 'at least', issue.minimum);
  if (issue.code === 'too_big' && issue.inclusive) return limit(issue.origin, 'at most', issue.maximum);
  return undefined;
}
