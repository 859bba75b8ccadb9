// @vitest-environment runes
import { expect, onTestFinished, test, vi } from 'vitest';
import { useSession } from './context';
import { mountQuery } from './testing/query.svelte';
import { ok, openSession, refused, settle } from './testing/session';

vi.mock('./context');
vi.mock('../ui/DiscardPrompt.svelte', () => ({ default: 'DiscardPrompt' }));
vi.mock('../ui/Picker.svelte', () => ({ default: 'Picker' }));

async function start() {
  const app = await openSession();
  vi.mocked(useSession).mockReturnValue(app.session);
  return app;
}

/** With a view that has had its first answer. */
async function showing(value, options?) {
  const app = await start();
  const mounted = mountQuery('ward', {}, options);
  await app.requests[0].answer(ok(value));
  return { ...app, ...mounted };
}

test('asks once, for this campaign and audience, and is loading until it is answered', async () => {
  const { requests } = await start();
  const { view } = mountQuery('ward', { party: 'A' });
  expect([view.value, view.loading]).toEqual([undefined, true]);
  await requests[0].answer(ok('ward'));
  expect([view.value, view.loading]).toEqual(['ward', false]);
  expect(requests).toMatchObject([{ method: 'ward', params: { party: 'A' }, audience: 'gm', campaign: 'keep' }]);
});

test('keeps the last answer while it catches up with the journal', async () => {
  const { view, requests, change } = await showing('old');
  await change({ head: 'h1' });
  expect([view.value, view.loading]).toEqual(['old', true]);
  await requests[1].answer(ok('new'));
  expect([view.value, view.loading]).toEqual(['new', false]);
});

test('asks again for other parameters or on refresh, but not for equal parameters', async () => {
  const { view, requests, setParams } = await showing('old');
  setParams({});
  expect(requests).toHaveLength(1);
  setParams({ at: 5 });
  view.refresh();
  await settle();
  expect(requests.map(({ params }) => params)).toEqual([{}, { at: 5 }, { at: 5 }]);
});

test('drops an answer that has been overtaken, whether it comes first or last', async () => {
  const { view, requests, setParams } = await showing('first');
  for (const at of [1, 2, 3]) setParams({ at });
  await requests[1].answer(ok('at 1'));
  expect([view.value, view.loading]).toEqual(['first', true]);
  await requests[3].answer(ok('at 3'));
  await requests[2].answer(ok('at 2'));
  expect([view.value, view.loading]).toEqual(['at 3', false]);
});

test('a refusal takes the place of the value', async () => {
  const { view, requests, change } = await showing('old');
  await change({ head: 'h1' });
  await requests[1].answer(refused('not-found'));
  expect([view.value, view.error.code, view.loading]).toEqual([undefined, 'not-found', false]);
});

test('not-yet is never shown: it is asked again, for as long as the view is wanted', async () => {
  const { requests } = await start();
  const { view, unmount } = mountQuery('chronicle', {});
  await requests[0].answer(refused('not-yet'));
  expect([view.error, view.loading, requests.length]).toEqual([undefined, true, 2]);
  unmount();
  await requests[1].answer(refused('not-yet'));
  expect(requests).toHaveLength(2);
});

test('null parameters ask nothing and show nothing', async () => {
  const { view, requests, setParams, change } = await showing('old');
  setParams(null);
  await change({ head: 'h1' });
  expect([view.value, view.loading, requests.length]).toEqual([undefined, false, 1]);
});

test('the GM’s view is gone the moment that players look, and a late one is not shown', async () => {
  const { view, session, requests, change } = await showing('secret');
  await change({ head: 'h1' });
  session.audience = 'players';
  expect(view.value).toBeUndefined();
  await requests[1].answer(ok('later secret'));
  expect(view.value).toBeUndefined();
  expect(requests[2].audience).toBe('players');
  await requests[2].answer(ok('symptoms'));
  expect(view.value).toBe('symptoms');
});

test('one campaign’s view is never shown in another', async () => {
  const { view, requests, change } = await showing('keep', { cache: true });
  await change({ campaign: 'marsh' });
  expect([view.value, requests[1].campaign]).toEqual([undefined, 'marsh']);
});

test('a cached view is painted at once, and still asked for', async () => {
  const { unmount, requests } = await showing('cached', { cache: true });
  unmount();
  const { view } = mountQuery('ward', {}, { cache: true });
  expect(view.value).toBe('cached');
  await requests[1].answer(ok('fresh'));
  expect(view.value).toBe('fresh');
});

