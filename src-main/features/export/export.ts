import type { ExportFormat } from '@shared/export-formats';
import { invalid } from '@shared/errors';
import type { Exported, ExportOrder, ExportScope } from '@shared/protocol/export';
import type { Audience } from '@shared/protocol/request';
import { inSlices } from '@shared/slices';
import type { Campaign } from '../../model/campaign';
import { safeName } from '../../storage/names';
import type { Ledger } from '../../workspace/ledger';
import type { History } from './history/history';
import { readHistory, WHOLE, type Extent } from './history/reading';
import { playedBy, resolveScope } from './history/scope';
import { share, type Progress } from './writing/progress';

const FILE_TYPES: Record<ExportFormat, { ending?: string; mediaType: string }> = {
  html: { ending: 'html', mediaType: 'text/html' },
  markdown: { ending: 'md', mediaType: 'text/markdown' },
  chat: { ending: 'txt', mediaType: 'text/plain' },
  csv: { ending: 'csv', mediaType: 'text/csv' },
  svg: { ending: 'svg', mediaType: 'image/svg+xml' },
  json: { ending: 'json', mediaType: 'application/json' },
  board: { ending: 'txt', mediaType: 'text/plain' },
  'board-svg': { ending: 'svg', mediaType: 'image/svg+xml' },
  vault: { mediaType: 'inode/directory' },
};

/** A preview is a glimpse, asked for at every change of choice. */
const GLIMPSES = {
  book: { nights: 2, items: 120, cast: 8 },
  pages: { nights: 10, items: 800, cast: 8 },
  /** For what refers to the cast from its chapters. */
  linked: { nights: 10, items: 800, cast: Infinity },
} satisfies Record<string, Extent>;
const ENTRIES_GLIMPSED = 20;

/** An export whose pieces may be yet to write. Write those in order. */
export interface Prepared extends Omit<Exported, 'pieces'> {
  pieces: (string | (() => string))[];
}

export const textOfPiece = (piece: Prepared['pieces'][number]) => (typeof piece === 'string' ? piece : piece());

export interface Circumstances {
  /** The campaign's file could be read only up to some damage. */
  damaged?: boolean;
  progress?: Progress;
}

export const PARTIAL =
  'This export is partial: the campaign’s file is damaged, and what follows the damage is missing.';

export const isDamaged = ({ notices }: Ledger) => notices.some(({ kind }) => kind === 'damaged');

export const editionOf = ({ edition, format }: ExportOrder): Audience =>
  edition ?? (format === 'json' ? 'gm' : 'players');

const isSet = (value: unknown) => value !== undefined;

/** A chat summary with no range of its own begins with the last game night that its subject played. */
function scopeFor(campaign: Campaign, { format, scope }: ExportOrder): ExportScope {
  if (format !== 'chat' || [scope.from, scope.to, scope.firstNight, scope.lastNight].some(isSet)) return scope;
  return { ...scope, firstNight: campaign.nights.findLast(playedBy(resolveScope(campaign, scope).scope))?.number };
}

/** These tell how everyone stands, and so need not read the years that led to it. */
const isOfToday = ({ format, table }: ExportOrder) =>
  format === 'board' || format === 'board-svg' || (format === 'csv' && table === 'characters');

type Written = Pick<Exported, 'pieces' | 'paths'> & { abridged?: true };

interface Writer {
  write(history: History, order: ExportOrder, progress: Progress): Promise<string[] | Written>;
  /** How much its preview has, if it can be long. */
  glimpse?: Extent;
  /** The last word of the file's name, where the ending does not say what it holds. */
  part?: (order: ExportOrder) => string;
}

