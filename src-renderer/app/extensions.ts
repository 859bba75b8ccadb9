import type { CharacterActionId, GeneralActionId } from '@shared/actions';
import type { Reply } from '@shared/errors';
import type { PageName } from '@shared/manual';
import type { Outcome } from '@shared/protocol/campaign';
import type { CommandInput } from '@shared/protocol/commands';
import type { Params } from '@shared/protocol/api';
import type { Component } from 'svelte';
import type { RosterEntry } from '@shared/protocol/ward';
import type { Icon } from '../ui/icon';
import type { Session } from './session.svelte';

/** The default export of `screens/NAME/screen.ts`. The screen is shown at `#/NAME`. */
export interface Screen {
  title: string;
  component: Component;
  /** The page that Help and F1 open. */
  manual: PageName;
  /** Puts the screen in the navigation. Its place there, from 1 to 9, is also its key. */
  nav?: { place: number; icon: Icon };
}

/** Something to do from the palette, a key or a menu. One that a screen adds for itself may have any id. */
export interface Action<Id extends string = string> {
  id: Id;
  title: string;
  /** Other words that the palette finds it by. */
  keywords?: string;
  /** The heading that it comes under in the list of keys. */
  group: string;
  keys?: string;
  /** A second key, for a text field, where the first would be typed. */
  keysInField?: `mod+${string}`;
  icon?: Icon;
  /** Every press counts, and so does a held key. Any other action is not begun again while it is under way. */
  repeats?: boolean;
  /** Takes Undo or Redo even from a text field, where they would otherwise be the field's own. */
  overField?: boolean;
  /** Its key works in a text field and over a dialog too, so it must disturb neither. */
  anywhere?: boolean;
  /** Offers it on Welcome too. */
  withoutCampaign?: boolean;
  available?: (session: Session) => boolean;
  run: (session: Session) => unknown;
}

/** An action that is there on every screen. Any `actions.ts` exports a list of them. */
export type GeneralAction = Action<GeneralActionId>;

/** Something to do to one character. Any `character-actions.ts` exports a list of them. */
export interface CharacterAction {
  id: CharacterActionId;
  title: string;
  /** Other words that the palette finds it by. */
  keywords?: string;
  /** Sorts the menu, which has a rule between each hundred: 0 at the table, 100 the GM's word, 200 care, 300 the sheet. */
  order: number;
  /** Acts on the character whose `data-character` element has the focus, or asks who. */
  keys?: string;
  icon?: Icon;
  /** Also gives it a button on the Ward's cards, with this label. */
  button?: string;
  available?: (character: RosterEntry, session: Session) => boolean;
  run: (character: RosterEntry, session: Session) => unknown;
}

/** The places where one feature can show something on another's screen, and the props given there. */
export interface SlotProps {
  /** Under each ruleset on New campaign. */
  'new-campaign.rules': Params<'oddsUnder'>;
  /** On the Rules screen, among the ways to other rules. */
  'rules.other': Record<never, never>;
  /** Above the Ward's cards. This and the other Ward slots are left out of a past Ward. */
  'ward.top': Record<never, never>;
  /** At the foot of a hurt character's card. */
  'ward.card': { character: RosterEntry };
  /** In the Ward's margin, under "Coming up". */
  'ward.aside': Record<never, never>;
}

/** The default export of any `slots.ts`. */
export type Slots = { [Name in keyof SlotProps]?: Component<SlotProps[Name]> };

export interface Registry {
  screens: ReadonlyMap<string, Screen>;
  actions: readonly Action[];
  characterActions: readonly CharacterAction[];
  slots: readonly Slots[];
}

export interface SendOptions {
  /** The caller shows a refusal, as a Form does with the reply that it is given. */
  inForm?: boolean;
  /** The caller shows what happened, so no message does. */
  quiet?: boolean;
  /** Called with the dice so far after each answer, so that a draft can keep them. */
  onRolls?: (rolls: CommandInput['rolls']) => void;
  /** The words of the entry being struck out or edited, to head its before and after. */
  about?: string;
}

/** Carries a command through whatever the GM must be asked. The session is given it, since `sending/` is a higher layer. */
export type Sender = (session: Session, command: CommandInput, options?: SendOptions) => Promise<Reply<Outcome> | null>;
