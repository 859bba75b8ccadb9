import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '@shared/testing/depth';
import { rangeFaults } from './range-faults';

const rows = (...spans) => spans.map(([from, to]) => ({ from, to }));
const TWO_D6 = { lowest: 2, highest: 12 };

test('rows that cover the dice once have no fault, in any order', () => {
  expect(rangeFaults(rows([8, null], [null, 2], [3, 7]), TWO_D6)).toEqual([]);
  expect(rangeFaults(rows([8, null], [null, 7]), { lowest: null, highest: null })).toEqual([]);
});

test('gaps, overlaps, rows out of reach and rows written backwards are each named', () => {
  expect(rangeFaults(rows([3, 6], [5, 7], [10, 11], [9, 8], [14, null]), TWO_D6)).toEqual([
    { kind: 'gap', from: 2, to: 2, rows: [] },
    { kind: 'overlap', from: 5, to: 6, rows: [0, 1] },
    { kind: 'backwards', from: 9, to: 8, rows: [3] },
    { kind: 'gap', from: 8, to: 9, rows: [] },
    { kind: 'gap', from: 12, to: 12, rows: [] },
    { kind: 'unreachable', from: 14, to: null, rows: [4] },
  ]);
});

test('an amount added to the roll leaves a gap past the last row', () => {
  expect(rangeFaults(rows([1, 12]), { lowest: 1, highest: null })).toEqual([
    { kind: 'gap', from: 13, to: null, rows: [] },
  ]);
});

test('a d66 has no gap between 16 and 21', () => {
  const d66 = { lowest: 11, highest: 66, digitSides: 6 };
  expect(rangeFaults(rows([11, 16], [21, 36], [41, 66]), d66)).toEqual([]);
  expect(rangeFaults(rows([11, 16], [22, 66]), d66)).toEqual([{ kind: 'gap', from: 21, to: 21, rows: [] }]);
});

test('a total is in a gap when no row has it, and in an overlap when several do', () => {
  const end = fc.option(fc.integer({ min: 0, max: 14 }));
  const has = (total) => (span) => (span.from ?? -Infinity) <= total && total <= (span.to ?? Infinity);
  fc.assert(
    fc.property(fc.array(fc.record({ from: end, to: end }), { maxLength: 6 }), (spans) => {
      const faults = rangeFaults(spans, TWO_D6);
      for (let total = 2; total <= 12; total++) {
        const kinds = faults.filter(has(total)).map(({ kind }) => kind);
        const count = spans.filter(has(total)).length;
        expect([kinds.includes('gap'), kinds.includes('overlap')]).toEqual([count === 0, count > 1]);
      }
    }),
    { seed: 1, numRuns: runs(800) },
  );
});
