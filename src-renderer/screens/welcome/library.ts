import type { Reply } from '@shared/protocol/errors';
import type { Backup, DeskView } from '@shared/protocol/library';
import type { Session } from '../../app/session.svelte';

/** Shows the Ward of the campaign that a request has just opened. */
export async function enter(session: Session, opening: Promise<Reply<DeskView>>): Promise<Reply<DeskView>> {
  const reply = await opening;
  if (reply.ok) {
    await session.refresh();
    session.router.go('ward');
  }
  return reply;
}

export const restoreBackup = (session: Session, backup: Backup) =>
  enter(session, session.ask('restoreBackup', { backup: backup.id }));
