import { isObject } from '@shared/records';

export type Path = PropertyKey[];

/** A mistake in a ruleset. The message has no full stop. */
export interface Fault {
  path: Path;
  message: string;
}

export const faultAt = (path: Path, message: string): Fault => ({ path, message });

export const valueAt = (root: unknown, path: Path) =>
  path.reduce((value, step) => (isObject(value) && Object.hasOwn(value, step) ? value[step] : undefined), root);
