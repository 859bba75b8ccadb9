<script lang="ts">
  import type { Closable } from './closable';
  import Dialog from './Dialog.svelte';
  import KeyHint from './KeyHint.svelte';
  import { matching } from './match';
  import type { PickerChoice } from './picker-choice';

  interface Props extends Closable<number> {
    title: string;
    placeholder: string;
    choices: PickerChoice[];
  }

  let { title, placeholder, choices, close }: Props = $props();

  const MOST_SHOWN = 80;
  /** More than fit. The rest are drawn once the GM sets out towards them. */
  const FIRST_DRAWN = 13;
  const id = $props.id();
  let typed = $state('');
  let at = $state(0);
  let scrolled = $state(false);
  const shown = $derived(
    (typed.trim() ? matching(choices, typed) : choices.filter((choice) => !choice.searchOnly)).slice(0, MOST_SHOWN),
  );

  const drawn = $derived(scrolled || at >= FIRST_DRAWN ? shown : shown.slice(0, FIRST_DRAWN));

  function press(event: KeyboardEvent) {
    const current = shown[at];
    if (!current) return;
    if (event.key === 'Enter') close(current.value);
    else if (event.key === 'ArrowDown') at = (at + 1) % shown.length;
    else if (event.key === 'ArrowUp') at = (at + shown.length - 1) % shown.length;
    else return;
    event.preventDefault();
  }

  $effect(() => document.getElementById(`${id}-${at}`)?.scrollIntoView({ block: 'nearest' }));
</script>

<Dialog {title} onclose={close}>
  <input
    bind:value={typed}
    role="combobox"
    aria-label={placeholder}
    aria-expanded={shown.length > 0}
    aria-controls={id}
    aria-activedescendant={shown.length > 0 ? `${id}-${at}` : undefined}
    autocomplete="off"
    {placeholder}
    oninput={() => ([at, scrolled] = [0, false])}
    onkeydown={press}
  />
  <div
    class="choices"
    style:--undrawn={shown.length - drawn.length}
    {id}
    role={shown.length > 0 ? 'listbox' : 'status'}
    aria-label={title}
    onscroll={({ currentTarget }) => (scrolled = currentTarget.scrollTop > 0)}
  >
    {#each drawn as choice, index (choice.value)}
      <button
        id="{id}-{index}"
        type="button"
        role="option"
        tabindex="-1"
        aria-selected={index === at}
        aria-posinset={index + 1}
        aria-setsize={shown.length}
        onclick={() => close(choice.value)}
      >
        <span class="glyph">
          {#if choice.icon}<choice.icon size={15} strokeWidth={1.75} aria-hidden="true" />{/if}
        </span>
        <span class="truncate">{choice.label}</span>
        <span class="truncate small muted detail">{choice.detail}</span>
        {#if choice.keys}<span class="muted"><KeyHint keys={choice.keys} /></span>{/if}
      </button>
    {:else}
      <p class="muted">Nothing by that name.</p>
    {/each}
  </div>
</Dialog>

<style>
  input {
    flex: none;
    min-height: 2.5rem;
    padding-inline: 0.75rem;
    font-size: 1rem;
  }

  .choices {
    height: 20rem;
    margin-top: -0.375rem;
    overflow-y: auto;

    &::after {
      content: '';
      display: block;
      height: calc(var(--undrawn) * 2rem);
    }
  }

  button {
    display: flex;
    align-items: center;
    gap: 0.625rem;
    width: 100%;
    min-height: 2rem;
    padding: 0 0.625rem;

    &:hover,
    &[aria-selected='true'] {
      background: var(--paper-sunk);
    }

    &[aria-selected='true'] {
      box-shadow: inset 2px 0 var(--ink);
    }
  }

  .glyph {
    display: flex;
    flex: 0 0 15px;
    color: var(--ink-soft);
  }

  .detail {
    flex: 1 1 0;
    min-width: 4rem;
  }
</style>
