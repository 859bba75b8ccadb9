// @vitest-environment runes
import { describe, expect, test, vi } from 'vitest';
import { openSession, settle } from './testing/session';

vi.mock('../ui/DiscardPrompt.svelte', () => ({ default: 'DiscardPrompt' }));
vi.mock('../ui/Picker.svelte', () => ({ default: 'Picker' }));

const characters = [
  { id: 1, name: 'Ann', alive: true },
  { id: 2, name: 'Bo', alive: true },
  { id: 3, name: 'Cy', alive: false },
];

/** Stands for a text field. Which elements are fields is the browser's to say, and a journey's to test. */
class Field {
  matches = () => true;
}

async function start() {
  const ran = [];
  const action = (id, keys, more = {}) => ({ id, title: id, group: '', keys, run: () => ran.push(id), ...more });
  const onCharacter = (id, keys, available?) =>
    action(id, keys, { available, run: ({ name }) => ran.push(`${id} ${name}`) });
  const registry = {
    actions: [
      action('add', 'a'),
      action('day', 'shift+d', { repeats: true }),
      action('undo', 'mod+z'),
      action('new', 'alt+n'),
      action('palette', 'mod+k', { withoutCampaign: true }),
      action('backups', 'b', { available: ({ audience }) => audience === 'gm' }),
    ],
    characterActions: [
      onCharacter('treat', 't', ({ alive }) => alive),
      onCharacter('cast', 'c'),
      onCharacter('amputate', 'x', () => false),
    ],
  };
  const page = { hasDialog: false, focused: undefined };
  vi.stubGlobal('navigator', { userAgent: 'Windows' });
  vi.stubGlobal('Element', Field);
  vi.stubGlobal('document', {
    querySelector: () => (page.hasDialog ? {} : null),
    activeElement: { closest: () => page.focused && { dataset: { character: String(page.focused) } } },
  });
  const app = await openSession({ characters, registry });
  const { shortcuts } = app.session;

  /** Says whether the key was kept from the browser. */
  function press(key, more = {}) {
    const preventDefault = vi.fn();
    shortcuts.press({ key, getModifierState: () => false, preventDefault, ...more });
    return preventDefault.mock.calls.length > 0;
  }
  return { ...app, shortcuts, ran, action, page, press };
}

describe('a key', () => {
  test('runs its action, and any other is left to the browser', async () => {
    const { press, ran } = await start();
    expect([press('a'), press('D', { shiftKey: true }), press('d'), press('q')]).toEqual([true, true, false, false]);
    expect(ran).toEqual(['add', 'day']);
  });

  test('goes to the screen’s own action for as long as that is there, even while it is unavailable', async () => {
    const { shortcuts, action, press, ran } = await start();
    let isAvailable = true;
    const remove = shortcuts.add(() => [action('own', 'a', { available: () => isAvailable })]);
    press('a');
    isAvailable = false;
    press('a');
    expect(shortcuts.items('add')).toMatchObject([{ keys: undefined, disabled: false }]);
    remove();
    press('a');
    expect(ran).toEqual(['own', 'add']);
  });

  test('in a text field works only with Ctrl, and Ctrl+Z is the field’s', async () => {
    const { press, ran } = await start();
    const target = new Field();
    press('a', { target });
    press('n', { target, altKey: true });
    press('z', { target, ctrlKey: true });
    press('k', { target, ctrlKey: true });
    expect(ran).toEqual(['palette']);
  });

  test('that would be typed in a field can have a second for there', async () => {
    const { session, action, press, ran } = await start();
    session.registry.actions.push(action('audience', 'shift+p', { keysInField: 'mod+e' }));
    press('P', { target: new Field(), shiftKey: true });
    expect(ran).toEqual([]);
    press('e', { target: new Field(), ctrlKey: true });
    press('P', { shiftKey: true });
    expect(ran).toEqual(['audience', 'audience']);
  });

  test('does nothing behind a dialog, and nor does the desktop’s menu', async () => {
    const { shortcuts, page, press, ran } = await start();
    page.hasDialog = true;
    press('a');
    press('k', { ctrlKey: true });
    shortcuts.runFromMenu('day');
    page.hasDialog = false;
    shortcuts.runFromMenu('undo');
    expect(ran).toEqual(['undo']);
  });

  test('that works anywhere does so in a field, over a dialog, with single keys off and from the menu', async () => {
    const { session, shortcuts, action, page, press, ran } = await start();
    session.registry.actions.push(action('manual', 'f1', { anywhere: true }));
    page.hasDialog = true;
    session.singleKeys.value = false;
    expect(press('F1', { target: new Field() })).toBe(true);
    shortcuts.runFromMenu('manual');
    expect(ran).toEqual(['manual', 'manual']);
  });

  test('does nothing once a control has used it', async () => {
    const { press, ran } = await start();
    press('a', { defaultPrevented: true });
    expect(ran).toEqual([]);
  });

  test('needs Ctrl or Alt when single keys are off', async () => {
    const { session, press, ran } = await start();
    session.singleKeys.value = false;
    press('a');
    press('D', { shiftKey: true });
    press('z', { ctrlKey: true });
    press('n', { altKey: true });
    expect(ran).toEqual(['undo', 'new']);
  });

  test('that is held repeats only an action that asks for it', async () => {
    const { press, ran } = await start();
    press('a', { repeat: true });
    press('D', { shiftKey: true, repeat: true });
    expect(ran).toEqual(['day']);
  });
});

