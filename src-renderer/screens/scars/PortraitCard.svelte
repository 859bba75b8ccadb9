<script lang="ts">
  import Figure from '@shared/drawings/Figure.svelte';
  import type { Portrait } from '@shared/protocol/replay';
  import { capitalise, plural } from '@shared/words';
  import { href } from '../../app/router.svelte';

  const { portrait }: { portrait: Portrait } = $props();

  const { character, name, classAndLevel, retired, figure, lasting, totals, death } = $derived(portrait);
  const tally = $derived(
    [
      figure.scars.length > 0 ? plural(figure.scars.length, 'scar') : lasting.length === 0 && 'No scars',
      totals.daysLaidUp > 0 && `${plural(totals.daysLaidUp, 'day')} laid up`,
    ].filter(Boolean),
  );

  // A gallery has dozens of figures and room for a few, so each is drawn when it first comes near the view.
  let near = $state(false);
  function watch(plate: HTMLElement) {
    // The observer would say so only after the first frame.
    if (plate.getBoundingClientRect().top < innerHeight) return void (near = true);
    const observer = new IntersectionObserver((snapshots) => (near ||= snapshots.some((one) => one.isIntersecting)), {
      root: plate.closest('main'),
      rootMargin: '10%',
    });
    observer.observe(plate);
    return () => observer.disconnect();
  }
</script>

<a href={href(`scars/${character}`)} class={{ fallen: death }} data-character={character}>
  <div class="plate" {@attach watch}>
    {#if near}<Figure {figure} detail="plate" />{/if}
  </div>
  <div class="caption">
    <h3 class="name" title={name}>{name}</h3>
    <p class="prose muted class-and-level">{[classAndLevel, retired && 'retired'].filter(Boolean).join(', ')}</p>
    {#if death}
      <p class="rubric died">Died {death.date}</p>
      <p class="prose">{death.epitaph}</p>
    {/if}
    {#if lasting.length > 0}
      {const text = $derived(capitalise(lasting.join('; ')))}
      <p class="prose lasting" title={text}>{text}</p>
    {/if}
    <p class="small muted tally">{tally.join(' · ')}</p>
  </div>
</a>

<style>
  a {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 0.625rem;
    height: 100%;
    padding: 1rem 0.875rem;
    border: 1px solid var(--rule-strong);
    background: var(--paper-raised);
    /* The mark that a copper plate leaves in the paper. */
    box-shadow:
      inset 0 0 0 4px var(--paper-raised),
      inset 0 0 0 5px var(--rule);
    text-align: center;
    text-decoration: none;

    &:hover h3 {
      text-decoration-line: underline;
      text-decoration-thickness: 1px;
      text-underline-offset: 0.15em;
    }
  }

  .plate {
    display: flex;
    justify-content: center;
    height: clamp(18rem, 22cqi, 24rem);
    content-visibility: auto;
  }

  .caption {
    content-visibility: auto;
    contain-intrinsic-height: auto 6rem;
  }

  h3,
  .lasting {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .class-and-level {
    font-style: italic;
  }

  .lasting {
    margin-top: 0.25rem;
    color: var(--blood);
    line-height: 1.3;
  }

  .tally {
    margin-top: 0.25rem;
  }

  .fallen {
    grid-template: auto / 7.5rem minmax(0, 1fr);
    align-items: center;
    /* A mourning border. */
    border: 4px solid light-dark(var(--ink), #000);

    .plate {
      height: 15rem;
    }
  }

  .died {
    margin-block: 0.75rem 0.375rem;
    color: var(--blood);
  }
</style>
