import { expect, test } from 'vitest';
import { table } from '../../api/testing/window';
import { textOf } from './testing/exports';

const SECRET = 'The alchemist is alive. ';

/** Its archive is too long for one reply. */
async function longTable() {
  const { window } = await table('Ann');
  const { campaign } = window.dispatcher.workspace.ledger;
  await window.ask('command', { type: 'note', text: SECRET.repeat(400), secret: true });
  const [noted] = campaign.entries.slice(-1);
  while (campaign.entries.length < 450) campaign.entries.push({ ...noted, n: campaign.entries.length + 1 });
  return { window, campaign };
}

test('a long file comes in parts, as it was when it was asked for, and never to players', async () => {
  const { window, campaign } = await longTable();
  const whole = await textOf(campaign, { format: 'json' });
  const { pieces, rest } = await window.ask('export', { format: 'json' });
  campaign.entries.push(campaign.entries[0]);

  const toPlayers = await window.dispatcher.ask({ method: 'exportPart', params: rest, audience: 'players' });
  expect(toPlayers).toMatchObject({ error: { message: expect.stringContaining('secrets') } });

  for (let part; (part = await window.ask('exportPart', rest)).pieces.length > 0;) {
    expect(part.from).toBe(pieces.length);
    pieces.push(...part.pieces);
  }
  expect(pieces).toHaveLength(rest.total);
  expect(pieces.join('') === whole).toBe(true);
});

test('a file that another has overtaken is refused, and gets none of the other’s parts', async () => {
  const { window } = await longTable();
  const { rest } = await window.ask('export', { format: 'json' });
  await window.ask('export', { format: 'json' });
  expect((await window.send('exportPart', rest)).error.message).toMatch(/Save it again/);
});
