import CalendarRange from '@lucide/svelte/icons/calendar-range';
import Hammer from '@lucide/svelte/icons/hammer';
import MapPin from '@lucide/svelte/icons/map-pin';
import ScrollText from '@lucide/svelte/icons/scroll-text';
import Signpost from '@lucide/svelte/icons/signpost';
import type { CharacterAction } from '../../app/extensions';
import { isInPlay } from '../../app/in-play';
import MoveDialog from './dialogs/MoveDialog.svelte';
import OrderDialog from './dialogs/OrderDialog.svelte';
import PlaceDialog from './dialogs/PlaceDialog.svelte';
import PlanDialog from './dialogs/PlanDialog.svelte';
import ProjectDialog from './dialogs/ProjectDialog.svelte';

export default [
  {
    id: 'plan',
    title: 'Plan rest or care…',
    order: 210,
    keys: 'k',
    icon: CalendarRange,
    available: isInPlay,
    run: (character, { dialogs }) => dialogs.open(PlanDialog, { character }),
  },
  {
    id: 'project',
    title: 'Start a project…',
    order: 220,
    keys: 'j',
    icon: Hammer,
    available: isInPlay,
    run: (character, { dialogs }) => dialogs.open(ProjectDialog, { character }),
  },
  {
    id: 'order',
    title: 'Give a standing order…',
    order: 230,
    keys: 's',
    icon: ScrollText,
    available: isInPlay,
    run: async (character, session) => {
      const spells = session.report(await session.ask('orderSpells', {}));
      if (spells) await session.dialogs.open(OrderDialog, { character, spells });
    },
  },
  {
    id: 'move',
    title: 'Change party, or bench…',
    order: 240,
    keys: 'm',
    icon: Signpost,
    available: isInPlay,
    run: (character, { dialogs }) => dialogs.open(MoveDialog, { character }),
  },
  {
    id: 'place',
    title: 'Whereabouts…',
    order: 245,
    icon: MapPin,
    available: isInPlay,
    run: (character, { dialogs }) => dialogs.open(PlaceDialog, { character }),
  },
] satisfies CharacterAction[];
