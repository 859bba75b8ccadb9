import { formatDate, formatDateNear } from '@shared/calendar/format';
import { underEmployers } from '@shared/henchmen';
import type { CanPlay } from '@shared/protocol/status';
import { realDateInFull, realDateText } from '@shared/real-dates';
import type { Instant } from '@shared/time';
import { capitalise, listOf } from '@shared/words';
import { isInPlay, type Character } from '../../../model/character';
import { placeOfParty } from '../../../model/places';
import { realDateOf, worldDateOn } from '../../../model/real-time';
import { burdensOf, canPlayOf, canPlayTold } from '../../../wording/can-play';
import { classAndLevelOf } from '../../../wording/character-phrases';
import { nextPlayOf } from '../../downtime/next-play';
import type { CastMember } from '../history/cast';
import type { History } from '../history/history';

/** Whether one character can play, and when. */
export interface Standing {
  answer: CanPlay;
  /** What bars them, and then what else they carry. Empty for the fit and free. */
  state: string[];
  /** When they can next play, if they cannot today and it can be told. */
  free?: { at: Instant; certain: boolean; realDate?: string };
}

export interface BoardEntry extends Standing {
  character: Readonly<Character>;
  /** "Fighter 3", "Fighter 1, henchman of Ann" */
  role: string;
  /** They are listed under their employer. */
  follows: boolean;
  /** Where they are, unless that is where their party is. */
  elsewhere?: string;
  /** "Can play", "Free on 10 January (Sat 9 Jan)" */
  verdict: string;
}

export interface BoardParty {
  name: string;
  /** Its place, and its date where that is not the board's. */
  facts: string[];
  entries: BoardEntry[];
}

/** Who is where and who can play, as every form of the board tells it. */
export interface Board {
  title: string;
  /** The game's date and, where it is tied to the real one, that too. */
  date: string;
  realDate?: string;
  parties: BoardParty[];
  /** "Fallen: Aldric", of those who died since the last game night began. */
  fallen?: string;
}

const VERDICTS: Record<CanPlay, string> = { yes: 'Can play', hurt: 'Can play, hurt', no: 'Cannot play' };
const MOST_FALLEN = 6;

/** The real date counts only under an anchor, and not for a history that is cut off in the past. */
const todayOf = ({ campaign, scope }: History) =>
  campaign.settings.anchor && scope.to === Infinity && scope.lastPlace === Infinity
    ? realDateOf(new Date())
    : undefined;

/** The world's date under an anchor, or else the latest party's. */
function dayOf(history: History): Instant {
  const today = todayOf(history);
  return (today === undefined ? undefined : worldDateOn(history.campaign, today)) ?? history.campaign.today;
}

export function standingOf(history: History, { character, until }: CastMember): Standing {
  const { campaign, edition } = history;
  const today = todayOf(history);
  const snapshot = { character, now: until };
  const { answer, reasons } = canPlayOf(campaign, snapshot, today);
  if (answer !== 'no' || !isInPlay(character)) return { answer, state: reasons };
  // Being ahead in time is told of their party too, so it gives way to any reason of their own.
  const own = canPlayTold(campaign, snapshot, { ahead: false });
  const bars = own.answer === 'no' ? own.reasons : reasons;
  const burdens = burdensOf(character).filter((burden) => !bars.some((reason) => reason.startsWith(burden)));
  const next = nextPlayOf(campaign, edition, character, today);
  const realDate = (today && next.freeOn) ?? undefined;
  const free = next.day === null ? undefined : { at: next.day, certain: next.range === null, realDate };
  return { answer, state: [...bars, ...burdens], free };
}

export const employerOf = ({ campaign }: History, { sheet }: Character) =>
  (sheet.employer && campaign.lives.get(sheet.employer)?.now.name) || undefined;

/** The verdict, and the state without the date that the verdict gives. */
export function toldBeside(history: History, { answer, state, free }: Standing) {
  if (!free) return { verdict: VERDICTS[answer], state };
  const { calendar } = history.campaign;
  const day = dayOf(history);
  const date = formatDateNear(calendar, free.at, day);
  const real = free.realDate && realDateText(free.realDate, todayOf(history));
  // A reason gives the year only if it is not the character's own.
  const untils = [true, false].map((year) => `, until ${formatDate(calendar, free.at, { year })}`);
  const undated = (phrase: string) =>
    untils.reduce((rest, until) => (rest.endsWith(until) ? rest.slice(0, -until.length) : rest), phrase);
  const isToday = free.certain && free.at === calendar.midnight(day);
  return {
    verdict: isToday
      ? 'Free later today'
      : `Free ${free.certain ? 'on' : 'about'} ${date}${real ? ` (real: ${real})` : ''}`,
    state: state.map(undated),
  };
}

function partyOf(history: History, party: string | null, members: CastMember[], day: Instant): BoardParty {
  const { calendar } = history.campaign;
  const company = members.map((member) => ({ id: member.character.id, member }));
  const serves = ({ member }: (typeof company)[number]) => member.character.sheet.employer;
  const characters = members.map(({ character }) => character);
  const place = party === null ? null : placeOfParty(characters, party);
  const clock = party === null ? undefined : history.campaign.partyClock(party);
  const ownDate = clock !== undefined && calendar.midnight(clock) !== calendar.midnight(day);
  const entries = underEmployers(company, serves).map((one): BoardEntry => {
    const { character } = one.member;
    const standing = standingOf(history, one.member);
    const employer = employerOf(history, character);
    return {
      ...standing,
      ...toldBeside(history, standing),
      character,
      role: capitalise(classAndLevelOf(character)) + (employer ? `, henchman of ${employer}` : ''),
      follows: company.some(({ id }) => id === serves(one)),
      elsewhere: character.place === place ? undefined : (character.place ?? undefined),
    };
  });
  return {
    name: party ?? 'On the bench',
    facts: [place ?? [], ownDate ? `as of ${formatDate(calendar, clock)}` : []].flat(),
    entries,
  };
}

function fallenOf({ campaign, cast }: History): string | undefined {
  const since = campaign.nights.at(-1)?.from ?? -Infinity;
  const names = cast.flatMap(({ character: { name, death } }) => (death && death.at >= since ? name : []));
  const others = names.length > MOST_FALLEN ? ['others'] : [];
  return names.length > 0 ? `Fallen: ${listOf([...names.slice(-MOST_FALLEN), ...others])}` : undefined;
}

export function boardOf(history: History): Board {
  const { campaign, scope, title, cast } = history;
  const today = todayOf(history);
  const day = dayOf(history);
  const inPlay = cast.filter(({ character }) => isInPlay(character));
  const parties = [...campaign.parties.map(({ name }) => name), null].flatMap((party) => {
    const members = inPlay.filter(({ character }) => character.party === party);
    return members.length > 0 && (scope.party ?? party) === party ? partyOf(history, party, members, day) : [];
  });
  return {
    title,
    date: formatDate(campaign.calendar, day, { weekday: true }),
    realDate: today && realDateInFull(today, { weekday: true }),
    parties,
    fallen: fallenOf(history),
  };
}

export const NOBODY = 'Nobody is in play.';