/** Every format but the archive is written from a `History`. Each is loaded when wanted: the book's fonts are large. */
const WRITERS: Record<Exclude<ExportFormat, 'json'>, Writer> = {
  html: {
    write: async (history, { purpose }, progress) => {
      const { writeBook, writeGlimpse } = await import('./formats/book/book');
      if (purpose !== 'preview') return writeBook(history, purpose === 'file', progress);
      return { pieces: await writeGlimpse(history, progress), abridged: true };
    },
    glimpse: GLIMPSES.book,
  },
  markdown: {
    write: async (history, _, progress) => (await import('./formats/markdown')).writeMarkdown(history, progress),
    glimpse: GLIMPSES.pages,
  },
  chat: {
    write: async (history, _, progress) => (await import('./formats/chat')).writeChat(history, progress),
  },
  csv: {
    write: async (history, { table }, progress) => {
      if (table === 'characters')
        return (await import('./formats/characters-csv')).writeCharactersCsv(history, progress);
      const { writeJournalCsv, writeWoundsCsv } = await import('./formats/csv');
      return { journal: writeJournalCsv, wounds: writeWoundsCsv }[table](history, progress);
    },
    glimpse: GLIMPSES.linked,
    part: ({ table }) => table,
  },
  svg: {
    write: async (history) => (await import('./formats/scar-card')).writeScarCard(history),
    part: () => 'scars',
  },
  board: {
    write: async (history) => (await import('./formats/board-chat')).writeBoardChat(history),
    part: () => 'board',
  },
  'board-svg': {
    write: async (history, _, progress) =>
      (await import('./formats/board-picture')).writeBoardPicture(history, progress),
    part: () => 'board',
  },
  vault: {
    write: async (history, { purpose }, progress) =>
      (await import('./formats/vault/vault')).writeVault(history, purpose === 'preview', progress),
    glimpse: GLIMPSES.linked,
    part: () => 'vault',
  },
};

/** A file's name holds two of these and a few words more, in at most 255 bytes. */
const shortName = (name: string) =>
  new TextDecoder().decode(Buffer.from(safeName(name)).subarray(0, 100), { stream: true });

/** The name warns of what must not be handed to players, or taken for the whole campaign. */
function fileOf(order: ExportOrder, subject: (string | undefined)[], damaged: boolean) {
  const { format } = order;
  const names = [...subject, editionOf(order) === 'gm' && 'GM only', damaged && 'partial'].filter(
    (name): name is string => Boolean(name),
  );
  const { ending, mediaType } = FILE_TYPES[format];
  // A name that begins with one of these is taken for a flag or a formula.
  const stem =
    names
      .map(shortName)
      .join(' - ')
      .replace(/^[-=+@\s]+/, '') || 'Campaign';
  return { fileName: ending ? `${stem}.${ending}` : stem, mediaType };
}

async function writeArchive(campaign: Campaign, order: ExportOrder) {
  if (editionOf(order) !== 'gm')
    throw invalid('JSON is the whole campaign with its secrets, so it has no players’ edition.', 'edition');
  if (Object.values(order.scope).some(isSet))
    throw invalid('JSON is the whole campaign, and cannot be limited to a part of it.', 'scope');
  const entries = order.purpose === 'preview' ? campaign.entries.slice(0, ENTRIES_GLIMPSED) : campaign.entries;
  const pieces = (await import('./formats/json/write')).writeJson(campaign.header, entries);
  return { subject: [campaign.name], pieces, abridged: entries.length < campaign.entries.length };
}

async function writeHistory(campaign: Campaign, order: ExportOrder, writer: Writer, progress: Progress) {
  const { scope, then } = resolveScope(campaign, scopeFor(campaign, order));
  const wanted = (order.purpose === 'preview' && writer.glimpse) || WHOLE;
  const reading = readHistory(then, editionOf(order), scope, isOfToday(order) ? { ...WHOLE, items: 0 } : wanted);
  const { history, abridged } = await inSlices(reading, share(progress, 0, 0.2));
  const written = await writer.write(history, order, share(progress, 0.2, 1));
  const files = Array.isArray(written) ? { pieces: written } : written;
  return { subject: [history.title, scope.labels.join(', '), writer.part?.(order)], abridged, ...files };
}

export async function prepareExport(
  campaign: Campaign,
  order: ExportOrder,
  { damaged = false, progress = () => undefined }: Circumstances = {},
): Promise<Prepared> {
  const { subject, ...written } = await (order.format === 'json'
    ? writeArchive(campaign, order)
    : writeHistory(campaign, order, WRITERS[order.format], progress));
  return { ...fileOf(order, subject, damaged), ...written, warning: damaged ? PARTIAL : undefined };
}

export async function exportCampaign(
  campaign: Campaign,
  order: ExportOrder,
  circumstances?: Circumstances,
): Promise<Exported> {
  const prepared = await prepareExport(campaign, order, circumstances);
  return { ...prepared, pieces: prepared.pieces.map(textOfPiece) };
}
