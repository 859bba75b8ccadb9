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
  import { keysOf } from '../../ui/keys';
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
  /** Longer than the gap between two letters of a search. */
  const PAUSE_MS = 500;
  const WITH_OWN_KEYS = 'input, select, textarea, dialog, [popover]';
  const STEPS: Record<string, number> = { arrowup: -1, arrowdown: 1 };
  const PAGES: Record<string, number> = {
    pageup: -1,
    pagedown: 1,
    home: -Infinity,
    end: Infinity,
    'mod+home': -Infinity,
    'mod+end': Infinity,
    'mod+arrowup': -Infinity,
    'mod+arrowdown': Infinity,
  };

  const session = useSession();
  const asked = $derived(JSON.stringify(filter));
  // A new filter starts at the end of the list, with nothing open. `first` is undefined while the reader is there.
  let reader = $derived<{ asked: string; first?: number; settled?: boolean; opened?: string; focused?: number }>({
    asked,
  });
  const { first, settled, opened, focused = -1 } = $derived(reader);
  const screenful = $derived(Math.min(MOST_IN_A_SCREENFUL, Math.ceil((innerHeight.current ?? 0) / PIXELS_A_ROW) || 1));
  // Only what shows is built at first. Once the reader pauses or scrolls, a screenful is kept ready on either side.
  const count = $derived(settled ? 3 * screenful + STRIDE : screenful);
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

  let list = $state<ReturnType<typeof LongList>>();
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
    reader = { ...reader, settled: true, first: seen.atEnd ? undefined : from };
  }

  $effect(() => {
    void asked;
    const pause = setTimeout(() => (reader = { ...reader, settled: true }), PAUSE_MS);
    return () => clearTimeout(pause);
  });

  function toggle(index: number) {
    const identity = identityAt(index);
    void list?.unfold(index, () => {
      reader = { ...reader, opened: opened === identity ? undefined : identity };
      return tick();
    });
  }

  /** The one line that Tab stops at, so that the filters are not a whole history away: the last used, or the last in sight. */
  const tabStop = $derived.by(() => {
    const { highest = 0, lowest = Infinity } = sight ?? {};
    const last = Math.min(lowest, total - 1);
    if (passageAt(focused) && focused >= highest && focused <= last) return focused;
    return passageAt(last) ? last : last - 1;
  });

  /** What a key has left to do once the rows have come. */
  let waiting = $state<() => void>();
  $effect(() => {
    if (!waiting || page.loading) return;
    // The list first says which rows are in sight.
    void tick().then(() => {
      const then = waiting;
      waiting = undefined;
      then?.();
    });
  });

  /** The line at this index, or the one after it that way if this is a heading. */
  const lineAt = (index: number, way: number) =>
    frame.querySelector<HTMLElement>(`[data-row="${passageAt(index) ? index : index + way}"]`);

  function goTo(line: HTMLElement | null) {
    line?.focus({ preventScroll: true });
    line?.scrollIntoView({ block: 'nearest' });
  }

  /** Goes to the lines found, once they have come. */
  export const focus = () => void (waiting = () => goTo(lineAt(tabStop, -1)));

  function step(way: number) {
    list?.look();
    if (tabStop !== focused || !frame.contains(document.activeElement)) return focus();
    // Above the first line there is only its heading.
    if (focused + way < 1 || focused + way >= total) list?.turn(way);
    else goTo(lineAt(focused + way, way));
  }

  function turn(pages: number) {
    list?.turn(pages);
    waiting = () => {
      const { whole = 0, lowest = 0, atEnd } = sight ?? {};
      lineAt(atEnd && pages > 0 ? lowest : Math.min(whole, lowest), 1)?.focus({ preventScroll: true });
    };
  }

  /** The keys work as soon as the screen opens, and from anything that has no use for them itself. */
  function press(event: KeyboardEvent) {
    const { target, repeat } = event;
    const keys = keysOf(event);
    const [way, pages] = [STEPS[keys], PAGES[keys]];
    const move = way ? () => step(way) : pages ? () => turn(pages) : undefined;
    if (!move || event.defaultPrevented || !(target instanceof Element) || target.closest(WITH_OWN_KEYS)) return;
    event.preventDefault();
    // Neither an arrow nor a held key runs ahead of the rows.
    if (!list || (waiting && (way ?? repeat))) waiting ??= move;
    else move();
  }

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

<svelte:window
  onkeydown={press}
  onfocusin={() => {
    if (!frame.contains(document.activeElement)) waiting = undefined;
  }}
/>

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
