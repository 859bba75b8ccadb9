import type { CommandInput } from '@shared/protocol/commands';
import type { Campaigns } from './campaigns';
import { OpenDesk, veteranOf } from './desk';
import { member, newParty, rosterCsv } from './party';
import { atSmall, time, under, type Row } from './report';
import { LARGE, SMALL } from './sizes';
import { awaited, sideBySide } from './timing';

const ROUNDS = 9;
const ROSTER_ROWS = 200;
const CHRONICLE_ROWS = 160;
const SEARCHES = ['left leg', 'e', 'ghoul', 'scar', 'fever', 'the abbess', 'Thor', 'no such words', 'dies', 'bone'];

type Request = (desk: OpenDesk, round: number) => Promise<unknown>;

const monthOf = ({ campaign: { today, calendar } }: OpenDesk) => ({
  from: today - 30 * calendar.units.day,
  to: today,
});

const AS_GENERATED: Record<string, Request> = {
  'A note, flushed to disk': (desk) => desk.ask('command', { type: 'note', text: 'The bell rang twice.' }),
  'The Ward': (desk) => desk.ask('ward', {}),
  'A month of the calendar': (desk) => desk.ask('calendarDays', monthOf(desk)),
  Downtime: (desk) => desk.ask('downtime', {}),
  'The longest life’s replay': (desk) => desk.ask('replay', { character: veteranOf(desk.campaign) }),
  'The chronicle’s last page': (desk) => desk.ask('chronicle', { filter: {}, count: CHRONICLE_ROWS }),
  'The gallery of scars': (desk) => desk.ask('gallery', { living: 24, fallen: 24 }),
};

const WITH_THE_SAME_PARTY: Record<string, Request> = {
  'A wounded character’s forecast': (desk) => desk.ask('forecast', { character: member(0) }),
  'A character’s odds on the table': (desk, round) => desk.ask('odds', { character: member(round) }),
  async [`Import a roster of ${ROSTER_ROWS}`](desk) {
    const { rows } = await desk.ask('planRoster', await desk.ask('readRoster', { pasted: rosterCsv(ROSTER_ROWS) }));
    await desk.ask('command', { type: 'batch', commands: rows.flatMap(({ command }) => command ?? []) });
    await desk.ask('command', { type: 'undo' });
  },
};

/** Time passes and the veteran is touched before each request, so that no answer is a remembered one. */
const change = ({ campaign }: OpenDesk, round: number): CommandInput => ({
  type: 'batch',
  allowDeaths: true,
  commands: [
    { type: 'advance', turns: 1 },
    { type: 'editCharacter', character: veteranOf(campaign), dex: 9 + (round % 2) },
  ],
});

async function* chronicleRows(large: OpenDesk, small: OpenDesk): AsyncGenerator<Row> {
  const search = (desk: OpenDesk, words?: string) =>
    awaited(() => desk.ask('chronicle', { filter: { search: words }, count: CHRONICLE_ROWS }));
  const [first, firstSmall] = [await search(large), await search(small)];
  yield { what: 'Chronicle: first reading', figure: time(first), baseline: atSmall(time(firstSmall)) };
  const [ms, base] = await sideBySide(
    SEARCHES.length,
    (round) => search(large, SEARCHES[round]),
    (round) => search(small, SEARCHES[round]),
  );
  yield { what: 'Chronicle: search', figure: time(ms), baseline: atSmall(time(base)), target: under(50, ms) };
}

export async function* featureRows(campaigns: Campaigns): AsyncGenerator<Row> {
  const small = await OpenDesk.on(campaigns, SMALL);
  const large = await OpenDesk.on(campaigns, LARGE);

  async function* rowsOf(requests: Record<string, Request>): AsyncGenerator<Row> {
    for (const [what, request] of Object.entries(requests)) {
      const on = (desk: OpenDesk) => async (round: number) => {
        await desk.ask('command', change(desk, round));
        return awaited(() => request(desk, round));
      };
      const [ms, base] = await sideBySide(ROUNDS, on(large), on(small));
      yield { what: `Request: ${what}`, figure: time(ms), baseline: atSmall(time(base)) };
    }
  }

  yield* chronicleRows(large, small);
  yield* rowsOf(AS_GENERATED);
  for (const desk of [small, large]) for (const command of newParty(desk.campaign)) await desk.ask('command', command);
  yield* rowsOf(WITH_THE_SAME_PARTY);
  for (const desk of [small, large]) await desk.dispatcher.close();
}
