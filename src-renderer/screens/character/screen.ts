import type { Screen } from '../../app/extensions';
import Character from './Character.svelte';

export default { title: 'Character', component: Character } satisfies Screen;
