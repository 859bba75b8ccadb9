import { useSession } from './context';
import type { Kept } from './store';

export interface Draft<Value> extends Kept<Value> {
  /** Back to the initial value, once the draft has been sent. */
  clear(): void;
}

/**
 * Half-entered input that survives a reload. It is deeply reactive, so fields can bind into it.
 * Each campaign and audience has its own, lest a secret note be half-typed when the screen is turned round.
 * Call it while a component is being set up.
 */
export function draft<Value>(name: string, initial: Value): Draft<Value> {
  const { store, campaignId, audience } = useSession();
  const key = `${campaignId}|${audience}|${name}`;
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
  $effect(() => store.write('drafts', key, JSON.stringify(kept.value) === blank ? undefined : kept.value));
  return kept;
}
