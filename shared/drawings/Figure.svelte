<!-- @component The body figure, for cards, the character page and exports. Give it a height; it is about half as wide. -->
<script lang="ts">
  import { isLimb, isWithin, type Spot } from '../body';
  import { callouts } from './callouts';
  import { FEVER, INK, PAPER, SCAR } from './colours';
  import Engraving from './Engraving.svelte';
  import type { FigureProps } from './figure';
  import Losses from './Losses.svelte';
  import Mark from './Mark.svelte';
  import { feverLines, scarDrawing, wash } from './marks';
  import { tenths } from './plate/curves';
  import { eyes } from './plate/head';
  import { groundShadow, plate, type Piece } from './plate/plate';
  import { PLATE } from './plate/pose';
  import { pointOf } from './spots';
  import Wound from './Wound.svelte';

  const { figure, detail = 'card', label, shared = false, selectedScar }: FigureProps = $props();

  const card = $derived(detail === 'card');
  const borrowed = $derived(shared && !card);
  const isLost = (name: string) => isLimb(name) && figure.lost.some((part) => isWithin(name, part));
  const pieces = $derived(plate(detail));
  const present = $derived(pieces.filter(({ name }) => !isLost(name)));
  const gaze = $derived(eyes(figure.dead));
  const at = (spot: Spot) => `translate(${pointOf(spot).map(tenths).join(' ')})`;
</script>

{#snippet flesh(piece: Piece)}
  {#if borrowed}<use href="#flesh-{piece.name}" />{:else}<path d={piece.shape} />{/if}
{/snippet}

{#snippet ink(piece: Piece)}
  {#if borrowed}<use href="#ink-{piece.name}" />{:else}<Engraving {piece} {detail} />{/if}
{/snippet}

<svg
  xmlns="http://www.w3.org/2000/svg"
  class={['figure', { dead: figure.dead }]}
  viewBox="0 0 {PLATE.width} {PLATE.height}"
  role={label ? 'img' : undefined}
  aria-label={label}
  aria-hidden={label ? undefined : true}
  fill={figure.dead ? '#dcd9d2' : PAPER}
  stroke-linejoin="round"
  stroke-linecap="round"
>
  {#if !card}<path d={groundShadow()} fill="currentColor" opacity="0.6" />{/if}
  <g
    fill="none"
    stroke="currentColor"
    stroke-width={card ? 4 : 1}
    stroke-dasharray={card ? '3 14' : '1 5'}
    opacity="0.55"
  >
    {#each pieces.filter(({ name }) => isLost(name)) as { name, contour } (name)}<path d={contour} />{/each}
  </g>

  <!-- The body's flesh goes down before any of its ink, so that no join shows where a limb can come off. -->
  {#if !card}
    <g fill={INK} transform="translate(1 0.6)">
      {#each present as piece (piece.name)}{@render flesh(piece)}{/each}
    </g>
  {/if}
  <g class="joined" stroke={figure.dead ? '#dcd9d2' : PAPER} stroke-width="0.6">
    {#each present.filter(({ overlaid }) => !overlaid) as piece (piece.name)}{@render flesh(piece)}{/each}
  </g>
  {#each present as piece (piece.name)}
    {#if piece.overlaid}{@render flesh(piece)}{/if}
    {@render ink(piece)}
  {/each}
  {#if !card}
    <path d={gaze.whites} />
    <path d={gaze.ink} fill={INK} />
    <path d={gaze.irises} fill={INK} />
    <path d={gaze.glints} />
  {/if}

  {#if figure.fever && !figure.dead}
    {const abed = $derived(figure.fever === 'bedridden')}
    <g fill={FEVER}>
      {#if card}
        <ellipse cx="201" cy="72" rx="34" ry="46" opacity="0.7" />
      {:else}
        {#each wash(abed ? 31 : 27) as d (d)}<path
            {d}
            transform="translate(201 74) scale(1 1.15)"
            opacity={abed ? 0.13 : 0.08}
          />{/each}
      {/if}
      <path class="fever" d={feverLines(abed ? 3 : card ? 1 : 2, card ? 12 : 2.2)} />
    </g>
  {/if}
  <Losses lost={figure.lost} aids={figure.aids} weight={card ? 5 : 1.1} />

  {#each figure.scars.filter(({ ofLoss }) => !ofLoss) as scar (scar.id)}
    <g transform="{at(scar.spot)} scale({card ? 1.6 : 1})" opacity={isLost(scar.location) ? 0.4 : undefined}>
      <Mark drawing={scarDrawing(scar.cause, scar.grade, scar.broken)} colour={SCAR} />
    </g>
  {/each}

  {#each figure.wounds as wound (wound.id)}
    <g transform={at(wound.spot)}><Wound {wound} {card} /></g>
  {/each}

  {#if !card}
    <g font-family="'EB Garamond Variable', Garamond, Georgia, serif" font-style="italic" text-anchor="middle">
      {#each callouts(figure.scars, selectedScar) as { scar, x, y, leader, size } (scar.id)}
        {const selected = $derived(scar.id === selectedScar)}
        <path
          class="leader"
          d={leader}
          stroke={SCAR}
          stroke-width={selected ? 1.8 : 0.9}
          stroke-dasharray={selected ? undefined : '1 3.5'}
        />
        <text {x} {y} dy="0.3em" font-size={size} font-weight={selected ? 700 : undefined} fill="currentColor">
          {scar.number}
        </text>
        {#if selected}<circle
            class="leader"
            transform={at(scar.spot)}
            r="21"
            fill="none"
            stroke={SCAR}
            stroke-width="2"
          />{/if}
      {/each}
    </g>
  {/if}
  {#if figure.dead}
    <path
      transform="translate(96 {card ? 66 : 62}) scale({card ? 2 : 1})"
      d="M-5-30H5L2-13L17-16V-6L2-9L4 4L0 36L-4 4L-2-9L-17-6V-16L-2-13Z"
      fill="currentColor"
    />
  {/if}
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

  .joined {
    stroke: var(--flesh);
  }

  .fever {
    fill: var(--fever, #a86a00);
  }

  .leader {
    stroke: light-dark(#7a3b24, #b9774f);
  }
</style>
