import type { Screen } from '../../app/extensions';
import CharacterScreen from './CharacterScreen.svelte';

export default { title: 'Character', component: CharacterScreen, manual: 'replay' } satisfies Screen;
