import { z } from 'zod';
import { KIND_NAMES } from '../chronicle';
import type { Instant } from '../time';
import { characterSchema, dateSchema, type Span } from './acts';
import type { CalendarNote } from './calendar';
import { LIMITS } from './limits';
import { request } from './request';
import type { Line } from './story';

const MOST_ROWS = 500;

const filterSchema = z.object({
  search: z.string().max(LIMITS.name).optional(),
  character: characterSchema.optional(),
  kind: z.enum(KIND_NAMES).optional(),
  from: dateSchema.optional(),
  /** A date with no time of day takes in that whole day, and a month that whole month. */
  to: dateSchema.optional(),
  /** Shows the hours of recovery and the passing of time too. */
  routine: z.boolean().optional(),
});

export type ChronicleFilter = z.output<typeof filterSchema>;

export interface RecordedDie {
  /** Names this one die in the `rolls` and `modifiers` of an `edit`. */
  key: string;
  label: string;
  dice: string;
  sum: number;
  /** The GM's own, as in "12+2". */
  modifier?: number;
}

/** Where a passage came from, and what can be done about it. For the GM alone. */
export interface Source {
  entry: number;
  /** Which command of a batch. */
  step?: number;
  character?: number;
  /** The real time, as ISO text. */
  entered: string;
  /** False for what fell due as that entry passed the time. */
  commanded: boolean;
  backDated?: boolean;
  struck?: boolean;
  /** `knockOn` marks one that struck it out only because it no longer made sense. */
  corrections: { entry: number; entered: string; struck: boolean; knockOn?: boolean; reason?: string }[];
  /** What goes if it is struck out: its own command, the whole batch that it is in, or a note in all its wordings. */
  strikes?: 'command' | 'batch' | 'note';
  dice: RecordedDie[];
  /** How to correct it: in a form of its fields and dice, or as a note. */
  editable?: boolean;
  note?: Pick<CalendarNote, 'id' | 'text' | 'secret' | 'on' | 'repeat'>;
}

/** One thing that happened: a line to read aloud, a secret one, or both. */
export interface Passage {
  type: 'passage';
  lines: Line[];
  source?: Source;
}

export interface Heading {
  type: 'night' | 'downtime';
  title: string;
  /** For a game night: year-month-day, and who played. */
  realDate?: string;
  company?: string;
  /** What the GM wrote of it, and where it left them. */
  recap?: string;
  place?: string;
}

export type ChronicleRow = Passage | Heading;

export interface ChroniclePage {
  /** The rows that pass the filter, headings among them, and where `rows` begins in that list. */
  total: number;
  first: number;
  rows: ChronicleRow[];
  passages: number;
  /** Routine passages that pass the filter but are not listed. */
  folded: number;
  /** The words of the search, to be marked in the rows. */
  sought: string[];
}

export type FieldValue = string | number | boolean | number[] | Span | null;

/** One field of an entry's command. A dot in its name reaches into a group, as in `saves.poison`. */
export type EntryField = { name: string; label: string; value: FieldValue } & (
  | { input: 'text' | 'number' | 'date' | 'tick' | 'span' }
  | { input: 'choice'; choices: { value: string | number | boolean | null; label: string }[] }
  | { input: 'several'; choices: { value: number; label: string }[] }
);

export interface EntryForm {
  at: Instant;
  /** Whether it can be given to another character. */
  transferable: boolean;
  fields: EntryField[];
}

const ordinal = z.int().positive();

export const chronicleRequests = {
  /** Without `first`, the last rows. */
  chronicle: request(
    z.object({ filter: filterSchema, first: z.int().min(0).optional(), count: ordinal.max(MOST_ROWS) }),
  ).returning<ChroniclePage>(),
  entryForm: request(z.object({ entry: ordinal, step: ordinal.optional(), character: ordinal })).returning<EntryForm>(),
};
