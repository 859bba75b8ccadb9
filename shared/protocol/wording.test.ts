import { expect, it } from 'vitest';
import { z } from 'zod';
import { plainWording } from './wording';

it.each([
  [z.int(), 2.5, 'Give a whole number'],
  [z.int().min(1), 0, 'Give a number of at least 1'],
  [z.int().max(9999), 10_000, 'Give a number of at most 9,999'],
  [z.string().max(3), 'long', 'Use at most 3 characters'],
  [z.array(z.int()).min(1), [], 'List at least 1'],
  [z.string().min(1, 'Give a name'), '', 'Give a name'],
])('words a slip plainly (%#)', (schema, input, message) => {
  expect(schema.safeParse(input, { error: plainWording }).error.issues[0].message).toBe(message);
});
