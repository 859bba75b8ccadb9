import type { CommandInput } from '@shared/protocol/commands';
import { LARGE, SMALL, type Campaigns } from './campaigns';
import { OpenDesk, veteranOf } from './desk';
import { member, newParty, rosterCsv } from './party';
import { count, time, type Row } from './report';
import { awaited, sideBySide } from './timing';

const ROUNDS = 9;
const ROSTER_ROWS = 200;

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
      yield { what: `Request: ${what}`, figure: time(ms), baseline: `${time(base)} at ${count(SMALL)}` };
    }
  }

  yield* rowsOf(AS_GENERATED);
  for (const desk of [small, large]) for (const command of newParty(desk.campaign)) await desk.ask('command', command);
  yield* rowsOf(WITH_THE_SAME_PARTY);
  for (const desk of [small, large]) await desk.dispatcher.close();
}
