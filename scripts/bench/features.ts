import type { CommandInput } from '@shared/protocol/commands';
import type { Campaigns } from './campaigns';
import { member, newParty, rosterCsv } from './party';
import { atSmall, neverStalls, timeText, under, type Row } from './report';
import { LARGE, SMALL } from './sizes';
import { timedAsync, sideBySide } from './timing';
import { CampaignCopy, veteranOf } from './campaign-copy';

const ROUNDS = 9;
const ROSTER_ROWS = 200;
const TABLE_ROWS = 50;
const CHRONICLE_ROWS = 160;
const SEARCHES = ['left leg', 'e', 'ghoul', 'scar', 'fever', 'the abbess', 'Thor', 'no such words', 'dies', 'bone'];

type TimedRequest = (copy: CampaignCopy, round: number) => Promise<unknown>;

const lastDays = (days: number, { campaign: { today, calendar } }: CampaignCopy) => ({
  from: today - days * calendar.units.day,
  to: today,
});

const TABLE_TEXTS = [
  'Winded. Stunned for 1d4 rounds.',
  'Broken arm. Useless for 2d4 weeks.',
  'Leg severed. Die in 1d6 rounds unless bandaged.',
  'Deep gash. Save or fall unconscious. Lose 1 Con.',
  'Killed outright.',
];
const PASTED_TABLE = [
  'Death and dismemberment (d100)',
  ...Array.from(
    { length: TABLE_ROWS },
    (_, row) => `${2 * row + 1}-${2 * row + 2} ${TABLE_TEXTS[row % TABLE_TEXTS.length]}`,
  ),
].join('\n');

const AS_GENERATED: Record<string, TimedRequest> = {
  'A note, flushed to disk': (copy) => copy.ask('command', { type: 'note', text: 'The bell rang twice.' }),
  'The Ward': (copy) => copy.ask('ward', {}),
  'A month of the calendar': (copy) => copy.ask('calendarDays', lastDays(30, copy)),
  'A year of the calendar': (copy) => copy.ask('calendarDays', lastDays(360, copy)),
  Downtime: (copy) => copy.ask('downtime', {}),
  'The longest life’s replay': (copy) => copy.ask('replay', { character: veteranOf(copy.campaign) }),
  'The chronicle’s last page': (copy) => copy.ask('chronicle', { filter: {}, count: CHRONICLE_ROWS }),
  'Strike out the first hit': async (copy) => {
    const entry = copy.campaign.entries.findIndex(({ type }) => type === 'hit') + 1;
    await copy.ask('command', { type: 'strike', entry, allowDeaths: true, dropConflicts: true, dryRun: true });
  },
  'Edit the longest life’s enrolment': async (copy) => {
    const { lives } = copy.campaign;
    const entry = lives.get(veteranOf(copy.campaign))?.happenings[0]?.entry ?? 0;
    const changes = { player: 'Another' };
    await copy.ask('command', { type: 'edit', entry, changes, allowDeaths: true, dropConflicts: true, dryRun: true });
  },
  'A night set three weeks in the past': async (copy) => {
    const character = veteranOf(copy.campaign);
    const night = { at: '-21 days', characters: [character], party: 'Latecomers' };
    await copy.ask('command', { type: 'startNight', ...night, dropConflicts: true, allowDeaths: true, dryRun: true });
  },
  async [`Paste a table of ${TABLE_ROWS} rows, and check it`](copy) {
    const bare = await copy.ask('rulesDraft', { rules: 'plain', bare: true });
    const { tables } = await copy.ask('draftTables', { text: PASTED_TABLE, beside: [] });
    await copy.ask('checkDraft', { draft: { ...bare, tables } });
  },
  'Open the rules in the editor, with their odds': async (copy) => {
    await copy.ask('draftOdds', { draft: await copy.ask('rulesDraft', {}), table: 0, blow: {} });
  },
  'The gallery of scars': (copy) => copy.ask('gallery', { living: 24, fallen: 24 }),
};

const WITH_THE_SAME_PARTY: Record<string, TimedRequest> = {
  'A wounded character’s forecast': (copy) => copy.ask('forecast', { character: member(0) }),
  'A character’s odds on the table': (copy, round) => copy.ask('odds', { character: member(round) }),
  async [`Import a roster of ${ROSTER_ROWS}`](copy) {
    const { rows } = await copy.ask('planRoster', await copy.ask('readRoster', { pasted: rosterCsv(ROSTER_ROWS) }));
    await copy.ask('command', { type: 'batch', commands: rows.flatMap(({ commands }) => commands ?? []) });
    await copy.ask('command', { type: 'undo' });
  },
};

/** Time passes and the veteran is touched before each request, so that no answer is a remembered one. */
const change = ({ campaign }: CampaignCopy, round: number): CommandInput => ({
  type: 'batch',
  allowDeaths: true,
  commands: [
    { type: 'advance', turns: 1 },
    { type: 'editCharacter', character: veteranOf(campaign), dex: 9 + (round % 2) },
  ],
});

async function* chronicleRows(large: CampaignCopy, small: CampaignCopy): AsyncGenerator<Row> {
  const search = (copy: CampaignCopy, words?: string) =>
    timedAsync(() => copy.ask('chronicle', { filter: { search: words }, count: CHRONICLE_ROWS }));
  yield { what: 'Open, in the app', figure: '', target: neverStalls(large.takeStall()) };
  const [first, firstSmall] = [await search(large), await search(small)];
  yield {
    what: 'Chronicle: first reading',
    figure: timeText(first),
    baseline: atSmall(timeText(firstSmall)),
    target: neverStalls(large.takeStall()),
  };
  const [ms, base] = await sideBySide(
    SEARCHES.length,
    (round) => search(large, SEARCHES[round]),
    (round) => search(small, SEARCHES[round]),
  );
  yield { what: 'Chronicle: search', figure: timeText(ms), baseline: atSmall(timeText(base)), target: under(25, ms) };
}

export async function* featureRows(campaigns: Campaigns): AsyncGenerator<Row> {
  const small = await CampaignCopy.open(campaigns, SMALL);
  const large = await CampaignCopy.open(campaigns, LARGE);

  async function* rowsOf(requests: Record<string, TimedRequest>): AsyncGenerator<Row> {
    for (const [what, request] of Object.entries(requests)) {
      const stalls: number[] = [];
      const on = (copy: CampaignCopy) => async (round: number) => {
        await copy.ask('command', change(copy, round));
        copy.takeStall();
        const ms = await timedAsync(() => request(copy, round));
        if (copy === large) stalls.push(copy.takeStall());
        return ms;
      };
      const [ms, base] = await sideBySide(ROUNDS, on(large), on(small));
      yield {
        what: `Request: ${what}`,
        figure: timeText(ms),
        baseline: atSmall(timeText(base)),
        target: neverStalls(Math.max(...stalls)),
      };
    }
  }

  yield* chronicleRows(large, small);
  yield* rowsOf(AS_GENERATED);
  for (const copy of [small, large]) for (const command of newParty(copy.campaign)) await copy.ask('command', command);
  yield* rowsOf(WITH_THE_SAME_PARTY);
  for (const copy of [small, large]) await copy.dispatcher.close();
}
