<!-- @component A ruled list to choose one line from. The first stands chosen, and takes the focus when it arrives. -->
<script lang="ts" generics="Option extends { id: string; label: string; detail?: string; group?: string }">
  import type { Snippet } from 'svelte';
  import type { Choosing } from './choosing.svelte';

  interface Props {
    label: string;
    choosing: Choosing<Option>;
    /** Said in place of an empty list, once it is known to be empty. */
    empty: string | undefined;
    /** Shown under the chosen line. */
    more?: Snippet<[Option]>;
  }

  let { label, choosing, empty, more }: Props = $props();

  const { options, chosen } = $derived(choosing);

  const name = $props.id();

  function takeFocus(list: HTMLElement) {
    // Not from a field that is being typed in, as when a new date brings the list back.
    const active = document.activeElement;
    if (!(active instanceof HTMLInputElement && active.value)) list.querySelector<HTMLElement>(':checked')?.focus();
  }
</script>

{#if options.length > 0}
  <fieldset {@attach takeFocus}>
    <legend class="visually-hidden">{label}</legend>
    {#each options as option, index (option.id)}
      {#if option.group !== options[index - 1]?.group}<p class="rubric" aria-hidden="true">{option.group}</p>{/if}
      <label>
        <input type="radio" {name} checked={option.id === chosen?.id} onchange={() => choosing.choose(option.id)} />
        <span>
          {#if option.group}<span class="visually-hidden">{option.group}:</span>{/if}
          {option.label}
        </span>
        <span class="detail">{option.detail}</span>
      </label>
      {#if option.id === chosen?.id}{@render more?.(option)}{/if}
    {/each}
  </fieldset>
{:else if empty}
  <p class="prose muted">{empty}</p>
{/if}

<style>
  .rubric {
    padding-bottom: 0.2rem;
    border-bottom: 1px solid var(--rule-strong);

    &:not(:first-of-type) {
      margin-top: 0.75rem;
    }
  }

  label {
    display: grid;
    grid-template-columns: auto minmax(0, 4fr) minmax(0, 5fr);
    gap: 0.625rem;
    padding: 0.3rem 0.5rem;
    border-bottom: var(--hairline);
    cursor: pointer;

    &:has(:checked) {
      background: var(--paper-sunk);
    }
  }

  input {
    margin-top: 0.125rem;
  }

  .detail {
    color: var(--ink-soft);
  }
</style>