test.each([
  ['head', ({ change }) => change({ head: 'h1' }), 'ward', {}],
  ['audience', ({ turnTo }) => turnTo('players'), 'ward', {}],
  ['method', () => {}, 'fight', {}],
  ['set of parameters', () => {}, 'ward', { at: 5 }],
])('a cached view is not painted for another %s', async (_, move, method, params) => {
  const app = await showing('cached', { cache: true });
  app.unmount();
  await move(app);
  const { view } = mountQuery(method, params, { cache: true });
  await settle();
  expect(view.value).toBeUndefined();
});

test('a command brings the cached views on the screen with it, and they are not asked for again', async () => {
  const { session, core, view, requests } = await showing('before', { cache: true });
  core.head = 'h1';
  void session.write({ type: 'undo' });
  session.hear({ type: 'changed', campaign: 'keep', head: 'h1' });
  await requests[1].answer(ok({}));
  await requests[2].answer(ok('after'));
  expect(requests.slice(1).map(({ method }) => method)).toEqual(['command', 'ward']);
  expect([view.value, view.loading]).toEqual(['after', false]);
});

test('an entry that another writes during a command is not missed', async () => {
  const { session, core, view, requests } = await showing('before', { cache: true });
  core.head = 'h1';
  void session.write({ type: 'undo' });
  core.head = 'h2';
  session.hear({ type: 'changed', campaign: 'keep', head: 'h2' });
  await requests[1].answer(ok({}));
  await requests[2].answer(ok('after mine'));
  await requests[3].answer(ok('after theirs'));
  expect([session.head, view.value]).toEqual(['h2', 'after theirs']);
});

test('under a held key, each answer is shown though a newer is on its way', async () => {
  const { session, core, view, requests } = await showing('day 0', { cache: true });
  core.head = 'h1';
  void session.write({ type: 'advance', days: 1 });
  const { ask } = session.client;
  session.client.ask = () => new Promise(() => {});
  void session.write({ type: 'advance', days: 1 });
  session.client.ask = ask;
  await requests[1].answer(ok({}));
  await requests[2].answer(ok('day 1'));
  expect([session.head, view.value]).toEqual(['h1', 'day 1']);
});

/** The GM has seen the Fight and gone on to the Ward. */
async function backFromTheFight() {
  const app = await openSession({ registry: { screens: new Map([['fight', {}]]) } });
  const { session, requests } = app;
  vi.mocked(useSession).mockReturnValue(session);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  session.router.go('fight');
  session.ahead.arriveAt('fight');
  const { unmount } = mountQuery('fight', {}, { cache: true });
  await requests[0].answer(ok('round 1'));
  unmount();
  session.router.go('ward');
  return app;
}

test('a screen that was left is fetched again once nothing else is waited for', async () => {
  const { session, requests, change } = await backFromTheFight();
  void session.ask('ward', {});
  await change({ head: 'h1' });
  vi.runOnlyPendingTimers();
  expect(requests.map(({ method }) => method)).toEqual(['fight', 'ward']);
  await requests[1].answer(ok('the ward'));
  vi.runOnlyPendingTimers();
  await requests[2].answer(ok('round 2'));
  expect(mountQuery('fight', {}, { cache: true }).view.value).toBe('round 2');
});

test('nothing of the GM’s is fetched ahead while players are looking', async () => {
  const { requests, change, turnTo } = await backFromTheFight();
  await turnTo('players');
  await change({ head: 'h1' });
  vi.runOnlyPendingTimers();
  expect(requests).toHaveLength(1);
});

test('nothing is cached unless that is asked for', async () => {
  (await showing('uncached')).unmount();
  expect(mountQuery('ward', {}, { cache: true }).view.value).toBeUndefined();
});

test.each([
  ['is painted while the core is slow', false, 'from disk'],
  ['does not replace the core’s answer', true, 'fresh'],
])('a view from the disk %s', async (_, isAnswered, shown) => {
  const { session, requests } = await start();
  let found;
  session.store.viewOnDisk = () => new Promise((resolve) => (found = resolve));
  const { view } = mountQuery('ward', {}, { cache: true });
  if (isAnswered) await requests[0].answer(ok('fresh'));
  found({ head: 'h0', value: 'from disk' });
  await settle();
  expect(view.value).toBe(shown);
});
