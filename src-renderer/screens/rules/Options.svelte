<script lang="ts">
  import type { OptionValues } from '@shared/protocol/commands';
  import type { RulesOption } from '@shared/protocol/rules';
  import { useSession } from '../../app/context';
  import Button from '../../ui/Button.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import Form from '../../ui/Form.svelte';
  import NumberField from '../../ui/NumberField.svelte';

  let { options }: { options: RulesOption[] } = $props();

  const session = useSession();
  let typed = $state<Record<string, boolean | number | undefined>>({});

  const changes = $derived<OptionValues>(
    Object.fromEntries(
      options.flatMap(({ name, value }) => ((typed[name] ?? value) === value ? [] : [[name, typed[name] ?? value]])),
    ),
  );

  async function apply() {
    const reply = await session.send({ type: 'changeRules', options: changes }, { inForm: true });
    if (reply?.ok) typed = {};
    return reply;
  }
</script>

<Form onsubmit={apply}>
  {#each options as { name, label, about, source, value } (name)}
    {const hint = $derived(source && source !== 'Scarbook' ? `${about} From ${source.replace(/\.$/, '')}.` : about)}
    {#if typeof value === 'boolean'}
      <Checkbox {label} {hint} bind:checked={() => Boolean(typed[name] ?? value), (on) => (typed[name] = on)} />
    {:else}
      <NumberField
        {label}
        {hint}
        name="options.{name}"
        bind:value={
          () => (name in typed ? (typed[name] as number | undefined) : value), (number) => (typed[name] = number)
        }
      />
    {/if}
  {/each}
  {#snippet buttons()}
    <Button type="submit" disabled={Object.keys(changes).length === 0}>Apply from now on</Button>
  {/snippet}
</Form>
