import { vi } from 'vitest';
import { Session } from '../session.svelte';

export const ok = (value) => ({ ok: true, value });
export const refused = (code, details = {}) => ({ ok: false, error: { code, message: `It is ${code}.`, ...details } });

/** Lets every promise and effect that is ready run. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

/** A real session, whose core is played by the test: each request waits in `requests` until it is answered. */
export async function openSession({ characters = [], registry = {}, sender = undefined } = {}) {
  vi.stubGlobal('sessionStorage', { getItem: () => null, setItem() {} });
  vi.stubGlobal('location', { hash: '' });
  vi.stubGlobal('addEventListener', () => {});

  const core = { campaign: 'keep', head: 'h0', today: 0, deathClocks: [] };
  const facts = {
    workspace: () => ok({ campaign: core.campaign && { id: core.campaign, head: core.head } }),
    summary: () =>
      core.campaign ? ok({ id: core.campaign, today: core.today, parties: [], characters }) : refused('not-found'),
    deathClocks: () => ok(core.deathClocks),
  };
  const requests = [];
  const ask = async (envelope) =>
    facts[envelope.method]?.() ??
    new Promise((resolve) => requests.push({ ...envelope, answer: (reply) => (resolve(reply), settle()) }));

  const session = new Session({ ask }, { screens: new Map(), actions: [], characterActions: [], ...registry }, sender);
  /** Changes what the core says of itself, as another tab or a script would. */
  const change = (changes) => (Object.assign(core, changes), session.refresh().then(settle));
  await change({});

  return {
    session,
    core,
    requests,
    change,
    turnTo: (audience) => ((session.audience = audience), settle()),
    dialog: () => session.dialogs.stack.at(-1),
    closeDialog: (answer?) => (session.dialogs.stack.at(-1).props.close(answer), settle()),
  };
}
