import { statSync } from 'node:fs';
import { commandSchema, type CommandInput } from '@shared/protocol/commands';
import { valueOf } from '@shared/errors';
import { atOnce } from '@shared/slices';
import { instant } from '@shared/time';
import { percent } from '@shared/words';
import { decide } from '../../src-main/commands/decide';
import { statusOf } from '../../src-main/features/campaign/status';
import type { Campaign } from '../../src-main/model/campaign';
import { storedEntry } from '../../src-main/model/format';
import type { Entry } from '../../src-main/model/journal';
import { notingRuns } from '../../src-main/model/unchanged';
import { encodeLine, FIRST_SUM } from '../../src-main/storage/line';
import { Ledger } from '../../src-main/workspace/ledger';
import { veteranOf } from './campaign-copy';
import type { Campaigns } from './campaigns';
import { blow, member, newParty, repeatingNotes } from './party';
import { allOf, atMostTimes, atSmall, countText, timeText, under, type Row } from './report';
import { LARGE, SMALL } from './sizes';
import { sideBySide, timed } from './timing';

const ROUNDS = 200;
const YEAR_DAYS = 365;
const DAY: CommandInput = { type: 'advance', days: 1 };

function entryOf(campaign: Campaign, input: CommandInput): Entry {
  const { entry } = valueOf(decide(campaign, commandSchema.parse(input), new Date()));
  if (!entry) throw new Error(`Nothing came of ${JSON.stringify(input)}`);
  return entry;
}

/** Checks, decides, tells and applies a command: all but the write. */
const play = (campaign: Campaign, input: CommandInput) => campaign.apply(entryOf(campaign, input));

/** Takes the command back afterwards, so that each round finds the party as the last did. */
function timeOf(campaign: Campaign, command: CommandInput): number {
  const ms = timed(() => play(campaign, command));
  play(campaign, { type: 'undo' });
  return ms;
}

type Measure = (campaign: Campaign, round: number) => number;

const EVERYDAY: Record<string, Measure> = {
  'A hit': (campaign, round) => timeOf(campaign, blow(member(round))),
  'A disease': (campaign, round) => timeOf(campaign, { type: 'afflict', character: member(round), name: 'rat fever' }),
  'A lost eye': (campaign, round) =>
    timeOf(campaign, { type: 'inflict', character: member(round), location: 'head', lost: 'left-eye' }),
  'A day’s advance': (campaign) => timeOf(campaign, DAY),
  Undo(campaign) {
    play(campaign, DAY);
    return timed(() => play(campaign, { type: 'undo' }));
  },
  'Status at a past date'(campaign, round) {
    const at = campaign.start + Math.floor(((campaign.today - campaign.start) * round) / ROUNDS);
    return timed(() => statusOf(campaign, instant(at)));
  },
};

const lastBlow = ({ done, entries }: Campaign) => done.findLast((n) => entries[n - 1]?.type === 'hit') ?? 0;

const CORRECTIONS: Record<string, (campaign: Campaign, round: number) => CommandInput> = {
  'A hit back-dated 20 days': (_, round) => ({ ...blow(member(round)), at: '-20 days' }) as CommandInput,
  'Strike out a recent hit': (campaign) => ({ type: 'strike', entry: lastBlow(campaign) }),
  'Strike out the campaign’s first hit': ({ entries }) => ({
    type: 'strike',
    entry: entries.findIndex(({ type }) => type === 'hit') + 1,
  }),
};

const EDITS = 10;

/** Each edit decides the longest life again from its first day. It gives the bytes that they add to the file. */
function storedByEdits(campaign: Campaign): number {
  const entry = campaign.lives.get(veteranOf(campaign))?.happenings[0]?.entry;
  let bytes = 0;
  for (let edit = 1; edit <= EDITS; edit++) {
    const decided = entryOf(campaign, { type: 'edit', entry: entry ?? 0, changes: { player: `Player ${edit}` } });
    const noted = atOnce(notingRuns(campaign, decided));
    bytes += Buffer.byteLength(encodeLine(storedEntry(noted), FIRST_SUM).text);
    campaign.apply(noted);
  }
  return bytes;
}

async function editsRow(campaigns: Campaigns): Promise<Row> {
  const file = campaigns.file(SMALL);
  const { size } = statSync(file);
  const added = storedByEdits((await Ledger.open(file, campaigns)).campaign);
  const kilobytes = (bytes: number) => `${countText(Math.ceil(bytes / 1e3))} kB`;
  return {
    what: `${EDITS} edits of the longest life’s first sheet, ${countText(SMALL)} entries`,
    figure: `${kilobytes(added)} added`,
    baseline: `${kilobytes(size)} before`,
    target: { text: `adds under a tenth (is ${percent(added / size)})`, met: added < size / 10 },
  };
}

async function withNewParty(campaigns: Campaigns, entries: number): Promise<Campaign> {
  const { campaign } = await Ledger.open(campaigns.file(entries), campaigns);
  for (const command of newParty(campaign)) play(campaign, command);
  return campaign;
}

export async function* playRows(campaigns: Campaigns): AsyncGenerator<Row> {
  const small = await withNewParty(campaigns, SMALL);
  const large = await withNewParty(campaigns, LARGE);
  async function compare(what: string, measure: Measure, rounds = ROUNDS) {
    const [ms, base] = await sideBySide(
      rounds,
      (round) => measure(large, round),
      (round) => measure(small, round),
    );
    const target = allOf(atMostTimes(2, ms, base), under(1, ms));
    return { what, figure: timeText(ms), baseline: atSmall(timeText(base)), target };
  }

  for (const [what, measure] of Object.entries(EVERYDAY)) yield await compare(what, measure);
  for (const [what, command] of Object.entries(CORRECTIONS)) {
    const correct: Measure = (campaign, round) =>
      timeOf(campaign, { ...command(campaign, round), allowDeaths: true, dropConflicts: true });
    yield { ...(await compare(what, correct, 12)), target: undefined };
  }

  yield await editsRow(campaigns);

  for (const campaign of [small, large]) play(campaign, repeatingNotes(300));
  yield await compare('A day’s advance with 300 repeating notes', (campaign) => timeOf(campaign, DAY));
  play(large, { type: 'undo' });

  play(large, { type: 'advance', days: 10 * YEAR_DAYS, allowDeaths: true });
  const idle = (years: number) => () => timeOf(large, { type: 'advance', days: years * YEAR_DAYS });
  const [century, year] = await sideBySide(ROUNDS, idle(100), idle(1));
  yield {
    what: 'Advance 100 idle years',
    figure: timeText(century),
    baseline: `${timeText(year)} for one`,
    target: atMostTimes(2, century, year),
  };
}
