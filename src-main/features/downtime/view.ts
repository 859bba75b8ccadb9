import { underEmployers } from '@shared/henchmen';
import type { DowntimeRow, DowntimeView, Stretch, UnderWayItem } from '@shared/protocol/downtime';
import { PLAN_NAMES } from '@shared/protocol/projects';
import type { Audience } from '@shared/protocol/request';
import { own } from '@shared/records';
import { plural } from '@shared/words';
import { canCast, isAway } from '../../engine/orders';
import type { Campaign } from '../../model/campaign';
import { isEnrolled } from '../../model/character';
import { placeOfParty } from '../../model/places';
import { isUnfinished, progressOf } from '../../model/projects';
import type { Snapshot } from '../../model/snapshot';
import { fitnessOf, jointFitness, waitsToBeFit } from './fitness';
import { UNHURRIED } from './forecast/give-way';
import { groupForecastsOf } from './groups';
import { careLabel } from './stretches';
import { dayName } from './wording';

function undertakingsOf(campaign: Campaign, { character, now }: Snapshot): UnderWayItem[] {
  const { calendar } = campaign;
  const who = { character: character.id, name: character.name };
  const projects = character.projects.filter(isUnfinished).map((project): UnderWayItem => {
    const { daysDone, cost } = progressOf(project, now, calendar.units);
    const detail = [
      `${daysDone.toLocaleString('en')} of ${plural(project.days, 'day')}`,
      project.dailyCost > 0 && `${cost.toLocaleString('en')} gp so far`,
      project.due === null && `paused until ${project.needsFit ? 'fit' : 'able'}`,
    ];
    const { name, days } = project;
    return {
      ...who,
      kind: 'project',
      key: name,
      title: name,
      detail: detail.filter(Boolean).join(', '),
      done: daysDone / days,
    };
  });
  const plans = character.plans.map((plan): UnderWayItem => {
    const { key, what, from, to, begun } = plan;
    const end = dayName(calendar, to, begun ? now : from);
    const detail = begun ? `until ${end}` : `from ${dayName(calendar, from, now)} to ${end}`;
    const title = what === 'care' ? careLabel(campaign.rules(character.rules), plan) : PLAN_NAMES[what];
    return { ...who, kind: 'plan', key, title, detail };
  });
  const halted = !canCast(character)
    ? ', once able'
    : isAway(character, calendar.units)
      ? ', on nobody else while away'
      : '';
  const orders = character.orders.map(({ spell, perDay }): UnderWayItem => {
    const title = own(campaign.rules(character.rules).spells, spell)?.name ?? spell;
    return { ...who, kind: 'order', key: spell, title, detail: `${plural(perDay, 'casting')} a day${halted}` };
  });
  return [...projects, ...plans, ...orders];
}

const WAITING = 'Waiting for the party';
const WITH_SPELLS = 'with standing orders';

export function downtimeOf(campaign: Campaign, audience: Audience, giveWay = UNHURRIED): DowntimeView {
  const groupForecasts = groupForecastsOf(campaign, audience, giveWay);
  const groups = groupForecasts.map(({ party, at, members, allFit }) => {
    const rows = members.map((member): DowntimeRow => {
      const { character, now } = member;
      const waiting: Stretch[] =
        at !== null && now > at
          ? [{ kind: 'waiting', name: WAITING, label: WAITING, lane: 'waiting', from: at, to: now, certain: true }]
          : [];
      const employer = campaign.lives.get(character.sheet.employer ?? 0)?.now;
      return {
        id: character.id,
        name: character.name,
        at: now,
        place: character.place,
        employer: employer && isEnrolled(employer) ? { id: employer.id, name: employer.name } : null,
        fitness: fitnessOf(campaign, member, WITH_SPELLS),
        stretches: [...waiting, ...member.stretches],
      };
    });
    const hurt = members.filter(waitsToBeFit);
    const fitness = hurt.length > 0 && at !== null ? jointFitness(campaign, hurt, at, WITH_SPELLS, allFit) : null;
    const company = members.map(({ character }) => character);
    const place = party === null ? null : placeOfParty(company, party);
    return { party, at, place, rows: underEmployers(rows, ({ employer }) => employer?.id), fitness };
  });
  const undertakings = groupForecasts.flatMap(({ members }) => members.flatMap((one) => undertakingsOf(campaign, one)));
  return { groups, undertakings };
}
