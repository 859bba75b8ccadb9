<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import Settings2 from '@lucide/svelte/icons/settings-2';
  import { useSession } from '../app/context';
  import { href } from '../app/router.svelte';
  import Button from '../ui/Button.svelte';
  import { ariaKeys, keyCaps } from '../ui/keys';
  import ManualButton from '../ui/ManualButton.svelte';
  import Menu from '../ui/Menu.svelte';
  import { settingsMenu } from './settings';

  let { current }: { current: string } = $props();

  const session = useSession();
  const { shortcuts } = session;
  const places = [...session.registry.screens].flatMap(([name, { title, nav }]) =>
    nav ? [{ name, title, ...nav }] : [],
  );
  const manual = $derived(session.registry.screens.get(current)?.manual);
  const looking = $derived(session.audience === 'players');
</script>

<nav class="always-dark" aria-label="Campaign">
  <div class="title">
    <p class="maker">Scarbook</p>
    <p class="campaign" title={session.summary.name}>{session.summary.name}</p>
  </div>
  <ul>
    {#each places as { name, title, place, icon: Glyph } (name)}
      <li>
        <a href={href(name)} aria-current={name === current ? 'page' : undefined} aria-keyshortcuts={String(place)}>
          <Glyph size={16} strokeWidth={1.5} aria-hidden="true" />
          <span>{title}</span>
          <kbd aria-hidden="true">{place}</kbd>
        </a>
      </li>
    {/each}
  </ul>
  <div class="foot">
    {#if manual}<div><ManualButton small {manual}>Help</ManualButton></div>{/if}
    <button
      class="audience"
      type="button"
      role="switch"
      aria-checked={looking}
      aria-keyshortcuts="Shift+P {ariaKeys('mod+e')}"
      title="Hides what only the GM may know (Shift+P, or {keyCaps('mod+e').join('+')} while typing)"
      onclick={() => shortcuts.run('audience')}
    >
      <span class="toggle"></span>
      Players are looking
    </button>
    <div class="tools">
      <Menu variant="quiet" small icon={Settings2} items={settingsMenu(session)}>Campaign</Menu>
      <Button
        variant="quiet"
        small
        icon={Search}
        label="Command palette"
        keys="mod+k"
        onclick={() => shortcuts.run('palette')}
      />
    </div>
  </div>
</nav>

<style>
  nav {
    display: flex;
    flex-direction: column;
    gap: 0.75rem;
    padding: 1.125rem 0 0.625rem;
    overflow-y: auto;
    background: var(--navigation);
    color: var(--navigation-ink);
  }

  .title {
    margin: 0 0.875rem;
    padding: 0.625rem 0 0.75rem;
    border-block: 3px double color-mix(in srgb, var(--gilt) 55%, transparent);
    text-align: center;
  }

  .maker {
    color: var(--gilt);
    font: 600 0.75rem / 1.6 var(--serif);
    letter-spacing: 0.28em;
    text-indent: 0.28em;
    text-transform: uppercase;
  }

  .campaign {
    display: -webkit-box;
    overflow: hidden;
    font: italic 1.1875rem / 1.15 var(--serif);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  a {
    display: flex;
    align-items: center;
    gap: 0.625rem;
    min-height: 2.25rem;
    padding: 0 0.875rem 0 1rem;
    outline-offset: -2px;
    font: 1.1875rem var(--serif);
    text-decoration: none;

    span {
      flex: 1;
    }

    &:hover {
      background: #ffffff0d;
    }

    &[aria-current] {
      background: #ffffff14;
      box-shadow: inset 3px 0 var(--gilt);
      color: var(--gilt);
    }
  }

  kbd {
    color: var(--ink-faint);
    font: 0.6875rem var(--sans);
  }

  [aria-current] kbd {
    color: inherit;
  }

  .foot {
    display: grid;
    gap: 0.375rem;
    margin: auto 0.5rem 0;
  }

  .audience {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    min-height: 2rem;
    padding: 0 0.45rem;
    border-radius: var(--radius);
    font-size: var(--text-small);
    font-weight: 500;

    &[aria-checked='true'] {
      border-color: var(--gilt);
      background: var(--gilt);
      color: var(--paper-sunk);
    }
  }

  .toggle {
    display: flex;
    flex: 0 0 1.375rem;
    padding: 2px;
    border: 1px solid;
    border-radius: 1rem;

    &::before {
      content: '';
      border: 0.25rem solid;
      border-radius: 50%;
    }
  }

  [aria-checked='true'] .toggle {
    justify-content: end;
  }

  .tools {
    display: flex;
    justify-content: space-between;
  }
</style>
