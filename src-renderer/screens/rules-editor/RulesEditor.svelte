<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Reply } from '@shared/errors';
  import type { Result } from '@shared/protocol/api';
  import type { ChosenBlow } from '@shared/protocol/rules';
  import type { RulesDraft } from '@shared/protocol/rules-editor';
  import { onMount, tick, untrack } from 'svelte';
  import { useSession } from '../../app/context';
  import { useDraftUndo } from '../../app/draft-undo.svelte';
  import { saveFile } from '../../app/files';
  import { formDraft } from '../../app/form-draft.svelte';
  import { query } from '../../app/query.svelte';
  import Button from '../../ui/Button.svelte';
  import type { Closable } from '../../ui/closable';
  import Dialog from '../../ui/Dialog.svelte';
  import { keysOf } from '../../ui/keys';
  import Menu from '../../ui/Menu.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { Editing, focusAt, provideEditing } from './fields/editing';
  import LeftOut from './LeftOut.svelte';
  import Notes from './Notes.svelte';
  import OtherRules from './OtherRules.svelte';
  import { NOTHING_HELD, OwnRules, type RulesSource } from './own-rules.svelte';
  import Start from './Start.svelte';
  import TablePane from './TablePane.svelte';
  import Trial from './Trial.svelte';

  interface Props extends Closable {
    /** The rules are for the open campaign, and not for a new one. */
    inPlay: boolean;
    /** Opened at once, unless an unfinished draft is waiting. Without it the GM is asked for a paste. */
    opening?: { rules: RulesSource };
    onsave: (file: Result<'draftFile'>) => Promise<Reply<unknown> | null>;
  }

  let { inPlay, opening, onsave, close }: Props = $props();

  const SAVE_KEYS = 'mod+enter';
  const session = useSession();
  const held = formDraft(untrack(() => inPlay) ? 'ownRules' : 'newCampaignRules', NOTHING_HELD);
  const own = new OwnRules(session, held);
  if (!own.isEdited) held.clear();
  let isOpening = $state(untrack(() => opening !== undefined && !own.isEdited));
  let isResumed = $state(own.isEdited && own.draft !== null);
  onMount(async () => {
    if (isOpening) await own.open(opening?.rules);
    isOpening = false;
    await tick();
    focusTabs();
  });
  const undoAndRedo = useDraftUndo(held, 'Rules', { edited: ({ draft }) => JSON.stringify(draft) });

  const { draft, tab } = $derived(own);
  let blow = $state<ChosenBlow>({});
  /** The core is asked about one draft at a time, or fast typing would queue up a question for each key. */
  let asked = $state.raw<RulesDraft | null>(null);
  const check = query('checkDraft', () => asked && { draft: asked });
  const form = query('draftForm', () => check.value?.names ?? null);
  const odds = query('draftOdds', () => (asked && tab !== 'rest' ? { draft: asked, table: tab, blow } : null));
  const latest = $derived($state.snapshot(draft));
  $effect(() => {
    if (!check.loading && !odds.loading) asked = latest;
  });
  const editing = provideEditing(new Editing({ draft: () => draft, check: () => check.value, form: () => form.value }));

  const marked = (label: string, ...path: (string | number)[]) =>
    editing.hasMistakeWithin(path) ? `${label} (!)` : label;
  const tabs = $derived([
    ...(draft?.tables ?? []).map(({ name }, value) => ({
      value,
      label: marked(name || 'Main table', 'tables', value),
    })),
    { value: 'rest' as const, label: marked('Other rules', 'rest') },
  ]);

  let sheet = $state<HTMLElement>();
  /** Whatever had the focus may go with a paste, an undo or a table. */
  $effect(() => {
    if (!draft || own.isPasting || tabs.length === 0) return;
    if (document.activeElement === document.body) focusTabs();
  });

  const focusTabs = () => sheet?.querySelector<HTMLElement>('.tabbed :checked')?.focus();

  async function show(path: string) {
    const parts = path.split('.');
    own.chosenTab = parts[0] === 'tables' ? Number(parts[1]) : 'rest';
    await tick();
    for (let length = 2; length <= parts.length; length++) await focusAt(parts.slice(0, length));
    // What is said of a field stands below it.
    document.activeElement?.scrollIntoView({ block: 'center' });
  }

  /** The last keystroke may not have been checked yet. */
  async function file() {
    if (!draft) return undefined;
    const [mistake] = own.taken(await session.ask('checkDraft', { draft }))?.mistakes ?? [];
    if (mistake) return void (await show(mistake.path));
    return own.taken(await session.ask('draftFile', { draft }));
  }

  async function save() {
    const saved = await file();
    const reply = saved && (await onsave(saved));
    if (reply) own.taken(reply);
    if (reply?.ok) leave();
  }

  async function saveAsFile() {
    const saved = await file();
    if (saved) saveFile(saved.fileName, saved.text, 'application/yaml');
  }

  function leave() {
    held.clear();
    close();
  }

  async function cancel() {
    if (await own.mayDiscard()) leave();
  }

  /** No shortcut is heard behind a dialog, so the editor listens for its own. */
  function press(event: KeyboardEvent) {
    if (![...document.querySelectorAll('dialog[open]')].at(-1)?.contains(sheet ?? null)) return;
    const pressed = keysOf(event);
    if (pressed === SAVE_KEYS && draft && !own.isPasting) {
      event.preventDefault();
      // By the button, which acts once however often the key repeats.
      return sheet?.closest('dialog')?.querySelector<HTMLElement>('[data-save]')?.click();
    }
    const action = undoAndRedo.find(({ keys }) => keys === pressed);
    if (!action || event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    action.run(session);
  }
</script>

<svelte:window onkeydown={press} />

<Dialog title="My own table" size="large" manual="own-table" onclose={cancel}>
  <div class="rules-editor" bind:this={sheet}>
    {#if isOpening}
      <p class="muted">Opening the rules…</p>
    {:else if !draft || own.isPasting}
      <Start {own} {inPlay} />
    {:else}
      <div class="stack main">
        <div class="tabbed">
          <Segmented
            tabs
            label="Part of the rules"
            options={tabs}
            bind:value={() => tab, (next) => (own.chosenTab = next)}
          />
          <Menu
            small
            variant="quiet"
            icon={Plus}
            items={[
              { label: 'Paste a table…', run: () => (own.isPasting = true) },
              { label: 'Type one in', run: () => own.addBlank() },
            ]}
          >
            Another table
          </Menu>
        </div>
        {#key tab}
          <div class="stack scrolls">
            {#if tab === 'rest'}
              <OtherRules />
            {:else if form.value}
              <TablePane index={tab} odds={odds.value} onremove={() => own.removeTable()} />
            {/if}
          </div>
        {/key}
      </div>
      <div class="stack scrolls side">
        <Notes
          refusal={own.refusal ?? check.error?.message}
          doubts={held.value.doubts}
          bind:isResumed
          onshow={show}
          onaccept={focusTabs}
        />
        <LeftOut {draft} lines={held.value.leftOut} />
        {#if tab !== 'rest'}{#key tab}<Trial {draft} table={tab} {odds} bind:blow />{/key}{/if}
      </div>
    {/if}
  </div>
  {#snippet buttons()}
    {#if draft && !own.isPasting}
      <span class="row tools">
        {#each session.shortcuts.items(...undoAndRedo) as { label, keys, icon, disabled, run } (label)}
          <Button repeats variant="quiet" {label} {icon} {keys} {disabled} onclick={run} />
        {/each}
        <Button variant="quiet" onclick={() => own.startAgain()}>Start again</Button>
        <Button variant="quiet" icon={FileDown} onclick={saveAsFile}>Save as a file</Button>
      </span>
    {/if}
    <Button variant="quiet" onclick={cancel}>Cancel</Button>
    {#if draft && !own.isPasting}
      <Button variant="primary" keys={SAVE_KEYS} data-save onclick={save}>
        {inPlay ? 'Play it from now on' : 'Use this table'}
      </Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  /* A table needs the whole window. */
  :global(dialog.large[open]:has(.rules-editor)) {
    width: 80rem;
    max-width: calc(100vw - 1rem);
    height: 100dvh;
    max-height: calc(100dvh - 1rem);

    > :global(.heading) {
      padding-block: 0.75rem 0.375rem;
    }

    > :global(.body) {
      flex: 1;
      padding-block: 0.5rem 0;
    }

    > :global(.buttons) {
      padding-block: 0.5rem 0.625rem;
    }

    > :global(.close) {
      top: 0.625rem;
    }
  }

  .rules-editor {
    display: flex;
    flex: 1;
    gap: 1.25rem;
    min-height: 0;

    &:has(:global(.start)) {
      padding-block: 0.5rem 1rem;
    }
  }

  .stack {
    gap: 0.625rem;
    min-height: 0;
  }

  .main {
    flex: 1;
    gap: 0;
    min-width: 0;
  }

  .tabbed {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;

    :global(.tabs) {
      flex-wrap: wrap;
      row-gap: 0;
    }
  }

  .scrolls {
    position: relative;
    padding: 0.625rem 0.375rem 1.5rem 0.125rem;
    overflow-y: auto;
  }

  .side {
    flex: 0 0 clamp(15.5rem, 26%, 21rem);
    padding-top: 0.25rem;
  }

  .tools {
    margin-right: auto;
  }
</style>
