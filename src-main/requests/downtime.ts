import { dateJson } from '@shared/calendar/format';
import type { downtimeRequests } from '@shared/protocol/downtime';
import { findCharacter } from '../campaign/lookup';
import { whoCanPlay } from '../downtime/availability';
import { woundsClosed } from '../downtime/forecast/wounds';
import { betweenNights, nightView } from '../downtime/nights';
import { downtimeOf } from '../downtime/outlook';
import { characterFitness, partyFitness, sightingOf } from '../downtime/prospects';
import { savingOf } from '../downtime/savings';
import { slice } from '../downtime/slice';
import { suitsAnOrder } from '../play/orders';
import type { Handlers } from './context';

export const downtimeHandlers: Handlers<typeof downtimeRequests> = {
  forecast({ character: named }, { campaign, audience }) {
    const character = findCharacter(campaign.characters, named);
    const sighting = sightingOf(campaign, audience, character);
    const closed = woundsClosed(campaign, sighting);
    if (character.death) return { woundsClosed: closed, fit: [], text: 'Dead' };
    const { days = [{ at: sighting.now, chance: 1 }], text = 'Fit' } =
      characterFitness(campaign, audience, character) ?? {};
    const fit = days.map(({ at, chance }) => ({ date: dateJson(campaign.calendar, at), chance }));
    return { woundsClosed: closed, fit, text };
  },
  fitness: ({ character }, { campaign, audience }) =>
    characterFitness(campaign, audience, findCharacter(campaign.characters, character)),
  partyFitness: (_, { campaign, audience }) => partyFitness(campaign, audience),
  downtime: (_, { campaign, audience }) => downtimeOf(campaign, audience, slice()),
  whoCanPlay: (game, { campaign, audience }) => whoCanPlay(campaign, audience, game, new Date(), slice()),
  betweenNights: (_, { campaign }) => betweenNights(campaign, new Date()),
  gameNights: ({ limit }, { campaign: { nights } }) => ({
    nights: nights.slice(-limit).reverse().map(nightView),
    total: nights.length,
  }),
  orderSpells: (_, { campaign }) =>
    Object.entries(campaign.rules().spells)
      .filter(([, spell]) => suitsAnOrder(spell))
      .map(([spell, { name }]) => ({ spell, name })),
  orderSaving: ({ character, ...order }, { campaign, audience }) =>
    savingOf(campaign, audience, findCharacter(campaign.characters, character), order, slice()),
};
