<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { blankRow } from '@shared/protocol/draft-rows';
  import type { DraftOdds, DraftTable } from '@shared/protocol/rules-editor';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Controls from './fields/Controls.svelte';
  import { focusAt, useEditing } from './fields/editing';
  import Mistake from './fields/Mistake.svelte';
  import TableRow from './TableRow.svelte';

  let { index, odds, onremove }: { index: number; odds?: DraftOdds | null; onremove: () => void } = $props();

  const editing = useEditing();
  const path = $derived(['tables', index]);
  const table = $derived(editing.at(path) as DraftTable);
  const warnings = $derived(editing.warningsAt(path));
  const likeliest = $derived(Math.max(0.01, ...(odds?.rows ?? [])));
  const isNamed = $derived(editing.listAt(['tables']).length > 1 || table.name !== '' || table.roll.when === 'called');

  function add(at: number, row = blankRow()) {
    editing.splice([...path, 'rows'], at, 0, row);
    return focusAt([...path, 'rows', at]);
  }

  function remove(at: number) {
    table.rows.splice(at, 1);
    return focusAt([...path, 'rows', at < table.rows.length ? at : 'add']);
  }
</script>

<div class="row roll">
  {#if isNamed}
    <div class="called" data-path="{path.join('.')}.name">
      <TextField
        label="Name of the table"
        placeholder="Main table"
        error={editing.mistakeAt([...path, 'name'])}
        bind:value={table.name}
      />
    </div>
  {/if}
  <Controls path={[...path, 'roll']} fields={editing.form?.roll ?? []} of="the roll" />
</div>
<Mistake {path} />
{#each warnings as { message, fill } (message)}
  <Notice tone="warning">
    {message}.
    {#snippet buttons()}
      {#if fill}<Button small onclick={() => add(fill.at, fill.row)}>Add a row for {fill.row.totals}</Button>{/if}
    {/snippet}
  </Notice>
{/each}
<div class="rows">
  {#each table.rows as row, at (row)}
    <TableRow path={[...path, 'rows', at]} chance={odds?.rows[at]} {likeliest} onremove={() => remove(at)} />
  {/each}
</div>
<div class="row foot" data-path="{path.join('.')}.rows.add">
  <Button icon={Plus} onclick={() => add(table.rows.length)}>Add a row</Button>
  <Button variant="quiet" icon={Trash} onclick={onremove}>Remove this table</Button>
</div>

<style>
  .roll {
    align-items: end;
    gap: 0.5rem 0.75rem;
  }

  .called {
    width: 10rem;
  }

  .rows {
    border-top: 1px solid var(--rule-strong);
  }

  .foot {
    justify-content: space-between;
  }
</style>
