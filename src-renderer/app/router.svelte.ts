import { href, readHash, type Search } from './address';

export { href };

/** The address after the `#`: a screen's folder name, then whatever that screen makes of the rest. */
export class Router {
  #hash = $state(location.hash);
  readonly #address = $derived(readHash(this.#hash));

  readonly screen = $derived(this.#address.path[0] ?? '');
  readonly parts = $derived(this.#address.path.slice(1));
  readonly search = $derived(this.#address.search);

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
