import { keepPlate, type Piece } from '@shared/drawings/plate/plate';
import type { Screen } from '../../app/extensions';
import Character from './Character.svelte';

// Engraving the figure takes a few tenths of a second, in which the window would not answer a key.
const engraver = new Worker(new URL('./engraver.ts', import.meta.url), { type: 'module' });
engraver.onmessage = ({ data }: MessageEvent<Piece[]>) => {
  keepPlate('plate', data);
  engraver.terminate();
};

export default { title: 'Character', component: Character } satisfies Screen;
