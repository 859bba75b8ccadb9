import type { ActionId, CharacterActionId } from '@shared/actions';
import type { RosterEntry } from '@shared/protocol/ward';
import { untrack } from 'svelte';
import { keysOf } from '../ui/keys';
import type { MenuItem } from '../ui/menu';
import { Running } from '../ui/once';
import Picker from '../ui/Picker.svelte';
import { useSession } from './context';
import type { Action, CharacterAction } from './extensions';
import type { Session } from './session.svelte';

const TYPING =
  'textarea, select, input:not([type=checkbox], [type=radio], [type=range], [type=button]), [contenteditable]';
const TEXT_EDITING_KEYS = ['mod+z', 'mod+shift+z'];

/** A screen's own action has no listed id, so it is named by the action itself. */
type IdOrAction = ActionId | Action;

const idOf = (named: IdOrAction) => (typeof named === 'string' ? named : named.id);
const inDialog = () => document.querySelector('dialog[open]') !== null;

/** What the GM can do just now, for the keys, the palette and every menu. */
export class Shortcuts {
  #ofScreen = $state.raw<(() => Action[])[]>([]);
  readonly #running = new Running();

  constructor(private readonly session: Session) {}

  /** The screen's own come first, and so win a key or an id that is also taken elsewhere. */
  readonly all: Action[] = $derived.by(() => {
    const { actions, characterActions } = this.session.registry;
    const own = this.#ofScreen.flatMap((list) => list());
    const taken = new Set(own.map(({ keys }) => keys));
    const general = [...actions, ...characterActions.map((action) => this.#askingWho(action))];
    const all = [
      ...own,
      ...general.map((action) => (taken.has(action.keys) ? { ...action, keys: undefined } : action)),
    ];
    return all.filter((action, index) => all.findIndex(({ id }) => id === action.id) === index);
  });

  get available(): Action[] {
    return this.all.filter((action) => this.#allows(action));
  }

  run(named: IdOrAction): void {
    const action = this.all.find(({ id }) => id === idOf(named));
    if (action && this.#allows(action)) this.#begin(action);
  }

  /** The desktop's menu stays live behind a dialog, and passes on the keys that the page declined. */
  runFromMenu(id: ActionId): void {
    if (!inDialog() || this.#anywhere.some((action) => action.id === id)) this.run(id);
  }

  /** Menu items for these actions, in this order. */
  items(...names: IdOrAction[]): MenuItem[] {
    return names
      .flatMap((named) => this.all.find(({ id }) => id === idOf(named)) ?? [])
      .map((action) => ({
        ...action,
        label: action.title,
        disabled: !this.#allows(action),
        run: () => this.#begin(action),
      }));
  }

  forCharacter(character: RosterEntry): CharacterAction[] {
    return this.session.registry.characterActions.filter((action) => this.#suits(action, character));
  }

  /** Runs a character action by its id. */
  runOn(id: CharacterActionId, characterId: number): void {
    const character = this.session.character(characterId);
    if (!character) return;
    this.forCharacter(character)
      .find((action) => action.id === id)
      ?.run(character, this.session);
  }

  add(list: () => Action[]): () => void {
    this.#ofScreen = [list, ...this.#ofScreen];
    return () => (this.#ofScreen = this.#ofScreen.filter((other) => other !== list));
  }

  press(event: KeyboardEvent): void {
    if (event.defaultPrevented) return;
    const keys = keysOf(event);
    const anywhere = this.#anywhere.find((action) => action.keys === keys);
    if (anywhere) {
      event.preventDefault();
      return this.run(anywhere);
    }
    if (inDialog()) return;
    const single = !/^(mod|alt)\+/.test(keys);
    if (single && !this.session.singleKeys.value) return;
    const typing = event.target instanceof Element && event.target.matches(TYPING);
    if (typing && !keys.startsWith('mod+')) return;
    const action = this.all.find((one) => (one.keys === keys || one.keysInField === keys) && this.#allows(one));
    if (!action || (typing && TEXT_EDITING_KEYS.includes(keys) && !action.overField)) return;
    event.preventDefault();
    if (!event.repeat || action.repeats) this.#begin(action);
  }

  get #anywhere(): Action[] {
    return this.session.registry.actions.filter((action) => action.anywhere);
  }

  #begin(action: Action): void {
    if (action.repeats) action.run(this.session);
    else this.#running.once(action.id, () => action.run(this.session));
  }

  #allows(action: Action): boolean {
    if (!this.session.isOpen && !action.withoutCampaign) return false;
    return action.available?.(this.session) ?? true;
  }

  #suits(action: CharacterAction, character: RosterEntry): boolean {
    return action.available?.(character, this.session) ?? true;
  }

  /** The character who has the focus, or whose page this is. */
  #subject(): RosterEntry | undefined {
    const { screen, parts } = this.session.router;
    const focused = document.activeElement?.closest<HTMLElement>('[data-character]')?.dataset.character;
    return this.session.character(Number(focused ?? (screen === 'character' ? parts[0] : undefined)));
  }

  #askingWho(action: CharacterAction): Action {
    const candidates = () => this.session.summary.characters.filter((character) => this.#suits(action, character));
    const run = async () => {
      const subject = this.#subject();
      const choices = candidates().map((character) => ({ label: character.name, value: character.id }));
      const id =
        subject && this.#suits(action, subject)
          ? subject.id
          : await this.session.dialogs.open(Picker, { title: action.title, placeholder: 'Who?', choices });
      const character = this.session.character(Number(id));
      if (character) action.run(character, this.session);
    };
    const { id, title, keys, icon } = action;
    return { id, title, keys, icon, group: 'A character', available: () => candidates().length > 0, run };
  }
}

/** Adds actions for as long as the calling component is on the screen. */
export function useActions(list: () => Action[]): void {
  const { shortcuts } = useSession();
  $effect(() => untrack(() => shortcuts.add(list)));
}
