import type { DraftRow } from './rules-editor';

/** Among a row's `settled`, it means that the GM wants no question about the rest of its text. */
export const THE_REST = 'rest';

export const blankRow = (totals = ''): DraftRow => ({ totals, name: '', text: '', effects: [], settled: [] });
