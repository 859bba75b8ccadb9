import { Command, InvalidArgumentError, Option } from 'commander';
import { version } from '../../../package.json';
import type { BackupsFlags } from './commands/backups';
import type { DateFlags } from './commands/date';
import { declareExport } from './commands/export-flags';
import { declareImport } from './commands/import-flags';
import { declareLog } from './commands/log-flags';
import type { NewFlags } from './commands/new';
import type { RulesFlags } from './commands/rules';
import type { RunFlags } from './commands/run';
import type { SampleFlags } from './commands/sample';
import type { ServeFlags } from './commands/serve';
import { run as showStatus } from './commands/status';
import { write } from './io/terminal';

const MAX_SAMPLE_ENTRIES = 5_000_000;
const CALENDAR_FLAG = ['--calendar <name|path>', 'a preset or a calendar file (default: gregorian)'] as const;

const wholeNumber = (least: number, most: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
};

function addOption(text: string, options: Record<string, string> = {}): Record<string, string> {
  const [, key, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (key === undefined || value === undefined) throw new InvalidArgumentError('Write it as KEY=VALUE.');
  return { ...options, [key.trim()]: value };
}

/**
 * Every subcommand and flag. A subcommand's code is loaded only when it runs, so that each starts quickly. That of
 * `status` is always loaded: nearly all the others need it too, and so it is bundled as one file in place of twenty.
 */
export function program(): Command {
  const scarbook = new Command('scarbook')
    .description('A campaign ledger of wounds and days. With no command, opens the app.')
    .configureOutput({ writeOut: write })
    .version(version)
    .exitOverride()
    .showHelpAfterError('See scarbook --help.')
    .helpCommand(true)
    .argument('[file]', 'the campaign to open')
    .action(async (file?: string) => (await import('./commands/app')).openApp(file, scarbook));

  scarbook
    .command('serve')
    .description('open the app in a browser, and print its address')
    .argument('[file]')
    .option('--port <number>', 'the port to listen on; 0 takes any', wholeNumber(0, 65_535))
    .option('--no-open', 'do not start a browser')
    .action(async (file: string | undefined, flags: ServeFlags) =>
      (await import('./commands/serve')).serve(file, flags),
    );

  scarbook
    .command('new')
    .description('begin a campaign')
    .argument('<file>')
    .option('--name <text>', "the campaign's name (default: the file's)")
    .option('--rules <name|path>', 'a built-in ruleset or a YAML file (default: middle-sea)')
    .option(...CALENDAR_FLAG)
    .option('--start <date>', "the first day (default: the calendar's own)")
    .option('--time <way>', 'how time passes: by-hand, between-nights (the default) or anchored to the real date')
    .option('--seed <text>', "the seed of the app's dice (default: random)")
    .option('--option <key=value>', 'an option of the ruleset; may be repeated', addOption)
    .addOption(
      new Option('--from <export.json>', 'rebuild a campaign from its JSON export').conflicts([
        'name',
        'rules',
        'calendar',
        'start',
        'time',
        'seed',
        'option',
      ]),
    )
    .action(async (file: string, flags: NewFlags) => (await import('./commands/new')).run(file, flags));

  scarbook
    .command('sample')
    .description('write the sample campaign')
    .argument('<file>')
    .option('--entries <number>', 'generate an open table of about this many', wholeNumber(1, MAX_SAMPLE_ENTRIES))
    .option('--seed <text>', 'the seed of the generated one')
    .action(async (file: string, flags: SampleFlags) => (await import('./commands/sample')).run(file, flags));

  scarbook
    .command('run')
    .description('apply commands: JSON Lines in, one JSON reply a line out')
    .argument('<file>')
    .argument('[script]', 'default: standard input')
    .option('--keep-going', 'carry on after a refusal')
    .action(async (file: string, script: string | undefined, flags: RunFlags) =>
      (await import('./commands/run')).run(file, script, flags),
    );

  scarbook
    .command('status')
    .description('show how everyone stands')
    .argument('<file>')
    .option('--at <date>', 'a past date')
    .option('--json', 'print JSON')
    .action(showStatus);

  declareLog(scarbook.command('log'));
  declareImport(scarbook.command('import'));
  declareExport(scarbook.command('export'));

  scarbook
    .command('date')
    .description('work out dates, such as "28 February 2024 +366 days"')
    .argument('<dates...>')
    .option(...CALENDAR_FLAG)
    .option('--json', 'print JSON')
    .action(async (dates: string[], flags: DateFlags) => (await import('./commands/date')).run(dates, flags));

  scarbook
    .command('rules')
    .description('print a ruleset as YAML, checking it if it is a file')
    .argument('[name|path]')
    .option('--words', 'print it in words, with its odds, instead')
    .option('--schema', 'print the JSON Schema of ruleset files instead')
    .action(async (choice: string | undefined, flags: RulesFlags, command: Command) =>
      (await import('./commands/rules')).run(choice, flags, command),
    );

  scarbook
    .command('verify')
    .description('check every line of a campaign file')
    .argument('<file>')
    .action(async (file: string) => (await import('./commands/verify')).run(file));

  scarbook
    .command('backups')
    .description("list a campaign's backups, or with no file every campaign that has some")
    .argument('[file]')
    .option('--restore <new-file>', 'copy one into a new campaign file')
    .option(
      '--number <number>',
      'which of the list to restore (default: the one that continues the file)',
      wholeNumber(1, 99_999),
    )
    .addOption(new Option('--dismiss', 'accept an older or forked copy as it is').conflicts('restore'))
    .action(async (file: string | undefined, flags: BackupsFlags) =>
      (await import('./commands/backups')).run(file, flags),
    );

  return scarbook;
}
