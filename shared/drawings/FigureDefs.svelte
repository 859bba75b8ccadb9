<!-- @component The engraving, once, for every `<Figure shared />` on the page. -->
<script lang="ts">
  import Engraving from './Engraving.svelte';
  import { plate } from './plate/plate';
</script>

<svg width="0" height="0" aria-hidden="true" display="block">
  <defs>
    {#each plate('plate') as piece (piece.name)}
      <path id="flesh-{piece.name}" d={piece.shape} />
      <path id="edge-{piece.name}" d={piece.contour} />
      <g id="ink-{piece.name}"><Engraving {piece} detail="plate" /></g>
    {/each}
  </defs>
</svg>
