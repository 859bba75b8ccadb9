import { dateJson, formatDate } from '@shared/calendar/format';
import type { Instant } from '@shared/time';
import { capitalise, phrases, plural } from '@shared/words';
import { byNumber, daysLeft, statusSnapshots } from '../../../features/campaign/status';
import { afflictionLine } from '../../../features/ward/affliction-line';
import { helpWhenDown } from '../../../features/ward/help';
import type { Campaign } from '../../../model/campaign';
import { hpCapOf, isOutOfPlay, secondsToLive } from '../../../model/health';
import { isUnfinished, progressOf } from '../../../model/projects';
import { byEmployer, type Snapshot } from '../../../model/snapshot';
import { ailmentsOf, layOutByKind, needsWatching, type Ailment } from '../../../wording/ailments';
import { canPlayOf } from '../../../wording/can-play';
import { careSoFar } from '../../../wording/care';
import { penaltiesText } from '../../../wording/character-phrases';
import { spanIn, waitText } from '../../../wording/spans';

const namesLine = (label: string, snapshots: Snapshot[]) =>
  snapshots.length > 0 && `${label}: ${snapshots.map(({ character }) => character.name).join(', ')}`;

/** The GM's status for a terminal. Parties get headings only when they differ from the campaign's date, or each other. */
export function statusText(campaign: Campaign, at?: Instant): string {
  const { calendar } = campaign;
  const date = at ?? campaign.today;
  const dayText = (moment: Instant) => {
    const { day, month, year } = dateJson(calendar, moment);
    return `${day} ${month} ${year}`;
  };
  const everyone = statusSnapshots(campaign, 'gm', at);
  const groups = new Map<string, Snapshot[]>();
  for (const snapshot of byEmployer(everyone.filter(({ character }) => !isOutOfPlay(character)))) {
    const heading = `== ${snapshot.character.party ?? 'On the bench'}, ${dayText(snapshot.now)}`;
    groups.set(heading, [...(groups.get(heading) ?? []), snapshot]);
  }
  const retired = everyone.filter(({ character }) => isOutOfPlay(character) && !character.death);
  const dead = everyone.filter(({ character }) => character.death);
  const paragraphs = [
    `${campaign.name}: ${formatDate(calendar, date, { weekday: true, time: true })}`,
    everyone.length === 0 && 'Nobody is in this campaign yet.',
    ...[...groups].flatMap(([heading, members]) => [
      (groups.size > 1 || !heading.endsWith(`, ${dayText(date)}`)) && heading,
      ...partyText(campaign, members),
    ]),
    namesLine('Retired', retired),
    namesLine('Dead', dead),
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}

/** The dying first, then the hurt and busy, and the fit on one line. */
function partyText(campaign: Campaign, members: Snapshot[]): (string | false)[] {
  const isFree = ({ character }: Snapshot) =>
    !needsWatching(character) && ailmentsOf(character).length === 0 && !character.projects.some(isUnfinished);
  const urgency = ({ character, now }: Snapshot) => secondsToLive(character, now) ?? Number.MAX_VALUE;
  const inFull = members
    .filter((member) => !isFree(member))
    .sort((a, b) => urgency(a) - urgency(b))
    .map((member) => characterLines(campaign, member).join('\n  '));
  return [...inFull, namesLine('Fit', members.filter(isFree))];
}

function characterLines(campaign: Campaign, snapshot: Snapshot): string[] {
  const { character, now } = snapshot;
  const { units } = campaign.calendar;
  const left = (ailment: Ailment) => {
    const days = daysLeft(snapshot, ailment, units);
    return days !== null && `${plural(days, 'day')} left`;
  };
  const marked = (ailment: Ailment, ...parts: (string | false | undefined)[]) =>
    phrases(...parts, ailment.secret && 'secret');
  const timed = (ailment: Ailment, name = ailment.name) => {
    const notes = marked(ailment, ailment.next !== null && `${spanIn(campaign, ailment.next.at - now)} left`);
    return notes ? `${name} (${notes})` : name;
  };
  const told = layOutByKind(ailmentsOf(character), {
    wound: (one) => ({
      number: one.wound.number,
      text: phrases(one.name, one.grade, one.bleeding && 'bleeding', one.wound.open && 'stays open', left(one)),
    }),
    affliction: (one) => {
      const { number, kind } = one.affliction;
      if (kind === 'infection') return { number, text: `Infection: ${phrases(one.stage, left(one))}` };
      const { left: time, note } = afflictionLine(campaign, snapshot, one);
      const course = marked(
        one,
        one.title,
        !one.name.includes(kind) && kind,
        time !== null && (one.next ? `${time} left` : time),
      );
      return { number, text: `Affliction ${number}: ${course}${note ? `. ${note}` : ''}` };
    },
    condition: ({ name, secret }) => (secret ? `${name} (secret)` : name),
    consequence: ({ name }) => name,
    loss: ({ name }) => name,
    dying: ({ title }) => `${title}. ${helpWhenDown(character).text}`,
    adjustment: (one) => timed(one),
    maiming: ({ name, maiming: { penalties = {} } }) => phrases(name, ...penaltiesText(penalties)),
    away: (one) => timed(one, one.away.why),
    unusable: null,
  });
  const { name, hp, below, sheet, projects, place } = character;
  const cap = hpCapOf(character);
  const hitPoints = `${hp - below}/${sheet.maxHp} hp${cap < sheet.maxHp ? ` (at most ${cap})` : ''}`;
  const diesIn = secondsToLive(character, now);
  const { answer, reasons } = canPlayOf(campaign, snapshot);
  const care = careSoFar(campaign, snapshot);
  const listed = (label: string, items: string[], between = ', ') =>
    items.length > 0 ? [`${label}: ${items.join(between)}`] : [];
  return [
    `${name}: ${phrases(hitPoints, ...told.condition, ...told.consequence)}`,
    ...(diesIn === null ? [] : [`DIES ${waitText(campaign, diesIn)}`]),
    ...told.dying,
    ...byNumber(told.wound).map(({ number, text }) => `Wound ${number}: ${text}`),
    ...byNumber(told.affliction).map(({ text }) => text),
    ...projects.filter(isUnfinished).map((project) => {
      const done = `${progressOf(project, now, units).daysDone} of ${plural(project.days, 'day')}`;
      return `${project.name}: ${phrases(done, project.due === null && 'paused')}`;
    }),
    ...listed('Lost', told.loss),
    ...listed('Lasting', told.maiming, '; '),
    ...listed('Scores', told.adjustment),
    ...listed('Away', told.away),
    ...listed('Place', place === null ? [] : [place]),
    ...(care ? [capitalise(care)] : []),
    // What someone hurt carries is in the lines above.
    ...(answer === 'no' ? [`Can play: no (${reasons.join('; ')})`] : []),
  ];
}
