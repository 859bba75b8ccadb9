<script lang="ts">
  import type { Grade } from '@shared/body';

  interface Props {
    /** Null in rulesets without grades. */
    grade: Grade | null;
    /** Set this where the grade is also written out beside the mark. */
    decorative?: boolean;
  }

  let { grade, decorative = false }: Props = $props();
</script>

<svg viewBox="0 0 14 14" role="img" aria-label="{grade ?? 'open'} wound" aria-hidden={decorative}>
  {#if grade === 'light'}
    <circle cx="7" cy="7" r="4.25" />
  {:else if grade === 'serious'}
    <path d="M7 1.25 12.75 7 7 12.75 1.25 7Z" />
    <path class="solid" d="M7 1.25v11.5L1.25 7Z" />
  {:else if grade === 'critical'}
    <path class="solid" d="M7 1.75 12.75 12H1.25Z" />
  {:else}
    <path d="M7 2v10M2 7h10" stroke-width="2.25" />
  {/if}
</svg>

<style>
  svg {
    width: 0.875rem;
    height: 0.875rem;
    fill: none;
    stroke: var(--blood);
    stroke-linejoin: round;
    stroke-width: 1.3;
    vertical-align: -0.125rem;
  }

  .solid {
    fill: var(--blood);
  }
</style>
