<script lang="ts">
  import type { Stretch } from '@shared/protocol/downtime';
  import { capitalise } from '@shared/words';
  import { useSession } from '../../app/context';
  import GradeMark from '../../ui/GradeMark.svelte';
  import type { Axis } from './axis';

  /** One that `follows` another in its lane need not name the wound again. */
  let { stretch, axis, follows }: { stretch: Stretch; axis: Axis; follows: boolean } = $props();

  const session = useSession();
  const { kind, grade, from, to, certain } = $derived(stretch);
  const label = $derived(kind === 'paused' ? `${stretch.label}, paused` : stretch.label);
  const dates = $derived(
    `from ${session.date(from)}${to === null ? '' : ` to ${certain ? '' : 'about '}${session.date(to)}`}`,
  );
  const left = $derived(axis.place(from));
</script>

<div
  class={['bar', kind, { likely: !certain, endless: to === null || to > axis.to }]}
  role="img"
  aria-label="{label}, {dates}"
  title="{label}, {dates}"
  style:left="{left}%"
  style:width="{axis.place(to ?? axis.to) - left}%"
>
  <div class="words">
    {#if kind === 'wound'}<GradeMark grade={grade ?? null} decorative />{/if}
    <span class="truncate">{follows && grade ? capitalise(grade) : label}</span>
  </div>
</div>

<style>
  .bar {
    --edge: var(--rule-strong);
    --wash: var(--paper-raised);
    position: absolute;
    inset-block: 0;
    container-type: inline-size;
    min-width: 3px;
    overflow: clip;
    border: 1px solid color-mix(in srgb, var(--edge) 65%, var(--paper));
    border-radius: 2px;
    background: var(--wash);
    font-size: 0.6875rem;
  }

  .words {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    height: 100%;
    padding-inline: 0.3125rem;

    @container (width < 3.5rem) {
      justify-content: center;
      padding: 0;

      span {
        display: none;
      }
    }

    @container (width < 0.625rem) {
      display: none;
    }
  }

  .wound {
    --edge: var(--blood);
    --wash: var(--blood-wash);
  }

  .illness,
  .laid-up {
    --edge: var(--fever);
    --wash: var(--fever-wash);
  }

  .project {
    --edge: var(--past);
    --wash: var(--past-wash);
  }

  .plan {
    --edge: var(--mend);
    --wash: var(--mend-wash);
  }

  .paused,
  .waiting {
    color: var(--ink-soft);
    font-style: italic;
  }

  .likely {
    border-style: dashed;
  }

  .endless {
    border-right: 0;
    border-start-end-radius: 0;
    border-end-end-radius: 0;
  }
</style>
