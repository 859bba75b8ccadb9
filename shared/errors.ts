import type { Instant } from './time';

export type ErrorCode =
  | 'invalid'
  | 'not-found'
  | 'no-effect'
  | 'needs-roll'
  | 'would-die'
  | 'conflict'
  /** A long view has given way to other requests. Asking again takes it further. */
  | 'not-yet'
  /** The file is no campaign, or is damaged. */
  | 'damaged'
  /** The file was made by a newer Scarbook. */
  | 'newer'
  /** The disk refused a read or a write. */
  | 'storage'
  /** A fault of Scarbook's own. */
  | 'internal';

/** The die that the GM is asked to throw. Send the command again with its sum under `name` in `rolls`. */
export interface RollRequest {
  name: string;
  label: string;
  character: string;
  dice: string;
  min: number;
  max: number;
  /** The lowest sum that passes, for a save or check. */
  needs?: number;
  /** `needs` is the most that will do, and not the least. */
  under?: boolean;
  /** What each face means, where the GM may choose in place of rolling. */
  choices?: string[];
  /** Players are not to know of this die. */
  secret?: boolean;
}

export interface ForeseenDeath {
  character: number;
  name: string;
  at: Instant;
  cause: string;
  /** Players cannot foresee it. */
  secret: boolean;
}

export interface Conflict {
  entry: number;
  at: Instant;
  name: string;
  /** What the entry said, and why it no longer holds. */
  text: string;
  why: string;
}

export interface ProtocolError {
  code: ErrorCode;
  message: string;
  /** The input at fault, as a dotted path, so that a form can show the message beside it. */
  field?: string;
  roll?: RollRequest;
  deaths?: ForeseenDeath[];
  conflicts?: Conflict[];
}

export type Reply<Value> = { ok: true; value: Value } | { ok: false; error: ProtocolError };

/** Thrown wherever a cause is known. It never crosses a host: `attempt` turns it into a reply. */
export class Refusal extends Error {
  readonly error: ProtocolError;

  constructor(code: ErrorCode, message: string, details: Omit<ProtocolError, 'code' | 'message'> = {}) {
    super(message);
    this.error = { code, message, ...details };
  }
}

/** Refuses what was given. With `field`, a form shows the message beside it. */
export const invalid = (message: string, field?: string) => new Refusal('invalid', message, field ? { field } : {});

export function attempt<Value>(work: () => Value): Reply<Value> {
  try {
    return { ok: true, value: work() };
  } catch (thrown) {
    if (thrown instanceof Refusal) return { ok: false, error: thrown.error };
    throw thrown;
  }
}

/** The other way: a reply's value, or its refusal thrown. */
export function valueOf<Value>(reply: Reply<Value>): Value {
  if (reply.ok) return reply.value;
  const { code, message, ...details } = reply.error;
  throw new Refusal(code, message, details);
}
