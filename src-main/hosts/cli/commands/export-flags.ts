import type { Command } from 'commander';

export function declareExport(command: Command): void {
  command
    .description('write the campaign as a document')
    .argument('<file>')
    .action(async (file: string) => (await import('./export')).run(file));
}
