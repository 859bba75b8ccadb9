import { isObject } from '@shared/records';

/**
 * Gives `fresh`, with every part that equals the same part of `old` replaced by that, so that only what has changed is
 * drawn again. Both are parsed JSON, and `fresh` is altered.
 */
export function reuse<Value>(old: unknown, fresh: Value): Value {
  if (!isObject(old) || !isObject(fresh) || Array.isArray(old) !== Array.isArray(fresh)) return fresh;
  const parts: Record<string, unknown> = fresh;
  const oldKeys = Object.keys(old);
  const keys = Object.keys(parts);
  let same = keys.length === oldKeys.length;
  for (const [place, key] of keys.entries()) {
    if (Object.hasOwn(old, key)) parts[key] = reuse(old[key], parts[key]);
    same &&= key === oldKeys[place] && parts[key] === old[key];
  }
  return same ? (old as Value) : fresh;
}
