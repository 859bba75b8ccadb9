<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import FileUp from '@lucide/svelte/icons/file-up';
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { OptionValues } from '@shared/protocol/commands';
  import type { NewCampaign } from '@shared/protocol/library';
  import type { RulesChoice } from '@shared/protocol/ward';
  import { onMount } from 'svelte';
  import { useSession } from '../../app/context';
  import { chooseFile, textOf } from '../../app/files';
  import { query } from '../../app/query.svelte';
  import Slot from '../../app/Slot.svelte';
  import Button from '../../ui/Button.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import Notice from '../../ui/Notice.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import { useRulesEditor } from '../rules-editor/open.svelte';

  type RulesFile = Exclude<NewCampaign['rules'], string | undefined>;
  type RulesOffer = RulesChoice & { source: NonNullable<NewCampaign['rules']> };

  /** With `rules` left undefined, the first built-in ruleset stands. */
  let { rules = $bindable(), options = $bindable() }: { rules: NewCampaign['rules']; options: OptionValues } = $props();

  const OWN_TABLE = 'My own table';
  const group = $props.id();
  const session = useSession();
  const builtIn = query('rulesChoices', () => ({}));
  let own = $state.raw<RulesOffer>();
  /** The table last made here stays on offer, whichever campaign is open and whatever rules it began under. */
  const made = session.store.preference<RulesFile | null>('newCampaignTable', null);
  let mistake = $state<string>();
  const stock = $derived<RulesOffer[]>((builtIn.value ?? []).map((choice) => ({ ...choice, source: choice.name })));
  /** The GM's own comes first: in a small window the end of the list is out of sight. */
  const offers = $derived(own ? [own, ...stock] : stock);
  const offer = $derived(typeof rules === 'object' ? own : (stock.find(({ name }) => name === rules) ?? stock[0]));

  function choose(next: NewCampaign['rules']) {
    rules = next;
    options = {};
    mistake = undefined;
  }

  function set(name: string, value: boolean | number | undefined) {
    const { [name]: _, ...others } = options;
    options = value === undefined ? others : { ...others, [name]: value };
  }

  async function offerOwn(source: RulesFile, author: string) {
    const reply = await session.ask('ownRules', source);
    if (reply.ok) own = { ...reply.value, author, source };
    return reply;
  }

  async function loadOwn() {
    const file = await chooseFile('.yaml,.yml');
    if (!file) return;
    const text = await textOf(file);
    if (!text.ok) return void (mistake = text.error.message);
    const source = { fileName: file.name, text: text.value };
    const reply = await offerOwn(source, file.name);
    if (reply.ok) choose(source);
    else mistake = reply.error.message;
  }

  onMount(() => {
    const source = typeof rules === 'object' ? { ...rules } : made.value;
    if (source) void offerOwn(source, source.text === made.value?.text ? OWN_TABLE : source.fileName);
  });

  useRulesEditor((part) => {
    if (part !== 'own' && part !== 'edit') return undefined;
    return {
      inPlay: false,
      opening: part === 'edit' && offer ? { rules: offer.source } : undefined,
      async onsave(file) {
        const reply = await offerOwn(file, OWN_TABLE);
        if (reply.ok) choose((made.value = file));
        return reply;
      },
    };
  });
</script>

<fieldset>
  <legend>Rules</legend>
  <div class="row own">
    <Button small icon={ClipboardPaste} onclick={() => session.router.go('new/own')}>{OWN_TABLE}…</Button>
    <Button small variant="quiet" icon={Pencil} onclick={() => session.router.go('new/edit')}>Edit these rules…</Button>
    <Button small variant="quiet" icon={FileUp} onclick={loadOwn}>Load your own rules…</Button>
  </div>
  <div class="offers">
    {#each offers as choice (choice.source)}
      <label class={{ active: choice === offer, whole: choice === own }} title={choice.title}>
        <input type="radio" name={group} checked={choice === offer} onchange={() => choose(choice.source)} />
        <span class="truncate">
          <strong class="truncate prose">{choice.title}</strong>
          {#if choice.author && choice.author !== choice.title}<span class="truncate small muted">
              {choice.author}
            </span>{/if}
        </span>
      </label>
    {/each}
  </div>
  {#if offer}
    <div class="about">
      {#if offer.about}<p class="small"><strong>{offer.title}.</strong> {offer.about}</p>{/if}
      <Slot name="new-campaign.rules" props={{ rules: offer.source, options }} />
      {#if offer.options.length > 0}
        <details>
          <summary>Options: {offer.options.map(({ label }) => label).join(' · ')}</summary>
          <div class="options">
            {#each offer.options as { name, label, about, default: usual } (name)}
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
        </details>
      {/if}
    </div>
  {/if}
  {#if mistake}<Notice tone="warning"><span class="mistakes">{mistake}</span></Notice>{/if}
</fieldset>

<style>
  .whole {
    grid-column: 1 / -1;
  }

  legend {
    float: left;
    padding-top: 0.375rem;
    color: var(--ink-soft);
    font-size: var(--text-small);
    font-weight: 550;
  }

  .offers {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    column-gap: 0.5rem;
  }

  label > span {
    display: grid;
    grid-template-columns: minmax(0, 1fr);

    > * {
      line-height: 1.1;
    }
  }

  .prose {
    font-size: 0.9375rem;
    font-weight: 600;
  }

  .own {
    justify-content: flex-end;
    gap: 0.25rem;
    margin-bottom: 0.125rem;
  }

  label {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 2.25rem;
    padding: 0 0.25rem;
    border-bottom: var(--hairline);
    cursor: pointer;
  }

  .active {
    background: var(--paper-raised);
  }

  summary {
    font-size: var(--text-small);
    cursor: pointer;
  }

  .about {
    display: grid;
    gap: 0.25rem;
    margin-block: 0.375rem 0.25rem;
    padding: 0.375rem 0.625rem;
    border-radius: var(--radius);
    background: var(--paper-raised);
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

  .mistakes {
    white-space: pre-line;
  }
</style>
