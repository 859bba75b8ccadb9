import type { Slots } from '../../app/extensions';
import CardForecast from './CardForecast.svelte';
import CatchUpOffer from './CatchUpOffer.svelte';
import PartyForecast from './PartyForecast.svelte';

export default { 'ward.top': CatchUpOffer, 'ward.card': CardForecast, 'ward.aside': PartyForecast } satisfies Slots;
