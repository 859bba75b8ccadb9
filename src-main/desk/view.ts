import fs from 'node:fs';
import { formatDistanceToNow } from 'date-fns';
import type { Backup, DeskView, OpenCampaign } from '@shared/protocol/library';
import type { StoredBackup } from '../storage/backups';
import type { Desk } from './desk';
import type { Ledger } from './ledger';

const ageOf = (when: Date | string) => formatDistanceToNow(when, { addSuffix: true });

export const backupView = ({ id, taken, entries }: StoredBackup): Backup => ({
  id,
  taken: taken.toISOString(),
  age: ageOf(taken),
  entries,
});

const campaignView = ({ campaign, file, head, readOnly, notices }: Ledger): OpenCampaign => ({
  id: campaign.header.id,
  name: campaign.settings.name,
  file,
  head,
  readOnly,
  notices: notices.map(({ backup, ...notice }) => ({ ...notice, backup: backup && backupView(backup) })),
});

export const deskView = ({ openLedger, recent, folders }: Desk): DeskView => ({
  campaign: openLedger && campaignView(openLedger),
  recent: recent.list().map((item) => ({ ...item, age: ageOf(item.opened), missing: !fs.existsSync(item.file) })),
  folder: folders.campaigns,
});
