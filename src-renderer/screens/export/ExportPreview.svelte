<!-- @component An export as its reader will meet it. -->
<script lang="ts">
  import type { Exported } from '@shared/protocol/export';
  import Papa from 'papaparse';
  import { pictureOf } from './deliver';

  let { exported, label = 'The scar card' }: { exported: Exported; label?: string } = $props();

  const ROWS_SHOWN = 60;
  const text = $derived(exported.pieces.join(''));

  /** A shadow root keeps the book's styles apart, at far less cost than a frame. The core has escaped every text. */
  function showBook(page: HTMLElement) {
    (page.shadowRoot ?? page.attachShadow({ mode: 'open' })).innerHTML = text;
  }
</script>

{#if exported.mediaType === 'text/html'}
  <div {@attach showBook}></div>
{:else if exported.mediaType === 'image/svg+xml'}
  <img alt={label} src={pictureOf(exported)} />
{:else if exported.mediaType === 'text/csv'}
  {const rows = $derived(
    Papa.parse<string[]>(text, { delimiter: ',', preview: ROWS_SHOWN, skipEmptyLines: true }).data,
  )}
  <table class="small">
    <thead>
      <tr>
        {#each rows[0] as column (column)}<th>{column}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows.slice(1) as cells, row (row)}
        <tr>
          {#each cells as cell, column (column)}<td class={{ long: cell.length > 32 }}>{cell}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
{:else}
  <pre>{text}</pre>
{/if}

<style>
  img {
    display: block;
    width: 100%;
    max-width: 56rem;
    margin-inline: auto;
    padding: 1rem;
  }

  table {
    min-width: 100%;
    white-space: nowrap;
  }

  th {
    position: sticky;
    top: 0;
    background: var(--paper-raised);
  }

  .long {
    min-width: 20rem;
    white-space: pre-wrap;
  }

  pre {
    margin: 0;
    padding: 1rem;
    font-size: 0.8125rem;
    white-space: pre-wrap;
  }
</style>
