<!-- @component An open wound, drawn round the origin. -->
<script lang="ts">
  import { GRADES } from '../body';
  import { BLOOD, INK, PAPER } from './colours';
  import type { WoundMark } from './figure';
  import Mark from './Mark.svelte';
  import { BLOOD_DROPS, brokenBone, wash, woundDrawing } from './marks';
  import { tenths } from './plate/curves';
  import { nearestBone, pointOf } from './spots';

  const { wound, card }: { wound: WoundMark; card: boolean } = $props();

  const bone = $derived(wound.broken ? brokenBone(wound.location) : null);
  const drawing = $derived(woundDrawing(wound.cause ?? (wound.broken ? 'crushing' : null), wound.grade));
  const slant = $derived(tenths(nearestBone(wound.location, pointOf(wound.spot)).slant));
  const stretch = $derived(
    wound.location === 'body' ? '1.5 1.25' : `${0.66 * (bone?.scale ?? 1)} ${2.2 * (bone?.scale ?? 1)}`,
  );
</script>

<g
  transform="scale({card
    ? bone
      ? 1.7
      : 2.3
    : wound.location === 'head'
      ? 0.8
      : wound.location.endsWith('arm')
        ? 0.95
        : 1.1})"
>
  <g transform="rotate({slant})">
    <g fill={BLOOD} fill-opacity={card || bone ? 0.36 : 0.15} transform="scale({bone ? stretch : '0.9 1.1'})">
      {#each wash(bone ? 20 : 12 + 3 * GRADES.indexOf(wound.grade)) as d (d)}<path {d} />{/each}
    </g>
    {#if bone}
      <g transform="scale({bone.scale * 0.9})" stroke={INK} stroke-width="0.7">
        <path d={bone.half} /><path d={bone.half} transform={bone.other} />
      </g>
    {/if}
  </g>
  {#if !bone}
    {#if card}<path d={drawing.colour} fill={BLOOD} stroke={BLOOD} />{:else}<Mark {drawing} colour={BLOOD} />{/if}
  {/if}
  {#if wound.bleeding}
    <path
      d={BLOOD_DROPS}
      transform={bone ? 'translate(14 0)' : undefined}
      fill={BLOOD}
      stroke={PAPER}
      stroke-width="0.6"
    />
  {/if}
</g>
