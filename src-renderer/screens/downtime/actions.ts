import CalendarClock from '@lucide/svelte/icons/calendar-clock';
import Dices from '@lucide/svelte/icons/dices';
import Merge from '@lucide/svelte/icons/merge';
import Scale from '@lucide/svelte/icons/scale';
import Split from '@lucide/svelte/icons/split';
import type { GeneralAction } from '../../app/extensions';
import type { Session } from '../../app/session.svelte';
import { passTime } from '../../sending/advance';
import MergeDialog from './dialogs/MergeDialog.svelte';
import MoveDialog from './dialogs/MoveDialog.svelte';
import NewNightDialog from './dialogs/NewNightDialog.svelte';
import NightDialog from './dialogs/NightDialog.svelte';
import RatioDialog from './dialogs/RatioDialog.svelte';

const group = 'Downtime';

async function gameNight(session: Session) {
  const between = session.report(await session.ask('betweenNights', {}));
  if (!between) return;
  if (between.playing) await session.dialogs.open(NightDialog, { task: 'end', night: between.playing });
  else await session.dialogs.open(NewNightDialog, { between });
}

export default [
  {
    id: 'downtime.night',
    title: 'Start, record or end a game night…',
    keywords: 'the begin finish session',
    group,
    icon: Dices,
    run: gameNight,
  },
  {
    id: 'downtime.catch-up',
    title: 'Catch up with real time',
    group,
    icon: CalendarClock,
    run: (session) => passTime(session, { type: 'catchUp' }),
  },
  {
    id: 'downtime.ratio',
    title: 'Set how time passes with real days…',
    group,
    icon: Scale,
    run: async (session) => {
      const between = session.report(await session.ask('betweenNights', {}));
      if (between) await session.dialogs.open(RatioDialog, { between });
    },
  },
  {
    id: 'downtime.split',
    title: 'Split the party…',
    group,
    icon: Split,
    available: ({ summary }) => summary.characters.length > 1,
    run: ({ dialogs }) => dialogs.open(MoveDialog, {}),
  },
  {
    id: 'downtime.merge',
    title: 'Merge or rename parties…',
    group,
    icon: Merge,
    available: ({ summary }) => summary.characters.some(({ party }) => party !== null),
    run: ({ dialogs }) => dialogs.open(MergeDialog, {}),
  },
] satisfies GeneralAction[];
