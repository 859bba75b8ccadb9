<!-- @component The story up to the playhead, the latest sentence at the foot. -->
<script lang="ts">
  import { storyPageAt, type ReplayPage } from '@shared/protocol/looks';
  import { countWhile } from '@shared/search';
  import { untrack } from 'svelte';
  import { query } from '../../app/query.svelte';
  import Button from '../../ui/Button.svelte';
  import Sentences from '../../ui/Sentences.svelte';
  import type { Playhead } from './playhead.svelte';

  const { replay, playhead }: { replay: ReplayPage; playhead: Playhead } = $props();

  const LINES_SHOWN = 20;
  /** Setting twenty sentences at every move of a drag would cost it frames, and nobody could read them. */
  const FRAMES_HELD = 8;

  let seen = $state(untrack(() => playhead.changesSeen));
  let held = $state(false);
  function holdFor(frames: number) {
    held = frames > 0;
    if (held) requestAnimationFrame(() => holdFor(frames - 1));
  }
  $effect.pre(() => {
    if (held || seen === playhead.changesSeen) return;
    seen = playhead.changesSeen;
    holdFor(FRAMES_HELD);
  });

  const wanted = $derived(storyPageAt(seen));
  let page = $state(untrack(() => wanted));
  const isLast = $derived(page >= storyPageAt(replay.changes.length));
  const story = query('replayStory', () => (isLast ? null : { character: replay.character, page }));

  // One page is asked for at a time, so that a fast drag is answered as it goes and builds no queue.
  $effect(() => {
    if (!story.loading) page = wanted;
  });

  const latest = $derived(replay.changes[seen - 1] ?? 0);
  const noteCount = $derived(countWhile(replay.notes, ({ at }) => !playhead.past || at <= playhead.at));
  const lines = $derived.by(() => {
    const fetched = story.value ?? replay.latest;
    const told = fetched.filter(({ step }) => step <= latest);
    const noted = replay.notes.slice(0, noteCount);
    return [...(told.length > 0 ? told : fetched), ...noted].sort((a, b) => a.at - b.at).slice(-LINES_SHOWN);
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<section aria-label="Story" tabindex="0" aria-busy={story.loading || seen !== playhead.changesSeen}>
  <div class="lines">
    {#if seen > LINES_SHOWN}
      <Button small variant="quiet" repeats onclick={() => playhead.skip(-LINES_SHOWN / 2)}>Go further back</Button>
    {/if}
    <Sentences {lines} />
  </div>
</section>
<p class="visually-hidden" aria-live="polite">{playhead.past && !playhead.playing ? lines.at(-1)?.text : ''}</p>

<style>
  section {
    display: flex;
    flex: 1 1 0;
    /* A reversed column stays scrolled to its end. */
    flex-direction: column-reverse;
    min-height: 8rem;
    overflow: auto;
    outline-offset: -2px;
    contain: strict;
  }

  .lines {
    max-width: 60rem;
    margin-bottom: auto;

    :global(li:last-child .sentence) {
      background: color-mix(in srgb, var(--ink) 6%, transparent);
    }
  }
</style>
