<script lang="ts">
  import type { RulesView } from '@shared/protocol/rules';
  import { useSession } from '../../app/context';
  import { query } from '../../app/query.svelte';
  import Button from '../../ui/Button.svelte';
  import type { Closable } from '../../ui/closable';
  import FormDialog from '../../ui/FormDialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import { saveRules } from './files';
  import OddsLine from './OddsLine.svelte';

  let { view, close }: { view: RulesView } & Closable = $props();

  const session = useSession();
  const choices = query('rulesChoices', () => ({}));
  const builtIn = $derived(choices.value ?? []);
  let rules = $derived((builtIn.find(({ name }) => name === view.name) ?? builtIn[0])?.name ?? '');
</script>

<FormDialog
  title="Play another table"
  submitLabel={view.isOwn ? 'Replace my house rules' : 'Play it from now on'}
  onsubmit={() => session.send({ type: 'changeRules', rules }, { inForm: true })}
  onclose={close}
>
  {#if view.isOwn}
    <Notice tone="warning">
      You are playing your own house rules, and every table below replaces them, even one of the same name. To play
      yours again later, keep them as a file.
      {#snippet buttons()}<Button small onclick={() => saveRules(session)}>Save my rules</Button>{/snippet}
    </Notice>
  {/if}
  <SelectField
    label="Rules"
    name="rules"
    bind:value={rules}
    options={builtIn.map(({ name, title }) => ({ value: name, label: `${title} (${name})` }))}
  />
  {#if rules}<OddsLine {rules} options={{}} />{/if}
  <p class="muted">Open wounds finish under the rules that they began with.</p>
</FormDialog>
