<script lang="ts">
  import { LIMITS } from '@shared/protocol/limits';
  import type { ChosenBlow, TableView } from '@shared/protocol/rules';
  import { percent } from '@shared/words';
  import { useSession } from '../../app/context';
  import { isInPlay } from '../../app/in-play';
  import { query } from '../../app/query.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Section from '../../ui/Section.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import BlowFields from './BlowFields.svelte';
  import Odds from './Odds.svelte';
  import Outlines from './Outlines.svelte';

  let { tables }: { tables: TableView[] } = $props();

  const session = useSession();
  let character = $state<number>();
  let blow = $state<ChosenBlow>({});

  const table = $derived(tables.find(({ name }) => name === blow.table) ?? tables[0]);
  const living = $derived(session.summary?.characters.filter(isInPlay) ?? []);

  const whole = (typed: number | undefined) => typed && Math.min(Math.max(0, Math.round(typed)), LIMITS.hitPoints);

  /** A choice that was made for another table, or under other rules, counts for nothing. */
  const asked = ({ name, choices }: TableView): ChosenBlow => ({
    table: name,
    below: choices.belowFrom === undefined ? undefined : whole(blow.below),
    damage: choices.damage ? whole(blow.damage) : undefined,
    wounds: choices.wounds ? whole(blow.wounds) : undefined,
    damageType: choices.weapons.find((weapon) => weapon === blow.damageType),
    since: blow.since,
    spell: choices.spells.find(({ key }) => key === blow.spell)?.key,
  });

  const odds = query(
    'odds',
    () => (table ? { ...asked(table), character: living.find(({ id }) => id === character)?.id } : null),
    { cache: true },
  );
  const likeliest = $derived(Math.max(0.01, ...(odds.value?.rows ?? [])));
</script>

{#if table}
  <Section title="The odds">
    <div class="row choices">
      {#if tables.length > 1}
        <SelectField
          label="Table"
          bind:value={() => table.name, (name) => (blow.table = name)}
          options={tables.map(({ name, title }) => ({ value: name, label: title }))}
        />
      {/if}
      <SelectField
        label="For"
        bind:value={character}
        options={[
          { value: undefined, label: 'A level 1 newcomer' },
          ...living.map(({ id, name }) => ({ value: id, label: name })),
        ]}
      />
      <BlowFields choices={table.choices} bind:blow />
    </div>
    {#if odds.value}<Odds odds={odds.value} />{/if}
    {#if odds.error}<Notice tone="warning">{odds.error.message}</Notice>{/if}
  </Section>

  <Section title={table.title}>
    <p class="muted">{table.when}</p>
    {#if table.adds.length > 0}
      <div class="sum">
        <strong class="prose">{table.dice || 'Total'}</strong>
        <ul>
          {#each table.adds as added, index (index)}
            <li>{table.dice || index > 0 ? added : added.replace(/^\+/, '=')}</li>
          {/each}
        </ul>
      </div>
    {/if}
    {const headsWithDice = $derived(table.dice !== '' && table.adds.length === 0)}
    <table>
      <thead>
        <tr>
          <th class={{ totals: headsWithDice }}>{headsWithDice ? table.dice : 'Total'}</th>
          <th>Result</th>
          <th>Chance</th>
        </tr>
      </thead>
      <tbody>
        {#each table.rows as { totals, name, text, does, parts }, index (index)}
          {const chance = $derived(odds.value?.rows[index])}
          <tr>
            <td class="totals">{totals}</td>
            <td>
              <strong class="prose">{name}</strong>
              {#if text}<em class="prose text">{text}</em>{/if}
              <span class="does">{does}</span>
              <Outlines lines={parts} chances={odds.value?.byRow} />
            </td>
            <td class="chance">
              {#if chance !== undefined}
                {#if chance > 0}<span class="bar" style:width="{(chance / likeliest) * 4}rem"></span>{/if}
                {percent(chance)}
              {/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </Section>
{/if}

<style>
  .choices :global(select) {
    max-width: 16rem;
  }

  .sum {
    display: flex;
    align-items: baseline;
    gap: 1rem;
    margin-block: 0.75rem;
  }

  td {
    vertical-align: baseline;
  }

  .text {
    display: block;
    font-style: italic;
  }

  table {
    width: 100%;
  }

  .totals {
    width: 4rem;
    white-space: nowrap;
    text-transform: none;
  }

  .does {
    display: block;
    color: var(--ink-soft);
  }

  .chance {
    width: 8.5rem;
    white-space: nowrap;
  }

  .bar {
    display: inline-block;
    height: 0.5rem;
    margin-right: 0.25rem;
    background: var(--rule-strong);
  }
</style>
