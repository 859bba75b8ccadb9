<!-- @component A wound or a scar, drawn round the origin. -->
<script lang="ts">
  import { INK } from './colours';
  import type { MarkDrawing } from './marks';

  const { drawing, colour }: { drawing: MarkDrawing; colour: string } = $props();
</script>

<path d={drawing.ground} opacity="0.88" />
<path d={drawing.colour} fill={colour} />
{#if drawing.ink}<path d={drawing.ink} fill={INK} />{/if}
