import fc from 'fast-check';
import { stringify as withSortedKeys } from 'safe-stable-stringify';
import { expect, test } from 'vitest';
import { CALENDAR_PRESETS } from '@shared/calendar/presets';
import {
  anyAct,
  anyCommand,
  anyOpening,
  anyPartyCommand,
  anyScript,
  played,
  SEEDED,
} from '../../../../commands/testing/arbitrary';
import { days, enrol, on, wound } from '../../../../commands/testing/commands';
import { campaignOf, Game, NOW } from '../../../../commands/testing/game';
import { statusOf } from '../../../campaign/status';
import { playOpenTable } from '../../../library/sample/open-table';
import { sample, textOf } from '../../testing/exports';
import { readArchive } from './read';
import { archiveJsonSchema } from './schema';

const archiveOf = (campaign) => textOf(campaign, { format: 'json' });
const restore = (text: string) => readArchive(text, 'Bell.json');

async function expectRoundTrip(campaign) {
  const text = await archiveOf(campaign);
  const restored = restore(text);
  expect(await archiveOf(restored)).toBe(text);
  expect(statusOf(restored)).toEqual(statusOf(campaign));
}

test('export, restore, export is identical, whatever was played, corrected and undone', async () => {
  const entry = fc.integer({ min: 1, max: 15 });
  const second = fc.oneof(
    fc.constantFrom({ type: 'undo' }, { type: 'undo' }, { type: 'redo' }, { type: 'startNight' }, { type: 'endNight' }),
    fc.constantFrom({ type: 'changeRules', rules: 'harman' }, { type: 'changeRules', rules: 'middle-sea' }),
    entry.map((n) => ({ type: 'strike', entry: n, dropConflicts: true, allowDeaths: true })),
    entry.map((n) => ({ type: 'edit', entry: n, changes: { by: 'an owl' }, dropConflicts: true })),
    anyAct.map((act) => ({ ...act, at: '1 January 2001 00:30', dropConflicts: true, allowDeaths: true })),
  );
  const script = anyScript(fc.oneof(anyCommand, anyCommand, anyPartyCommand, second));
  await fc.assert(
    fc.asyncProperty(anyOpening, script, (opening, commands) => expectRoundTrip(played(opening, commands).campaign)),
    SEEDED,
  );
});

test('so it is for the sample, an open table and an empty campaign in each calendar', async () => {
  await expectRoundTrip(sample());
  await expectRoundTrip(campaignOf(playOpenTable(1_200, 'long', NOW)));
  for (const [calendar, { start }] of Object.entries(CALENDAR_PRESETS))
    await expectRoundTrip(new Game({ calendar, start }).campaign);
});

test('so it is for every kind of ruling and bookkeeping', async () => {
  const game = new Game();
  game.play(
    enrol({ player: 'Jo' }),
    on('inflict', { location: 'left-leg', lost: 'left-leg', grade: 'critical', reason: 'A trap' }),
    on('setDue', { wound: 1, on: '+3 days' }),
    on('closeWound', { wound: 1 }),
    on('fitAid', { aid: 'crutch' }),
    on('infect', { severity: 'mild' }),
    on('setDue', { infection: 1, on: '+3 days' }),
    on('endInfection', { infection: 1 }),
    on('addCondition', { name: 'Cursed', days: 2, penalties: { attack: -1 } }),
    on('removeCondition', { name: 'Cursed' }),
    on('startProject', { name: 'Sums', days: 3, dailyCost: 0.1 }),
    on('abandonProject', { name: 'Sums' }),
    on('editCharacter', { level: 5, con: null }),
    on('retire'),
    on('returnToPlay'),
    on('kill', { reason: 'A fall' }),
    on('revive'),
    { type: 'note', text: 'Rent', on: '+2 days', repeat: 'weekly', id: 7 },
    { type: 'removeNote', note: 1 },
    { type: 'changeSettings', name: 'Renamed', ratio: { real: 2, game: 3 } },
    { type: 'changeCalendar', calendar: CALENDAR_PRESETS.harptos.definition, today: '3 Hammer 1492' },
  );
  game.now = new Date(2026, 3, 1);
  game.play({ type: 'catchUp' });
  await expectRoundTrip(game.campaign);
});

