import { z } from 'zod';
import { TIMEKEEPING } from './nights';
import { request } from './request';

/** Something about the campaign's file that the GM should hear. */
export interface Notice {
  kind:
    /** The last entry was cut short, and has been kept aside. */
    | 'tail-kept'
    /** The file is damaged in the middle, and open read-only up to there. */
    | 'damaged'
    /** A newer Scarbook has written to the file since it was opened. */
    | 'newer'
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
  backup?: Pick<Backup, 'id' | 'entries'>;
  /** False while the trouble lasts and writing is refused. */
  dismissible: boolean;
}

/** One thing that a file can be restored to. */
export interface Backup {
  id: string;
  entries: number;
  /** When it was taken, in ISO 8601 and in words. Null when it is pieced together from what is left. */
  taken: string | null;
  age: string | null;
  /** "This file", or the name of the copy that it was taken from. */
  whose: string;
  /** The path of that file, where it is known. */
  source: string | null;
  /** It continues this file, and loses least. */
  advised: boolean;
  /** It holds entries of another history than this file's. */
  parted: boolean;
  /** Part of it cannot be read. `entries` counts the good part. */
  damaged: boolean;
  /** The file's entries that it lacks. */
  leftBehind: { first: number; last: number } | null;
  /** What restoring it would mean, in sentences. */
  consequence: string;
}

export interface EntrySummary {
  n: number;
  /** The real time in ISO 8601, or null if the entry cannot be read. */
  time: string | null;
  what: string;
}

/** A path that backups have been taken from. */
export interface BackedUpFile {
  name: string;
  file: string;
  entries: number;
  age: string;
}

export interface OpenCampaign {
  /** Of this campaign in this file: a copy has another. */
  id: string;
  name: string;
  file: string;
  head: string;
  readOnly: boolean;
  notices: Notice[];
}

interface RecentCampaign {
  name: string;
  file: string;
  /** When it was last open, in ISO 8601, and in words. */
  opened: string;
  age: string;
  /** The file is no longer there, though its backups may be. This is looked into only while no campaign is open. */
  missing: boolean;
}

export interface WorkspaceView {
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
  /** Left out, a free name in the workspace's `folder`. An existing file is never overwritten. */
  file: path.optional(),
  /** A built-in ruleset's name, or a ruleset file. */
  rules: z.union([z.string(), upload]).optional(),
  /** A preset's name, a calendar file (its notes and today come too), or a `CalendarDefinition`. */
  calendar: z.union([z.string(), upload, z.strictObject({ definition: z.unknown() })]).optional(),
  /** A date as typed. Left out, the calendar's own. */
  start: z.string().max(200).optional(),
  /** Left out, the real days between game nights pass. Anchored, `start` is today. */
  time: z.enum(TIMEKEEPING).optional(),
  options: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
  seed: z.string().min(1).max(200).optional(),
});

export type NewCampaign = z.output<typeof newCampaign>;

/** None of these needs an open campaign. Each that changes the workspace replies with the workspace as it then stands. */
export const libraryRequests = {
  workspace: request(nothing).returning<WorkspaceView>(),
  newCampaign: request(newCampaign).returning<WorkspaceView>(),
  /** Opens the sample, which is played afresh the first time and then kept as the GM leaves it. */
  openSample: request(nothing).returning<WorkspaceView>(),
  /** On a `damaged` or `storage` refusal, ask for the file's `backups` and offer them. */
  openCampaign: request(z.strictObject({ file: path })).returning<WorkspaceView>(),
  closeCampaign: request(nothing).returning<WorkspaceView>(),
  /** Takes a file off the recent list, and leaves it on the disk. */
  forgetCampaign: request(z.strictObject({ file: path })).returning<WorkspaceView>(),
  browseFolder: request(z.strictObject({ folder: path.optional() })).returning<FolderView>(),
  dismissNotice: request(z.strictObject({ kind: z.string() })).returning<WorkspaceView>(),
  /** The advised one first: of the open campaign, or of a file that may be damaged or gone. */
  backups: request(z.strictObject({ file: path.optional() })).returning<Backup[]>(),
  backUpNow: request(nothing).returning<WorkspaceView>(),
  /** For a campaign that was renamed, moved or taken off the recent list before it was lost. */
  backedUpFiles: request(nothing).returning<BackedUpFile[]>(),
  /** The first hundred or so of a file's entries from `first` on, as far as anything is left of them. */
  entriesFrom: request(z.strictObject({ file: path.optional(), first: z.int().min(1) })).returning<EntrySummary[]>(),
  /** Copies one of the `backups` of the file `of` to a new file, by default beside it, and opens that. */
  restoreBackup: request(
    z.strictObject({ backup: z.string().max(400), of: path.optional(), file: path.optional() }),
  ).returning<WorkspaceView>(),
};
