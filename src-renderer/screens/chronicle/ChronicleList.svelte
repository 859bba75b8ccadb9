<!-- @component The chronicle as one long list, of which only the rows around the reader are fetched. -->
<script lang="ts">
  import type { ChronicleFilter } from '@shared/protocol/chronicle';
  import { plural } from '@shared/words';
  import { tick, untrack } from 'svelte';
  import { innerHeight } from 'svelte/reactivity/window';
  import { query } from '../../app/query.svelte';
  import { useActions } from '../../app/shortcuts.svelte';
  import { useSession } from '../../app/context';
  import NobodyYet from '../../characters/NobodyYet.svelte';
  import { canCorrect, canStrike, correctPassage, strikePassage } from '../../corrections/amend';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Notice from '../../ui/Notice.svelte';
  import ChapterHeading from './ChapterHeading.svelte';
  import LongList from './LongList.svelte';
  import PassageRow from './PassageRow.svelte';
  import type { Sight } from './sight';

  interface Props {
    filter: ChronicleFilter;
    onroutine: () => void;
    onclear: () => void;
  }

  let { filter, onroutine, onclear }: Props = $props();

  /** The window holds no more rows than one for so many of its pixels. */
  const PIXELS_A_ROW = 40;
  const MOST_IN_A_SCREENFUL = 150;
  /** Scrolling fetches again once in so many rows. */
  const STRIDE = 10;

  const session = useSession();
  const asked = $derived(JSON.stringify(filter));
  // A new filter starts at the end of the list, with nothing open. `first` is undefined while the reader is there.
  let reader = $derived<{ asked: string; first?: number; scrolled?: boolean; opened?: string; focused?: number }>({
    asked,
  });
  const { first, scrolled, opened, focused = -1 } = $derived(reader);
  const screenful = $derived(Math.min(MOST_IN_A_SCREENFUL, Math.ceil((innerHeight.current ?? 0) / PIXELS_A_ROW) || 1));
  // Only what shows is built at first. Once the reader scrolls, a screenful is kept ready on either side.
  const count = $derived(scrolled ? 3 * screenful + STRIDE : screenful);
  const page = query('chronicle', () => ({ filter, first, count }), { cache: true });
  const total = $derived(page.value?.total ?? 0);
  const sought = $derived(page.value?.sought ?? []);
  const searched = $derived(sought.join(' '));
  /** Rows are keyed from the end of each search's list, since a further letter often leaves the last rows as they are. */
  const origin = $derived.by(() => {
    void searched;
    return untrack(() => total);
  });
  const narrowed = $derived(
    Object.values(filter).some((value) => value !== undefined && value !== '' && typeof value !== 'boolean'),
  );

  let list = $state<{ unfold: (index: number, change: () => Promise<void>) => Promise<void> }>();
  let sight = $state.raw<Sight>();
  let frame: HTMLElement;

  const rowAt = (index: number) => page.value?.rows[index - page.value.first];
  const passageAt = (index = -1) => {
    const row = rowAt(index);
    return row?.type === 'passage' ? row : undefined;
  };
  const identityAt = (index: number) => `${index}|${passageAt(index)?.lines[0]?.at}`;

  function follow(seen: Sight) {
    sight = seen;
    if (seen.atEnd && first === undefined && rowAt(seen.highest)) return;
    const from = Math.max(0, Math.floor((seen.highest - screenful) / STRIDE) * STRIDE);
    reader = { ...reader, scrolled: true, first: seen.atEnd ? undefined : from };
  }

  function toggle(index: number) {
    const identity = identityAt(index);
    void list?.unfold(index, () => {
      reader = { ...reader, opened: opened === identity ? undefined : identity };
      return tick();
    });
  }

  function move(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step === undefined) return;
    const rows = [...frame.querySelectorAll<HTMLElement>('[data-row]')];
    const next = rows[rows.findIndex(({ dataset }) => Number(dataset.row) === focused) + step];
    if (!next) return;
    event.preventDefault();
    next.focus();
  }

  /** The one line that Tab stops at, so that the filters are not a whole history away: the last used, or the last in sight. */
  const tabStop = $derived.by(() => {
    const { highest = 0, lowest = Infinity } = sight ?? {};
    const last = Math.min(lowest, total - 1);
    if (passageAt(focused) && focused >= highest && focused <= last) return focused;
    return passageAt(last) ? last : last - 1;
  });

  let focusWanted = $state(false);
  /** Goes to the lines found, once they have come. */
  export const focus = () => void (focusWanted = true);
  $effect(() => {
    if (!focusWanted || page.loading) return;
    focusWanted = false;
    // The list first says which rows are in sight.
    void tick().then(() => frame.querySelector<HTMLElement>('[data-row][tabindex="0"]')?.focus());
  });

  const inHand = $derived(passageAt(focused));
  useActions(() => [
    {
      id: 'chronicle.correct',
      title: 'Correct this entry',
      group: 'Chronicle',
      keys: 'r',
      available: () => canCorrect(inHand?.source),
      run: () => inHand && correctPassage(session, inHand),
    },
    {
      id: 'chronicle.strike',
      title: 'Strike out this entry',
      group: 'Chronicle',
      keys: 'x',
      available: () => canStrike(inHand?.source),
      run: () => inHand && strikePassage(session, inHand),
    },
  ]);
</script>

<section aria-label="Entries" aria-busy={page.loading} bind:this={frame}>
  {#if page.error}
    <Notice tone="warning">{page.error.message}</Notice>
  {:else if page.value}
    {const { passages, folded } = $derived(page.value)}
    <div class="row tally">
      <p class="rubric" role="status">{plural(passages, 'line')}{narrowed ? ' found' : ''}</p>
      {#if folded > 0}
        <Button small variant="quiet" onclick={onroutine}>Show {plural(folded, 'routine line')}</Button>
      {/if}
    </div>
    {#if total > 0}
      <LongList
        bind:this={list}
        page={page.value}
        followsEnd={first === undefined}
        keyOf={(index) => index - origin}
        onsight={follow}
      >
        {#snippet children(row, index)}
          {#if row.type === 'passage'}
            <PassageRow
              passage={row}
              previous={passageAt(index - 1)}
              topmost={index === sight?.whole}
              {sought}
              open={opened === identityAt(index)}
              data-row={index}
              tabindex={index === tabStop ? 0 : -1}
              onclick={() => toggle(index)}
              onfocus={() => (reader = { ...reader, focused: index })}
              onkeydown={move}
            />
          {:else}
            <ChapterHeading heading={row} />
          {/if}
        {/snippet}
      </LongList>
    {:else if narrowed}
      <EmptyState title="Nothing like that is written here">
        Try fewer words, or a wider filter.
        {#snippet buttons()}<Button onclick={onclear}>Show everything</Button>{/snippet}
      </EmptyState>
    {:else}
      <NobodyYet title="The first page is blank">
        Add the party. Every blow, spell and day of healing is then written here.
      </NobodyYet>
    {/if}
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    grid-area: 1 / 1 / 3;
  }

  .tally {
    justify-content: space-between;
    min-height: var(--control);
    border-bottom: 1px solid var(--rule-strong);
  }
</style>
