<script lang="ts">
  import type { ExportOrder } from '@shared/protocol/export';
  import { useSession } from '../../app/context';
  import { query } from '../../app/query.svelte';
  import { useActions } from '../../app/shortcuts.svelte';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Page from '../../ui/Page.svelte';
  import ExportFields from './ExportFields.svelte';
  import { copy, copyPng, make, save, savePdf, savePng, type Delivery } from './deliver';
  import ChatMessages from './ChatMessages.svelte';
  import { ExportForm } from './export-form.svelte';
  import ExportPreview from './ExportPreview.svelte';
  import type { OfferedFormat } from './format-labels';
  import { saveVault } from './vault';
  import VaultPreview from './VaultPreview.svelte';

  const session = useSession();
  let form = $state.raw(new ExportForm());
  const preview = query('export', () => (form.lacksCharacter ? null : form.params('preview')), { cache: true });
  const picture = query('export', () => (form.format === 'board' ? boardPicture('preview') : null));

  const boardPicture = (purpose: ExportOrder['purpose'] = 'file'): ExportOrder => ({
    ...form.params(purpose),
    format: 'board-svg',
  });

  // The palette comes here with a format chosen.
  $effect.pre(() => {
    const wanted = session.router.search.format;
    if (wanted === 'board' || wanted === 'vault') form.format = wanted;
  });

  /** The last preview stays until the next has come, and so must its warning. */
  let showsSecrets = $state(false);
  $effect.pre(() => {
    if (form.holdsSecrets || !preview.loading) showsSecrets = form.holdsSecrets;
  });

  const messages = $derived(preview.value?.mediaType === 'text/plain' ? preview.value.pieces : []);
  /** The message copied last. It starts again with each new summary. */
  let copied = $derived.by(() => (void messages, 0));
  const next = $derived((copied % messages.length || 0) + 1);
  let working = $state(false);
  const isReady = $derived(!form.lacksCharacter && !preview.error && !working);

  async function copyMessage(number: number) {
    const message = messages[number - 1];
    if (message && !preview.loading && (await copy(message, session))) copied = number;
  }

  const alone = (work: () => Promise<unknown>) => async () => {
    if (!isReady) return;
    working = true;
    try {
      await work();
    } finally {
      working = false;
    }
  };

  const making = (deliver: Delivery, order = () => form.params('file')) => alone(() => make(order(), deliver, session));

  const copying = (what: string) => ({
    [messages.length > 1 ? `Copy message ${next} of ${messages.length}` : `Copy the ${what}`]: () => copyMessage(next),
  });

  const buttons = $derived<Record<OfferedFormat, Record<string, () => unknown>>>({
    html: {
      'Save the book': making(save),
      [session.client.isDesktop ? 'Save as PDF' : 'Print or save as PDF']: making(savePdf, () => form.params('print')),
    },
    markdown: { 'Save as Markdown': making(save) },
    chat: copying('summary'),
    board: {
      ...copying('message'),
      'Copy the picture': making(copyPng, boardPicture),
      'Save the picture': making(savePng, boardPicture),
    },
    vault: { 'Save the vault': alone(() => saveVault(form.params('file'), session)) },
    svg: { 'Save as PNG': making(savePng), 'Save as SVG': making(save) },
    csv: { 'Save as CSV': making(save) },
    json: {
      'Save the archive': making(save),
      'Restore an archive…': () => session.shortcuts.run('campaign.restore'),
    },
  });
  const actions = $derived(
    Object.entries(buttons[form.format]).map(([title, run], index) => ({
      id: `export.way-${index}`,
      title,
      group: 'Export',
      keys: ['s', 'shift+s'][index],
      run,
    })),
  );
  useActions(() => actions);
</script>

<Page title="Export" fill>
  {#snippet tools()}
    {#each actions as { id, title, keys, run }, index (id)}
      <Button variant={index === 0 ? 'primary' : 'plain'} {keys} aria-disabled={!isReady} onclick={run}>{title}</Button>
    {/each}
  {/snippet}

  <div class="workspace">
    <div class="choices"><ExportFields bind:form refusal={preview.error} /></div>
    <div class="sheet">
      <p class={['small caption', { secret: showsSecrets }]} role="status">
        <strong>{showsSecrets ? 'Holds your secrets: not for players.' : 'Safe to hand to players.'}</strong>
        {#if preview.value?.warning}<strong>{preview.value.warning}</strong>{/if}
        {#if form.format === 'html'}
          A glimpse: the book has every chapter, the board and each life’s replay.
        {:else if preview.value?.abridged}
          This is only the beginning; the file has it all.
        {/if}
      </p>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
      <section aria-label="Preview" aria-busy={preview.loading} tabindex="0">
        {#if form.lacksCharacter}
          <EmptyState title="Nobody to draw yet">Add a character on the Ward, and their card will be here.</EmptyState>
        {:else if preview.error}
          <EmptyState title="Nothing to show">{preview.error.message}</EmptyState>
        {:else if messages.length > 0}
          {#if form.format === 'board' && picture.value}<ExportPreview
              exported={picture.value}
              label="The board"
            />{/if}
          <ChatMessages {messages} {copied} oncopy={copyMessage} />
        {:else if preview.value?.paths}
          <VaultPreview exported={preview.value} edition={form.edition} />
        {:else if preview.value}
          <ExportPreview exported={preview.value} />
        {/if}
      </section>
    </div>
  </div>
</Page>

<style>
  .workspace {
    display: grid;
    flex: 1;
    grid-template-columns: 17.5rem minmax(0, 1fr);
    gap: var(--gutter);
    min-height: 0;
  }

  /* The margins leave room for focus rings, which scrolling would clip. */
  .choices {
    margin-inline: -0.25rem;
    padding: 0 0.25rem 1rem;
    overflow-y: auto;
  }

  .sheet {
    display: flex;
    flex-direction: column;
    min-height: 0;
    margin-bottom: 1rem;
    border: 1px solid var(--rule-strong);
    background: var(--paper-raised);
  }

  .caption {
    padding: 0.375rem 0.75rem;
    border-bottom: var(--hairline);
    background: var(--mend-wash);
  }

  .secret {
    background: var(--past-wash);
    color: var(--past);
  }

  section {
    flex: 1;
    min-height: 0;
    overflow: auto;
    transition: opacity calc(var(--motion) / 2) var(--motion);

    &[aria-busy='true'] {
      opacity: 0.6;
    }
  }
</style>
