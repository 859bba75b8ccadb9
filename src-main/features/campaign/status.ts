import { isCounted, isLimb } from '@shared/body';
import { dateJson, formatDate, formatTime } from '@shared/calendar/format';
import { invalid } from '@shared/errors';
import type { Audience } from '@shared/protocol/request';
import type { CharacterStatus, IllnessStage, Status } from '@shared/protocol/status';
import type { Instant, TimeUnits } from '@shared/time';
import { isDormant } from '../../model/active-lives';
import { hasSymptoms, isInfection, stageOf } from '../../model/affliction';
import { cachePerLife } from '../../model/cache-per-life';
import type { Campaign } from '../../model/campaign';
import { playability } from '../../model/can-play';
import { asOf, hpCapOf, isFit, secondsToLive } from '../../model/health';
import { abilitiesOf, penaltiesOf } from '../../model/penalties';
import { isUnfinished, progressOf } from '../../model/projects';
import { isAhead, type Snapshot, snapshotsOf } from '../../model/snapshot';
import { ailmentsOf, layOutByKind, type Ailment } from '../../wording/ailments';

export const byNumber = <Item extends { number: number }>(items: readonly Item[]) =>
  items.toSorted((a, b) => a.number - b.number);

export const daysLeft = ({ character, now }: Snapshot, { next }: Ailment, units: TimeUnits) =>
  next && Math.ceil((next.at - asOf(character, now)) / units.day);

function characterStatus(campaign: Campaign, snapshot: Snapshot): CharacterStatus {
  const { calendar } = campaign;
  const { character, now } = snapshot;
  const { id, name, party, retired, hp, sheet } = character;
  const ailments = layOutByKind(ailmentsOf(character), {
    wound: (ailment) => ({
      number: ailment.wound.number,
      name: ailment.name,
      location: ailment.wound.location,
      grade: ailment.grade ?? null,
      brokenBone: ailment.wound.brokenBone ?? false,
      bleeding: ailment.bleeding,
      daysLeft: daysLeft(snapshot, ailment, calendar.units),
    }),
    affliction: (ailment) => ({ ...ailment.affliction, daysLeft: daysLeft(snapshot, ailment, calendar.units) }),
    condition: ({ condition }) => condition.name,
    consequence: ({ condition }) => condition.name,
    loss: ({ part }) => (isCounted(part) ? null : part),
    dying: null,
    adjustment: (ailment) => {
      const { key, score, amount } = ailment.adjustment;
      return { id: key, ability: score, amount, daysLeft: daysLeft(snapshot, ailment, calendar.units) };
    },
    maiming: null,
    away: null,
    unusable: ({ limb }) => limb,
  });
  const penalties = penaltiesOf(character, now, calendar.units);
  return {
    id,
    name,
    party,
    date: dateJson(calendar, now),
    alive: !character.death,
    retired,
    fit: isFit(character),
    canPlay: playability(character, isAhead(campaign, snapshot)).answer,
    away: character.away?.why ?? null,
    place: character.place,
    hp,
    below: character.below,
    level: sheet.level,
    abilities: abilitiesOf(character, campaign.rules(character.rules), penalties),
    maxHp: sheet.maxHp,
    hpCap: hpCapOf(character),
    diesIn: secondsToLive(character, now),
    adjustments: ailments.adjustment,
    conditions: [...ailments.condition, ...ailments.consequence],
    unusable: [...ailments.loss.filter(isLimb), ...ailments.unusable],
    lost: ailments.loss,
    missing: character.missing,
    penalties,
    wounds: byNumber(ailments.wound),
    infections: byNumber(ailments.affliction.filter(isInfection)).map((one) => ({
      number: one.number,
      severity: one.severity ?? null,
      stage: stageOf(one).name as IllnessStage,
      daysLeft: one.daysLeft,
    })),
    afflictions: byNumber(ailments.affliction.filter((one) => !isInfection(one))).map((one) => ({
      number: one.number,
      name: one.name,
      kind: one.kind,
      showing: hasSymptoms(one),
      daysLeft: one.daysLeft,
    })),
    scars: character.scars.map((scar) => ({
      id: scar.id,
      wound: scar.wound ?? null,
      location: scar.location,
      name: scar.name ?? null,
      effect: scar.effect ?? null,
    })),
    projects: character.projects.map((project) => ({
      name: project.name,
      days: project.days,
      ...progressOf(project, now, calendar.units),
      paused: isUnfinished(project) && project.due === null,
      finished: !isUnfinished(project),
    })),
  };
}

const ofDormant = cachePerLife<CharacterStatus>();

/** In an old campaign nearly everyone is long dead or retired, and only their date still changes. */
function rememberedStatus(campaign: Campaign, snapshot: Snapshot): CharacterStatus {
  const { character, now } = snapshot;
  const life = campaign.lives.get(character.id);
  if (life?.now !== character || !isDormant(character)) return characterStatus(campaign, snapshot);
  return { ...ofDormant(life, '', () => characterStatus(campaign, snapshot)), date: dateJson(campaign.calendar, now) };
}

/** Everyone that a status tells of. There is none for a date still to come. */
export function statusSnapshots(campaign: Campaign, audience: Audience, at?: Instant): Snapshot[] {
  const { calendar, latestClock } = campaign;
  if (at !== undefined && at > latestClock) {
    const latest = formatDate(calendar, latestClock, { time: true });
    throw invalid(`That date has not come: it is ${latest}.`, 'at');
  }
  return snapshotsOf(campaign, audience, at);
}

export function statusOf(campaign: Campaign, at?: Instant, audience: Audience = 'gm'): Status {
  const { calendar, today } = campaign;
  const snapshots = statusSnapshots(campaign, audience, at);
  return {
    date: dateJson(calendar, at ?? today),
    time: formatTime(calendar, at ?? today),
    characters: snapshots.map((snapshot) => rememberedStatus(campaign, snapshot)),
  };
}
