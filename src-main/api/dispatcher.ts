import { setImmediate as letOthersRun } from 'node:timers/promises';
import { requests, type Envelope, type Method, type Result } from '@shared/protocol/api';
import { Refusal, type ProtocolError, type Reply } from '@shared/errors';
import { parse } from '@shared/protocol/parse';
import type { Push } from '@shared/protocol/push';
import { appFolders } from '../storage/home';
import type { Context } from '../workspace/context';
import { Workspace } from '../workspace/workspace';
import { checkEnvelope, readJson, type CheckedEnvelope } from './envelope';
import { handlers } from './handlers';

/** Polling works on every kind of drive, and when the file is replaced. System watchers do neither. */
const WATCH_EVERY_MS = 200;
/** Work shorter than this shows no progress, and longer work reports no more often. */
const PROGRESS_EVERY_MS = 60;
/** In Electron the core shares the thread that takes the window's input, so long work pauses this often. */
const PAUSE_EVERY_MS = 12;

export interface DispatcherOptions {
  /** The app's own folder, in place of `SCARBOOK_HOME` or the system's usual one. */
  home?: string;
  /** False keeps what is opened off the recent list, as for a script. */
  remember?: boolean;
  /** The GM's Documents folder, which only a host with a window needs to find. */
  documents?: string;
}

/** The one way into the core, for every host: it checks each request, serves them in turn, and words their failures. */
export class Dispatcher {
  readonly workspace: Workspace;
  private readonly listeners = new Set<(pushJson: string) => void>();
  private readonly watch = setInterval(() => this.checkOnFile(), WATCH_EVERY_MS).unref();
  private queue: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private announced = '';
  private progressDue = 0;
  private pauseDue = 0;
  private progressLabel: string | null = null;

  constructor({ home, remember = true, documents }: DispatcherOptions = {}) {
    const progress = (fraction: number, label: string) => this.report(fraction, label);
    this.workspace = new Workspace({ folders: appFolders(home, documents), remember, progress });
    this.announce();
  }

  /** Takes an `Envelope` and gives a `Reply`, both as JSON text. It never rejects. */
  async handle(envelopeJson: string): Promise<string> {
    const reply = await this.inTurn(() => this.serve(checkEnvelope(readJson(envelopeJson))));
    return JSON.stringify(reply);
  }

  /** The same, for a caller in this process. */
  ask<M extends Method>(envelope: Envelope<M>): Promise<Reply<Result<M>>> {
    return this.inTurn(() => this.serve(checkEnvelope(envelope))) as Promise<Reply<Result<M>>>;
  }

  subscribe(listener: (pushJson: string) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** The push that brings a new listener up to date. */
  get currentState(): Push {
    const ledger = this.workspace.openLedger;
    return { type: 'changed', campaign: ledger?.id ?? null, head: ledger?.head ?? null };
  }

  /** Finishes what was asked, and backs up the open campaign. */
  async close(): Promise<void> {
    clearInterval(this.watch);
    this.listeners.clear();
    await this.inTurn(() => this.workspace.close());
  }

  private inTurn<Value>(work: () => Promise<Value>): Promise<Reply<Value>> {
    this.waiting += 1;
    const turn = this.queue.then(async (): Promise<Reply<Value>> => {
      this.progressDue = Date.now() + PROGRESS_EVERY_MS;
      this.pauseDue = Date.now() + PAUSE_EVERY_MS;
      try {
        await this.workspace.openLedger?.refresh();
        return { ok: true, value: await work() };
      } catch (thrown) {
        return { ok: false, error: explain(thrown) };
      } finally {
        this.waiting -= 1;
        this.announce();
      }
    });
    this.queue = turn.catch(() => undefined);
    return turn;
  }

  private async serve({ method, params, audience, campaign }: CheckedEnvelope): Promise<unknown> {
    const { workspace } = this;
    const shownLedger = () => {
      if (campaign == null || campaign === workspace.ledger.id) return workspace.ledger;
      throw new Refusal(
        'not-found',
        `Another campaign or copy has been opened since this page was shown: ${workspace.ledger.file}`,
      );
    };
    const context: Context = {
      audience,
      workspace,
      get campaign() {
        return shownLedger().campaign;
      },
      get head() {
        return shownLedger().head;
      },
      submit: async (command) => {
        shownLedger();
        return workspace.submit(command, audience, context.pause);
      },
      progress: (fraction, label) => {
        this.report(fraction, label);
        return this.pauseIfDue();
      },
      pause: () => this.pauseIfDue(),
    };
    const handler = handlers[method] as (params: unknown, context: Context) => unknown;
    return (await handler(parse(requests[method].params, params), context)) ?? null;
  }

  private async pauseIfDue(): Promise<void> {
    if (Date.now() < this.pauseDue) return;
    await letOthersRun();
    this.pauseDue = Date.now() + PAUSE_EVERY_MS;
  }

  private checkOnFile(): void {
    if (this.waiting === 0 && this.workspace.openLedger) void this.inTurn(() => this.workspace.backUpIfDue());
  }

  private report(fraction: number, label: string): void {
    if (fraction >= 1 || Date.now() < this.progressDue) return;
    this.progressDue = Date.now() + PROGRESS_EVERY_MS;
    this.progressLabel = label;
    this.push({ type: 'progress', fraction, label });
  }

  private announce(): void {
    if (this.progressLabel !== null) this.push({ type: 'progress', fraction: 1, label: this.progressLabel });
    this.progressLabel = null;
    const ledger = this.workspace.openLedger;
    const state = [ledger?.file, ledger?.head, ...(ledger?.notices ?? []).map(({ text }) => text)].join('\n');
    if (state !== this.announced) this.push(this.currentState);
    this.announced = state;
  }

  private push(push: Push): void {
    for (const listener of this.listeners) listener(JSON.stringify(push));
  }
}

export function explain(thrown: unknown): ProtocolError {
  if (thrown instanceof Refusal) return thrown.error;
  console.error(thrown);
  const cause = thrown instanceof Error ? thrown.message : String(thrown);
  return { code: 'internal', message: `Scarbook went wrong, through no fault of yours: ${cause}` };
}
