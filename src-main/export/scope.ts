import { formatDate } from '@shared/calendar/format';
import { Refusal } from '@shared/protocol/errors';
import type { ExportScope } from '@shared/protocol/export';
import { after, type Instant } from '@shared/time';
import { listOf } from '@shared/words';
import type { Campaign } from '../campaign/campaign';
import type { Life } from '../campaign/life';
import { findCharacter, instantFrom, sameName } from '../campaign/lookup';

/** The part of a campaign that an export covers. Every bound is inclusive. */
export interface Scope {
  party?: string;
  character?: number;
  from: number;
  to: number;
  firstPlace: number;
  lastPlace: number;
  /** "Aldric", "Game nights 3 to 5". There are none for the whole campaign. */
  labels: string[];
}

export const partiesOf = ({ happenings }: Life) =>
  happenings.flatMap(({ events }) => events.flatMap((event) => ('party' in event ? (event.party ?? []) : [])));

/** Also those that have since broken up, but none whose only member was struck out. */
export const partiesEver = ({ lives }: Campaign) => [...new Set([...lives.values()].flatMap(partiesOf))];

function findParty(campaign: Campaign, name: string): string {
  const parties = partiesEver(campaign);
  const party = parties.find((one) => sameName(one, name));
  if (party !== undefined) return party;
  const choices = parties.length > 0 ? ` Choose ${listOf(parties, 'or')}.` : '';
  throw new Refusal('not-found', `There is no party called "${name}".${choices}`, { field: 'party' });
}

function rangeText(noun: string, first: string | number | undefined, last: string | number | undefined): string[] {
  if (first === undefined) return last === undefined ? [] : [`Up to ${noun}${last}`];
  return [
    last === undefined ? `From ${noun}${first}` : first === last ? `${noun}${first}` : `${noun}${first} to ${last}`,
  ];
}

function datesOf({ calendar, today }: Campaign, wanted: ExportScope) {
  const [from, last] = (['from', 'to'] as const).map((field) => {
    const date = wanted[field];
    return date === undefined ? undefined : instantFrom(calendar, date, field, today, 'past');
  });
  const to = last !== undefined && last === calendar.midnight(last) ? after(last, calendar.units.day - 1) : last;
  if (from !== undefined && to !== undefined && to < from)
    throw new Refusal('invalid', 'The last date is before the first.', { field: 'to' });
  const text = (at: Instant | undefined) => (at === undefined ? undefined : formatDate(calendar, at));
  return { from: from ?? -Infinity, to: to ?? Infinity, labels: rangeText('', text(from), text(to)) };
}

function nightsOf({ nights }: Campaign, wanted: ExportScope) {
  const [first, last] = (['firstNight', 'lastNight'] as const).map((field) => {
    if (wanted[field] === undefined) return undefined;
    const index = nights.findIndex(({ number }) => number === wanted[field]);
    if (index < 0) throw new Refusal('not-found', `There has been no game night ${wanted[field]}.`, { field });
    return index;
  });
  if (first !== undefined && last !== undefined && last < first)
    throw new Refusal('invalid', 'The last game night is before the first.', { field: 'lastNight' });
  return {
    firstPlace: nights[first ?? -1]?.firstEntry ?? -Infinity,
    lastPlace: (nights[(last ?? Infinity) + 1]?.firstEntry ?? Infinity) - 1,
    labels: rangeText('game night ', wanted.firstNight, wanted.lastNight).map((text) =>
      text.replace(/^game night(?= \d+ to)/, 'Game nights').replace(/^g/, 'G'),
    ),
  };
}

export function resolveScope(campaign: Campaign, wanted: ExportScope): Scope {
  const character = wanted.character === undefined ? undefined : findCharacter(campaign.characters, wanted.character);
  const party = wanted.party === undefined ? undefined : findParty(campaign, wanted.party);
  const [dates, nights] = [datesOf(campaign, wanted), nightsOf(campaign, wanted)];
  const labels = [character?.name ?? [], party ?? [], nights.labels, dates.labels].flat();
  return { ...dates, ...nights, party, character: character?.id, labels };
}

export const hasEnded = ({ to, lastPlace }: Scope, at: Instant, place: number) => at > to || place > lastPlace;
export const isInRange = (scope: Scope, at: Instant, place: number) =>
  at >= scope.from && place >= scope.firstPlace && !hasEnded(scope, at, place);
