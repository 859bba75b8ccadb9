import type { z } from 'zod';

export const AUDIENCES = ['gm', 'players'] as const;
export type Audience = (typeof AUDIENCES)[number];

/** One line of the request table: the schema of what is sent, and the type of what comes back. */
export interface RequestDefinition<Params extends z.ZodType = z.ZodType, Result = unknown> {
  params: Params;
  /** Carries the type only. */
  result?: Result;
}

export const request = <Params extends z.ZodType>(params: Params) => ({
  returning: <Result>(): RequestDefinition<Params, Result> => ({ params }),
});

export type ResultOf<Definition> = Definition extends RequestDefinition<z.ZodType, infer Result> ? Result : never;
