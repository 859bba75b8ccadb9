import { CommanderError } from 'commander';
import { Refusal } from '@shared/protocol/errors';
import { program } from './program';
import { EXIT, warn } from './terminal';

// A reader that has seen enough, such as `head`, is no fault, and must not cut a script short half-way.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

// Not awaited: the commands' chunks import from this one, and would wait for it for ever.
program()
  .parseAsync()
  .catch((thrown: unknown) => {
    if (thrown instanceof CommanderError) {
      process.exitCode = thrown.exitCode === 0 ? EXIT.done : EXIT.usage;
      return;
    }
    if (!(thrown instanceof Refusal)) throw thrown;
    warn(thrown.message);
    process.exitCode = EXIT.refused;
  });
