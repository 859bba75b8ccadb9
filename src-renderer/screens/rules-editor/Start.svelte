<script lang="ts">
  import { tick } from 'svelte';
  import { query } from '../../app/query.svelte';
  import Button from '../../ui/Button.svelte';
  import Field from '../../ui/Field.svelte';
  import Menu from '../../ui/Menu.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import type { OwnRules, RulesSource } from './own-rules.svelte';

  let { own, inPlay }: { own: OwnRules; inPlay: boolean } = $props();

  const EXAMPLE =
    '2 or less: Instant death\n3-4 Severed limb. Dies in 3d6 rounds unless treated\n5-6 Broken bone, 2d4+9 weeks\n…';
  const builtIn = query('rulesChoices', () => ({}));
  const sources = $derived<{ label: string; value: RulesSource }[]>([
    ...(inPlay ? [{ label: 'The rules in play', value: undefined }] : []),
    ...(builtIn.value ?? []).map(({ name, title }) => ({ label: `${title} (${name})`, value: name })),
  ]);
  let base = $derived<RulesSource>(inPlay ? undefined : 'plain');
  const isFirst = $derived(own.draft === null);

  /** A paste into the empty box is the whole table, so nothing more need be pressed. */
  function readOncePasted() {
    if (isFirst && own.text === '') setTimeout(() => void tick().then(() => own.paste(base)));
  }
</script>

<div class="stack start">
  {#if isFirst}
    <div class="base">
      <SelectField label="Take classes, spells and healing from" options={sources} bind:value={base} />
    </div>
  {/if}
  <Field
    label="Paste your table, as it stands in a blog post, a PDF or a spreadsheet"
    hint="Scarbook finds the dice and the rows, and suggests what each row does. It can be played at once."
    error={own.refusal}
  >
    {#snippet children(control)}
      <textarea
        placeholder={EXAMPLE}
        bind:value={own.text}
        onpaste={readOncePasted}
        {...control}
        {@attach (box: HTMLElement) => void tick().then(() => box.focus())}></textarea>
    {/snippet}
  </Field>
  <div class="row">
    {#if isFirst}
      <Button variant="primary" onclick={() => own.paste(base)}>Read the table</Button>
      <span class="others">
        <Button onclick={() => own.addBlank(base)}>Type one in</Button>
        <Menu items={sources.map(({ label, value }) => ({ label, run: () => own.open(value) }))}>
          Start from other rules…
        </Menu>
      </span>
    {:else}
      <Button variant="primary" onclick={() => own.paste(base)}>Add it as another table</Button>
      {#if own.table}
        <Button onclick={() => own.paste(base, true)}>Put it in place of {own.table.name || 'the main table'}</Button>
      {/if}
      <Button variant="quiet" onclick={() => (own.isPasting = false)}>Back</Button>
    {/if}
  </div>
</div>

<style>
  .start {
    flex: 1;
    width: min(100%, 60rem);
    min-height: 0;
    margin-inline: auto;

    > :global(.field) {
      flex: 1;
    }
  }

  textarea {
    flex: 1;
    resize: none;
    tab-size: 6;
  }

  .row {
    align-items: end;
    gap: 0.75rem;
  }

  .base {
    width: 26rem;
  }

  .others {
    display: flex;
    gap: 0.5rem;
    margin-left: auto;
  }
</style>
