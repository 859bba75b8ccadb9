export type Path = PropertyKey[];

/** A mistake in a ruleset. The message has no full stop. */
export interface Fault {
  path: Path;
  message: string;
}

export const faultAt = (path: Path, message: string): Fault => ({ path, message });

export const isHolder = (value: unknown): value is Record<PropertyKey, unknown> =>
  typeof value === 'object' && value !== null;

export const valueAt = (root: unknown, path: Path) =>
  path.reduce((value, step) => (isHolder(value) && Object.hasOwn(value, step) ? value[step] : undefined), root);
