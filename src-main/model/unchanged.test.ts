import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atOnce } from '@shared/slices';
import { anyOpening, anyScript, anyTwist, played, SEEDED } from '../commands/testing/arbitrary';
import { days, on } from '../commands/testing/commands';
import { Campaign } from './campaign';
import { storedEntry, upgrade } from './format';
import { notingRuns, withRunsFilled } from './unchanged';

/** Takes each entry through its stored form, and gives the campaign that is read and the length of each line. */
function savedAndRead({ header, entries }) {
  const read = new Campaign(header);
  const lengths = entries.map((entry) => {
    const line = JSON.stringify(storedEntry(atOnce(notingRuns(read, entry))));
    read.apply(withRunsFilled(read, upgrade('entry', JSON.parse(line))));
    expect(JSON.stringify(storedEntry(read.entries.at(-1)))).toBe(line);
    return line.length;
  });
  return { read, lengths };
}

test('an entry that leaves out what is unchanged is read back whole', () => {
  const property = fc.property(anyOpening, anyScript(anyTwist), (opening, script) => {
    const { campaign } = played(opening, [
      ...script,
      { type: 'edit', entry: 1, changes: { player: 'Sam' } },
      { type: 'undo' },
      { type: 'redo' },
    ]);
    const { read } = savedAndRead(campaign);
    const told = ({ entries, lives }) => [
      entries.map(({ happenings = [] }) => happenings),
      [...lives.values()].map((life) => life.happenings),
    ];
    expect(told(read)).toEqual(told(campaign));
  });
  fc.assert(property, SEEDED);
});

test('an edit of a sheet stores the sheet, and not the life that followed', () => {
  const month = [on('inflict', { location: 'body', days: 9 }), on('adjustHp', { amount: -9 }), days(30)];
  const edits = ['Sam', 'Kim'].map((player) => ({ type: 'edit', entry: 1, changes: { player } }));
  const { lengths } = savedAndRead(played({}, [...Array(40).fill(month).flat(), ...edits]).campaign);
  expect(Math.max(...lengths.slice(-2))).toBeLessThan(2 * lengths[0]);
});
