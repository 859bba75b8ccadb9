import { useSession } from './context';
import type { Kept } from './store';

export interface FormDraft<Value> extends Kept<Value> {
  /** Back to the initial value, once the draft has been sent. */
  clear(): void;
}

/**
 * Half-entered input that survives a reload. It is deeply reactive, so fields can bind into it.
 * Each campaign and audience has its own, so that players never see a half-typed secret note.
 * Call it while a component is being set up.
 */
export function formDraft<Value>(name: string, initial: Value): FormDraft<Value> {
  const session = useSession();
  const { store, audience } = session;
  // What is made for a new campaign does not belong to the one that is still open behind it.
  const isInCampaign = session.isOpen && session.router.screen !== 'new';
  // Not by the file, so that a draft follows its campaign through a move or a restore.
  const key = `${isInCampaign ? session.summary.id : undefined}|${audience}|${name}`;
  const blank = JSON.stringify(initial);
  const fresh = () => JSON.parse(blank) as Value;

  const kept = $state({
    value: (store.read('drafts', key) as Value | undefined) ?? fresh(),
    clear() {
      kept.value = fresh();
      // The effect will not run again if the component is closing.
      store.write('drafts', key, undefined);
    },
  });
  // Only a change is written, or a second tab would put its own older copy over this one's just by looking.
  let written = JSON.stringify(kept.value);
  $effect(() => {
    const text = JSON.stringify(kept.value);
    if (text !== written) store.write('drafts', key, text === blank ? undefined : kept.value);
    written = text;
  });
  return kept;
}
