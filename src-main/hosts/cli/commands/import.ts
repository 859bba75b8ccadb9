import { basename } from 'node:path';
import { invalid, valueOf } from '@shared/errors';
import { ROSTER_FIELDS, ROSTER_LIMITS } from '@shared/roster';
import { readInput } from '../io/files';
import { withCampaign } from '../io/session';
import { print, warn } from '../io/terminal';

export interface ImportFlags {
  update?: boolean;
  dryRun?: boolean;
}

export async function run(file: string, roster: string, { update, dryRun }: ImportFlags): Promise<void> {
  const bytes = await readInput(roster, ROSTER_LIMITS.megabytes * 2 ** 20);
  await withCampaign(file, async (ask) => {
    const grid = valueOf(await ask('readRoster', { fileName: basename(roster), base64: bytes.toString('base64') }));
    const { rows, problems } = valueOf(await ask('planRoster', grid));
    if (problems.length > 0)
      throw invalid([...problems.map(({ message }) => message), 'Nothing was imported.'].join('\n'));

    const commands = rows.flatMap(({ verdict, commands = [] }) => (update || verdict === 'add' ? commands : []));
    if (commands.length > 0) valueOf(await ask('command', { type: 'batch', commands, dryRun }));

    const read = grid.columns.map(
      ({ heading, field }) => `"${heading}" ${field ? `as ${ROSTER_FIELDS[field]}` : 'passed over'}`,
    );
    warn(`Columns: ${read.join(', ')}.`);
    const done = {
      add: dryRun ? 'To add' : 'Added',
      update: update && !dryRun ? 'Updated' : 'To update',
      same: 'Unchanged',
    };
    for (const { verdict, name, text } of rows) print(`${done[verdict]}: ${name}${text && ` (${text})`}`);
    if (!update && rows.some(({ verdict }) => verdict === 'update'))
      warn('Run it again with --update to make those updates.');
  });
}
