import { attempt, invalid, type Reply } from '@shared/errors';
import { isObject } from '@shared/records';
import { utf8 } from '@shared/utf8';
import { readJson, tooLarge } from '../../../api/envelope';
import { endLinesAtReturns, NEWLINE, RETURN } from '../../../storage/scan';

export const MAX_SCRIPT_LINE_BYTES = 16 * 2 ** 20;

export interface ScriptLine {
  number: number;
  command: Reply<object>;
}

/** Each command of a script, as soon as its line has arrived. Blank lines are passed over. */
export async function* readScript(input: AsyncIterable<Buffer>): AsyncGenerator<ScriptLine> {
  let number = 0;
  for await (const line of linesOf(input)) {
    number += 1;
    const command = attempt(() => readCommand(line));
    if (!command.ok) yield { number, command };
    else if (command.value) yield { number, command: { ok: true, value: command.value } };
  }
}

function readCommand(line: Buffer | null): object | null {
  if (!line) throw tooLarge(MAX_SCRIPT_LINE_BYTES);
  const text = utf8(line, 'The line').trim();
  if (text === '') return null;
  const command = readJson(text);
  if (isObject(command) && !Array.isArray(command)) return command;
  throw invalid('Each line is one command, such as {"type": "advance", "days": 1}.');
}

/** A line past the limit is null, given at once and never held in memory. `readline` has no such limit. */
async function* linesOf(input: AsyncIterable<Buffer>): AsyncGenerator<Buffer | null> {
  let parts: Buffer[] | null = [];
  let length = 0;
  let endedInReturn = false;
  for await (const piece of input) {
    // Only the next byte tells whether a carriage return at the end of a piece stood alone.
    const chunk: Buffer = endedInReturn ? Buffer.concat([Buffer.from('\r'), piece]) : piece;
    endLinesAtReturns(chunk);
    endedInReturn = chunk.at(-1) === RETURN;
    for (let start = 0; start < chunk.length;) {
      const newline = chunk.indexOf(NEWLINE, start);
      const end = newline < 0 ? chunk.length : newline;
      parts?.push(chunk.subarray(start, end));
      length += end - start;
      start = end + 1;
      if (parts && length > MAX_SCRIPT_LINE_BYTES) yield (parts = null);
      if (newline < 0) continue;
      if (parts) yield Buffer.concat(parts);
      parts = [];
      length = 0;
    }
  }
  if (parts && length > 0) yield Buffer.concat(parts);
}
