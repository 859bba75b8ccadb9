import { dateJson, formatDate, formatTime } from '@shared/calendar/format';
import { Refusal } from '@shared/protocol/errors';
import type { Audience } from '@shared/protocol/request';
import type { CharacterStatus, Status } from '@shared/protocol/status';
import { earlier, type Instant } from '@shared/time';
import { knownTo } from '../campaign/audience';
import type { Campaign } from '../campaign/campaign';
import { isEnrolled, type Character } from '../campaign/character';
import {
  asOf,
  conditionsOf,
  hpCapOf,
  isBleeding,
  isFit,
  isUnfinished,
  penaltiesOf,
  perilsOf,
  progressOf,
  unusableOf,
} from '../campaign/condition';
import { woundName } from '../story/describe';

export interface Sighting {
  character: Readonly<Character>;
  /** Their own clock, or the date asked for if that is earlier. */
  now: Instant;
}

/** Everyone who was in the campaign at a date, as an audience may know them. Nobody is seen past their own clock. */
export function companyAt(campaign: Campaign, audience: Audience, at?: Instant): Sighting[] {
  const sightings = [];
  for (const life of campaign.lives.values()) {
    const character = at === undefined || life.now.at <= at ? life.now : life.stateAt({ at });
    const clock = campaign.clockOf(life.now);
    if (isEnrolled(character))
      sightings.push({ character: knownTo(audience, character), now: earlier(clock, at ?? clock) });
  }
  return sightings;
}

const byNumber = <Item extends { number: number }>(items: readonly Item[]) =>
  items.toSorted((a, b) => a.number - b.number);

function characterStatus({ calendar }: Campaign, { character, now }: Sighting): CharacterStatus {
  const { id, name, party, retired, hp, sheet, lost } = character;
  const daysUntil = (due: Instant | null | undefined) =>
    due === null || due === undefined ? null : Math.ceil((due - asOf(character, now)) / calendar.units.day);
  const [peril] = perilsOf(character);
  return {
    id,
    name,
    party,
    date: dateJson(calendar, now),
    alive: !character.death,
    retired,
    fit: isFit(character),
    hp,
    maxHp: sheet.maxHp,
    hpCap: hpCapOf(character),
    diesIn: peril ? peril.due - now : null,
    conditions: conditionsOf(character),
    unusable: unusableOf(character),
    lost: [...lost],
    penalties: penaltiesOf(character, now, calendar.units),
    wounds: byNumber(character.wounds).map((wound) => ({
      number: wound.number,
      name: woundName(wound),
      location: wound.location,
      grade: wound.grade ?? null,
      brokenBone: wound.brokenBone ?? false,
      bleeding: isBleeding(wound) && !character.death,
      daysLeft: daysUntil(wound.healing?.due),
    })),
    infections: byNumber(character.infections).map(({ number, severity, stage, due }) => ({
      number,
      severity,
      stage,
      daysLeft: daysUntil(due),
    })),
    scars: character.scars.map((scar) => ({ id: scar.id, wound: scar.wound ?? null, location: scar.location })),
    projects: character.projects.map((project) => ({
      name: project.name,
      days: project.days,
      ...progressOf(project, now, calendar.units),
      paused: isUnfinished(project) && project.due === null,
      finished: !isUnfinished(project),
    })),
  };
}

export function statusOf(campaign: Campaign, at?: Instant, audience: Audience = 'gm'): Status {
  const { calendar, today } = campaign;
  if (at !== undefined && at > today) {
    throw new Refusal('invalid', `That date has not come: it is ${formatDate(calendar, today, { time: true })}.`, {
      field: 'at',
    });
  }
  return {
    date: dateJson(calendar, at ?? today),
    time: formatTime(calendar, at ?? today),
    characters: companyAt(campaign, audience, at).map((sighting) => characterStatus(campaign, sighting)),
  };
}
