import PersonStanding from '@lucide/svelte/icons/person-standing';
import type { CharacterAction } from '../../app/extensions';
import AddScar from './AddScar.svelte';

export default [
  {
    id: 'add-scar',
    title: 'Add an old scar…',
    order: 350,
    icon: PersonStanding,
    run: (character, { dialogs }) => dialogs.open(AddScar, { character }),
  },
] satisfies CharacterAction[];
