import { plate } from '@shared/drawings/plate/plate';
import type { Screen } from '../../app/extensions';
import Character from './Character.svelte';

// Engraving the figure takes a noticeable moment, once. Better while the GM reads the first screen than on a key press.
setTimeout(() => plate('plate'), 1000);

export default { title: 'Character', component: Character } satisfies Screen;
