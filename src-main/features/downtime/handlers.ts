import type { downtimeRequests } from '@shared/protocol/downtime';
import type { nightRequests } from '@shared/protocol/nights';
import { suitsAnOrder } from '../../engine/orders';
import { findCharacter } from '../../model/lookup';
import { placesOf } from '../../model/places';
import type { Handlers } from '../../workspace/context';
import { whoCanPlay } from './availability';
import { characterFitness, forecastOf, partyFitness } from './fitness';
import { givingWayAfter } from './forecast/give-way';
import { nightCast } from './night-cast';
import { betweenNights, nightView } from './nights';
import { benefitOf } from './order-benefit';
import { downtimeOf } from './view';

export const downtimeHandlers: Handlers<typeof downtimeRequests & typeof nightRequests> = {
  forecast: ({ character }, { campaign, audience }) =>
    forecastOf(campaign, audience, findCharacter(campaign.characters, character)),
  fitness: ({ character }, { campaign, audience }) =>
    characterFitness(campaign, audience, findCharacter(campaign.characters, character)),
  partyFitness: (_, { campaign, audience }) => partyFitness(campaign, audience),
  downtime: (_, { campaign, audience }) => downtimeOf(campaign, audience, givingWayAfter()),
  whoCanPlay: (game, { campaign, audience }) => whoCanPlay(campaign, audience, game, new Date(), givingWayAfter()),
  betweenNights: ({ realDate }, { campaign }) => betweenNights(campaign, new Date(), realDate),
  nightCast: (asked, { campaign, audience }) => nightCast(campaign, audience, asked, new Date()),
  whereabouts({ character }, { campaign }) {
    const life = campaign.lives.get(findCharacter(campaign.characters, character).id);
    return life ? placesOf(life).reverse() : [];
  },
  gameNights: ({ limit }, { campaign: { nights } }) => ({
    nights: nights.slice(-limit).reverse().map(nightView),
    total: nights.length,
  }),
  orderSpells: (_, { campaign }) =>
    Object.entries(campaign.rules().spells)
      .filter(([, spell]) => suitsAnOrder(spell))
      .map(([spell, { name }]) => ({ spell, name })),
  orderBenefit: ({ character, ...order }, { campaign, audience }) =>
    benefitOf(campaign, audience, findCharacter(campaign.characters, character), order, givingWayAfter()),
};
