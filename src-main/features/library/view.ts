import { formatDistanceToNow } from 'date-fns/formatDistanceToNow';
import type { WorkspaceView, Notice, OpenCampaign } from '@shared/protocol/library';
import type { Audience } from '@shared/protocol/request';
import type { Ledger } from '../../workspace/ledger';
import type { Workspace } from '../../workspace/workspace';

export const ageOf = (when: Date | string) => formatDistanceToNow(when, { addSuffix: true });

/** Players get no count of entries, which would reveal secret ones, and cannot dismiss what the GM has not read. */
const forPlayers = ({ kind }: Notice): Notice => ({
  kind,
  text: 'The campaign’s file needs the GM’s attention. Leave the players’ view to see why.',
  dismissible: false,
});

const campaignView = ({ id, campaign, file, head, readOnly, notices }: Ledger, audience: Audience): OpenCampaign => ({
  id,
  name: campaign.name,
  file,
  head,
  readOnly,
  notices: audience === 'gm' ? notices : notices.slice(0, 1).map(forPlayers),
});

export async function workspaceView(
  { openLedger, recent, folders }: Workspace,
  audience: Audience,
): Promise<WorkspaceView> {
  // Only the welcome page says which files are missing, and play must not wait on other drives.
  const missing = openLedger ? undefined : await recent.missing();
  return {
    campaign: openLedger && campaignView(openLedger, audience),
    recent: recent.list().map((item) => ({ ...item, age: ageOf(item.opened), missing: !!missing?.has(item.file) })),
    folder: folders.campaigns,
  };
}
