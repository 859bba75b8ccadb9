import type { Command } from 'commander';

export interface ImportFlags {
  update?: boolean;
  dryRun?: boolean;
}

export function declareImport(command: Command): void {
  command
    .description('add characters from a CSV, TSV or xlsx roster')
    .argument('<file>')
    .argument('<roster>')
    .option('--update', 'also change characters who are already in the campaign')
    .option('--dry-run', 'say what would be done, and write nothing')
    .action(async (file: string, roster: string, flags: ImportFlags) =>
      (await import('./import')).run(file, roster, flags),
    );
}