describe('an action', () => {
  test('that is unavailable is run by no key or id, and is greyed in a menu', async () => {
    const { shortcuts, turnTo, press, ran } = await start();
    await turnTo('players');
    expect(press('b')).toBe(false);
    shortcuts.run('backups');
    expect(ran).toEqual([]);
    expect(shortcuts.items('backups', 'add').map(({ disabled }) => disabled)).toEqual([true, false]);
  });

  test('needs a campaign unless it says otherwise', async () => {
    const { shortcuts, change } = await start();
    await change({ campaign: null });
    expect(shortcuts.available.map(({ id }) => id)).toEqual(['palette']);
  });

  test('of the screen’s replaces the one with its id', async () => {
    const { shortcuts, action, ran } = await start();
    shortcuts.add(() => [{ ...action('own', 'y'), id: 'add' }]);
    shortcuts.run('add');
    expect([ran, shortcuts.all.filter(({ id }) => id === 'add').length]).toEqual([['own'], 1]);
  });

  test.each([
    [false, 1],
    [true, 2],
  ])('is begun again while under way only if it repeats (%s)', async (repeats, begun) => {
    const { shortcuts, action } = await start();
    const slow = action('slow', 's', { repeats, run: vi.fn(async () => {}) });
    shortcuts.add(() => [slow]);
    shortcuts.run(slow);
    shortcuts.items(slow)[0].run();
    expect(slow.run).toHaveBeenCalledTimes(begun);
    await settle();
    shortcuts.run(slow);
    expect(slow.run).toHaveBeenCalledTimes(begun + 1);
  });
});

describe('a character action', () => {
  test('acts on whoever has the focus, or else on the one whose page this is', async () => {
    const { session, page, press, ran } = await start();
    session.router.go('character/1');
    press('t');
    page.focused = 2;
    press('c');
    expect(ran).toEqual(['treat Ann', 'cast Bo']);
  });

  test.each([undefined, 3])('asks who among those it suits (focus: %s)', async (focused) => {
    const { page, press, ran, dialog, closeDialog } = await start();
    page.focused = focused;
    press('t');
    expect(dialog().props.choices.map(({ label }) => label)).toEqual(['Ann', 'Bo']);
    await closeDialog();
    expect(ran).toEqual([]);
    press('t');
    await closeDialog(2);
    expect(ran).toEqual(['treat Bo']);
  });

  test('that suits nobody is unavailable', async () => {
    const { press, dialog } = await start();
    expect([press('x'), dialog()]).toEqual([false, undefined]);
  });

  test('is run by id only on someone whom it suits', async () => {
    const { shortcuts, ran } = await start();
    for (const id of [1, 3, 99]) shortcuts.runOn('treat', id);
    expect(ran).toEqual(['treat Ann']);
  });
});
