import type { Totals } from './range-faults';

/** Far above any published table. Longer text is refused unread. */
export const PASTE_LIMITS = { characters: 60_000, lines: 2_000, rows: 300, tables: 60 } as const;

/** Something that the text says is added to the roll, or taken from it. */
export interface PastedAmount {
  amount: 'below' | 'damage' | 'con' | 'level' | 'wounds' | 'earlierRolls';
  /** How much each counts: 1 adds it, and -1 takes it off. */
  times: number;
}

interface PastedRow extends Totals {
  name: string;
  /** All that the row says, its name included. */
  text: string;
}

export interface PastedTable {
  title?: string;
  /** The heading of its column, where the text has one for each weapon or place. */
  column?: string;
  /** Where the text says that it is not for every blow that leaves no hit points. */
  when?: 'exactly-zero' | 'called';
  /** As a ruleset writes them, or 0 for a table that is looked up. */
  dice: string;
  /** False where the dice were worked out from the rows. */
  diceStated: boolean;
  added: PastedAmount[];
  /** From low to high, whatever their order in the text. Gaps and overlaps are kept as written. */
  rows: PastedRow[];
  /** Guesses that the GM should check, as sentences. */
  doubts: string[];
}

export interface Pasted {
  /** In the order of the text, and never none. */
  tables: PastedTable[];
  /** The lines that are in no table, numbered from 1. */
  leftOut: { line: number; text: string }[];
}
