<!-- @component The unmarked body, less whatever is lost, of which a dotted outline remains. -->
<script lang="ts" module>
  const GAZE = { living: eyes(false), dead: eyes(true) };
  const GROUND = groundShadow();
</script>

<script lang="ts">
  import { isLimb, isWithin, type Part } from '../body';
  import { INK } from './colours';
  import Engraving from './Engraving.svelte';
  import { eyes } from './plate/head';
  import { groundShadow, plate, type Detail, type Piece } from './plate/plate';

  interface Props {
    lost: Part[];
    dead: boolean;
    detail: Detail;
    shared: boolean;
    flesh: string;
  }

  const { lost, dead, detail, shared, flesh }: Props = $props();

  const card = $derived(detail === 'card');
  const borrowed = $derived(shared && !card);
  const isLost = ({ name }: Piece) => isLimb(name) && lost.some((part) => isWithin(name, part));
  const present = $derived(plate(detail).filter((piece) => !isLost(piece)));
  const gaze = $derived(dead ? GAZE.dead : GAZE.living);
</script>

{#snippet shape(piece: Piece)}
  {#if borrowed}<use href="#flesh-{piece.name}" />{:else}<path d={piece.shape} />{/if}
{/snippet}

{#if !card}<path d={GROUND} fill="currentColor" opacity="0.6" />{/if}
<g
  fill="none"
  stroke="currentColor"
  stroke-width={card ? 4 : 1.2}
  stroke-dasharray={card ? '3 14' : '1 5'}
  opacity="0.55"
>
  {#each plate(detail).filter(isLost) as { name, contour } (name)}<path d={contour} />{/each}
</g>

<!-- A second contour, shifted away from the light, thickens the line on that side and is hidden on the other. -->
<g fill="none" stroke={INK} stroke-width={card ? 4 : 1.2} transform="translate({card ? '2.5 1.5' : '0.7 0.4'})">
  {#each present as { name, contour } (name)}
    {#if borrowed}<use href="#edge-{name}" />{:else}<path d={contour} />{/if}
  {/each}
</g>
<!-- The limbs' flesh goes down before any ink, so that no join shows where one can come off. -->
<g class="joined" stroke={flesh} stroke-width={card ? 3 : 0.8}>
  {#each present.filter(({ overlaid }) => !overlaid) as piece (piece.name)}{@render shape(piece)}{/each}
</g>
{#each present as piece (piece.name)}
  {#if piece.overlaid}{@render shape(piece)}{/if}
  {#if borrowed}<use href="#ink-{piece.name}" />{:else}<Engraving {piece} {detail} />{/if}
{/each}

<path d={gaze.whites} />
<path d={gaze.ink} fill={INK} />
<path d={gaze.irises} fill={INK} />
{#if !card}<path d={gaze.glints} />{/if}

<style>
  .joined {
    stroke: var(--flesh);
  }
</style>
