<script lang="ts">
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import CornerDownLeft from '@lucide/svelte/icons/corner-down-left';
  import X from '@lucide/svelte/icons/x';
  import { useSession } from '../../app/context';
  import Button from '../../ui/Button.svelte';
  import KeyHint from '../../ui/KeyHint.svelte';
  import { keysOf } from '../../ui/keys';
  import LineHelp from './LineHelp.svelte';
  import LinePreview from './LinePreview.svelte';
  import type { PendingLine, TypedLine } from './typed-line.svelte';

  let { line, example, onleave }: { line: TypedLine; example: string; onleave: () => void } = $props();

  const session = useSession();
  const id = $props.id();
  let input: HTMLInputElement;

  export const focus = () => input.focus();

  function takeUp(pending: PendingLine) {
    line.takeUp(pending);
    focus();
  }

  function discard(pending: PendingLine) {
    line.discard(pending);
    const action = { label: 'Put it back', run: () => line.takeUp(pending) };
    session.toasts.show({ text: `“${pending.text}” is discarded.`, action });
  }

  /** Until Ctrl is let go, so that erasing the line does not run on into the campaign's entries. */
  let undoingText = false;

  function keysWhenEmpty() {
    const [waiting] = line.aside;
    const screens = session.singleKeys.value
      ? session.shortcuts.available.filter(({ id }) => id.startsWith('go.'))
      : [];
    return {
      // A line starts with a word, so a digit still turns to another screen.
      ...Object.fromEntries(screens.map(({ keys = '', run }) => [keys, () => run(session)])),
      // With no text to take back, these are the campaign's.
      ...(!undoingText && {
        'mod+z': () => line.inTurn(() => session.shortcuts.run('undo')),
        'mod+shift+z': () => line.inTurn(() => session.shortcuts.run('redo')),
      }),
      '?': () => session.dialogs.open(LineHelp, {}),
      arrowdown: () => waiting && takeUp(waiting),
    };
  }

  function press(event: KeyboardEvent) {
    if (keysOf(event) === 'mod+z' && line.text !== '') undoingText = true;
    const [completion] = line.completions;
    const keys: Record<string, (() => unknown) | undefined> = {
      enter: () => line.enter(),
      'shift+enter': () => line.setAside(),
      arrowup: () => line.recall(-1),
      arrowdown: () => line.recall(1),
      escape: onleave,
      tab: completion && (() => line.complete(completion)),
      ...(line.text === '' && keysWhenEmpty()),
    };
    const run = keys[keysOf(event)];
    if (!run) return;
    event.preventDefault();
    run();
  }
</script>

<div class="line">
  <div class="entry">
    <input
      bind:this={input}
      bind:value={() => line.text, (text) => (line.text = text)}
      type="text"
      class="name"
      placeholder={example}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      aria-label="What happens"
      aria-describedby={id}
      aria-invalid={line.refusal !== undefined}
      onkeydown={press}
      onkeyup={({ ctrlKey, metaKey }) => (undoingText &&= ctrlKey || metaKey)}
      {@attach (field) => field.focus()}
    />
    <Button variant="quiet" icon={CornerDownLeft} label="Record the line" onclick={() => line.enter()} />
    <Button
      variant="quiet"
      icon={CircleQuestionMark}
      label="What the line understands"
      onclick={() => session.dialogs.open(LineHelp, {})}
    />
  </div>

  <div {id} class="reading" role="status" aria-label="Reading of the line">
    {#if line.reading}<LinePreview reading={line.reading} />{/if}
    {#if line.refusal}
      <p class="warning">{line.refusal}</p>
    {:else if line.reading?.problem}
      <!-- Half a line is no mistake yet. -->
      <p class="muted">{line.reading.problem}</p>
    {:else if line.remark}
      <p class="warning">Recorded. {line.remark}</p>
    {:else if !line.reading}
      <p class="row small muted hints">
        <span>Who, damage (<strong>-7</strong>) if you count it, weapon, dice.</span>
        <span><strong>n</strong> next round</span>
        <span><KeyHint keys="escape" /> the party</span>
        <span><KeyHint keys="?" /> examples</span>
      </p>
    {/if}
    {#if line.completions.length > 0}
      <p class="row small completions">
        <KeyHint keys="tab" />
        {#each line.completions as completion (completion.words)}
          <Button small variant="quiet" onclick={() => (line.complete(completion), focus())}>{completion.words}</Button>
        {/each}
      </p>
    {/if}
  </div>

  {#if line.aside.length > 0}
    <ul class="row" aria-label="Set aside">
      {#each line.aside as pending (pending.id)}
        {const thrown = $derived(
          Object.values(pending.rolls ?? {})
            .flat()
            .filter((sum) => sum !== null),
        )}
        <li>
          <button type="button" class="truncate" onclick={() => takeUp(pending)}>
            <span class="small">Set aside</span>
            <span class="prose">{pending.text}</span>
            {#if thrown.length > 0}<span class="small">with {thrown.join(', ')}</span>{/if}
          </button>
          <Button small variant="quiet" icon={X} label="Discard {pending.text}" onclick={() => discard(pending)} />
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .line {
    display: grid;
    grid-template-columns: minmax(0, 1fr) fit-content(40%);
    align-items: start;
    row-gap: 0.25rem;
  }

  ul {
    justify-content: end;
    min-width: 0;
    --gap: 0.25rem;
  }

  .entry {
    grid-column: 1 / -1;
    display: flex;
    align-items: center;
    gap: 0.125rem;
  }

  input {
    flex: 1;
    margin-right: 0.375rem;
    padding: 0.375rem 0.75rem;
  }

  /* Room for two lines, so that the party does not jump as a reading grows. */
  .reading {
    min-height: 2.625rem;
    padding-inline: 0.8125rem;
  }

  .hints {
    gap: 0 1.25rem;
  }

  .completions {
    gap: 0.125rem;
    margin-block: -0.125rem -0.25rem;
  }

  .warning {
    color: var(--fever);
    font-weight: 550;
  }

  li {
    display: flex;
    align-items: center;
    max-width: 100%;
    padding-left: 0.625rem;
    border: 1px dashed var(--fever);
    border-radius: var(--radius);
    background: var(--fever-wash);
  }

  li .small {
    color: var(--fever);
  }

  li .prose {
    margin-inline: 0.25rem;
  }
</style>
