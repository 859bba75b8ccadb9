import type { Command } from 'commander';

export function declareImport(command: Command): void {
  command
    .description('add characters from a CSV, TSV or xlsx roster')
    .argument('<file>')
    .argument('<roster>')
    .action(async (file: string, roster: string) => (await import('./import')).run(file, roster));
}
