<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { format } from 'date-fns/format';
  import type { Availability, DowntimeRow, Stretch } from '@shared/protocol/downtime';
  import { realDateText } from '@shared/real-dates';
  import type { Instant } from '@shared/time';
  import { useSession } from '../../app/context';
  import { href } from '../../app/router.svelte';
  import CharacterMenu from '../../characters/CharacterMenu.svelte';
  import type { Axis } from './axis';
  import ChanceChart from './ChanceChart.svelte';
  import FitnessText from './FitnessText.svelte';
  import Lane from './Lane.svelte';
  import Verdict from './Verdict.svelte';

  interface Props {
    row: DowntimeRow;
    axis: Axis;
    /** Their party's date. */
    since: Instant | null;
    /** It heads the party, so it is not told again of those who are there. */
    partyPlace: string | null;
    verdict?: Availability['characters'][number];
    /** Whether the chosen day has a column beside today’s. */
    later: boolean;
  }

  let { row, axis, since, partyPlace, verdict, later }: Props = $props();

  const session = useSession();
  const { id, name, fitness, employer, place } = $derived(row);
  const lanes = $derived.by(() => {
    const shown = row.stretches.filter(({ from, to }) => from < axis.to && (to === null || to > axis.from));
    const inLane = (lane: string): [string, Stretch[]] => [lane, shown.filter((stretch) => stretch.lane === lane)];
    return [...new Set(shown.map(({ lane }) => lane))].map(inLane);
  });
  const charted = $derived(fitness?.days.filter(({ at }) => at >= axis.from && at < axis.to) ?? []);
  const free = $derived.by(() => {
    if (!verdict?.freeOn) return undefined;
    const { realDate, likely } = verdict.freeOn;
    return `Free ${likely ? 'about' : 'on'} ${realDateText(realDate, format(new Date(), 'yyyy-MM-dd'))}`;
  });
  const about = $derived(
    [
      employer && `with ${employer.name}`,
      place !== partyPlace && place,
      since === null && `since ${session.date(row.at)}`,
    ]
      .filter(Boolean)
      .join(' · '),
  );
</script>

<tr data-character={id}>
  <th scope="row" class={{ henchman: employer }}>
    <div class="who">
      <a class="prose" href={href(`character/${id}`)} title={name}>{name}</a>
      <CharacterMenu character={id} small variant="quiet" icon={Ellipsis} label="More for {name}" />
    </div>
    {#if about}<p class="small muted">{about}</p>{/if}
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
    {#if verdict}<Verdict verdict={verdict.today.answer} reasons={verdict.today.reasons} note={free} />{/if}
  </td>
  {#if later}
    <td class="verdict">
      {#if verdict}<Verdict {...verdict} />{/if}
    </td>
  {/if}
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
    padding-right: 0.5rem;
    font-weight: 400;
    overflow-wrap: anywhere;
  }

  .henchman {
    padding-left: 1rem;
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
  }
</style>
