<!-- @component The body figure, for cards, the character page and exports. Give it a height; it is about half as wide. -->
<script lang="ts">
  import Body from './Body.svelte';
  import { FEVER, PALLOR, PAPER } from './colours';
  import type { FigureProps } from './figure';
  import Losses from './Losses.svelte';
  import { feverLines, wash } from './marks';
  import { PLATE } from './plate/pose';
  import Scars from './Scars.svelte';
  import { moveTo } from './spots';
  import Wound from './Wound.svelte';

  const { figure, detail = 'card', label, shared = false, selectedScar }: FigureProps = $props();

  const DAGGER = 'M-5-30H5L2-13L17-16V-6L2-9L4 4L0 36L-4 4L-2-9L-17-6V-16L-2-13Z';

  const { wounds, scars, lost, aids, fever, dead } = $derived(figure);
  const card = $derived(detail === 'card');
  const flesh = $derived(dead ? PALLOR : PAPER);
  const abed = $derived(fever === 'bedridden');
</script>

<svg
  xmlns="http://www.w3.org/2000/svg"
  class={['figure', { dead }]}
  viewBox="0 0 {PLATE.width} {PLATE.height}"
  role={label ? 'img' : undefined}
  aria-label={label}
  aria-hidden={label ? undefined : true}
  fill={flesh}
  stroke-linejoin="round"
  stroke-linecap="round"
>
  <Body {lost} {dead} {detail} {shared} {flesh} />
  <g class="marks">
    {#if fever && !dead}
      <g fill={FEVER} transform="translate(201 74) scale(1 1.15)" fill-opacity={(abed ? 0.12 : 0.07) * (card ? 2 : 1)}>
        {#each wash(abed ? 31 : 28) as d (d)}<path {d} />{/each}
      </g>
      <path class="fever" fill={FEVER} d={feverLines((abed ? 3 : 2) - (card ? 1 : 0), card ? 9 : 2.2)} />
    {/if}
    <Losses {lost} {aids} weight={card ? 4 : 1.1} />
    <Scars {scars} {lost} {card} selected={selectedScar} />
    {#each wounds as wound (wound.id)}
      <g transform={moveTo(wound.spot)}><Wound {wound} {card} /></g>
    {/each}
    {#if dead}<path transform="translate(96 66) scale({card ? 2 : 1})" d={DAGGER} fill="currentColor" />{/if}
  </g>
</svg>

<style>
  /* An engraving in negative looks like a ghost, so in a dark theme the body stays paper, seen by lamplight. */
  .figure {
    --flesh: light-dark(var(--paper-raised, #fcf8ee), #d3c4a5);
    display: block;
    height: 100%;
    max-width: 100%;
    aspect-ratio: 400 / 820;
    fill: var(--flesh);
  }

  .dead {
    --flesh: light-dark(#dcd9d2, #8f8b84);
  }

  .fever {
    fill: var(--fever, #a86a00);
  }
</style>
