<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import { LIMITS } from '@shared/protocol/limits';
  import NoteDialog from '../../acts/NoteDialog.svelte';
  import { useSession } from '../../app/context';
  import { useActions } from '../../app/shortcuts.svelte';
  import Button from '../../ui/Button.svelte';
  import Menu from '../../ui/Menu.svelte';
  import Page from '../../ui/Page.svelte';
  import { filterOf, BLANK_FILTER, type FilterForm } from './filter-form';
  import Filters from './Filters.svelte';
  import ChronicleList from './ChronicleList.svelte';
  import SavedFilters from './SavedFilters.svelte';

  const session = useSession();
  let form = $state({ ...BLANK_FILTER });
  const { router } = session;
  const key = `chronicle|${session.campaignId}|${session.audience}`;
  // The address can change while the screen is open: by Back, or by "Find in the Chronicle".
  $effect.pre(() => {
    const character = router.number('character') ?? null;
    form = { ...BLANK_FILTER, character, ...(router.recall(key) as FilterForm | undefined) };
  });
  $effect(() => router.remember(key, $state.snapshot(form)));

  let search: HTMLInputElement;
  let results: { focus: () => void };

  function goToResults(event: KeyboardEvent) {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'ArrowDown')) return;
    event.preventDefault();
    results.focus();
  }

  const writeNote = () => session.dialogs.open(NoteDialog, { day: session.today });
  const forgotten = $derived(
    session.shortcuts.items('hit', 'treat', 'cast', 'amputate', 'hit-points', 'rest', 'project', 'level-up'),
  );

  useActions(() => [
    {
      id: 'chronicle.search',
      title: 'Search the chronicle',
      group: 'Chronicle',
      keys: '/',
      run: () => search.select(),
    },
    { id: 'chronicle.note', title: 'Write a note', group: 'Chronicle', keys: 'n', icon: NotebookPen, run: writeNote },
  ]);
</script>

<Page title="Chronicle" fill>
  {#snippet tools()}
    {#if session.audience === 'gm'}
      <Menu variant="quiet" icon={History} items={forgotten} title="Enter it with its date under When">
        Something forgotten
      </Menu>
    {/if}
    <Button icon={NotebookPen} keys="n" onclick={writeNote}>Write a note</Button>
  {/snippet}
  <div class="spread">
    <search>
      <input
        type="search"
        aria-label="Search"
        aria-keyshortcuts="/"
        placeholder="Search the chronicle"
        maxlength={LIMITS.name}
        bind:this={search}
        bind:value={form.search}
        onkeydown={goToResults}
      />
    </search>
    <ChronicleList
      bind:this={results}
      filter={filterOf(session, form)}
      onroutine={() => (form.routine = true)}
      onclear={() => (form = { ...BLANK_FILTER })}
    />
    <div class="stack filters" role="group" aria-label="Filters">
      <Filters bind:form />
      <SavedFilters bind:form />
    </div>
  </div>
</Page>

<style>
  .spread {
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) clamp(13.5rem, 24%, 19rem);
    column-gap: var(--gutter);
    min-height: 0;
  }

  search {
    grid-area: 1 / 2;
  }

  .filters {
    position: relative;
    grid-area: 2 / 2;
    gap: 0.75rem;
    /* Room for the rings of focus, which the scrolling would cut. */
    margin: 0.5rem -0.25rem 0;
    padding: 0.25rem 0.25rem 1rem;
    overflow-y: auto;
  }

  input {
    width: 100%;
  }
</style>
