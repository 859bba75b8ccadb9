import { Command, InvalidArgumentError, Option } from 'commander';
import { KIND_NAMES } from '@shared/chronicle';
import { CSV_TABLES, EXPORT_FORMATS } from '@shared/export-formats';
import { AUDIENCES } from '@shared/protocol/request';
import { version } from '../../../package.json';
import type { BackupsFlags } from './commands/backups';
import type { DateFlags } from './commands/date';
import type { ExportFlags } from './commands/export';
import type { ImportFlags } from './commands/import';
import type { LogFlags } from './commands/log';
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

function nightRange(text: string): ExportFlags['nights'] {
  const [, first, dash, last] = /^\s*([1-9]\d*)?\s*([-–])?\s*([1-9]\d*)?\s*$/.exec(text) ?? [];
  if (!(first ?? last) || (last && !dash)) throw new InvalidArgumentError('Write it as 3, 3-5, 3- or -5.');
  const number = (digits?: string) => (digits ? Number(digits) : undefined);
  return { firstNight: number(first), lastNight: number(dash ? last : first) };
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

  scarbook
    .command('log')
    .description('list the chronicle, with the entry numbers that strike and edit take')
    .argument('<file>')
    .option('--search <text>', 'only what holds all these words, whatever their case or accents')
    .option('--character <name>', 'only this character')
    .addOption(new Option('--kind <kind>', 'only this kind').choices(KIND_NAMES))
    .option('--from <date>', 'from this date')
    .option('--to <date>', 'up to the end of this date')
    .option('--routine', 'also the hours of recovery and the passing of time')
    .option('--json', 'print JSON Lines')
    .action(async (file: string, flags: LogFlags) => (await import('./commands/log')).run(file, flags));

  scarbook
    .command('import')
    .description('add characters from a CSV, TSV or xlsx roster')
    .argument('<file>')
    .argument('<roster>')
    .option('--update', 'also change characters who are already in the campaign')
    .option('--dry-run', 'say what would be done, and write nothing')
    .action(async (file: string, roster: string, flags: ImportFlags) =>
      (await import('./commands/import')).run(file, roster, flags),
    );

  scarbook
    .command('export')
    .description('write the campaign as a document')
    .argument('<file>')
    .addOption(new Option('--format <format>', 'what to write').choices(EXPORT_FORMATS).makeOptionMandatory())
    .addOption(new Option('--audience <edition>', 'whose edition (default: players; gm for json)').choices(AUDIENCES))
    .addOption(new Option('--table <table>', 'the rows of a csv (default: journal)').choices(CSV_TABLES))
    .option('--character <name>', 'only this character; svg needs one')
    .option('--party <name>', 'only this party')
    .option('--from <date>', 'the first day')
    .option('--to <date>', 'the last day')
    .option('--nights <range>', 'game nights, each with its downtime: 3, 3-5, 3- or -5', nightRange)
    .option('--out <path>', 'the file to write, or its folder (default: standard output); a vault needs a folder')
    .action(async (file: string, flags: ExportFlags) => (await import('./commands/export')).run(file, flags));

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
