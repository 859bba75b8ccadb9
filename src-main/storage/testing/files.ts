import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder that lasts as long as the test. */
export function scratchFolder(): string {
  const folder = fs.realpathSync.native(fs.mkdtempSync(join(tmpdir(), 'scarbook-')));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** With their line ends. */
export const linesOf = (file: string) => fs.readFileSync(file, 'utf8').split(/(?<=\n)/);
