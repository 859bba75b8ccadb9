<!--
  @component A list that opens at its end, and of which only a run of rows is drawn. Blank space stands for the rest.
  A library's virtual list takes three frames to settle at the end of a list, and every letter of a search goes there.
-->
<script lang="ts" generics="Row">
  import { clamp } from '@shared/arithmetic';
  import { countWhile } from '@shared/search';
  import { untrack, type Snippet } from 'svelte';
  import type { Sight } from './sight';

  interface Props {
    /** `first` is where `rows` begins in the whole list. */
    page: { total: number; first: number; rows: readonly Row[] };
    /** Whether new rows bring it to its end. Otherwise the reader keeps their place. */
    followsEnd: boolean;
    keyOf: (index: number) => number;
    onsight: (sight: Sight) => void;
    children: Snippet<[Row, number]>;
  }

  let { page, followsEnd, keyOf, onsight, children }: Props = $props();

  const USUAL_HEIGHT = 34;
  /** Browsers lay out nothing much taller. */
  const MOST_PIXELS = 15e6;
  /** Of the list's height, so that a line or two are seen on both pages. */
  const PAGE = 0.875;

  const { total, first, rows } = $derived(page);
  const pitch = $derived(Math.min(USUAL_HEIGHT, MOST_PIXELS / total));

  let scroller: HTMLElement;
  let run: HTMLElement;
  /** What is on the screen, which lags behind `page` until that has been drawn. */
  let drawn: { first: number; total: number; pitch: number } | undefined;
  let kept: { index: number; top: number } | undefined;
  let hadFocus = false;

  /** Where a row's top is in the window, whether or not it is drawn. */
  function topOf(index: number): number {
    const { first = 0, pitch = 0 } = drawn ?? {};
    const row = run.children[index - first];
    if (row) return row.getBoundingClientRect().top;
    const { top, bottom } = run.getBoundingClientRect();
    return index < first ? top - (first - index) * pitch : bottom + (index - first - run.children.length) * pitch;
  }

  function indexAt(y: number): number {
    const { first = 0, total = 1, pitch = 1 } = drawn ?? {};
    const { top, bottom } = run.getBoundingClientRect();
    const begun = countWhile([...run.children], (row) => row.getBoundingClientRect().top <= y);
    const beyond = y < top ? Math.floor((y - top) / pitch) + 1 : y >= bottom ? Math.floor((y - bottom) / pitch) + 1 : 0;
    return clamp(first + begun - 1 + beyond, 0, total - 1);
  }

  /** Says which rows are in sight. */
  export function look() {
    const { top, bottom } = scroller.getBoundingClientRect();
    const highest = indexAt(top);
    const whole = topOf(highest) > top - 1 ? highest : highest + 1;
    onsight({ highest, whole, lowest: indexAt(bottom - 1), atEnd: scroller.scrollTop > -2 });
  }

  /** At once, since rows that arrive would cut the browser's own glide short. Infinity goes to the end. */
  export function turn(pages: number) {
    const { clientHeight, scrollHeight } = scroller;
    scroller.scrollTop += clamp(pages * PAGE * clientHeight, -scrollHeight, scrollHeight);
    look();
  }

  const putBack = (index: number, top: number) => {
    const moved = topOf(index) - top;
    if (Math.abs(moved) >= 1) scroller.scrollTop += moved;
  };

  /** Lets a row change its height where it stands, and then brings all of it into sight. */
  export async function unfold(index: number, change: () => Promise<void>) {
    const top = topOf(index);
    await change();
    putBack(index, top);
    run.children[index - first]?.scrollIntoView({ block: 'nearest' });
    look();
  }

  $effect.pre(() => {
    void page;
    hadFocus = drawn !== undefined && scroller.contains(document.activeElement);
    if (!drawn || untrack(() => followsEnd)) return void (kept = undefined);
    const index = indexAt(scroller.getBoundingClientRect().top);
    kept = { index, top: topOf(index) };
  });

  $effect(() => {
    void page;
    untrack(() => {
      drawn = { first, total, pitch };
      if (kept) putBack(kept.index, kept.top);
      else scroller.scrollTop = 0;
      // The list takes the focus from a row that has been scrolled too far to be drawn.
      if (hadFocus && !scroller.contains(document.activeElement)) scroller.focus({ preventScroll: true });
      look();
    });
  });
</script>

<svelte:window onresize={look} />

<div class="scroller" tabindex="-1" bind:this={scroller} onscroll={look}>
  <div
    class="whole"
    style:padding-top="{first * pitch}px"
    style:padding-bottom="{(total - first - rows.length) * pitch}px"
  >
    <div bind:this={run}>
      {#each rows as row, offset (keyOf(first + offset))}
        <div>{@render children(row, first + offset)}</div>
      {/each}
    </div>
  </div>
</div>

<style>
  /* Reversed, it scrolls from its end: 0 is there, and the browser holds it there as rows change. */
  .scroller {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    overflow-y: auto;
    outline: none;
    contain: strict;
  }

  .whole {
    flex: 1 0 auto;
    border-bottom: 2.5rem solid transparent;
  }
</style>
