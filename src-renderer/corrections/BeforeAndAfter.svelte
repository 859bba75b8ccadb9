<script lang="ts">
  import type { CommandInput } from '@shared/protocol/commands';
  import type { Outcome } from '@shared/protocol/ledger';
  import { listOf, plural } from '@shared/words';
  import { useSession } from '../app/context';
  import type { Closable } from '../app/dialogs.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import TextField from '../ui/TextField.svelte';
  import Comparison from './Comparison.svelte';

  interface Props extends Closable<{ reason?: string }> {
    outcome: Outcome;
    type: CommandInput['type'];
    about?: string;
  }

  let { outcome, type, about, close }: Props = $props();

  const session = useSession();
  const { differences = [], dropped = [], lines } = $derived(outcome);
  const namesOf = (fate: 'dies' | 'revives') => listOf(differences.filter((one) => one[fate]).map(({ name }) => name));
  const [dying, reviving] = $derived([namesOf('dies'), namesOf('revives')]);
  const needed = $derived(
    [
      dying && `Let ${dying} die`,
      reviving && `Bring ${reviving} back to life`,
      dropped.length > 0 && `Strike out ${plural(dropped.length, 'later entry', 'later entries')}`,
    ].filter((leave) => typeof leave === 'string' && leave !== '') as string[],
  );

  const given = $state<Record<string, boolean>>({});
  let reason = $state('');

  function agree() {
    const withheld = needed.find((leave) => !given[leave]);
    if (withheld === undefined) return void close({ reason: reason.trim() || undefined });
    return {
      ok: false as const,
      error: { code: 'invalid' as const, message: `Tick “${withheld}” to go on, or cancel.` },
    };
  }
</script>

<FormDialog
  title="Before and after"
  subtitle="Nothing has changed yet. The dice already rolled are kept, and Undo takes the correction back."
  size="large"
  submitLabel={type === 'strike' ? 'Strike it out' : 'Correct the past'}
  variant={dying ? 'blood' : 'primary'}
  onsubmit={agree}
  onclose={() => close()}
>
  <!-- Takes the focus, so that the dialog opens at its top and not at its first field. -->
  <!-- svelte-ignore a11y_autofocus -->
  <div class="stack top" tabindex="-1" autofocus>
    {#if about}
      <p class="prose about">
        {#if type === 'strike'}<s>{about}</s>{:else}{about}{/if}
      </p>
    {/if}
    {#if dying}<Notice tone="blood"><strong>{dying} would die.</strong></Notice>{/if}
    {#if reviving}<Notice tone="good"><strong>{reviving} would be alive again.</strong></Notice>{/if}
    {#each differences as difference (difference.character)}
      <Comparison {difference} added={lines.filter(({ character }) => character === difference.character)} />
    {:else}
      <p class="muted">Nobody’s wounds or hit points change.</p>
    {/each}
  </div>

  {#if dropped.length > 0}
    <section class="conflicts">
      <h3 class="rubric">Later entries that would no longer hold</h3>
      <ul>
        {#each dropped as { entry, at, text, why }, index (index)}
          <li>
            <p class="prose">{text}</p>
            <p class="small">{session.date(at)}, entry {entry}. {why}</p>
          </li>
        {/each}
      </ul>
    </section>
  {/if}
  {#if needed.length > 0}
    <div class="row" style:--gap="0.25rem 1.5rem">
      {#each needed as label (label)}
        <Checkbox {label} bind:checked={() => given[label] ?? false, (on) => (given[label] = on)} />
      {/each}
    </div>
  {/if}
  {#if type === 'strike' || type === 'edit'}
    <TextField label="Why, if you care to say" placeholder="For your eyes only" bind:value={reason} />
  {/if}
</FormDialog>

<style>
  .top {
    outline: none;
  }

  .about {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
    color: var(--ink-soft);
    font-style: italic;
  }

  .conflicts {
    padding: 0.625rem 0.75rem;
    border-left: 3px solid var(--fever);
    background: var(--fever-wash);

    li {
      margin-top: 0.375rem;
    }
  }
</style>
