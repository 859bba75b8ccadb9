import fs from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { runs } from '@shared/testing/depth';
import { Refusal } from '@shared/errors';
import { BLOCK_BYTES } from './disk';
import { JournalFile, journalText } from './journal-file';
import { MAX_LINE_BYTES, sumText } from './line';
import { withLock } from './lock';
import { watchDisk } from './testing/faulty-disk';
import { linesOf, scratchFolder } from './testing/files';

const header = { format: 1, id: 'keep' };
const textOf = (entries: object[]) => [...journalText(header, entries)].join('');

function reading() {
  const file = join(scratchFolder(), 'a.scarbook');
  const read = async (contents: string | Buffer, progress?: (fraction: number) => void) => {
    fs.writeFileSync(file, contents);
    const records: unknown[] = [];
    const journal = await JournalFile.read(file, { take: (record) => void records.push(record), progress });
    return { journal, records };
  };
  return { file, read };
}

describe('the lines of a journal', () => {
  it('are JSON, each with the checksum that the manual describes', async () => {
    const { file, read } = reading();
    await read(textOf([{ n: 1, text: 'Ælfwynn 龍' }, { n: 2 }]));
    let sum = 0;
    for (const line of linesOf(file)) {
      sum = crc32(line.slice(0, line.lastIndexOf(',"sum":')), sum);
      expect(JSON.parse(line).sum).toBe(sum.toString(16).padStart(8, '0'));
    }
  });

  it('give back any text that went in', async () => {
    const { read } = reading();
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('\ud800', '\r\n', ',"sum":"00000000"}'));
    await fc.assert(
      fc.asyncProperty(fc.array(fc.record({ text })), async (entries) => {
        expect((await read(textOf(entries))).records).toEqual([header, ...entries]);
      }),
      { seed: 1, numRuns: runs(200) },
    );
  });

  it('may be longer than a block, and a long file reports its progress', async () => {
    const entries = [3 * BLOCK_BYTES, ...Array(2000).fill(3001)].map((length) => ({ text: 'é'.repeat(length / 2) }));
    const fractions: number[] = [];
    const { journal, records } = await reading().read(textOf(entries), (fraction) => fractions.push(fraction));
    expect(journal.ending.kind).toBe('whole');
    expect(records).toEqual([header, ...entries]);
    expect(fractions.length).toBeGreaterThan(1);
    expect(fractions).toEqual(fractions.toSorted());
  });

  it('are taken up to one that has a good sum and is no JSON, in whichever block it lies', async () => {
    const path = join(scratchFolder(), 'Keep.scarbook');
    let sum = 0;
    const bodies = ['{"format":1', ...Array(6).fill(`{"text":"${'x'.repeat(300_000)}"`)].with(5, '{"text":');
    const lines = bodies.map((body) => `${body},"sum":"${sumText((sum = crc32(body, sum)))}"}\n\n`);
    fs.writeFileSync(path, lines.join(''));
    const taken: number[] = [];
    const journal = await JournalFile.read(path, { take: (_, number) => taken.push(number) });
    expect(taken).toEqual([0, 1, 2, 3, 4]);
    expect(journal).toMatchObject({
      entries: 4,
      bytes: lines.slice(0, 5).join('').length,
      ending: { kind: 'damage', line: 11 },
      fault: expect.any(String),
    });
  });

  it('let other work run while they are read', async () => {
    let turns = 0;
    const seen: number[] = [];
    await reading().read(textOf(Array(4000).fill({ text: 'x'.repeat(1000) })), () => {
      seen.push(turns);
      setImmediate(() => (turns += 1));
    });
    expect(seen).toEqual([0, 1, 2]);
  });

  it('are never written too long to be read again', async () => {
    const { file, read } = reading();
    const { journal } = await read(textOf([]));
    const append = withLock(file, (lock) => journal.append({ text: 'x'.repeat(MAX_LINE_BYTES) }, lock, () => {}));
    await expect(append).rejects.toThrow('64 MB');
    expect(fs.readFileSync(file, 'utf8')).toBe(textOf([]));
  });

  it('are taken back if the campaign cannot take them', async () => {
    const { file, read } = reading();
    const { journal } = await read(textOf([]));
    const append = withLock(file, (lock) => journal.append({ n: 1 }, lock, () => expect.fail('no such character')));
    await expect(append).rejects.toThrow('no such character');
    expect(fs.readFileSync(file, 'utf8')).toBe(textOf([]));
  });
});

describe('a writer held up so long that another took its lock and saved', () => {
  async function overtaken(afterwards: () => void) {
    const { file, read } = reading();
    const { journal } = await read(textOf([]));
    const stop = watchDisk((operation) => {
      if (operation !== 'fdatasyncSync') return;
      fs.rmSync(`${file}.lock`, { recursive: true });
      fs.writeFileSync(file, textOf([{ n: 1 }, { n: 2 }]));
      afterwards();
    });
    await withLock(file, (lock) => journal.append({ n: 1 }, lock, () => {})).catch(() => undefined);
    stop();
    await journal.catchUp({});
    await withLock(file, (lock) => journal.append({ n: 3 }, lock, () => {}));
    return fs.readFileSync(file, 'utf8');
  }
  const all = textOf([{ n: 1 }, { n: 2 }, { n: 3 }]);

  it('does not write over that entry', async () => {
    expect(await overtaken(() => {})).toBe(all);
  });

  it('does not take it away when its own flush fails', async () => {
    expect(await overtaken(() => expect.fail('EIO'))).toBe(all);
  });
});

describe('arbitrary bytes', () => {
  const entries = [{ n: 1 }, { n: 2, text: 'two' }, { n: 3 }];
  const good = Buffer.from(textOf(entries));
  const pieces = fc.constantFrom('\n', '\r', '\0', '{', '}', ',"sum":"', '00000000"}', '{"format":1,', '\uFEFF');
  const noise = fc.oneof(
    fc.uint8Array().map((bytes) => Buffer.from(bytes)),
    fc.array(fc.oneof(pieces, fc.string())).map((parts) => Buffer.from(parts.join(''))),
  );

  it('anywhere in a journal give a refusal or a true beginning of it, and nothing else', async () => {
    const { read } = reading();
    await fc.assert(
      fc.asyncProperty(fc.nat(good.length), fc.nat(good.length), noise, async (from, to, bytes) => {
        const result = await read(Buffer.concat([good.subarray(0, from), bytes, good.subarray(to)])).catch((e) => e);
        if (result instanceof Error) expect(result).toBeInstanceOf(Refusal);
        else expect(result.records).toEqual([header, ...entries].slice(0, result.journal.entries + 1));
      }),
      { seed: 2, numRuns: runs(1000) },
    );
  });
});

it('a write that stalls until another writer has taken the lock overwrites nothing, and is refused', async () => {
  const file = join(scratchFolder(), 'a.scarbook');
  fs.writeFileSync(file, [...journalText({ format: 1 }, [])].join(''));
  const slow = await JournalFile.read(file);
  const theirs = [...journalText({ format: 1 }, [{ n: 1 }, { n: 2 }])].join('');
  let held = true;
  const stop = watchDisk((operation) => {
    if (operation !== 'writeSync' || !held) return;
    held = false;
    fs.writeFileSync(file, theirs);
  });
  await expect(slow.append({ n: 1, late: true }, { held: () => held }, () => {})).rejects.toThrow(
    'nothing was written',
  );
  stop();
  expect(fs.readFileSync(file, 'utf8').trimEnd()).toBe(theirs.trimEnd());
  expect(await JournalFile.read(file)).toMatchObject({ entries: 2, ending: { kind: 'whole' } });
});
