<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Trash from '@lucide/svelte/icons/trash-2';
  import X from '@lucide/svelte/icons/x';
  import { THE_REST } from '@shared/protocol/draft-rows';
  import type { DraftRow } from '@shared/protocol/rules-editor';
  import { percent } from '@shared/words';
  import Button from '../../ui/Button.svelte';
  import Controls from './fields/Controls.svelte';
  import { focusAt, useEditing, type Path } from './fields/editing';
  import Mistake from './fields/Mistake.svelte';
  import { settle, suggestionsIn } from './suggestions';

  interface Props {
    path: Path;
    chance: number | undefined;
    /** The chance that fills the bar. */
    likeliest: number;
    onremove: () => unknown;
  }

  let { path, chance, likeliest, onremove }: Props = $props();

  const editing = useEditing();
  const row = $derived(editing.at(path) as DraftRow);
  const suggestions = $derived(suggestionsIn(editing, path));
  const warnings = $derived(editing.warningsAt(path));
  const { readOut, question } = $derived(editing.check?.inPlay[path.join('.')] ?? { readOut: '' });
  const isFaulty = (key: string) => editing.mistakeAt([...path, key]) !== undefined;

  function answer(suggestion: (typeof suggestions)[number], isTaken: boolean) {
    settle(editing, suggestion, isTaken);
    return focusAt([...path, ...(suggestions.length > 0 ? ['suggested'] : ['effects', 'add'])]);
  }

  function askNothing() {
    row.settled.push(THE_REST);
    return focusAt([...path, 'effects', 'add']);
  }
</script>

<div
  class={['table-row', { faulty: editing.hasMistakeWithin(path) }]}
  role="group"
  aria-label="Row {row.totals}"
  data-path={path.join('.')}
>
  <div class="totals">
    <input aria-label="Totals" aria-invalid={isFaulty('totals')} autocomplete="off" bind:value={row.totals} />
    {#if chance !== undefined}
      <p class="small figures muted chance">
        <span class="track"><span class="bar" style:width="{(100 * chance) / likeliest}%"></span></span>
        {percent(chance)}
      </p>
    {/if}
  </div>
  <div class="body">
    <div class="named">
      <input
        class="prose quiet"
        aria-label="Result"
        aria-invalid={isFaulty('name')}
        placeholder="Name of the result"
        autocomplete="off"
        bind:value={row.name}
      />
      <Button small variant="quiet" icon={Trash} label="Remove the row" onclick={onremove} />
    </div>
    <textarea class="quiet" rows="1" aria-label="Read out" placeholder="Words to read out" bind:value={row.text}
    ></textarea>
    <div class="does">
      {#each ['totals', 'name', 'text', 'upTo'] as key (key)}<Mistake path={[...path, key]} />{/each}
      <Mistake {path} />
      {#each warnings as { message } (message)}<p class="small warning" role="status">{message}.</p>{/each}
      {#if suggestions.length > 0}
        <ul aria-label="Suggested effects" data-path="{path.join('.')}.suggested">
          {#each suggestions as suggestion (suggestion.key)}
            {const { sentence } = $derived(suggestion)}
            <li>
              <p><span class="rubric">Suggested</span> {sentence}</p>
              <Button small icon={Check} label="Accept: {sentence}" onclick={() => answer(suggestion, true)}>
                Accept
              </Button>
              <Button
                small
                variant="quiet"
                icon={X}
                label="Turn down: {sentence}"
                onclick={() => answer(suggestion, false)}
              />
            </li>
          {/each}
        </ul>
      {/if}
      <div class={{ none: row.effects.length === 0 }}>
        <Controls path={[...path, 'effects']} of="Effects" />
        {#if row.effects.length === 0}
          <p class="small muted">{row.text ? 'Read out, and you are asked what comes of it.' : 'Nothing happens.'}</p>
        {/if}
      </div>
      {#if readOut}
        <div class="asked">
          <p class="small muted">
            The rest is read out{question ? ', and you are asked what comes of it' : ''}: “{readOut}”
          </p>
          {#if question}
            <Button small variant="quiet" label="Don’t ask: {question}" onclick={askNothing}>Don’t ask</Button>
          {/if}
        </div>
      {/if}
    </div>
  </div>
</div>

<style>
  .table-row {
    display: grid;
    grid-template-columns: 5.5rem minmax(0, 1fr);
    gap: 0.625rem;
    padding: 0.5rem 0 0.375rem;
    border-bottom: var(--hairline);
  }

  .faulty {
    border-bottom-color: var(--fever);
  }

  .totals input {
    width: 100%;
    padding-inline: 0.25rem;
    font-weight: 550;
    text-align: center;
  }

  .chance {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    margin-top: 0.25rem;
  }

  .track {
    flex: 0 0 2.75rem;
    margin-right: auto;
  }

  .bar {
    display: block;
    height: 0.375rem;
    background: var(--rule-strong);
  }

  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
  }

  .named {
    display: flex;
    align-items: center;

    input {
      flex: 1;
      font-weight: 600;
    }
  }

  /* A table of boxes cannot be read, so these two show theirs only when they are reached for. */
  .quiet:is(input, textarea):not(:hover, :focus, [aria-invalid='true']) {
    border-color: transparent;
    background: none;
  }

  ::placeholder {
    font-style: italic;
    font-weight: 400;
  }

  textarea {
    min-height: 0;
    padding-block: 0.125rem;
    color: var(--ink-soft);
    resize: none;
    field-sizing: content;
  }

  .does {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.125rem;
    padding: 0.125rem 0 0 0.5625rem;
  }

  .warning {
    color: var(--fever);
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    margin-bottom: 0.125rem;
    padding: 0.125rem 0 0.125rem 0.5rem;
    border-radius: var(--radius);
    background: var(--past-wash);

    p {
      flex: 1;
      min-width: 0;
    }

    .rubric {
      margin-right: 0.25rem;
      color: var(--past);
    }
  }

  .asked {
    display: flex;
    align-items: center;
    gap: 0.5rem;

    p {
      flex: 1;
      min-width: 0;
      overflow-wrap: anywhere;
    }
  }

  .none {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.5rem;
  }
</style>
