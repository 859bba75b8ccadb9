import type { CharacterAction } from '../../app/extensions';
import AddScar from './AddScar.svelte';

export default [
  {
    id: 'add-scar',
    title: 'Add an old scar',
    order: 350,
    run: (character, { dialogs }) => dialogs.open(AddScar, { character }),
  },
] satisfies CharacterAction[];
