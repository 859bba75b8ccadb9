<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { clamp } from '@shared/arithmetic';
  import type { Availability, DowntimeRow, Stretch } from '@shared/protocol/downtime';
  import type { Instant } from '@shared/time';
  import { useSession } from '../../app/context';
  import { href } from '../../app/router.svelte';
  import CharacterMenu from '../../characters/CharacterMenu.svelte';
  import Tag from '../../ui/Tag.svelte';
  import type { Axis } from './axis';
  import ChanceChart from './ChanceChart.svelte';
  import FitnessText from './FitnessText.svelte';
  import Lane from './Lane.svelte';

  interface Props {
    row: DowntimeRow;
    axis: Axis;
    /** Their party's date. */
    since: Instant | null;
    verdict?: Availability['characters'][number];
  }

  let { row, axis, since, verdict }: Props = $props();

  const TONES = { yes: 'mend', maybe: 'fever', no: 'plain' } as const;

  const session = useSession();
  const { id, name, fitness } = $derived(row);
  const lanes = $derived.by(() => {
    const shown = row.stretches.filter(({ from, to }) => from < axis.to && (to === null || to > axis.from));
    const inLane = (lane: string): [string, Stretch[]] => [lane, shown.filter((stretch) => stretch.lane === lane)];
    return [...new Set(shown.map(({ lane }) => lane))].map(inLane);
  });
  const charted = $derived(fitness?.days.filter(({ at }) => at >= axis.from && at < axis.to) ?? []);
  const percent = $derived(clamp(Math.round(100 * (verdict?.chance ?? 0)), 1, 99));
</script>

<tr data-character={id}>
  <th scope="row">
    <div class="who">
      <a class="prose" href={href(`character/${id}`)} title={name}>{name}</a>
      <CharacterMenu character={id} small variant="quiet" icon={Ellipsis} label="More for {name}" />
    </div>
    {#if since === null}<p class="small muted">since {session.date(row.at)}</p>{/if}
  </th>
  <td class="plot" style:--gone="{axis.place(since ?? axis.from)}%">
    {#each lanes as [lane, stretches] (lane)}<Lane {stretches} {axis} />{/each}
    {#if fitness}
      {#if fitness.days.length > 1 && charted.length > 0}
        <ChanceChart {fitness} from={axis.from} days={axis.days} --chart-height="0.875rem" />
      {/if}
      <p class="forecast"><FitnessText {fitness} /></p>
    {:else if lanes.length === 0}
      <span class="visually-hidden">Fit and free</span>
    {/if}
  </td>
  <td class="verdict">
    {#if verdict}
      <div>
        <Tag tone={TONES[verdict.verdict]}>{{ yes: 'Yes', maybe: `${percent}%`, no: 'No' }[verdict.verdict]}</Tag>
        <ul class="small">
          <!-- The forecast is already beside it. -->
          {#each verdict.reasons.filter((reason) => reason !== fitness?.text) as reason, index (index)}
            <li>{reason}</li>
          {/each}
        </ul>
      </div>
    {/if}
  </td>
</tr>

<style>
  th,
  td {
    padding: 0.25rem 0;
    vertical-align: top;
  }

  .who {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-right: 0.25rem;

    a {
      display: -webkit-box;
      overflow: hidden;
      font-weight: 600;
      overflow-wrap: anywhere;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }

    a:not(:hover) {
      text-decoration: none;
    }
  }

  th p {
    font-weight: 400;
  }

  /* The chosen day, the days already lived, and a rule for each week. */
  .plot {
    --pick: color-mix(in srgb, var(--past) 13%, transparent);
    position: relative;
    padding-top: 0.4375rem;
    background:
      linear-gradient(to right, transparent var(--chosen), var(--past) 0 calc(var(--chosen) + 1px), transparent 0),
      linear-gradient(
        to right,
        transparent var(--chosen),
        var(--pick) 0 calc(var(--chosen) + var(--day)),
        transparent 0
      ),
      linear-gradient(to right, var(--paper-sunk) var(--gone), transparent 0),
      linear-gradient(to right, var(--rule) 1px, transparent 0) 0 0 / var(--week) 100%;
    cursor: crosshair;
  }

  .forecast {
    width: fit-content;
    margin: 0.125rem 0 0 calc(min(var(--gone), 20%) + 0.25rem);
    padding-inline: 0.125rem;
    background: var(--paper);
  }

  .verdict {
    padding: 0.4375rem 0 0.25rem 1rem;

    div {
      display: grid;
      grid-template-columns: 3rem minmax(0, 1fr);
      align-items: baseline;
      justify-items: start;
    }

    ul {
      max-width: 100%;
      color: var(--ink-soft);
    }
  }
</style>
