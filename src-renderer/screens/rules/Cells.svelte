<script lang="ts">
  import { GRADES } from '@shared/body';
  import type { RulesView } from '@shared/protocol/rules';
  import { capitalise } from '@shared/words';
  import Section from '../../ui/Section.svelte';

  let { cells }: { cells: RulesView['cells'] } = $props();
</script>

<p class="muted">What is in <strong>bold</strong> lasts as long as the grade.</p>
{#each cells as { region, rows } (region)}
  <Section title={region}>
    <table>
      <thead>
        <tr>
          <th class="weapon">Weapon</th>
          {#each GRADES as grade (grade)}<th>{grade}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as { damageType, grades } (damageType)}
          <tr>
            <th scope="row" class="prose">{capitalise(damageType)}</th>
            {#each GRADES as grade (grade)}
              {const { blow, lasting } = $derived(grades[grade])}
              <td>
                {blow || (lasting ? '' : '—')}
                {#if lasting}<strong>{lasting}.</strong>{/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </Section>
{/each}

<style>
  table {
    width: 100%;
    table-layout: fixed;
  }

  .weapon {
    width: 7rem;
  }

  td {
    color: var(--ink-soft);
  }

  td strong {
    color: var(--ink);
  }
</style>
