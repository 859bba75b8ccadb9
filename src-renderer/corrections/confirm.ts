import type { CommandInput } from '@shared/protocol/commands';
import type { Outcome } from '@shared/protocol/ledger';
import type { Audience } from '@shared/protocol/request';
import type { Session } from '../app/session.svelte';
import BeforeAndAfter from './BeforeAndAfter.svelte';

const isDated = (command: CommandInput): boolean =>
  ('at' in command && command.at !== undefined) || (command.type === 'batch' && command.commands.some(isDated));

export const changesThePast = (command: CommandInput) =>
  !command.dryRun && (command.type === 'strike' || command.type === 'edit' || isDated(command));

/** The dry run. It goes past deaths and conflicts so that one dialog can show them all, but not in front of players. */
export const trialOf = (command: CommandInput, audience: Audience): CommandInput =>
  audience === 'gm'
    ? { ...command, dryRun: true, allowDeaths: true, dropConflicts: true }
    : { ...command, dryRun: true };

const withReason = (command: CommandInput, { reason }: { reason?: string }): CommandInput =>
  command.type === 'strike' || command.type === 'edit' ? { ...command, reason } : command;

/** Shows a dry run. Gives the command with leave for just what was shown, or nothing if the GM backs out. */
export async function agreeTo(
  session: Session,
  command: CommandInput,
  outcome: Outcome,
  about?: string,
): Promise<CommandInput | undefined> {
  const amends = command.type === 'strike' || command.type === 'edit';
  // A date that turns out to be the present rewrites nothing.
  if (!amends && !outcome.differences) return command;
  const answer = await session.dialogs.open(BeforeAndAfter, {
    outcome,
    about,
    type: command.type,
  });
  if (!answer) return undefined;
  const agreed = {
    ...command,
    allowDeaths: outcome.differences?.some(({ dies }) => dies) || command.allowDeaths,
    dropConflicts: outcome.dropped !== undefined,
  };
  return withReason(agreed, answer);
}
