import { CommanderError } from 'commander';
import { Refusal } from '@shared/errors';
import { EXIT, LostOutput, warn } from './io/terminal';
import { program } from './program';

/** It ends the process, since a server or an open script would keep it alive. */
async function giveUp(cause: unknown): Promise<void> {
  const { onDisk } = await import('../../storage/disk');
  await onDisk('write the output', () => {
    throw cause;
  }).catch(({ message }: Error) => warn(`${message} Scarbook stopped there, and what it had done stands.`));
  process.exit(EXIT.refused);
}

// A reader that has seen enough, such as `head`, is no fault, and must not cut a script short half-way.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') void giveUp(error);
});
// There is nowhere left to say so, and the exit status still tells how it went.
process.stderr.on('error', () => undefined);

program()
  .parseAsync()
  .catch(async (thrown: unknown) => {
    if (thrown instanceof LostOutput) return giveUp(thrown.cause);
    if (thrown instanceof CommanderError) {
      process.exitCode = thrown.exitCode === 0 ? EXIT.done : EXIT.usage;
      return;
    }
    if (!(thrown instanceof Refusal)) throw thrown;
    warn(thrown.message);
    process.exitCode = EXIT.refused;
  });
