<script lang="ts">
  import { useSession } from '../app/context';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Page from '../ui/Page.svelte';
  import Banners from './Banners.svelte';
  import DeathClocks from './DeathClocks.svelte';
  import Navigation from './Navigation.svelte';
  import TimeBar from './TimeBar.svelte';

  const session = useSession();

  const name = $derived(session.screen);
  const screen = $derived(session.registry.screens.get(name));

  $effect.pre(() => session.ahead.arriveAt(name));

  /** When the focus went with the last screen, the arrow keys and Tab carry on from this one. */
  function catchFocus(main: HTMLElement) {
    if (document.activeElement === document.body) main.focus();
  }
</script>

<svelte:head><title>{screen?.title} · {session.summary.name} · Scarbook</title></svelte:head>

<div class="frame">
  <Navigation current={name} />
  <div class="leaf">
    <header>
      <TimeBar />
      <Banners />
      <DeathClocks />
    </header>
    <!-- Set up afresh for each audience, so that no screen can carry a secret across the switch. -->
    {#key `${name}|${session.audience}`}
      <main tabindex="-1" {@attach catchFocus}>
        <svelte:boundary onerror={(error) => reportError(error)}>
          {#if screen}<screen.component />{/if}
          {#snippet failed(_error, reset)}
            <Page title={screen?.title ?? ''} hideTitle>
              <EmptyState title="This page could not be drawn">
                The fault is Scarbook's, and your campaign is safe.
                {#snippet buttons()}<Button onclick={reset}>Try again</Button>{/snippet}
              </EmptyState>
            </Page>
          {/snippet}
        </svelte:boundary>
      </main>
    {/key}
  </div>
</div>

<style>
  .frame {
    display: grid;
    grid-template: 100dvh / clamp(10.5rem, 12vw, 13.5rem) minmax(0, 1fr);
  }

  .leaf {
    display: flex;
    flex-direction: column;
    /* The shadow of the binding. */
    box-shadow: inset 14px 0 14px -14px light-dark(#3c2a1459, #000);
  }

  main {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: auto;
    outline: none;
    container: screen / size;
  }
</style>
