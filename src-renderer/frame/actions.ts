import Eye from '@lucide/svelte/icons/eye';
import FastForward from '@lucide/svelte/icons/fast-forward';
import Redo2 from '@lucide/svelte/icons/redo-2';
import Undo2 from '@lucide/svelte/icons/undo-2';
import type { GeneralActionId } from '@shared/actions';
import { keysIn } from '@shared/records';
import type { GeneralAction } from '../app/extensions';
import { DICE_SETTINGS, THEMES } from '../app/preferences';
import type { Session } from '../app/session.svelte';
import { advance, type HowFar } from '../sending/advance';
import AdvanceDialog from './AdvanceDialog.svelte';

const writable = ({ workspace }: Session) => !workspace?.campaign?.readOnly;
const time = { group: 'Time', icon: FastForward, available: writable };

// With Shift, so that a stray finger moves no clock.
const step = (id: GeneralActionId, title: string, letter: string, howFar: HowFar): GeneralAction => ({
  ...time,
  id,
  title,
  keys: `shift+${letter}`,
  repeats: howFar.until !== 'fit',
  run: (session) => advance(session, howFar),
});

const history = (type: 'undo' | 'redo', look: Pick<GeneralAction, 'title' | 'keys' | 'icon'>): GeneralAction => ({
  ...look,
  id: type,
  repeats: true,
  group: 'Campaign',
  available: (session) => writable(session) && session.summary[type] !== null,
  run: (session) => session.send({ type }),
});

const choices = <Value extends string>(
  group: string,
  labels: Record<Value, string>,
  idOf: (value: Value) => GeneralActionId,
  choose: (session: Session, value: Value) => void,
): GeneralAction[] =>
  keysIn(labels).map((value) => ({
    id: idOf(value),
    title: labels[value],
    group,
    run: (session) => choose(session, value),
  }));

export default [
  step('advance.round', 'Advance a round', 'r', { rounds: 1 }),
  step('advance.turn', 'Advance a turn', 't', { turns: 1 }),
  step('advance.hour', 'Advance an hour', 'h', { hours: 1 }),
  step('advance.day', 'Advance a day', 'd', { days: 1 }),
  step('advance.week', 'Advance a week', 'w', { weeks: 1 }),
  step('advance.next-change', 'Advance to the next change', 'n', { until: 'nextChange' }),
  step('advance.fit', 'Advance until all are fit', 'f', { until: 'fit' }),
  {
    ...time,
    id: 'advance.to',
    title: 'Advance to a date…',
    keys: 'shift+g',
    run: ({ dialogs }) => dialogs.open(AdvanceDialog, {}),
  },
  history('undo', { title: 'Undo', keys: 'mod+z', icon: Undo2 }),
  history('redo', { title: 'Redo', keys: 'mod+shift+z', icon: Redo2 }),
  {
    id: 'audience',
    title: 'Players are looking',
    group: 'Window',
    keys: 'shift+p',
    keysInField: 'mod+e',
    icon: Eye,
    run: (session) => (session.audience = session.audience === 'gm' ? 'players' : 'gm'),
  },
  ...choices(
    'Dice',
    DICE_SETTINGS,
    (value) => `dice.${value}`,
    ({ dice }, value) => (dice.value = value),
  ),
  ...choices(
    'Theme',
    THEMES,
    (value) => `theme.${value}`,
    ({ theme }, value) => (theme.value = value),
  ),
] satisfies GeneralAction[];
