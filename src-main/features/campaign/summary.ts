import type { Summary } from '@shared/protocol/campaign';
import type { Audience } from '@shared/protocol/request';
import { isInfection } from '../../model/affliction';
import { knownTo } from '../../model/audience';
import type { Campaign } from '../../model/campaign';
import { needsWeapon } from '../../rules/tables';
import { entryName } from '../../wording/entry-name';
import { stockAfflictionsOf } from '../fight/stock-afflictions';

/** What every screen needs to know of the open campaign. */
export function summaryOf(campaign: Campaign, audience: Audience): Summary {
  const rules = campaign.rules();
  const named = (n: number | undefined) => (n === undefined ? null : entryName(campaign, campaign.entry(n), audience));
  return {
    id: campaign.header.id,
    name: campaign.name,
    calendar: campaign.calendar.definition,
    start: campaign.start,
    today: campaign.today,
    latestClock: campaign.latestClock,
    roundSeconds: rules.roundSeconds,
    rules: {
      name: rules.name,
      title: rules.title,
      classes: Object.keys(rules.classes),
      needsDamageType: needsWeapon(rules),
      projectsNeedingFit: rules.general.projectsNeedingFit,
      graded: rules.grades !== undefined,
      afflictions: stockAfflictionsOf(rules),
    },
    parties: campaign.parties,
    characters: campaign.characters.map((character) => {
      const { id, name, party, death, retired } = character;
      const { wounds, questions, afflictions } = knownTo(audience, character);
      const awaits = { amputation: wounds.some((wound) => wound.awaitingAmputation), answer: questions.length > 0 };
      const waiting = campaign.isWaiting(character);
      return {
        id,
        name,
        party,
        at: campaign.clockOf(character),
        waiting,
        alive: !death,
        retired,
        place: character.place,
        employer: character.sheet.employer ?? null,
        away: character.away !== null,
        awaits,
        afflicted: audience === 'gm' && !afflictions.every(isInfection),
      };
    }),
    undo: named(campaign.done.at(-1)),
    redo: named(campaign.undone.at(-1)),
  };
}
