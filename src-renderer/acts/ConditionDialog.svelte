<!-- @component A condition that the rules declare, or the GM's own. -->
<script lang="ts">
  import type { Penalties } from '@shared/body';
  import type { Span } from '@shared/protocol/acts';
  import { sameLetters } from '@shared/spelling';
  import { useSession } from '../app/context';
  import AheadField from '../dates/AheadField.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import TextField from '../ui/TextField.svelte';
  import { asThen, given, missing, type ActProps } from './act-form';
  import ActDialog from './ActDialog.svelte';
  import Folded from './Folded.svelte';
  import PenaltyFields from './PenaltyFields.svelte';
  import { enclosingQuestion } from './question';
  import SpanFields from './SpanFields.svelte';
  import Suggestions from './Suggestions.svelte';

  let { character, close }: ActProps = $props();

  const session = useSession();
  let when = $state('');
  let name = $state('');
  let span = $state<Span>();
  let until = $state('');
  let penalties = $state<Partial<Penalties>>();
  let effect = $state('');
  let laysUp = $state<boolean>();
  let secret = $state(false);
  const patient = asThen('patient', () => ({ character, when }));
  const declared = $derived(patient.value?.rules.conditions ?? []);
  const named = $derived(declared.find((one) => sameLetters(one.name, name)));
  const isAnswer = enclosingQuestion() !== undefined;

  function act() {
    const { id } = character;
    if (!given(name)) return missing('Give it a name.', 'name');
    const length = { ...span, until: given(until) };
    const does = { penalties, effect: given(effect), laysUp, secret: secret || undefined };
    return { type: 'addCondition' as const, character: id, name, ...length, ...does };
  }
</script>

<ActDialog
  manual="hurts"
  {character}
  {close}
  title="Add a condition"
  submitLabel="Add the condition"
  reason="secret"
  {act}
  bind:when
>
  <TextField label="Condition" name="name" placeholder="a limp" hint={named?.about} bind:value={name} />
  <Suggestions label="Those in the rules" words={declared.map((one) => one.name)} onpick={(word) => (name = word)} />
  <div class="fields">
    <SpanFields label="Lasts" placeholder="For good" bind:value={span} />
    <AheadField label="Or until" name="until" hint="A date" character={character.id} {when} bind:value={until} />
  </div>
  <Folded title="What it does, and who knows" open={isAnswer}>
    <PenaltyFields bind:value={penalties} />
    <TextField label="What it is like" name="effect" placeholder="will not go near water" bind:value={effect} />
    <div class="row" style:--gap="0.5rem 1.25rem">
      <Checkbox label="It lays them up" bind:checked={() => laysUp ?? named?.laysUp ?? false, (on) => (laysUp = on)} />
      {#if session.audience === 'gm'}<Checkbox label="Secret: players see nothing of it" bind:checked={secret} />{/if}
    </div>
  </Folded>
</ActDialog>
