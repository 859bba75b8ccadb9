import type { DiceOrders } from '@shared/protocol/commands';
import { SvelteSet } from 'svelte/reactivity';
import { useSession } from '../../app/context';
import { draft } from '../../app/draft.svelte';
import { query } from '../../app/query.svelte';

/** A line that has not been recorded yet, with the dice that have been asked for and given. */
export interface Slip {
  /** Also its command's id, so that one sent just before a reload is not recorded twice. */
  id: string;
  text: string;
  rolls?: DiceOrders['rolls'];
}

const blank = (): Slip => ({ id: '', text: '' });

/** The line being typed, and those set aside. Make it while a component is being set up. */
export class TypedLine {
  /** Why the line in the field was not recorded. */
  refusal = $state<string>();
  /** What there is to say of the line last recorded. */
  remark = $state<string>();

  readonly #session = useSession();
  readonly #kept = draft('fight-line', { line: blank(), slips: [] as Slip[] });
  readonly #sending = new SvelteSet<string>();
  readonly #recorded: string[] = [];
  #queue: Promise<unknown> = Promise.resolve();

  readonly #reading = query('readLine', () => {
    const { text, rolls } = this.#kept.value.line;
    return text.trim() ? { text, rolls, party: this.#session.party } : null;
  });

  get reading() {
    return this.#reading.value;
  }

  get text(): string {
    return this.#kept.value.line.text;
  }

  /** Dice given for the old words might not suit the new, so they go. */
  set text(text: string) {
    this.#show({ id: '', text });
    this.remark = undefined;
  }

  get aside(): Slip[] {
    return this.#kept.value.slips.filter(({ id }) => !this.#sending.has(id));
  }

  /** Frees the field, and gives the slip that now holds what was in it. */
  setAside(): Slip | undefined {
    const { line, slips } = this.#kept.value;
    if (!line.text.trim()) return undefined;
    slips.push({ ...line, id: line.id || crypto.randomUUID() });
    this.#show(blank());
    return slips.at(-1);
  }

  takeUp(slip: Slip): void {
    this.setAside();
    this.discard(slip);
    this.#show(slip);
  }

  discard({ id }: Slip): void {
    this.#kept.value.slips = this.#kept.value.slips.filter((slip) => slip.id !== id);
  }

  /** Steps through the lines recorded, as a terminal does, unless that would lose something newly typed. */
  recall(step: -1 | 1): void {
    const at = this.text === '' ? this.#recorded.length : this.#recorded.indexOf(this.text);
    if (at >= 0 && at + step >= 0) this.text = this.#recorded[at + step] ?? '';
  }

  /** The field is free at once, and lines typed ahead are recorded in order. */
  enter(): void {
    const slip = this.setAside();
    if (!slip) return;
    this.#sending.add(slip.id);
    this.inTurn(() => this.#record(slip).finally(() => this.#sending.delete(slip.id)));
  }

  /** After the lines already entered, so that a quick undo takes back the last of them and not the one before. */
  inTurn(work: () => unknown): void {
    this.#queue = this.#queue.then(work).catch(reportError);
  }

  async #record(slip: Slip): Promise<void> {
    const session = this.#session;
    const read = await session.ask('readLine', {
      text: slip.text,
      rolls: $state.snapshot(slip.rolls),
      party: session.party,
    });
    if (!read.ok) return this.#refuse(slip, read.error.message);
    const { command, problem, surplus, named } = read.value;
    if (!command) return this.#refuse(slip, problem ?? '');

    const quiet = command.type !== 'undo' && command.type !== 'redo';
    const onRolls = (rolls: Slip['rolls']) => (slip.rolls = rolls);
    const reply = await session.send({ ...command, id: slip.id }, { inForm: true, quiet, onRolls });
    if (reply?.ok === false) return this.#refuse(slip, reply.error.message);
    // A blow whose dice are still to come stays set aside.
    if (reply ?? named.length === 0) this.discard(slip);
    if (!reply || named.length === 0) return;
    this.remark = surplus ?? undefined;
    if (this.#recorded.includes(slip.text)) this.#recorded.splice(this.#recorded.indexOf(slip.text), 1);
    this.#recorded.push(slip.text);
  }

  #refuse(slip: Slip, why: string): void {
    if (this.text.trim()) return this.#session.toasts.warn(`“${slip.text}” is set aside. ${why}`);
    this.takeUp(slip);
    this.refusal = why;
  }

  #show(slip: Slip): void {
    this.#kept.value.line = slip;
    this.refusal = undefined;
  }
}
