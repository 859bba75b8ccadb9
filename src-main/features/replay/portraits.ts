import { formatDate } from '@shared/calendar/format';
import type { Portrait } from '@shared/protocol/replay';
import type { Audience } from '@shared/protocol/request';
import { capitalise, plural } from '@shared/words';
import { lifeKnownTo } from '../../model/audience';
import type { Campaign } from '../../model/campaign';
import { isEnrolled, type Character } from '../../model/character';
import type { Life } from '../../model/life';
import { ailmentsOf, layOut } from '../../wording/ailments';
import { classAndLevelOf, lackText } from '../../wording/character-phrases';
import { figureOf } from './figure';
import { totalsOf } from './totals';

/** Whoever struck the killing blow, or dealt the wound or the affliction that ran its course. */
function killerOf({ happenings, now }: Life): string | undefined {
  const last = happenings.findLast(({ events }) => events.some(({ type }) => type === 'died'));
  const blow = last?.events.find((event) => event.type === 'struck');
  if (blow) return blow.by;
  const fatal =
    now.wounds.find(({ peril }) => peril && peril.due === now.death?.at) ??
    now.afflictions.find(({ name }) => name === now.death?.cause);
  return fatal?.by;
}

function deathOf({ calendar }: Campaign, life: Life): Portrait['death'] {
  const { death } = life.now;
  if (!death) return null;
  const killer = killerOf(life);
  const days = Math.floor((death.at - (life.happenings[0]?.at ?? death.at)) / calendar.units.day);
  const how = `${capitalise(death.cause).replace(/\.$/, '')}${killer ? `, the work of ${killer}` : ''}.`;
  const served = days > 0 ? `${plural(days, 'day')} with the company.` : 'Not a full day with the company.';
  return { at: death.at, date: formatDate(calendar, death.at), epitaph: `${how} ${served}` };
}

const lastingOf = (character: Character) =>
  layOut(ailmentsOf(character), {
    loss: lackText,
    maiming: ({ name }) => name,
    adjustment: ({ name, temporary, secret }) => (temporary || secret ? null : name),
    affliction: ({ name, temporary, secret }) => (temporary || secret ? null : name),
    // The rest will pass.
    wound: null,
    dying: null,
    condition: null,
    consequence: null,
    unusable: null,
    away: null,
  });

/** A character as the gallery and the memorial show them. */
export function portraitOf(campaign: Campaign, whole: Life, audience: Audience): Portrait {
  const life = lifeKnownTo(audience, whole);
  const { now } = life;
  return {
    character: life.id,
    name: now.name,
    classAndLevel: classAndLevelOf(now),
    retired: now.retired,
    figure: figureOf(now, campaign),
    lasting: lastingOf(now),
    totals: totalsOf(life, campaign.clockOf(now), campaign.calendar.units),
    death: deathOf(campaign, life),
  };
}

/** The living, those still in play before the retired; and the fallen, the latest first. */
export function livingAndFallen(campaign: Campaign): { living: Life[]; fallen: Life[] } {
  const lives = [...campaign.lives.values()].filter(({ now }) => isEnrolled(now));
  return {
    living: lives.filter(({ now }) => !now.death).sort((a, b) => Number(a.now.retired) - Number(b.now.retired)),
    fallen: lives.filter(({ now }) => now.death).sort((a, b) => (b.now.death?.at ?? 0) - (a.now.death?.at ?? 0)),
  };
}
