import { Refusal, type Reply } from '@shared/protocol/errors';

/** The reverse of `attempt`: a reply's value, or its refusal thrown again. */
export function orRefuse<Value>(reply: Reply<Value>): Value {
  if (reply.ok) return reply.value;
  const { code, message, ...details } = reply.error;
  throw new Refusal(code, message, details);
}
