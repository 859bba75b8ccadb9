import type { Screen } from '../../app/extensions';

export default {
  title: 'Character',
  load: () => import('./CharacterScreen.svelte'),
  manual: 'replay',
} satisfies Screen;
