import fs from 'node:fs';
import { formatDistanceToNow } from 'date-fns';
import type { Backup, DeskView, Notice, OpenCampaign } from '@shared/protocol/library';
import type { Audience } from '@shared/protocol/request';
import type { StoredBackup } from '../storage/backups';
import type { Desk } from './desk';
import type { Ledger } from './ledger';
import type { FileNotice } from './notices';

const ageOf = (when: Date | string) => formatDistanceToNow(when, { addSuffix: true });

export const backupView = ({ id, taken, entries }: StoredBackup): Backup => ({
  id,
  taken: taken.toISOString(),
  age: ageOf(taken),
  entries,
});

const noticeView = ({ backup, ...notice }: FileNotice): Notice => ({ ...notice, backup: backup && backupView(backup) });

/** Counts of entries would tell of secret ones, and a notice that the GM has not read must not be dismissed. */
const veiled = ({ kind }: FileNotice): Notice => ({
  kind,
  text: 'The campaign’s file needs the GM’s attention. Leave the players’ view to see why.',
  dismissible: false,
});

const campaignView = ({ campaign, file, head, readOnly, notices }: Ledger, audience: Audience): OpenCampaign => ({
  id: campaign.header.id,
  name: campaign.settings.name,
  file,
  head,
  readOnly,
  notices: audience === 'gm' ? notices.map(noticeView) : notices.slice(0, 1).map(veiled),
});

export const deskView = ({ openLedger, recent, folders }: Desk, audience: Audience): DeskView => ({
  campaign: openLedger && campaignView(openLedger, audience),
  recent: recent.list().map((item) => ({ ...item, age: ageOf(item.opened), missing: !fs.existsSync(item.file) })),
  folder: folders.campaigns,
});
