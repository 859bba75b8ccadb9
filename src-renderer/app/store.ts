import { Dexie, type Table } from 'dexie';
import { SvelteMap } from 'svelte/reactivity';

interface StoredRow {
  key: string;
  value: unknown;
}

export interface CachedView extends StoredRow {
  head: string;
  saved: number;
}

/** A value that outlives the page. Assign to `value`. */
export interface Kept<Value> {
  value: Value;
}

/** Only for a database that never answers: a form set up before its draft is read would write over it. */
const LOAD_TIMEOUT_MS = 5000;
const VIEWS_IN_MEMORY = 40;
const VIEWS_ON_DISK = 200;
/** Views go to the disk together, once none has come for this long: a write would hold up the drawing of each. */
const SAVE_AFTER_MS = 1000;

/** Nothing kept here is the only copy of anything, so a database that is wiped, full or refused is no error. */
const ignore = () => undefined;

/** What belongs to this window and not to the campaign: preferences, drafts and the views last fetched. */
export class Store {
  readonly #db = new Dexie('scarbook') as Dexie & {
    preferences: Table<StoredRow, string>;
    drafts: Table<StoredRow, string>;
    cache: Table<CachedView, string>;
  };
  readonly #held = { preferences: new SvelteMap<string, unknown>(), drafts: new Map<string, unknown>() };
  readonly #views = new Map<string, CachedView>();
  readonly #unsaved = new Map<string, CachedView>();
  #saving?: ReturnType<typeof setTimeout>;

  constructor() {
    this.#db.version(1).stores({ preferences: 'key', drafts: 'key', cache: 'key, saved' });
  }

  /** Reads the two small tables into memory, so that screens need not wait for them. */
  async load(): Promise<void> {
    const reading = (['preferences', 'drafts'] as const).map(async (table) => {
      const held = this.#held[table];
      for (const { key, value } of await this.#db[table].toArray()) if (!held.has(key)) held.set(key, value);
    });
    await Promise.race([Promise.allSettled(reading), new Promise((resolve) => setTimeout(resolve, LOAD_TIMEOUT_MS))]);
  }

  async #saveViews(): Promise<void> {
    const views = [...this.#unsaved.values()];
    this.#unsaved.clear();
    await this.#db.cache.bulkPut(views);
    await this.#db.cache.orderBy('saved').reverse().offset(VIEWS_ON_DISK).delete();
  }

  read(table: 'preferences' | 'drafts', key: string): unknown {
    return this.#held[table].get(key);
  }

  /** `undefined` removes the row. */
  write(table: 'preferences' | 'drafts', key: string, value: unknown): void {
    // Through JSON, since IndexedDB cannot clone a `$state` proxy.
    const plain: unknown = value === undefined ? undefined : JSON.parse(JSON.stringify(value));
    this.#held[table].set(key, plain);
    if (plain === undefined) this.#db[table].delete(key).catch(ignore);
    else this.#db[table].put({ key, value: plain }).catch(ignore);
  }

  /** Reactive, and shared by all who ask for the same key. Replace the value whole. */
  preference<Value>(key: string, initial: Value): Kept<Value> {
    const read = () => (this.read('preferences', key) ?? initial) as Value;
    const write = (value: Value) => this.write('preferences', key, value);
    return {
      get value() {
        return read();
      },
      set value(value) {
        write(value);
      },
    };
  }

  viewInMemory(key: string): CachedView | undefined {
    return this.#views.get(key);
  }

  viewOnDisk(key: string): Promise<CachedView | undefined> {
    return this.#db.cache.get(key).catch(ignore);
  }

  keepView(key: string, head: string, value: unknown): void {
    const view = { key, head, value, saved: Date.now() };
    this.#views.delete(key);
    this.#views.set(key, view);
    const [oldest] = this.#views.keys();
    if (oldest && this.#views.size > VIEWS_IN_MEMORY) this.#views.delete(oldest);
    this.#unsaved.set(key, view);
    clearTimeout(this.#saving);
    this.#saving = setTimeout(() => void this.#saveViews().catch(ignore), SAVE_AFTER_MS);
  }
}
