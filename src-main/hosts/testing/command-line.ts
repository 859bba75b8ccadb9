import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { scratchFolder } from '../../storage/testing/files';

export const BIN = join(import.meta.dirname, '../../../bin/scarbook.js');

export const script = (...commands: object[]) => commands.map((command) => `${JSON.stringify(command)}\n`).join('');

/** The built command line, with a folder to work in and a home of its own. */
export class CommandLine {
  constructor(
    readonly folder = scratchFolder(),
    readonly home = scratchFolder(),
  ) {}

  start(...args: string[]) {
    const env = { ...process.env, SCARBOOK_HOME: this.home };
    const child = spawn(process.execPath, [BIN, ...args], { cwd: this.folder, env });
    child.stdin.on('error', () => undefined);
    // Windows will not delete the folder that a process is working in.
    onTestFinished(async () => {
      if (child.kill('SIGKILL')) await once(child, 'exit');
    });
    return child;
  }

  /** A running command, answered a line at a time. */
  converse(...args: string[]) {
    const child = this.start(...args);
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    const nextLine = async (): Promise<string> => (await lines.next()).value;
    const say = async (command: object) => {
      child.stdin.write(script(command));
      return JSON.parse(await nextLine());
    };
    return { child, nextLine, say };
  }

  async run(args: string[], input: string | Buffer = '') {
    const child = this.start(...args);
    child.stdin.end(input);
    const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
    const replies = () =>
      stdout
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line));
    return { code, stdout, stderr, replies };
  }

  async names(file: string): Promise<string[]> {
    const { stdout } = await this.run(['status', file, '--json']);
    return JSON.parse(stdout).characters.map(({ name }: any) => name);
  }
}
