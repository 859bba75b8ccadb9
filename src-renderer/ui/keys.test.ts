import { expect, it } from 'vitest';
import { keysOf } from './keys';

const press = (key: string, more = {}) =>
  keysOf({ key, code: '', ctrlKey: false, metaKey: false, altKey: false, shiftKey: false, ...more });

it('takes Command and Control alike', () => {
  expect(press('k', { ctrlKey: true })).toBe('mod+k');
  expect(press('Z', { metaKey: true, shiftKey: true })).toBe('mod+shift+z');
});

it('does not mistake Caps Lock for Shift, which would move the clock', () => {
  expect(press('D')).toBe('d');
  expect(press('D', { shiftKey: true })).toBe('shift+d');
});

it('ignores Shift where the layout needs it for a sign or digit', () => {
  expect(press('?', { shiftKey: true })).toBe('?');
  expect(press('1', { shiftKey: true })).toBe('1');
});

it('goes by the place of a key that gives no Latin letter', () => {
  expect(press('л', { code: 'KeyK', ctrlKey: true })).toBe('mod+k');
  expect(press('Dead', { code: 'KeyN', altKey: true })).toBe('alt+n');
  expect(press('a', { code: 'KeyQ' })).toBe('a');
});
