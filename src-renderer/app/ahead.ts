import type { Envelope } from '@shared/protocol/api';
import type { Session } from './session.svelte';

/** Long enough for the last answer to be drawn. */
const QUIET_MS = 60;

/** Keeps fresh, while the window is idle, the cached views that each screen asked for on the GM's last arrival there. */
export class Ahead {
  /** By screen, and then by the view's key in the cache. */
  readonly #screens = new Map<string, Map<string, Envelope>>();
  readonly #shown = new Set<{ key: string; envelope: Envelope }>();
  #unanswered = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly session: Session) {}

  /** Nothing is fetched ahead while the GM waits for this. */
  async giveWayTo<Value>(asking: Promise<Value>): Promise<Value> {
    clearTimeout(this.#timer);
    this.#unanswered += 1;
    const answer = await asking;
    this.#unanswered -= 1;
    if (this.#unanswered === 0) this.#timer = setTimeout(() => void this.#fetchNext(), QUIET_MS);
    return answer;
  }

  /** Forgets what the screen asked last time. */
  arriveAt(screen: string): void {
    this.#screens.set(screen, new Map());
  }

  /** Only a screen's front page is worth it: the page of one character is seldom the next one wanted. */
  note(key: string, envelope: Envelope): void {
    const { screen, router } = this.session;
    if (router.parts.length === 0) this.#screens.get(screen)?.set(key, envelope);
  }

  /** Counts a cached view as on the screen, until the function given back is called. */
  show(key: string, envelope: Envelope): () => void {
    const view = { key, envelope };
    this.#shown.add(view);
    return () => this.#shown.delete(view);
  }

  /** Fetches the views on the screen for a head that is on its way. Ask for that first, so that no view is older. */
  async fetchShown(coming: Promise<string | undefined>): Promise<void> {
    const { store, client } = this.session;
    const views = new Map([...this.#shown].map(({ key, envelope }) => [key, envelope]));
    const fetching = [...views].map(async ([key, envelope]) => {
      const [reply, head] = await Promise.all([client.ask(envelope), coming]);
      if (reply.ok && head) store.keepView(key, head, reply.value);
    });
    await Promise.all(fetching);
  }

  async #fetchNext(): Promise<void> {
    const { store, client, head, audience, campaignId, screen } = this.session;
    for (const [name, views] of this.#screens) {
      for (const [key, envelope] of name === screen ? [] : views) {
        if (envelope.audience !== audience || envelope.campaign !== campaignId) views.delete(key);
        else if (store.viewInMemory(key)?.head !== head) {
          const timer = this.#timer;
          const reply = await client.ask(envelope);
          if (reply.ok) store.keepView(key, head, reply.value);
          else if (reply.error.code !== 'not-yet') views.delete(key);
          return this.#unanswered === 0 && timer === this.#timer ? this.#fetchNext() : undefined;
        }
      }
    }
  }
}
