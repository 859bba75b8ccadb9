import type { Method, Params, Result } from '@shared/protocol/api';
import type { ProtocolError, Reply } from '@shared/errors';
import { untrack } from 'svelte';
import { useSession } from './context';
import { reuse } from './reuse';

export interface Query<Value> {
  /** The last good answer stays while the next is fetched, but never across a change of campaign or audience. */
  readonly value: Value | undefined;
  readonly error: ProtocolError | undefined;
  /** Whether `value` is yet to catch up with the journal or the parameters. */
  readonly loading: boolean;
  refresh(): void;
}

interface Answer<Value> {
  scope: string;
  question: string;
  reply: Reply<Value>;
}

/** The bundle's name changes with every build, so a view cached by an older Scarbook is never painted. */
const BUILD = import.meta.url.slice(import.meta.url.lastIndexOf('/') + 1);

/**
 * A view that follows the journal, the audience and its own parameters; `null` parameters ask nothing.
 * With `cache`, the view last fetched at this head is painted at once, and is kept fresh for the GM's return.
 * Call it while a component is being set up.
 */
export function query<M extends Method>(
  method: M,
  params: () => Params<M> | null,
  { cache = false } = {},
): Query<Result<M>> {
  const session = useSession();
  let answer = $state.raw<Answer<Result<M>>>();
  let refreshes = $state(0);
  let lastHead: string | undefined;

  const paramsJson = $derived(JSON.stringify(params()));
  const scope = $derived(`${session.campaignId}|${session.audience}`);
  const key = $derived(`${BUILD}|${scope}|${method}|${paramsJson}`);
  const question = $derived(`${key}|${session.head}|${refreshes}`);
  const reply = $derived(paramsJson !== 'null' && answer?.scope === scope ? answer.reply : undefined);
  const value = $derived(reply?.ok ? reply.value : undefined);

  function fetchView(asked: Omit<Answer<never>, 'reply'>, head: string) {
    // Some views, such as who can play, change with the real date.
    const cacheKey = `${key}|${new Date().toDateString()}`;
    const isFirst = lastHead === undefined;
    let wanted = true;
    const sent = JSON.parse(paramsJson) as Params<M>;
    const show = (given: Reply<Result<M>>) => {
      answer = { ...asked, reply: cache ? reuse(answer?.reply, given) : given };
    };
    const paintCached = (view?: { head: string; value: unknown }) => {
      if (wanted && view?.head === head) show({ ok: true, value: view.value as Result<M> });
    };
    const envelope = { method, params: sent, audience: session.audience, campaign: session.campaignId };
    const held = cache ? session.store.viewInMemory(cacheKey) : undefined;
    // A view that came with the command which moved the head is as fresh as can be.
    const cameWithHead = !isFirst && head !== lastHead && held?.head === head;
    if (held) paintCached(held);
    else if (cache && isFirst) void session.store.viewOnDisk(cacheKey).then(paintCached);
    if (cache && isFirst) session.ahead.note(cacheKey, envelope);
    const hide = cache ? session.ahead.show(cacheKey, envelope) : undefined;
    lastHead = head;
    const ask = async (): Promise<void> => {
      const fetched = await session.ask(method, sent);
      if (!wanted) return;
      if (!fetched.ok && fetched.error.code === 'not-yet') return ask();
      wanted = false;
      show(fetched);
      if (cache && fetched.ok) session.store.keepView(cacheKey, head, fetched.value);
    };
    if (!cameWithHead) void ask();
    return () => {
      wanted = false;
      hide?.();
    };
  }

  $effect.pre(() => {
    const asked = { scope, question };
    if (paramsJson !== 'null') return untrack(() => fetchView(asked, session.head));
  });

  return {
    get value() {
      return value;
    },
    get error() {
      return reply?.ok === false ? reply.error : undefined;
    },
    get loading() {
      return paramsJson !== 'null' && answer?.question !== question;
    },
    refresh: () => void (refreshes += 1),
  };
}
