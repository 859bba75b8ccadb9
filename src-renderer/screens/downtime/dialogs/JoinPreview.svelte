<!-- @component What joining a party will do to these characters' clocks, and what befalls those who catch up. -->
<script lang="ts">
  import type { CommandInput } from '@shared/protocol/commands';
  import type { Instant } from '@shared/time';
  import { listOf, spanText } from '@shared/words';
  import { useSession } from '../../../app/context';
  import { query } from '../../../app/query.svelte';
  import Sentences from '../../../ui/Sentences.svelte';

  interface Props {
    movers: { name: string; at: Instant }[];
    to: { name: string; at: Instant };
    command: CommandInput;
  }

  let { movers, to, command }: Props = $props();

  const session = useSession();
  const span = (seconds: number) => spanText(seconds, session.calendar.units, session.summary.roundSeconds);
  const changes = $derived(
    [...new Set(movers.map(({ at }) => at))].map((at) => {
      const names = listOf(movers.filter((one) => one.at === at).map(({ name }) => name));
      if (at === to.at) return `${names}: no time passes.`;
      return at < to.at
        ? `${names} will catch up ${span(to.at - at)}, to ${session.date(to.at)}.`
        : `${names} will wait ${span(at - to.at)}, until ${to.name} reaches ${session.date(at)}.`;
    }),
  );
  // Players would see how an illness ends.
  const foreseen = $derived(session.audience === 'gm' && movers.some(({ at }) => at < to.at));
  const rehearsal = query('command', () => (foreseen ? { ...command, dryRun: true, allowDeaths: true } : null));
  const lines = $derived(rehearsal.value?.lines.filter(({ routine }) => !routine) ?? []);
</script>

<section aria-label="Preview" aria-live="polite">
  {#each changes as change (change)}<p><strong>{change}</strong></p>{/each}
  {#if lines.length > 0}<div><Sentences {lines} /></div>{/if}
</section>

<style>
  section {
    padding-top: 0.75rem;
    border-top: var(--hairline);
  }

  div {
    margin-top: 0.5rem;
  }
</style>
