import type { Slots } from '../../app/extensions';
import OddsLine from './OddsLine.svelte';

export default { 'new-campaign.rules': OddsLine } satisfies Slots;
