<!-- @component Bound stumps, a bandage over blind eyes, and the peg or crutch. -->
<script lang="ts" module>
  import { isLimb, type Aid, type Part } from '../body';
  import { INK, WOOD } from './colours';
  import { points, sample, stroke, tenths } from './plate/curves';
  import { cutOf } from './plate/cuts';
  import { PLATE } from './plate/pose';

  /** Short lines in from an edge on the side away from the light. */
  const shade = (edge: string, reach: number) =>
    sample(points(edge), 9)
      .map(([x, y]) =>
        stroke(
          [
            [x, y],
            [x * (1 - reach / 2), y + 2],
            [x * (1 - reach), y + 2.5],
          ],
          0.8,
          2,
        ),
      )
      .join('');
  const STUMP_SHADE = shade('32 -14, 31 9, 17 31', 0.55);
  const PEG_SHADE = shade('30 18, 28 42, 22 64, 15 84, 10 102', 0.6);
</script>

<script lang="ts">
  const { lost, aids, weight }: { lost: Part[]; aids: Aid[]; weight: number } = $props();

  const stumps = $derived(
    lost
      .filter(isLimb)
      .filter((limb) => !(limb.endsWith('hand') && lost.some((part) => part === limb.replace('hand', 'arm'))))
      .map((limb) => ({ limb, ...cutOf(limb) })),
  );
  const crutchOnLeft = $derived(
    lost.includes('right-arm') || (lost.includes('left-leg') && !lost.includes('left-arm')),
  );
</script>

<g stroke={INK} stroke-width={weight}>
  {#if aids.includes('crutch')}
    <g transform={crutchOnLeft ? 'translate(266 226) rotate(-5)' : 'translate(137 228) rotate(5.5)'} fill={WOOD}>
      <path d="M-5 8L-3.5 560h7L5 8z" />
      <path d="M2 16L1.5 540M-1.5 60v90M-1 260v140" fill="none" stroke-width="0.6" />
      <path d="M-5 540h10v21h-10z" fill={INK} />
      <path d="M-21-6Q0 6 21-6q5 6 1 12Q0 19-22 6q-4-6 1-12z" />
      <path d="M-13-2l-3 11M-6 0l-2 12M1 0v12M8-1l2 12M15-3l2 11" fill="none" stroke-width="0.7" />
    </g>
  {/if}
  {#each stumps as { limb, x, y, width, slant } (limb)}
    {#if limb.endsWith('leg') && aids.includes('peg-leg')}
      {const foot = $derived(Math.round(PLATE.ground - y))}
      <g transform="translate({tenths(x)} {tenths(y)})" fill={WOOD}>
        <path
          d="M-31 14C-30 60-13 84-10 104q-6 6 0 12q-4 5 1 10L-5 {foot}h10L9 126q5-5 1-10q6-6 0-12C13 84 30 60 31 14z"
        />
        <path
          d="M-28 42q28 10 56 0M-26 49q26 10 52 0M-10 104q10 4 20 0M-10 116q10 4 20 0M-9 126q9 3 18 0M19 56Q15 78 7 99M13 58Q10 80 4 99M6 131L3 {foot}M3 131L1 {foot -
            60}"
          fill="none"
          stroke-width="0.7"
        />
        <path d={PEG_SHADE} fill={INK} stroke="none" />
        <path d="M-6.5 {foot - 16}h13v17h-13z" fill={INK} />
      </g>
    {/if}
    <g
      transform="translate({tenths(x)} {tenths(y)}) rotate({tenths(slant)}) scale({(width / 60).toFixed(2)})"
      stroke-width={tenths((weight * 60) / width)}
    >
      <path d="M-32-15Q0-7 32-15C34 12 26 36 0 36S-34 12-32-15z" />
      <path d={STUMP_SHADE} fill={INK} stroke="none" opacity="0.75" />
      <path
        d="M-32-4Q0 8 32-6M-31 6Q-4 10 30-12M-27 19Q6 20 32 0M-31 4Q-12 26 14 33M-16 32Q12 30 28 16M24-4l5 8M21 12l5 6M16 24l4 5"
        fill="none"
        stroke-width={tenths(45 / width)}
      />
    </g>
  {/each}
  {#if lost.includes('sight')}
    <path d="M238 66q12 10 10 30l-6-5-4 6q3-16-3-27z" />
    <path d="M167 60q34-6 68-2l1 16q-16 4-31 2l-4-3-4 3q-15 3-30-1z" />
    <path d="M168 65q30-1 66-5M169 71q32-6 66-3M208 73q14 0 27-2" fill="none" stroke-width="0.6" />
  {/if}
</g>
