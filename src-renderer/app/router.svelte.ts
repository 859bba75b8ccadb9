type Search = Record<string, string | number | undefined>;

/** `href('character/3', {at: 120})` is `#/character/3?at=120`. */
export function href(path: string, search: Search = {}): string {
  const pairs = Object.entries(search).flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]]));
  return `#/${path}${pairs.length > 0 ? `?${new URLSearchParams(pairs).toString()}` : ''}`;
}

/** The address after the `#`: a screen's folder name, then whatever that screen makes of the rest. */
export class Router {
  #hash = $state(location.hash);
  readonly #halves = $derived(this.#hash.replace(/^#\/?/, '').split('?'));
  readonly #path = $derived((this.#halves[0] ?? '').split('/'));

  readonly screen = $derived(this.#path[0] ?? '');
  readonly parts = $derived(this.#path.slice(1));
  readonly search: Readonly<Record<string, string | undefined>> = $derived(
    Object.fromEntries(new URLSearchParams(this.#halves[1])),
  );

  constructor() {
    addEventListener('hashchange', () => (this.#hash = location.hash));
  }

  go(path: string, search?: Search): void {
    location.hash = this.#hash = href(path, search);
  }

  /** Like `go`, but leaves no step for the Back button: for a cursor or a filter. */
  replace(path: string, search?: Search): void {
    this.#hash = href(path, search);
    history.replaceState(null, '', this.#hash);
  }

  /** A whole number from the search part, such as an instant. */
  number(key: string): number | undefined {
    const text = this.search[key] ?? '';
    return /^-?\d{1,15}$/.test(text) ? Number(text) : undefined;
  }
}
