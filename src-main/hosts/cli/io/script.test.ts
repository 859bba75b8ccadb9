import { Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MAX_SCRIPT_LINE_BYTES, readScript } from './script';

async function read(...chunks: (string | Uint8Array)[]) {
  const lines = [];
  for await (const { number, command } of readScript(Readable.from(chunks.map((chunk) => Buffer.from(chunk))))) {
    lines.push([number, command.ok ? command.value : command.error.message]);
  }
  return lines;
}

it.each(['\r\n', '\r'])('reads a script whose lines end in %j, wherever the pipe happens to cut it', async (end) => {
  const bytes = Buffer.from(['\uFEFF{"name":"Þóra"}', '', '  \t', ' {"name":"龍\u2028"} '].join(end));
  for (let cut = 0; cut <= bytes.length; cut++) {
    expect(await read(bytes.subarray(0, cut), bytes.subarray(cut))).toEqual([
      [1, { name: 'Þóra' }],
      [4, { name: '龍\u2028' }],
    ]);
  }
});

it('refuses a bad line by its number and cause, and reads on', async () => {
  const latin = Buffer.from('{"name":"Zoë"}\n', 'latin1');
  const long = 'x'.repeat(MAX_SCRIPT_LINE_BYTES);
  expect(await read('{"type":\n[1]\nnull\n', latin, long, long, '\n{}')).toEqual([
    [1, expect.stringContaining('not JSON')],
    [2, expect.stringContaining('one command')],
    [3, expect.stringContaining('one command')],
    [4, expect.stringContaining('not UTF-8')],
    [5, expect.stringContaining('16 MB')],
    [6, {}],
  ]);
});

it('answers arbitrary bytes with at most one command or refusal a line', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.oneof(fc.uint8Array(), fc.json(), fc.constant('\n'))), async (chunks) => {
      const lines = Buffer.concat(chunks.map((chunk) => Buffer.from(chunk)))
        .toString('latin1')
        .split(/\r\n?|\n/);
      expect((await read(...chunks)).length).toBeLessThanOrEqual(lines.length);
    }),
    { seed: 3, numRuns: 300 },
  );
});
