<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { Passage } from '@shared/protocol/chronicle';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { searchable } from '@shared/spelling';
  import Tag from '../../ui/Tag.svelte';
  import PassageDetail from './PassageDetail.svelte';

  interface Props extends HTMLButtonAttributes {
    passage: Passage;
    /** The date and hour are written only where they change. */
    previous?: Passage;
    /** The first row seen whole shows its date regardless, in place of its hour so as to keep its height. */
    topmost: boolean;
    sought: string[];
    open: boolean;
  }

  let { passage, previous, topmost, sought, open, ...button }: Props = $props();

  const { lines, source } = $derived(passage);
  const [first] = $derived(lines);
  const sameDay = $derived(previous?.lines[0]?.date === first?.date);
  const sameTime = $derived(sameDay ? previous?.lines[0]?.time === first?.time : first?.time === '00:00');
  const remark = $derived(
    source?.struck ? 'struck out' : source?.corrections.length ? 'corrected' : source?.backDated ? 'back-dated' : '',
  );
  const holdsSought = (text: string) => {
    const folded = searchable(text);
    return sought.some((wanted) => folded.includes(wanted));
  };

  /** Plain text and a word to mark, by turns. */
  function runsOf(text: string): string[] {
    if (sought.length === 0 || !holdsSought(text)) return [text];
    const runs = [''];
    for (const word of text.split(/(\s+)/)) {
      if (word.trim() && holdsSought(word)) runs.push(word, '');
      else runs[runs.length - 1] += word;
    }
    return runs;
  }
</script>

<div class={['passage', first?.tone, { open, struck: source?.struck }]} data-character={first?.character}>
  <button type="button" aria-expanded={open} {...button}>
    <span class="small when">
      <span class={{ 'visually-hidden': sameDay && !topmost }}>{first?.date}</span>
      {#if !sameTime && !(sameDay && topmost)}<span class="muted figures">{first?.time}</span>{/if}
    </span>
    <span class="told">
      {#each lines as { text, routine, secret }, index (index)}
        <span class={['prose', { muted: routine }]}>
          <span class="words">
            {#each runsOf(text) as run, at (at)}{#if at % 2 === 1}<mark>{run}</mark>{:else}{run}{/if}{/each}
          </span>
          {#if secret}<Tag tone="past">secret</Tag>{/if}
          {#if remark && index === lines.length - 1}<Tag>{remark}</Tag>{/if}
        </span>
      {/each}
    </span>
    <span class="muted dice">
      {#if lines.some(({ working }) => working.length > 0)}<Dices
          size={14}
          strokeWidth={1.75}
          aria-hidden="true"
        />{/if}
    </span>
  </button>
  {#if open}<div class="detail"><PassageDetail {passage} /></div>{/if}
</div>

<style>
  .passage {
    --margin: clamp(7.25rem, 14cqi, 10.5rem);
  }

  .passage:hover,
  .open {
    background: var(--paper-raised);
  }

  .open {
    box-shadow: inset 0 0 0 1px var(--rule);
  }

  button {
    display: grid;
    grid-template-columns: var(--margin) minmax(0, 1fr) 2rem;
    width: 100%;
    outline-offset: -2px;
    user-select: text;
  }

  .when {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    justify-content: end;
    column-gap: 0.5rem;
    padding: 0.55rem 0.75rem 0 0.25rem;
    color: var(--ink-soft);
    text-align: end;
  }

  .told,
  .detail {
    padding: 0.3rem 0 0.3rem 0.75rem;
    border-left: 2px solid var(--tone, var(--rule));
  }

  .prose {
    display: block;
    max-width: 52rem;
  }

  .words {
    white-space: pre-line;
  }

  .detail {
    margin: 0 2rem 0 var(--margin);
    padding-bottom: 0.625rem;
  }

  .dice {
    padding-top: 0.6rem;
    text-align: center;
  }

  mark {
    box-shadow: 0 1px var(--fever);
  }

  .harm,
  .death {
    --tone: var(--blood);
  }

  .heal {
    --tone: var(--mend);
  }

  .death .words {
    color: var(--blood);
    font-weight: 600;
  }

  .note .words {
    font-style: italic;
  }

  .struck {
    --tone: var(--rule);

    .words {
      color: var(--ink-faint);
      font-weight: 400;
      text-decoration-line: line-through;
      text-decoration-thickness: 1px;
    }
  }
</style>
