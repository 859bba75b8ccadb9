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

/** The restored campaign looks just like the old, so the GM is told which file is now in play. */
export async function restoreBackup(session: Session, backup: Backup): Promise<Reply<DeskView>> {
  const reply = await enter(session, session.ask('restoreBackup', { backup: backup.id }));
  if (reply.ok) session.toasts.show({ text: `Restored. You are now playing in ${reply.value.campaign?.file}` });
  return reply;
}
