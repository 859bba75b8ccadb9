<!-- @component The ink of one piece of the unhurt figure. -->
<script lang="ts">
  import { INK } from './colours';
  import type { Detail, Piece } from './plate/plate';

  const { piece, detail }: { piece: Piece; detail: Detail } = $props();
</script>

<!-- A sliver thinner than a pixel is filled in patches, but its outline is drawn evenly, and that carries the tone. -->
{#if piece.shading}<path
    d={piece.shading}
    fill={INK}
    stroke={INK}
    stroke-width="0.17"
    fill-opacity={detail === 'card' ? 0.55 : undefined}
  />{/if}
{#if piece.lines}<path d={piece.lines} fill={INK} />{/if}
<path
  d={piece.contour}
  fill="none"
  stroke={INK}
  stroke-width={detail === 'plate' ? 1.1 : piece.name.endsWith('hand') ? 2 : 3.6}
/>
