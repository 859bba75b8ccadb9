<!-- @component Those who need no card: one line each for the fit, the absent, the retired and the fallen. -->
<script lang="ts">
  import MapPin from '@lucide/svelte/icons/map-pin';
  import Figure from '@shared/drawings/Figure.svelte';
  import type { WardCharacter, WardView } from '@shared/protocol/ward';
  import { MediaQuery } from 'svelte/reactivity';
  import { href } from '../../app/router.svelte';
  import CharacterMenu from '../../characters/CharacterMenu.svelte';
  import Tag from '../../ui/Tag.svelte';

  let { view, at }: { view: WardView; at?: number } = $props();

  const LATEST_SHOWN = 12;
  const FEW = { hurt: 4, fit: 8 };
  const large = new MediaQuery('(width >= 88rem) and (height >= 55rem)');
  const roomy = $derived(large.current && view.hurt.length <= FEW.hurt && view.fit.length <= FEW.fit);
  // Where the cards leave room, the fit are drawn as figures.
  const standing = $derived(view.hurt.length === 0 || roomy ? view.fit : []);
  const lines = $derived(
    [
      { title: 'Fit', people: standing.length > 0 ? [] : view.fit, more: 0 },
      { title: 'Away', people: view.away, more: 0 },
      { title: 'Retired', people: view.retired.slice(-LATEST_SHOWN), more: view.retired.length - LATEST_SHOWN },
      { title: 'Fallen', people: view.fallen.slice(-LATEST_SHOWN), more: view.fallen.length - LATEST_SHOWN },
    ].filter(({ people }) => people.length > 0),
  );
  const unhurt = $derived(new Map([...view.fit, ...view.away].map((one) => [one.id, one])));

  /** Whom they serve, and what they live with. */
  const remarksOn = ({ employer, ailments, effects }: WardCharacter) =>
    [
      employer && `serves ${employer}`,
      ...ailments.filter(({ secret }) => !secret).map(({ name }) => name),
      ...effects.filter((effect) => !effect.startsWith('away: ')),
    ]
      .filter(Boolean)
      .join(', ');
</script>

{#snippet marks({ place, canPlay, ailments, secretEffects }: WardCharacter)}
  {const secrets = $derived([...ailments.filter(({ secret }) => secret).map(({ name }) => name), ...secretEffects])}
  {#if place}
    <span class="small muted place" title={place}>
      <MapPin size={12} aria-hidden="true" /><span class="truncate">{place}</span>
    </span>
  {/if}
  {#if canPlay.answer === 'no'}<Tag tone="fever">
      cannot play: {canPlay.reasons.join('; ').replace(/^Away: /, '')}
    </Tag>{/if}
  {#if secrets.length > 0}<Tag tone="past">secret: {secrets.join(', ')}</Tag>{/if}
{/snippet}

{#snippet named(id: number, name: string)}
  {#if at === undefined}
    <CharacterMenu character={id} small variant="quiet"><span class="prose truncate">{name}</span></CharacterMenu>
  {:else}
    <a class="prose truncate" href={href(`character/${id}`, { at })}>{name}</a>
  {/if}
{/snippet}

{#if standing.length > 0}
  {#if view.hurt.length > 0}<h3 class="rubric above">Fit</h3>{/if}
  <ul class="standing" aria-label="Fit">
    {#each standing as one (one.id)}
      {const { id, name, classAndLevel, figure, maxHp } = $derived(one)}
      <li>
        <a class="portrait" href={href(`character/${id}`, { at })} tabindex="-1" aria-hidden="true">
          <Figure {figure} />
        </a>
        {@render named(id, name)}
        <p class="small muted">{classAndLevel} · {maxHp} hp</p>
        {#if remarksOn(one)}<p class="small muted">{remarksOn(one)}</p>{/if}
        {@render marks(one)}
      </li>
    {/each}
  </ul>
{/if}

{#each lines as { title, people, more } (title)}
  <div class="line">
    <h3 class="rubric">{title}</h3>
    <ul aria-label={title}>
      {#each people as { id, name } (id)}
        {const one = $derived(unhurt.get(id))}
        {const effects = $derived(one && remarksOn(one))}
        <li>
          {@render named(id, name)}
          {#if effects}<span class="small muted truncate effects" title={effects}>({effects})</span>{/if}
          {#if one}{@render marks(one)}{/if}
        </li>
      {/each}
      {#if more > 0}<li><a class="small muted" href={href('scars')}>and {more} more</a></li>{/if}
    </ul>
  </div>
{/each}

<style>
  .prose {
    color: var(--ink);
  }

  li {
    display: flex;
    align-items: center;
    max-width: min(100%, 34rem);

    > a:not(.portrait) {
      max-width: 100%;
      padding: 0.125rem 0.5rem;
    }
  }

  .standing {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
    gap: 1.25rem 0.5rem;
    padding: 1.25rem 0;
    border-bottom: var(--hairline);

    li {
      flex-direction: column;
      text-align: center;
    }
  }

  .effects {
    margin: 0 0.5rem 0 -0.25rem;
  }

  .place {
    display: flex;
    align-items: center;
    gap: 0.125rem;
    min-width: 4rem;
    max-width: 100%;
    margin-right: 0.5rem;

    > :global(svg) {
      flex: none;
    }
  }

  .above {
    margin: 0.75rem 0 -0.5rem;
  }

  .portrait {
    height: 9.5rem;
    margin-bottom: 0.25rem;
  }

  .line {
    display: grid;
    grid-template-columns: 4.125rem minmax(0, 1fr);
    align-items: start;
    padding: 0.375rem 0;
    border-bottom: var(--hairline);

    h3 {
      line-height: 1.625rem;
    }

    ul {
      display: flex;
      flex-wrap: wrap;
    }
  }
</style>
