import { z } from 'zod';
import { request } from './request';

/** Something about the campaign's file that the GM should hear. */
export interface Notice {
  kind:
    /** The last entry was cut short, and has been kept aside. */
    | 'tail-kept'
    /** The file is damaged in the middle, and open read-only up to there. */
    | 'damaged'
    /** A backup holds entries that this file lacks. */
    | 'older-copy'
    | 'forked-copy'
    /** The file was swapped for another while open, and has been read afresh. */
    | 'replaced'
    /** The file cannot be reached: moved, deleted, or on a drive that has gone. */
    | 'unreachable'
    | 'backup-failed';
  text: string;
  /** The backup to offer, for `restoreBackup`. */
  backup?: Backup;
  /** False while the trouble lasts and writing is refused. */
  dismissible: boolean;
}

export interface Backup {
  id: string;
  /** When it was taken, in ISO 8601. */
  taken: string;
  /** How long ago, in words: "3 days ago". */
  age: string;
  entries: number;
}

export interface OpenCampaign {
  id: string;
  name: string;
  file: string;
  head: string;
  readOnly: boolean;
  notices: Notice[];
}

export interface RecentCampaign {
  name: string;
  file: string;
  /** When it was last open, in ISO 8601, and in words. */
  opened: string;
  age: string;
  /** The file is no longer there. Its backups may be. */
  missing: boolean;
}

export interface DeskView {
  campaign: OpenCampaign | null;
  /** Latest first. */
  recent: RecentCampaign[];
  /** Where a new campaign goes when no file is named. */
  folder: string;
}

export interface Place {
  name: string;
  path: string;
}

/** A folder as the browser host's Open dialog shows it, since a page cannot learn a file's path. */
export interface FolderView {
  path: string;
  parent: string | null;
  folders: Place[];
  campaigns: Place[];
  shortcuts: Place[];
}

const path = z.string().trim().min(1, 'Name a file').max(4096);
/** A file that the GM chose, as its text. */
const upload = z.strictObject({ fileName: path, text: z.string() });
const nothing = z.strictObject({});

const newCampaign = z.strictObject({
  name: z.string().trim().min(1, 'Give the campaign a name').max(200),
  /** Left out, a free name in the desk's `folder`. An existing file is never overwritten. */
  file: path.optional(),
  /** A built-in ruleset's name, or a ruleset file. */
  rules: z.union([z.string(), upload]).optional(),
  /** A preset's name, a calendar file (its notes and today come too), or a `CalendarDefinition`. */
  calendar: z.union([z.string(), upload, z.strictObject({ definition: z.unknown() })]).optional(),
  /** A date as typed. Left out, the calendar's own. */
  start: z.string().max(200).optional(),
  options: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
  seed: z.string().min(1).max(200).optional(),
});

export type NewCampaign = z.output<typeof newCampaign>;

/** None of these needs an open campaign. Each that changes the desk replies with the desk as it then stands. */
export const libraryRequests = {
  desk: request(nothing).returning<DeskView>(),
  newCampaign: request(newCampaign).returning<DeskView>(),
  /** Opens the sample, which is played afresh the first time and then kept as the GM leaves it. */
  openSample: request(nothing).returning<DeskView>(),
  /** On a `damaged` or `storage` refusal, ask for the file's `backups` and offer them. */
  openCampaign: request(z.strictObject({ file: path })).returning<DeskView>(),
  closeCampaign: request(nothing).returning<DeskView>(),
  /** Takes a file off the recent list, and leaves it on the disk. */
  forgetCampaign: request(z.strictObject({ file: path })).returning<DeskView>(),
  browseFolder: request(z.strictObject({ folder: path.optional() })).returning<FolderView>(),
  dismissNotice: request(z.strictObject({ kind: z.string() })).returning<DeskView>(),
  /** Newest first: of the open campaign, or of a file that may be damaged or gone. */
  backups: request(z.strictObject({ file: path.optional() })).returning<Backup[]>(),
  backUpNow: request(nothing).returning<Backup[]>(),
  /** Copies a backup to a new file (by default beside the campaign's own) and opens that. Nothing is overwritten. */
  restoreBackup: request(z.strictObject({ backup: z.string().max(400), file: path.optional() })).returning<DeskView>(),
};
