<!-- @component The body figure, for cards, the character page and exports. Give it a height; it is about half as wide. -->
<script lang="ts">
  import { PALLOR, PAPER } from './colours';
  import type { FigureProps } from './figure';
  import { layersOf } from './layers/layers';
  import { HEAD_VIEW } from './plate/face';
  import { PLATE } from './plate/pose';
  import { group } from './shape';
  import Shapes from './Shapes.svelte';

  const { figure, detail = 'card', crop, label, engravings, ...callouts }: FigureProps = $props();

  const { body, marks } = $derived(layersOf(figure, { detail, crop, ...callouts }));
  const nib = { 'stroke-linejoin': 'round', 'stroke-linecap': 'round' } as const;
</script>

<svg
  xmlns={engravings ? undefined : 'http://www.w3.org/2000/svg'}
  class={['figure', { dead: figure.dead, cropped: crop }]}
  viewBox={crop ? HEAD_VIEW : `0 0 ${PLATE.width} ${PLATE.height}`}
  role={label ? 'img' : undefined}
  aria-label={label}
  aria-hidden={label ? undefined : true}
  fill={figure.dead ? PALLOR : PAPER}
>
  {#if engravings}
    <Shapes shapes={[engravings.borrow(group(nib, body, ...marks))]} />
  {:else}
    <g {...nib}>
      <Shapes shapes={[body]} />
      <g class="marks"><Shapes shapes={marks} /></g>
    </g>
  {/if}
</svg>

<style>
  /* An engraving in negative looks like a ghost, so in a dark theme the body stays paper, seen by lamplight. */
  .figure {
    display: block;
    height: 100%;
    max-width: 100%;
    aspect-ratio: 400 / 820;
    fill: light-dark(var(--paper-raised, #fcf8ee), #d3c4a5);

    :global(.fever) {
      fill: var(--fever, #a86a00);
    }

    :global(.hex) {
      stroke: light-dark(#6b4a8c, #b79bd6);
    }

    :global(.leader) {
      stroke: light-dark(#7a2f17, #b9774f);
    }
  }

  .dead {
    fill: light-dark(#dcd9d2, #8f8b84);
  }

  .cropped {
    aspect-ratio: 1;
  }
</style>
