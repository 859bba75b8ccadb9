export type Search = Record<string, string | number | undefined>;

/** `href('character/3', {at: 120})` is `#/character/3?at=120`. */
export function href(path: string, search: Search = {}): string {
  const pairs = Object.entries(search).flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]]));
  return `#/${path}${pairs.length > 0 ? `?${new URLSearchParams(pairs).toString()}` : ''}`;
}

export function readHash(hash: string): { path: string[]; search: Readonly<Record<string, string | undefined>> } {
  const [path = '', search] = hash.replace(/^#\/?/, '').split('?');
  return { path: path.split('/'), search: Object.fromEntries(new URLSearchParams(search)) };
}
