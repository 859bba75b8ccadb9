<script lang="ts">
  import Droplet from '@lucide/svelte/icons/droplet';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import { useSession } from '../app/context';
  import { helpLabel } from '../sending/help-label';
  import Button from '../ui/Button.svelte';
  import HiddenForNow from '../ui/HiddenForNow.svelte';

  const session = useSession();
</script>

<div aria-live="polite">
  {#if session.deathClocks.length > 0}
    <ul aria-label="Death clocks">
      {#each session.deathClocks as { character, name, cause, text, wait, help, secret } (`${character}|${cause}`)}
        {const bleeds = $derived(cause === 'bleeding')}
        {const Glyph = $derived(bleeds ? Droplet : Hourglass)}
        {const { word, label } = $derived(helpLabel(help, name))}
        <li data-character={character} title={help.text}>
          <Glyph size={16} fill={bleeds ? 'currentColor' : 'none'} aria-hidden="true" />
          <p class="prose">
            <span class="truncate who" title={name}>{name}</span>
            <span class="truncate" title={text}>{text.slice(name.length, text.length - wait.length).trim()}</span>
            <span>{wait}</span>
          </p>
          {#if secret}<HiddenForNow />{/if}
          <Button small variant="blood" {label} onclick={() => session.shortcuts.runOn(help.action, character)}>
            {word}
          </Button>
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    max-height: 32vh;
    margin: 0.5rem var(--gutter) 0;
    overflow-y: auto;
  }

  li {
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    gap: 0.5rem;
    min-width: min(21rem, 100%);
    max-width: 100%;
    padding: 0.3125rem 0.375rem 0.3125rem 0.625rem;
    border-left: 3px solid;
    background: var(--blood-wash);
    color: var(--blood);
  }

  p {
    display: flex;
    flex: 1;
    gap: 0.25em;
    white-space: nowrap;
    min-width: 0;
    font-weight: 600;
  }

  /* A long name or cause is cut short, and never the time that is left. */
  .who {
    flex: none;
    max-width: 12em;
  }
</style>
