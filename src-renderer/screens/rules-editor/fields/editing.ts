import type { Control, DraftCheck, RulesDraft, RulesForm } from '@shared/protocol/rules-editor';
import { createContext, tick, type Snippet } from 'svelte';

export type Path = readonly (string | number)[];
type Holder = Record<string | number, unknown>;

/** One value of the draft, and how it is edited. */
export interface Place {
  path: Path;
  control: Control;
  label: string;
  hint?: string;
  hideLabel?: boolean;
  inWound?: boolean;
}

/** Controls nest without end, so each is handed the way to draw those inside it. */
export interface Nesting {
  place: Place;
  draw: Snippet<[Place]>;
}

/** The draft, and what the core last said of it. */
export class Editing {
  constructor(
    private readonly source: {
      draft(): RulesDraft | null;
      check(): DraftCheck | undefined;
      form(): RulesForm | undefined;
    },
  ) {}

  get check() {
    return this.source.check();
  }

  get form() {
    return this.source.form();
  }

  at(path: Path): unknown {
    return path.reduce<unknown>((holder, key) => (holder as Holder | undefined)?.[key], this.source.draft());
  }

  listAt(path: Path): unknown[] {
    return (this.at(path) as unknown[] | undefined) ?? [];
  }

  /** `undefined` takes the field away. The value is copied, since blanks and menus are shared. */
  set(path: Path, value: unknown): void {
    const [above, key = ''] = [path.slice(0, -1), path.at(-1)];
    if (this.at(above) === undefined) this.set(above, {});
    const holder = this.at(above) as Holder;
    if (value === undefined && !Array.isArray(holder)) Reflect.deleteProperty(holder, key);
    else holder[key] = JSON.parse(JSON.stringify(value ?? null));
  }

  splice(path: Path, at: number, removed: number, ...added: unknown[]): void {
    if (!this.at(path)) this.set(path, []);
    this.listAt(path).splice(at, removed, ...(JSON.parse(JSON.stringify(added)) as unknown[]));
  }

  mistakeAt(path: Path): string | undefined {
    return this.check?.mistakes.find((mistake) => mistake.path === path.join('.'))?.message;
  }

  warningsAt(path: Path): DraftCheck['warnings'] {
    return this.check?.warnings.filter((warning) => warning.path === path.join('.')) ?? [];
  }

  hasMistakeWithin(path: Path): boolean {
    return this.check?.mistakes.some((mistake) => `${mistake.path}.`.startsWith(`${path.join('.')}.`)) ?? false;
  }
}

export const [useEditing, provideEditing] = createContext<Editing>();

/** Once the page has caught up, gives the focus to the first field at a path, or else to its first button. */
export async function focusAt(path: Path): Promise<void> {
  await tick();
  const holder = document.querySelector(`[data-path="${CSS.escape(path.join('.'))}"]`);
  (holder?.querySelector<HTMLElement>('input, select, textarea') ?? holder?.querySelector('button'))?.focus();
}
