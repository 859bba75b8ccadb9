<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Flag from '@lucide/svelte/icons/flag';
  import type { MoonPhase } from '@shared/calendar/sky';
  import Bullet from '../../dates/Bullet.svelte';
  import Moon from '../../dates/Moon.svelte';
  import type { DayContents } from './calendar-state.svelte';
  import { itemsOf } from './day-items';

  let { day, moons, lines }: { day: DayContents; moons: MoonPhase[]; lines: number } = $props();

  const MOST_MOONS = 3;

  const items = $derived(itemsOf(day));
  const room = $derived(Math.max(lines - Math.min(day.parties.length, 1), 0));
  const shown = $derived(items.slice(0, room));
  const hidden = $derived(items.length + day.more - shown.length);
  const wrap = $derived(Math.floor(room / Math.max(shown.length, 1)));
</script>

<span class="corner">
  {#if hidden > 0}<span class="muted">+{hidden}</span>{/if}
  {#each moons.filter((moon) => moon.peak).slice(0, MOST_MOONS) as { name, phase, fraction }, index (index)}
    <Moon {fraction} label="{name} is {phase}" size={12} />
  {/each}
</span>
{#if day.parties.length > 0}
  <span class="line party">
    <Flag size={10} aria-hidden="true" /><span class="truncate">{day.parties.join(', ')}</span>
  </span>
{/if}
{#each shown as { text, kind, due, secret }, index (index)}
  <span class="line">
    <span class="bullet">
      {#if secret}<EyeOff size={10} aria-hidden="true" />{:else}<Bullet {kind} {due} />{/if}
    </span>
    <span class={wrap > 1 ? 'wrapped' : 'truncate'} style:-webkit-line-clamp={wrap}>{text}</span>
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

  /* A flex box would measure each sentence before it wrapped it. */
  .line {
    display: grid;
    grid-template-columns: 0.625rem minmax(0, 1fr);
    gap: 0.2rem;
    min-width: 0;
    font-size: 0.6875rem;
    line-height: 0.875rem;
  }

  .bullet {
    display: grid;
    place-items: center;
    height: 0.875rem;
  }

  .wrapped {
    display: -webkit-box;
    overflow: hidden;
    white-space: normal;
    hyphens: auto;
    -webkit-box-orient: vertical;
  }

  .party {
    align-items: center;
    align-self: start;
    max-width: 100%;
    padding-inline: 0.25rem;
    border-radius: var(--radius);
    background: var(--past);
    color: var(--paper);
    font-weight: 550;
  }
</style>
