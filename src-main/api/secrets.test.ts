import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '@shared/errors';
import { requests } from '@shared/protocol/api';
import { libraryRequests } from '@shared/protocol/library';
import { parse } from '@shared/protocol/parse';
import { runs } from '@shared/testing/depth';
import { anyCommand, anyOpening, anyPartyCommand, anyScript, played } from '../commands/testing/arbitrary';
import type { Game } from '../commands/testing/game';
import { anySecrets, playedWithSecrets } from '../commands/testing/secrets';
import { handlers } from './handlers';

const EVERYONE = [{ character: 'Ann' }, { character: 'Cy' }];
const each = (methods: string, asked: object[]) => Object.fromEntries(methods.split(' ').map((one) => [one, asked]));

/** What to ask with each request. */
const questions = ({ campaign: { start, today } }: Game): Record<string, object[]> => ({
  ...each(
    'summary deathClocks fight partyFitness downtime betweenNights orderSpells rules rulesFiles exportChoices afflictionChoices',
    [{}],
  ),
  ...each('characterSheet nextLevel patient castings forecast fitness replay scars odds', EVERYONE),
  ...each('status ward', [{}, { at: Math.floor((start + today) / 2) }]),
  rulesDraft: [{}],
  calendarDays: [{ from: today - 20 * 86_400, to: today + 20 * 86_400 }],
  chronicle: [{}, { routine: true }, { search: 'poisoned' }, { search: 'infection' }].map((filter) => ({
    filter,
    count: 200,
  })),
  entryForm: [{ entry: 4, character: 1 }],
  fightBegan: EVERYONE.map((who) => ({ ...who, at: today })),
  whoCanPlay: [{ on: '+9 days' }],
  destinations: [{ to: '+9 days' }],
  when: EVERYONE.flatMap((who) => ['today', 'yesterday', '1 January 2001'].map((date) => ({ ...who, date }))),
  nightCast: [{ catchUp: true }, { at: '2 January 2001' }],
  whereabouts: EVERYONE,
  gameNights: [{ limit: 9 }],
  orderBenefit: [{ character: 'Ann', spell: 'cure-light-wounds', perDay: 1 }],
  readLine: ['cy cut 9 3', 'cure disease cy', 'cy -3'].map((text) => ({ text })),
  replayStory: EVERYONE.map((who) => ({ ...who, page: 0 })),
  gallery: [{ living: 9, fallen: 9 }],
  planRoster: [{ columns: [{ heading: 'Name', field: 'name' }], rows: [{ number: 1, cells: ['Cy'] }] }],
  export: [{ format: 'markdown' }, { format: 'json' }, { format: 'board' }],
  // What it writes is an export, which is tried with the others. Here it is only refused.
  saveVault: [{ edition: 'gm' }],
  command: [
    { type: 'advance', days: 90 },
    { type: 'advance', until: 'nextChange' },
    { type: 'cast', character: 'Cy', spell: 'cure-disease' },
    { type: 'endInfection', character: 'Cy', infection: 1 },
    { type: 'undo' },
  ].map((command) => ({ ...command, dryRun: true })),
});

/** These read no character, note or entry. */
const BLIND =
  'checkCalendar readCalendarFile rulesChoices ownRules previewSheet oddsUnder readRoster readCells restoreArchive exportPart ' +
  'draftTables draftFurtherTable draftForm checkDraft draftOdds tryDraft draftFile';

async function answerToPlayers(game: Game, method: string, params: object) {
  const { campaign } = game;
  const submit = (command: object) => game.send(command, 'players');
  const workspace = { ledger: { notices: [], refuseIfNewer() {} } };
  const context = { audience: 'players', campaign, workspace, submit, progress() {}, pause() {} };
  try {
    const answer = await handlers[method](parse(requests[method].params, params), context);
    return JSON.stringify(answer ?? null).replace(campaign.header.id, '');
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    return thrown.error.code === 'not-yet' ? answerToPlayers(game, method, params) : thrown.message;
  }
}

test('every request that reads the campaign is tried below', () => {
  const known = [...Object.keys(questions(played({}))), ...BLIND.split(' '), ...Object.keys(libraryRequests)];
  expect(known.sort()).toEqual(Object.keys(requests).sort());
});

test('players get the same answer to every request, whatever the secrets', async () => {
  const nights = fc.constantFrom({ type: 'startNight' }, { type: 'endNight' });
  const script = anyScript(fc.oneof({ weight: 8, arbitrary: anyCommand }, anyPartyCommand, nights));
  const property = fc.asyncProperty(anyOpening, script, anySecrets, async (opening, commands, hidden) => {
    const [plain, secretive] = [played(opening, commands), playedWithSecrets(opening, commands, hidden)];
    for (const [method, asked] of Object.entries(questions(plain))) {
      for (const params of asked) {
        const expected = await answerToPlayers(plain, method, params);
        const got = await answerToPlayers(secretive, method, params);
        expect(got, method).toBe(expected);
      }
    }
  });
  await fc.assert(property, { seed: 14, numRuns: runs(24) });
});
