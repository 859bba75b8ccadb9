<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import type { OptionValues } from '@shared/protocol/commands';
  import type { NewCampaign } from '@shared/protocol/library';
  import { chooseFile } from '../../app/files';
  import { query } from '../../app/query.svelte';
  import Slot from '../../app/Slot.svelte';
  import Button from '../../ui/Button.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import NumberField from '../../ui/NumberField.svelte';

  /** With `rules` left undefined, the first choice stands. */
  let { rules = $bindable(), options = $bindable() }: { rules: NewCampaign['rules']; options: OptionValues } = $props();

  const group = $props.id();
  const choices = query('rulesChoices', () => ({}));
  const chosen = $derived(rules ?? choices.value?.[0]?.name);

  function choose(next: NewCampaign['rules']) {
    rules = next;
    options = {};
  }

  function set(name: string, value: boolean | number | undefined) {
    const { [name]: _, ...others } = options;
    options = value === undefined ? others : { ...others, [name]: value };
  }

  async function loadOwn() {
    const file = await chooseFile('.yaml,.yml');
    if (file) choose({ fileName: file.name, text: await file.text() });
  }
</script>

<fieldset>
  <legend>Rules</legend>
  {#each choices.value ?? [] as choice (choice.name)}
    {const active = $derived(choice.name === chosen)}
    <div class={['choice', { active }]}>
      <label>
        <input type="radio" name={group} checked={active} onchange={() => choose(choice.name)} />
        <span class="prose">
          <strong>{choice.title}</strong>
          {#if choice.author}<em class="muted">{choice.author}</em>{/if}
        </span>
      </label>
      <div class="about">
        {#if active}<p>{choice.about}</p>{/if}
        <Slot name="new-campaign.rules" props={{ rules: choice.name, options: active ? options : {} }} />
        {#if active && choice.options.length > 0}
          <div class="options">
            {#each choice.options as { name, label, about, default: usual } (name)}
              {#if typeof usual === 'boolean'}
                <Checkbox
                  {label}
                  hint={about}
                  bind:checked={() => Boolean(options[name] ?? usual), (on) => set(name, on)}
                />
              {:else}
                <NumberField
                  {label}
                  {name}
                  hint={about}
                  placeholder={String(usual)}
                  bind:value={() => options[name] as number | undefined, (value) => set(name, value)}
                />
              {/if}
            {/each}
          </div>
        {/if}
      </div>
    </div>
  {/each}
  {#if typeof rules === 'object'}
    <div class="choice active">
      <label>
        <input type="radio" name={group} checked />
        <span class="prose"><strong>Your own rules</strong> <em class="muted">{rules.fileName}</em></span>
      </label>
    </div>
  {/if}
  <Button small variant="quiet" icon={FileUp} onclick={loadOwn}>Load your own rules…</Button>
</fieldset>

<style>
  legend {
    margin-bottom: 0.25rem;
    color: var(--ink-soft);
    font-size: var(--text-small);
    font-weight: 550;
  }

  .choice {
    padding: 0.375rem 0.625rem;
    border: 1px solid transparent;
    border-bottom-color: var(--rule);

    &:last-of-type {
      margin-bottom: 0.25rem;
    }
  }

  .active {
    padding-bottom: 0.625rem;
    border-color: var(--rule-strong);
    border-radius: var(--radius);
    background: var(--paper-raised);
  }

  label {
    display: flex;
    align-items: center;
    gap: 0.625rem;
    cursor: pointer;
  }

  em {
    margin-left: 0.25rem;
  }

  .about {
    display: grid;
    gap: 0.25rem;
    padding-left: 1.625rem;
    color: var(--ink-soft);
  }

  .options {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: start;
    gap: 0.5rem 1.25rem;
    margin-top: 0.25rem;
    padding-top: 0.5rem;
    border-top: var(--hairline);
    color: var(--ink);
  }
</style>
