import { z } from 'zod';
import { requests, type Method } from '@shared/protocol/api';
import { invalid } from '@shared/errors';
import { isTooDeep, MAX_NESTING, parseJson } from '@shared/json';
import { parse } from '@shared/protocol/parse';
import { AUDIENCES } from '@shared/protocol/request';

export const MAX_REQUEST_BYTES = 48 * 2 ** 20;

const envelopeSchema = z.object({
  method: z.custom<Method>((name) => typeof name === 'string' && Object.hasOwn(requests, name), 'No such request'),
  params: z.unknown().default({}),
  audience: z.enum(AUDIENCES),
  campaign: z.string().nullish(),
});

export type CheckedEnvelope = z.output<typeof envelopeSchema>;

export const checkEnvelope = (envelope: unknown): CheckedEnvelope => parse(envelopeSchema, envelope);

export const tooLarge = (limit: number) =>
  invalid(`That is more than the ${limit / 2 ** 20} MB that Scarbook takes at once.`);

/** JSON from outside, of a depth that schemas can safely walk. */
export function readJson(text: string): unknown {
  if (text.length > MAX_REQUEST_BYTES) throw tooLarge(MAX_REQUEST_BYTES);
  const value = parseJson(text, 'That is not JSON');
  if (isTooDeep(value)) throw invalid(`That is nested more than ${MAX_NESTING} deep.`);
  return value;
}
