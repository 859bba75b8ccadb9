<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Flag from '@lucide/svelte/icons/flag';
  import type { MoonPhase } from '@shared/calendar/sky';
  import Bullet from '../../dates/Bullet.svelte';
  import Moon from '../../dates/Moon.svelte';
  import type { DayContents } from './calendar-state.svelte';
  import { itemsOf, shareLines } from './day-items';

  interface Props {
    day: DayContents;
    moons: MoonPhase[];
    lines: number;
    lettersInLine: number;
  }

  let { day, moons, lines, lettersInLine }: Props = $props();

  const MOST_MOONS = 3;
  /** In letters. */
  const ROOM_FOR_A_FLAG = 16;

  const items = $derived(itemsOf(day));
  const room = $derived(Math.max(lines - Math.min(day.parties.length, 1), 0));
  const texts = $derived(items.map(({ text }) => text));
  const shares = $derived(shareLines(texts, room, lettersInLine));
  const shown = $derived(items.slice(0, shares.length));
  const hidden = $derived(items.length + day.more - shown.length);
</script>

<span class="corner">
  {#if hidden > 0}<span class="muted">+{hidden}</span>{/if}
  {#each moons.filter((moon) => moon.peak).slice(0, MOST_MOONS) as { name, phase, fraction }, index (index)}
    <Moon {fraction} label="{name} is {phase}" size={12} />
  {/each}
</span>
{#if day.parties.length > 0}
  <span class="line party">
    {#if lettersInLine >= ROOM_FOR_A_FLAG}<Flag size={10} aria-hidden="true" />{/if}
    <span class="truncate">{day.parties.join(', ')}</span>
  </span>
{/if}
{#each shown as { text, kind, due, secret }, index (index)}
  <span class="line wrapped" style:-webkit-line-clamp={shares[index]}>
    <span class="bullet">
      {#if secret}<EyeOff size={10} aria-hidden="true" />{:else}<Bullet {kind} {due} />{/if}
    </span>{text}
  </span>
{/each}

<style>
  .corner {
    position: absolute;
    top: 0.35rem;
    right: 0.35rem;
    display: flex;
    align-items: center;
    gap: 0.2rem;
    font-size: 0.6875rem;
    line-height: 1;
  }

  /* The words run under their bullet and into the square's padding, since a narrow square holds about one a line. */
  .line {
    min-width: 0;
    margin: 0 -0.3rem -0.1rem -0.2rem;
    font-size: 0.6875rem;
    line-height: 0.8125rem;
  }

  .bullet {
    display: inline-grid;
    place-items: center;
    height: 0.8125rem;
    margin-right: 0.15rem;
    vertical-align: top;
  }

  .wrapped {
    display: -webkit-box;
    overflow: hidden;
    white-space: normal;
    hyphens: auto;
    -webkit-box-orient: vertical;
  }

  .party {
    display: grid;
    grid-auto-flow: column;
    gap: 0.2rem;
    align-items: center;
    align-self: start;
    max-width: calc(100% + 0.4rem);
    padding-inline: 0.25rem;
    border-radius: var(--radius);
    background: var(--past);
    color: var(--paper);
    font-weight: 550;
  }
</style>
