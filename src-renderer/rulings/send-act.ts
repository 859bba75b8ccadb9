import type { CommandInput } from '@shared/protocol/commands';
import type { SendOptions } from '../app/send';
import type { Session } from '../app/session.svelte';

/** A command that can be given an earlier date. */
export type ActInput = Extract<CommandInput, { type: 'batch' } | { reason?: string; character: unknown }>;

export function sendAct(session: Session, act: ActInput, when: string, options: SendOptions = {}) {
  const at = when.trim() || undefined;
  return session.send({ ...act, at }, { inForm: true, ...options });
}
