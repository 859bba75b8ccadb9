import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../../scripts/project.js';

export const BIN = join(ROOT, 'bin/scarbook.js');

export interface Finished {
  status: number | null;
  stdout: string;
  stderr: string;
}

export function commandLine(args: string[], env: Record<string, string>, input = ''): Promise<Finished> {
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [BIN, ...args], { env, maxBuffer: Infinity }, (_error, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
    // A command that reads no input may be gone before it is written.
    child.stdin?.on('error', () => {}).end(input);
  });
}
