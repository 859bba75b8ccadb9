import type { z } from 'zod';
import { invalid } from '../errors';
import { plainWording } from './wording';

/** Checks input against its schema, or refuses it, naming the field at fault. */
export function parse<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input, { error: plainWording });
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const field = issue?.path.join('.');
  const message = issue?.message ?? '';
  throw invalid(field ? `${field}: ${message}` : message, field);
}
