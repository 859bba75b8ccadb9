import { capitalise } from '@shared/words';

/**
 * Keys are written as `mod+shift+z`, `shift+d`, `h`, `?` or `arrowleft`: modifiers in that order, then the key.
 * `mod` is Command on a Mac and Control elsewhere.
 */
type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const NAMES: Record<string, string> = {
  arrowleft: '←',
  arrowright: '→',
  arrowup: '↑',
  arrowdown: '↓',
  escape: 'Esc',
  pageup: 'PgUp',
  pagedown: 'PgDn',
};

const onMac = () => navigator.userAgent.includes('Mac');
const partsOf = (keys: string) => keys.split(/\+(?!$)/);

export function keysOf(press: KeyPress): string {
  // On a Cyrillic or Greek layout, and with a Mac's Option key, the letter keys go by their place.
  const foreign = press.code.startsWith('Key') && !/^[ -~]$/.test(press.key);
  const key = press.key === ' ' ? 'space' : (foreign ? press.code.slice(3) : press.key).toLowerCase();
  // Whether `?` or `1` needs Shift depends on the layout, so there it does not count.
  const shift = press.shiftKey && /^[a-z]/.test(key);
  const modifiers = [(press.ctrlKey || press.metaKey) && 'mod', press.altKey && 'alt', shift && 'shift'];
  return [...modifiers.filter(Boolean), key].join('+');
}

export const keyCaps = (keys: string) =>
  partsOf(keys).map((part) => (part === 'mod' ? (onMac() ? '⌘' : 'Ctrl') : (NAMES[part] ?? capitalise(part))));

/** The spelling that `aria-keyshortcuts` wants. */
export const ariaKeys = (keys: string) =>
  partsOf(keys)
    .map((part) => (part === 'mod' ? (onMac() ? 'Meta' : 'Control') : capitalise(part)))
    .join('+');
