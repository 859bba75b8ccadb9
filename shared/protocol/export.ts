import { z } from 'zod';
import { CSV_TABLES, EXPORT_FORMATS } from '../export-formats';
import { characterSchema, dateSchema, nameSchema, textSchema } from './acts';
import type { WorkspaceView } from './library';
import { AUDIENCES, request } from './request';

const night = z.int().positive();

const scopeSchema = z.object({
  party: nameSchema.optional(),
  character: characterSchema.optional(),
  from: dateSchema.optional(),
  /** Without a time, the whole of that day is included. */
  to: dateSchema.optional(),
  firstNight: night.optional(),
  /** The downtime that follows it is included. */
  lastNight: night.optional(),
});

export const exportOrderSchema = z.object({
  format: z.enum(EXPORT_FORMATS),
  /** The players', unless the format is `json`. */
  edition: z.enum(AUDIENCES).optional(),
  scope: scopeSchema.default({}),
  table: z.enum(CSV_TABLES).default('journal'),
  /** A book for `print` has no replay. A preview has only the beginning, and the book's is markup for a shadow root. */
  purpose: z.enum(['file', 'print', 'preview']).default('file'),
});

export type ExportScope = z.output<typeof scopeSchema>;
export type ExportOrder = z.output<typeof exportOrderSchema>;

export interface Exported {
  fileName: string;
  mediaType: string;
  /** The file is these, end to end. Text for a chat has one for each message, and a vault one for each file. */
  pieces: string[];
  /** Where in a vault each piece goes. `fileName` then names the folder. */
  paths?: string[];
  /** A preview that leaves something out. */
  abridged: boolean;
  /** To be told to whoever saves it. */
  warning?: string;
  /** The file has `total` pieces, and `exportPart` gives those that are not here. A preview is never in parts. */
  rest?: { ticket: string; total: number };
}

export interface ExportPart {
  /** The place of its first piece among them all. */
  from: number;
  pieces: string[];
}

export interface SavedVault {
  folder: string;
  /** What was done. */
  text: string;
  /** Which files of the GM's stood in the way, or that the vault is partial. */
  warning?: string;
}

export interface ExportChoices {
  parties: string[];
  nights: { number: number; title: string }[];
}

export const exportRequests = {
  export: request(exportOrderSchema).returning<Exported>(),
  /** The next pieces of a long file, or none once all have been given. */
  exportPart: request(z.object({ ticket: z.string() })).returning<ExportPart>(),
  /** Writes or updates a vault. A folder with no full path is beside the campaign's file. */
  saveVault: request(
    exportOrderSchema.pick({ edition: true, scope: true }).extend({ folder: textSchema.trim().optional() }),
  ).returning<SavedVault>(),
  /** Makes a new campaign file from a JSON export, and opens it. */
  restoreArchive: request(z.object({ fileName: z.string(), text: z.string() })).returning<WorkspaceView>(),
  exportChoices: request(z.object({})).returning<ExportChoices>(),
};
