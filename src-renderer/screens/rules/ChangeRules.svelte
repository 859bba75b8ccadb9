<script lang="ts">
  import type { RulesView } from '@shared/protocol/rules';
  import { useSession } from '../../app/context';
  import type { Closable } from '../../app/dialogs.svelte';
  import FormDialog from '../../ui/FormDialog.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import OddsLine from './OddsLine.svelte';

  let { view, close }: { view: RulesView } & Closable = $props();

  const session = useSession();
  let rules = $derived((view.builtIn.find(({ name }) => name === view.name) ?? view.builtIn[0])?.name ?? '');
</script>

<FormDialog
  title="Play another table"
  submitLabel="Play it from now on"
  onsubmit={() => session.send({ type: 'changeRules', rules }, { inForm: true })}
  onclose={close}
>
  <SelectField
    label="Rules"
    name="rules"
    bind:value={rules}
    options={view.builtIn.map(({ name, title }) => ({ value: name, label: `${title} (${name})` }))}
  />
  <OddsLine {rules} options={{}} />
  <p class="muted">Open wounds finish under the rules that they began with.</p>
</FormDialog>
