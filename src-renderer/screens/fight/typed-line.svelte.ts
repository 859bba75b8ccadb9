import type { DiceOrders } from '@shared/protocol/commands';
import type { Completion, InterpretedLine } from '@shared/protocol/fight';
import { SvelteSet } from 'svelte/reactivity';
import { useSession } from '../../app/context';
import { formDraft } from '../../app/form-draft.svelte';
import { query } from '../../app/query.svelte';

/** A line that has not been recorded yet, with the dice that have been asked for and given. */
export interface PendingLine {
  /** Also its command's id, so that one sent just before a reload is not recorded twice. */
  id: string;
  text: string;
  rolls?: DiceOrders['rolls'];
}

const LINES_RECALLED = 100;

const blank = (): PendingLine => ({ id: '', text: '' });

/** The line being typed, and those set aside. Make it while a component is being set up. */
export class TypedLine {
  /** Why the line in the field was not recorded. */
  refusal = $state<string>();
  /** What there is to say of the line last recorded. */
  remark = $state<string>();

  readonly #session = useSession();
  // `slips` is the name under which the lines set aside are stored.
  readonly #kept = formDraft('fight-line', { line: blank(), slips: [] as PendingLine[] });
  readonly #sending = new SvelteSet<string>();
  readonly #recorded = formDraft('fight-lines-recorded', [] as string[]);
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

  /** The reading may be a keystroke behind, so only those that still fit the text are offered. */
  get completions(): Completion[] {
    return (this.reading?.completions ?? []).filter(
      ({ from, words }) => from < this.text.length && words.startsWith(this.text.slice(from).toLowerCase()),
    );
  }

  complete({ from, words }: Completion): void {
    this.text = `${this.text.slice(0, from)}${words} `;
  }

  get aside(): PendingLine[] {
    return this.#kept.value.slips.filter(({ id }) => !this.#sending.has(id));
  }

  /** Frees the field, and gives the line that was in it. */
  setAside(): PendingLine | undefined {
    const { line, slips } = this.#kept.value;
    if (!line.text.trim()) return undefined;
    slips.push({ ...line, id: line.id || crypto.randomUUID() });
    this.#show(blank());
    return slips.at(-1);
  }

  takeUp(pending: PendingLine): void {
    this.setAside();
    this.discard(pending);
    this.#show(pending);
  }

  discard({ id }: PendingLine): void {
    this.#kept.value.slips = this.#kept.value.slips.filter((pending) => pending.id !== id);
  }

  /** Steps through the lines recorded, as a terminal does, unless that would lose something newly typed. */
  recall(step: -1 | 1): void {
    const lines = this.#recorded.value;
    const at = this.text === '' ? lines.length : lines.indexOf(this.text);
    if (at >= 0 && at + step >= 0) this.text = lines[at + step] ?? '';
  }

  /** The field is free at once, and lines typed ahead are recorded in order. */
  enter(): void {
    // The reading on show serves, unless it lags or an earlier line has yet to be recorded.
    const reading = this.#reading.loading || this.#sending.size > 0 ? undefined : this.reading;
    const pending = this.setAside();
    if (!pending) return;
    this.#sending.add(pending.id);
    this.inTurn(() => this.#record(pending, reading).finally(() => this.#sending.delete(pending.id)));
  }

  /** After the lines already entered, so that a quick undo takes back the last of them and not the one before. */
  inTurn(work: () => unknown): void {
    this.#queue = this.#queue.then(work).catch(reportError);
  }

  async #record(pending: PendingLine, reading?: InterpretedLine): Promise<void> {
    const session = this.#session;
    const { text, rolls } = $state.snapshot(pending);
    const read = reading
      ? ({ ok: true, value: reading } as const)
      : await session.ask('readLine', { text, rolls, party: session.party });
    if (!read.ok) return this.#refuse(pending, read.error.message);
    const { command, problem, surplus, named } = read.value;
    if (!command) return this.#refuse(pending, problem ?? '');

    const quiet = command.type !== 'undo' && command.type !== 'redo';
    const onRolls = (given: PendingLine['rolls']) => (pending.rolls = given);
    const reply = await session.send({ ...command, id: pending.id }, { inForm: true, quiet, onRolls });
    if (reply?.ok === false) return this.#refuse(pending, reply.error.message);
    // A blow whose dice are still to come stays set aside.
    if (reply ?? named.length === 0) this.discard(pending);
    if (!reply || named.length === 0) return;
    this.remark = surplus ?? undefined;
    const others = this.#recorded.value.filter((other) => other !== text);
    this.#recorded.value = [...others, text].slice(-LINES_RECALLED);
  }

  #refuse(pending: PendingLine, why: string): void {
    if (this.text.trim()) return this.#session.toasts.warn(`“${pending.text}” is set aside. ${why}`);
    this.takeUp(pending);
    this.refusal = why;
  }

  #show(pending: PendingLine): void {
    this.#kept.value.line = pending;
    this.refusal = undefined;
  }
}
