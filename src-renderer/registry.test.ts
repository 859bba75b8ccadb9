import { CHARACTER_ACTION_IDS, GENERAL_ACTION_IDS, NAV_SCREENS } from '@shared/actions';
import { expect, test, vi } from 'vitest';

// Only the lists are read, and compiling every component would take many seconds.
for (const path of Object.keys(import.meta.glob('./**/*.svelte'))) vi.doMock(path, () => ({ default: () => {} }));
const { registry } = await import('./registry');

const idsOf = (actions: readonly { id: string }[]) => actions.map(({ id }) => id).sort();

test('every listed id has exactly one action', () => {
  expect(idsOf(registry.actions)).toEqual([...NAV_SCREENS.map((name) => `go.${name}`), ...GENERAL_ACTION_IDS].sort());
  expect(idsOf(registry.characterActions)).toEqual([...CHARACTER_ACTION_IDS].sort());
});

test('the navigation has the screens that the desktop’s menu lists, under the same names and digits', () => {
  const shown = [...registry.screens].flatMap(([name, { title, nav }]) =>
    nav ? [[nav.place, name, title.toLowerCase()]] : [],
  );
  expect(shown).toEqual(NAV_SCREENS.map((name, index) => [index + 1, name, name]));
});

test('no key is given to two actions', () => {
  const keys = [...registry.actions, ...registry.characterActions].flatMap((action) => action.keys ?? []);
  expect(keys).toEqual([...new Set(keys)]);
});
