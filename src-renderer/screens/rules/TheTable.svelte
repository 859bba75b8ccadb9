<script lang="ts">
  import { DAMAGE_TYPES, type DamageType } from '@shared/body';
  import type { RulesView } from '@shared/protocol/rules';
  import { capitalise, percent } from '@shared/words';
  import { useSession } from '../../app/context';
  import { query } from '../../app/query.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Section from '../../ui/Section.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import Odds from './Odds.svelte';

  let { table }: { table: NonNullable<RulesView['table']> } = $props();

  const session = useSession();
  let character = $state<number>();
  let damageType = $state<DamageType>();

  const living = $derived(session.summary?.characters.filter(({ alive, retired }) => alive && !retired) ?? []);
  const odds = query('odds', () => ({ character: living.find(({ id }) => id === character)?.id, damageType }));
  const likeliest = $derived(Math.max(0.01, ...(odds.value?.rows ?? [])));
</script>

<Section title="The odds">
  <div class="row choices">
    <SelectField
      label="For"
      bind:value={character}
      options={[
        { value: undefined, label: 'A level 1 newcomer' },
        ...living.map(({ id, name }) => ({ value: id, label: name })),
      ]}
    />
    {#if session.summary?.rules.needsDamageType}
      <SelectField
        label="Weapon"
        bind:value={damageType}
        options={[
          { value: undefined, label: 'Any' },
          ...DAMAGE_TYPES.map((value) => ({ value, label: capitalise(value) })),
        ]}
      />
    {/if}
  </div>
  {#if odds.value}<Odds odds={odds.value} />{/if}
  {#if odds.error}<Notice tone="warning">{odds.error.message}</Notice>{/if}
</Section>

<Section title="The table">
  <p class="muted">{table.when}</p>
  <table>
    <thead>
      <tr><th class="totals">{table.dice}</th><th>Result</th><th>Chance</th></tr>
    </thead>
    <tbody>
      {#each table.rows as { totals, name, does }, index (index)}
        {const chance = $derived(odds.value?.rows[index])}
        <tr>
          <td class="totals">{totals}</td>
          <td><strong class="prose">{name}</strong> <span class="does">{does}</span></td>
          <td class="chance">
            {#if chance !== undefined}
              <span class="bar" style:width="{(chance / likeliest) * 4}rem"></span>
              {percent(chance)}
            {/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</Section>

<style>
  .choices :global(select) {
    max-width: 16rem;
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
