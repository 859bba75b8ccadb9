import { Option, type Command } from 'commander';
import { KIND_NAMES } from '@shared/chronicle';
import type { LogFlags } from './log';

export function declareLog(command: Command): void {
  command
    .description('list the chronicle, with the entry numbers that strike and edit take')
    .argument('<file>')
    .option('--search <text>', 'only what holds all these words, whatever their case or accents')
    .option('--character <name>', 'only this character')
    .addOption(new Option('--kind <kind>', 'only this kind').choices(KIND_NAMES))
    .option('--from <date>', 'from this date')
    .option('--to <date>', 'up to the end of this date')
    .option('--routine', 'also the hours of recovery and the passing of time')
    .option('--json', 'print JSON Lines')
    .action(async (file: string, flags: LogFlags) => (await import('./log')).run(file, flags));
}
