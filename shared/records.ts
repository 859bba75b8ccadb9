/** Looks up a name that a user chose, which may be "constructor". */
export const own = <Value>(record: Record<string, Value>, name: string) =>
  Object.hasOwn(record, name) ? record[name] : undefined;

/** `Object.keys` with the keys' own type, for a table written out in code, which can have no others. */
export const keysIn = <Key extends string>(table: Record<Key, unknown>) => Object.keys(table) as Key[];

/** An array is one too. */
export const isObject = (value: unknown): value is Record<PropertyKey, unknown> =>
  typeof value === 'object' && value !== null;
