import { Calendar } from '@shared/calendar/calendar';
import { formatDate, type DateStyle } from '@shared/calendar/format';
import type { Method, Params, Result } from '@shared/protocol/api';
import type { CommandInput } from '@shared/protocol/commands';
import type { Reply } from '@shared/errors';
import type { Outcome, Summary } from '@shared/protocol/campaign';
import type { WorkspaceView, OpenCampaign } from '@shared/protocol/library';
import type { Push } from '@shared/protocol/push';
import type { Audience } from '@shared/protocol/request';
import type { DeathClock, RosterEntry } from '@shared/protocol/ward';
import type { Instant } from '@shared/time';
import DiscardPrompt from '../ui/DiscardPrompt.svelte';
import { inDialog, onThePage, Unsaved } from '../ui/unsaved';
import { Ahead } from './ahead';
import type { Client } from './client';
import { Dialogs } from './dialogs.svelte';
import type { Registry, Sender, SendOptions } from './extensions';
import type { DiceSetting, Theme } from './preferences';
import { reuse } from './reuse';
import { Router } from './router.svelte';
import { Shortcuts } from './shortcuts.svelte';
import { Store } from './store';
import { Toasts } from './toasts.svelte';

/** Kept by tab, so that one can face the players while another is the GM's, and a reload shows no secret. */
const AUDIENCE_KEY = 'scarbook.audience';

/** What every screen shares: the open campaign, who is looking, and the ways to the core. */
export class Session {
  readonly store = new Store();
  readonly dialogs = new Dialogs();
  readonly unsaved = new Unsaved(async (what) => (await this.dialogs.open(DiscardPrompt, { what })) === true);
  readonly router = new Router((move) => this.unsaved.leave(move, onThePage));
  readonly toasts = new Toasts();
  readonly shortcuts: Shortcuts = new Shortcuts(this);
  readonly ahead: Ahead = new Ahead(this);

  readonly dice = this.store.preference<DiceSetting>('dice', 'app');
  readonly theme = this.store.preference<Theme>('theme', 'system');
  readonly singleKeys = this.store.preference('single-keys', true);

  workspace = $state.raw<WorkspaceView>();
  deathClocks = $state.raw<DeathClock[]>([]);
  /** Changes with every entry, whoever wrote it. */
  head = $state('');
  isOpen = $state(false);
  progress = $state.raw<{ fraction: number; label: string }>();
  /** Why the core cannot be asked, while that lasts. */
  trouble = $state<string>();
  /** What this tab was showing when another opened a copy of it. The two look alike, so nothing is written meanwhile. */
  displaced = $state.raw<OpenCampaign>();

  #summary = $state.raw<Summary>();
  #audience = $state<Audience>(sessionStorage.getItem(AUDIENCE_KEY) === 'players' ? 'players' : 'gm');
  #refreshing = Promise.resolve();
  #following = 0;
  #writing = 0;
  /** The last push that came while a command was under way. */
  #heldBack?: Extract<Push, { type: 'changed' }>;
  #refreshes = { begun: 0, taken: 0 };

