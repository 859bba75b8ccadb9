import Armchair from '@lucide/svelte/icons/armchair';
import ArrowBigUp from '@lucide/svelte/icons/arrow-big-up';
import Bed from '@lucide/svelte/icons/bed';
import DoorOpen from '@lucide/svelte/icons/door-open';
import NotebookPen from '@lucide/svelte/icons/notebook-pen';
import Pencil from '@lucide/svelte/icons/pencil';
import UserRound from '@lucide/svelte/icons/user-round';
import type { CharacterAction } from '../app/extensions';
import { isInPlay } from '../app/in-play';
import EditCharacter from './EditCharacter.svelte';
import LevelUp from './LevelUp.svelte';
import RestAndCare from './RestAndCare.svelte';
import WriteNote from './WriteNote.svelte';

const withSheet =
  (form: typeof EditCharacter): CharacterAction['run'] =>
  async ({ id }, session) => {
    const character = session.report(await session.ask('characterSheet', { character: id }));
    if (character) await session.dialogs.open(form, { character });
  };

export default [
  {
    id: 'rest',
    title: 'Rest and care…',
    order: 200,
    keys: 'b',
    icon: Bed,
    available: isInPlay,
    run: withSheet(RestAndCare),
  },
  {
    id: 'open',
    title: 'Open their page',
    order: 300,
    keys: 'o',
    icon: UserRound,
    run: ({ id }, { router }) => router.go(`character/${id}`),
  },
  {
    id: 'edit',
    title: 'Edit the sheet…',
    order: 310,
    keys: 'e',
    icon: Pencil,
    run: withSheet(EditCharacter),
  },
  {
    id: 'level-up',
    title: 'Level up…',
    order: 320,
    keys: 'l',
    icon: ArrowBigUp,
    available: isInPlay,
    run: async (character, session) => {
      const next = session.report(await session.ask('nextLevel', { character: character.id }));
      if (next) await session.dialogs.open(LevelUp, { character, next });
    },
  },
  {
    id: 'note',
    title: 'Write a note on them…',
    order: 325,
    icon: NotebookPen,
    run: (character, { dialogs }) => dialogs.open(WriteNote, { character }),
  },
  {
    id: 'retire',
    title: 'Retire',
    order: 330,
    icon: Armchair,
    available: isInPlay,
    run: ({ id }, session) => session.send({ type: 'retire', character: id }),
  },
  {
    id: 'return',
    title: 'Return to play',
    order: 330,
    icon: DoorOpen,
    available: ({ alive, retired }) => alive && retired,
    run: ({ id }, session) => session.send({ type: 'returnToPlay', character: id }),
  },
] satisfies CharacterAction[];
