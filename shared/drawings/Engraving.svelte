<!-- @component The ink of one piece of the unhurt figure. -->
<script lang="ts">
  import { INK } from './colours';
  import type { Detail, Piece } from './plate/plate';

  const { piece, detail }: { piece: Piece; detail: Detail } = $props();
</script>

{#if piece.shading}<path d={piece.shading} fill={INK} />{/if}
{#if piece.lines}<path d={piece.lines} fill={INK} />{/if}
<path d={piece.contour} fill="none" stroke={INK} stroke-width={detail === 'card' ? 6 : 1.1} />