  /** Differs between copies of a campaign. What should follow a campaign to a new file is kept by `summary.id`. */
  readonly campaignId = $derived(this.isOpen ? this.workspace?.campaign?.id : undefined);
  // A step of its own, so that the calendar's tables are not built again for every entry.
  readonly #definition = $derived(this.summary.calendar);
  readonly calendar = $derived(new Calendar(this.#definition));
  readonly #chosenParty = $derived(this.store.preference(`party|${this.#summary?.id}`, ''));
  readonly #party = $derived(this.summary.parties.find(({ name }) => name === this.#chosenParty.value));
  /** The chosen party's date, or else the latest party's. */
  readonly today: Instant = $derived(this.#party?.at ?? this.summary.today);

  constructor(
    readonly client: Client,
    readonly registry: Registry,
    private readonly sender: Sender,
  ) {}

  /** For use inside the frame. It outlasts the campaign's closing, so that a screen on its way out can still read it. */
  get summary(): Summary {
    if (!this.#summary) throw new Error('No campaign has been opened');
    return this.#summary;
  }

  /** The folder name of the screen that is showing. */
  get screen(): string {
    return this.registry.screens.has(this.router.screen) ? this.router.screen : 'ward';
  }

  /** The party whose clock the time bar moves; `undefined` is every party. */
  get party(): string | undefined {
    return this.#party?.name;
  }

  set party(name: string | undefined) {
    this.#chosenParty.value = name ?? '';
  }

  get audience(): Audience {
    return this.#audience;
  }

  set audience(audience: Audience) {
    this.#audience = audience;
    sessionStorage.setItem(AUDIENCE_KEY, audience);
    this.deathClocks = [];
    this.dialogs.closeAll();
    this.toasts.dismiss();
    void this.refresh();
  }

  character(id: number): RosterEntry | undefined {
    return this.#summary?.characters.find((character) => character.id === id);
  }

  date(at: Instant, style?: DateStyle): string {
    return formatDate(this.calendar, at, style);
  }

  /** Asks once. A view that should follow the journal is a `query`, and a command goes by `send`. */
  ask<M extends Method>(method: M, params: Params<M>): Promise<Reply<Result<M>>> {
    const campaign = (method === 'command' ? this.displaced?.id : undefined) ?? this.campaignId;
    return this.ahead.giveWayTo(this.client.ask({ method, params, audience: this.audience, campaign }));
  }

  /** Goes over to the campaign that this tab has asked to be opened. */
  async follow(opening: Promise<Reply<WorkspaceView>>): Promise<Reply<WorkspaceView>> {
    this.#following += 1;
    const reply = await opening;
    if (reply.ok) {
      await this.refresh();
      this.displaced = undefined;
    }
    this.#following -= 1;
    return reply;
  }

  /** The one way to change the campaign. Null if the GM backed out of a question that it raised. */
  send(command: CommandInput, options?: SendOptions): Promise<Reply<Outcome> | null> {
    return this.sender(this, command, options);
  }

  /** The reply's value; a refusal is shown to the GM. */
  report<Value>(reply: Reply<Value>): Value | undefined {
    if (reply.ok) return reply.value;
    this.toasts.warn(reply.error.message);
    return undefined;
  }

  hear(push: Push): void {
    if (push.type === 'progress') {
      this.progress = push.fraction < 1 ? { fraction: push.fraction, label: push.label } : undefined;
      return;
    }
    if (this.#writing > 0) return void (this.#heldBack = push);
    // The screens can start fetching while the summary is on its way.
    if (push.campaign === this.campaignId && push.head) this.#moveHead(push.head);
    void this.refresh();
  }

  /** Resolves once the session is at least as fresh as the moment of the call. */
  refresh({ withViews = false } = {}): Promise<void> {
    const { audience } = this;
    const number = ++this.#refreshes.begun;
    const ask = <M extends 'workspace' | 'summary' | 'deathClocks'>(method: M) =>
      this.ahead.giveWayTo(this.client.ask({ method, params: {} as Params<M>, audience }));
    const facts = [ask('workspace'), ask('summary'), ask('deathClocks')] as const;
    const head = facts[0].then((reply) => (reply.ok ? reply.value.campaign?.head : undefined));
    const answers = Promise.all([...facts, withViews && this.ahead.fetchShown(head)]);
    return (this.#refreshing = answers.then(([workspace, summary, clocks]) => {
      // Under a held key a newer one has always begun, and the date must keep up all the same.
      const keepsUp = this.#writing > 0 && audience === this.audience && number > this.#refreshes.taken;
      if (number !== this.#refreshes.begun && !keepsUp) return this.#refreshing;
      this.#refreshes.taken = number;
      this.#take(workspace, summary, clocks);
    }));
  }

  /** For `send`. Requests are answered in order, so all that a command may change is asked for in the same trip. */
  async write(command: CommandInput): Promise<Reply<Outcome>> {
    const withViews = this.#writing === 0;
    this.#writing += 1;
    const [reply] = await Promise.all([this.ask('command', command), this.refresh({ withViews })]);
    this.#writing -= 1;
    const push = this.#heldBack;
    if (push && this.#writing === 0) {
      this.#heldBack = undefined;
      if (push.head !== this.head || push.campaign !== this.campaignId) void this.refresh();
    }
    return reply;
  }

  #take(workspace: Reply<WorkspaceView>, summary: Reply<Summary>, clocks: Reply<DeathClock[]>): void {
    const failure = !workspace.ok ? workspace : workspace.value.campaign && !summary.ok ? summary : undefined;
    if (!failure && this.trouble && this.toasts.current?.text === this.trouble) this.toasts.dismiss();
    this.trouble = failure?.error.message;
    if (!workspace.ok) return;
    const before = this.campaignId;
    const shown = this.displaced ?? this.workspace?.campaign;
    const isCopy = summary.ok && summary.value.id === this.#summary?.id && workspace.value.campaign?.id !== shown?.id;
    this.displaced = (isCopy && this.#following === 0 && shown) || undefined;
    this.workspace = reuse(this.workspace, workspace.value);
    this.isOpen = summary.ok;
    if (summary.ok) this.#summary = reuse(this.#summary, summary.value);
    this.deathClocks = reuse(this.deathClocks, clocks.ok ? clocks.value : []);
    this.#moveHead(workspace.value.campaign?.head ?? '');
    if (before && before !== this.campaignId) this.#closeDialogsOfLastCampaign();
  }

  /** Another tab can change the campaign without asking here, so what was typed is shown in a warning. */
  #closeDialogsOfLastCampaign(): void {
    const typed = this.unsaved.texts((typing) => inDialog(typing) && !typing.isSending());
    this.dialogs.closeAll();
    if (typed.length > 0) this.toasts.warn(`The campaign was closed before this was saved: ${typed.join(' · ')}`);
  }

  #moveHead(head: string): void {
    // A message's Undo would now take back something else.
    if (head !== this.head && this.toasts.current?.action) this.toasts.dismiss();
    this.head = head;
  }
}