test('what was undone can be redone in the restored campaign', async () => {
  const game = new Game();
  game.play(enrol(), wound('light', 'head', 'burn'), days(1), { type: 'undo' }, { type: 'undo' });
  game.campaign = restore(await archiveOf(game.campaign));
  expect(game.see().wounds).toEqual([]);
  game.play({ type: 'redo' });
  expect(game.see().wounds).toHaveLength(1);
});

const text = await archiveOf(sample());

test('indenting the file changes nothing', async () => {
  expect(await archiveOf(restore(JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')))).toBe(text);
});

test('a script that sorts the keys changes neither the campaign nor its rules', async () => {
  const game = new Game();
  game.play(enrol(), wound('light', 'head', 'burn'), { type: 'changeRules', rules: 'harman' });
  const original = await archiveOf(game.campaign);
  game.campaign = restore(withSortedKeys(JSON.parse(original), null, 2));
  expect(JSON.parse(await archiveOf(game.campaign))).toEqual({ ...JSON.parse(original), checksum: expect.any(String) });
  game.play({ type: 'addCharacter', name: 'Classless' });
  expect(game.campaign.characters.at(-1).sheet.hitDie).toBe(game.campaign.rules().classes.fighter.hitDie);
});

test.each(
  [
    ['', 'it is empty'],
    [text.slice(0, 50_000), 'cut off'],
    ['[1, 2]', 'not a campaign exported by Scarbook'],
    ['null', 'not a campaign exported by Scarbook'],
    ['{"format":1,"id":"x"}\n{"n":1}', 'a campaign file already'],
    [text.replace(/"version": \d+/, '"version": 99'), 'newer Scarbook'],
    [text.replace('"maxHp":24', '"maxHp":25'), 'changed since it was exported'],
    [text.replace('{"n":1,', `{"x":${'['.repeat(1e5)}${']'.repeat(1e5)},"n":1,`), 'nested too deeply'],
  ].map(([damaged, cause]) => [cause, damaged]),
)('a damaged file is refused: %s', (cause, damaged) => {
  expect(() => restore(damaged)).toThrow(cause);
});

test.each<[string, (archive: any) => unknown]>([
  ['header.id', ({ header }) => (header.id = '../../elsewhere')],
  ['header.calendar.months', ({ header }) => (header.calendar.months = [])],
  ['header.rules.ruleset.table.dice', ({ header }) => (header.rules.ruleset.table.dice = '2d4+')],
  ['not written out in full', ({ header }) => delete header.rules.ruleset.cures],
  ['entry 3: it is numbered 4', ({ entries }) => entries.splice(2, 1)],
  ['entry 1: it is not entry', ({ entries }) => (entries[0].type = 'undo')],
  ['entry 1: happenings.0.events.0.type', ({ entries }) => (entries[0].happenings[0].events[0].type = 'wished')],
  [
    'entry 1: happenings.0.events.0.sheet.maxHp',
    ({ entries }) => (entries[0].happenings[0].events[0].sheet.maxHp = '<b>'),
  ],
  ['never adopted', ({ entries }) => (entries[0].happenings[0].events[0].rules = 9)],
  ['character 99 was never added', ({ entries }) => (entries[7].happenings[0].character = 99)],
  ['time runs backwards', ({ entries }) => (entries[7].happenings[0].at -= 1)],
  ['entry 8: That is too far off', ({ entries }) => (entries[7].happenings[0].at = 1e300)],
  [
    'corrects what never happened',
    ({ entries }) => (entries[8].correction = { rewinds: [{ character: 1, keep: 9 }], dropped: [] }),
  ],
])('a file edited into nonsense is refused without its checksum: %s', (cause, spoil) => {
  const { checksum, ...archive } = JSON.parse(text);
  spoil(archive);
  expect(() => restore(JSON.stringify(archive))).toThrow(cause);
});

test('the published schema is the one that restoring checks', async () => {
  await expect(`${JSON.stringify(archiveJsonSchema(), null, 2)}\n`).toMatchFileSnapshot(
    '../../../../../docs/export.schema.json',
  );
});
