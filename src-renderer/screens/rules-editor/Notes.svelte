<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Feather from '@lucide/svelte/icons/feather';
  import { plural } from '@shared/words';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { useEditing } from './fields/editing';
  import { settle, suggestionsIn } from './suggestions';

  interface Props {
    refusal: string | undefined;
    doubts: string[];
    isResumed: boolean;
    onshow: (path: string) => unknown;
    onaccept: () => void;
  }

  let { refusal, doubts, isResumed = $bindable(), onshow, onaccept }: Props = $props();

  const TITLE = ['rest', 'title'];
  const editing = useEditing();
  const suggestions = $derived(suggestionsIn(editing, ['tables']));
  const mistakes = $derived(editing.check?.mistakes ?? []);
  /** A table's own warnings stand above its rows, but a row's may be out of sight. */
  const warnings = $derived(editing.check?.warnings.filter(({ path }) => path.includes('.rows.')) ?? []);

  function credit() {
    const credits = ['rest', 'credits'];
    const blank = editing.listAt(credits).findIndex((_, index) => !editing.at([...credits, index, 'author']));
    if (blank < 0) editing.splice(credits, 0, 0, { work: editing.at(TITLE) });
    return onshow([...credits, Math.max(0, blank)].join('.'));
  }

  /** After a paste the focus rests on the tabs, and every row lies between them and the next step. */
  function takeIdleFocus(button: HTMLElement) {
    if (document.activeElement?.matches('body, .tabbed :checked')) button.focus();
  }

  function acceptAll() {
    for (const suggestion of suggestions) settle(editing, suggestion, true);
    onaccept();
  }
</script>

<div data-path="rest.title">
  <TextField
    label="Name of the rules"
    error={editing.mistakeAt(TITLE)}
    bind:value={() => editing.at(TITLE) as string, (title) => editing.set(TITLE, title)}
  />
  <Button small variant="quiet" icon={Feather} onclick={credit}>Credit its author</Button>
</div>
{#if refusal}<Notice tone="warning">{refusal}</Notice>{/if}
{#if isResumed}
  <Notice>
    This is the draft that you left unfinished.
    {#snippet buttons()}<Button small onclick={() => (isResumed = false)}>Carry on</Button>{/snippet}
  </Notice>
{/if}
{#if mistakes[0]}
  {const { path, message } = $derived(mistakes[0])}
  <Notice tone="warning">
    <strong>{plural(mistakes.length, 'mistake')} to mend.</strong>
    {message}.
    {#snippet buttons()}<Button small onclick={() => onshow(path)}>Show me</Button>{/snippet}
  </Notice>
{/if}
{#if suggestions.length > 0}
  <Notice>
    {plural(suggestions.length, 'effect')} suggested. None is played until you accept it.
    {#snippet buttons()}<Button small icon={Check} onclick={acceptAll} {@attach takeIdleFocus}>
        Accept all
      </Button>{/snippet}
  </Notice>
{/if}
{#if warnings[0]}
  {const { path, message } = $derived(warnings[0])}
  <Notice>
    <strong>{plural(new Set(warnings.map((one) => one.path)).size, 'row')} to check.</strong>
    {message}.
    {#snippet buttons()}<Button small onclick={() => onshow(path)}>Show me</Button>{/snippet}
  </Notice>
{/if}
{#each doubts as doubt (doubt)}<p class="small doubt">{doubt}</p>{/each}

<style>
  .doubt {
    color: var(--fever);
  }
</style>
