import { formatDate } from '@shared/calendar/format';
import { attempt, invalid, Refusal } from '@shared/errors';
import type { ExportScope } from '@shared/protocol/export';
import type { Instant } from '@shared/time';
import { listOf } from '@shared/words';
import { cachePerLife } from '../../../model/cache-per-life';
import type { Campaign } from '../../../model/campaign';
import type { Night } from '../../../model/campaign-events';
import { rangeFrom } from '../../../model/date-range';
import type { Life } from '../../../model/life';
import { findCharacter, sameName } from '../../../model/lookup';
import { asItStood, hasEnded, type RangeEnd } from './as-it-stood';

/** The part of a campaign that an export covers. Every bound is inclusive. */
export interface Scope extends RangeEnd {
  party?: string;
  character?: number;
  from: number;
  firstPlace: number;
  /** "Aldric", "Game nights 3 to 5". There are none for the whole campaign. */
  labels: string[];
}

function partiesIn({ happenings }: Life): string[] {
  const parties = [];
  for (const { events } of happenings)
    for (const event of events)
      if ((event.type === 'enrolled' || event.type === 'partyChanged') && event.party !== null)
        parties.push(event.party);
  return parties;
}

const joined = cachePerLife<string[]>();
export const partiesOf = (life: Life) => joined(life, '', () => partiesIn(life));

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

function datesOf(campaign: Campaign, wanted: ExportScope) {
  const { calendar } = campaign;
  const { from, to } = rangeFrom(calendar, wanted, campaign);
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
    throw invalid('The last game night is before the first.', 'lastNight');
  return {
    firstPlace: nights[first ?? -1]?.firstEntry ?? -Infinity,
    lastPlace: (nights[(last ?? Infinity) + 1]?.firstEntry ?? Infinity) - 1,
    labels: rangeText('game night ', wanted.firstNight, wanted.lastNight).map((text) =>
      text.replace(/^game night(?= \d+ to)/, 'Game nights').replace(/^g/, 'G'),
    ),
  };
}

const tooEarly = (name: string, field: string) =>
  new Refusal('not-found', `${name} was not yet there by then.`, { field });

/** By their present name, or else the one that they had then. */
function characterIn(then: Campaign, campaign: Campaign, named: string | number) {
  const present = attempt(() => findCharacter(campaign.characters, named));
  if (!present.ok) return findCharacter(then.characters, named);
  const life = then.lives.get(present.value.id);
  if (!life) throw tooEarly(present.value.name, 'character');
  return life.now;
}

function partyIn(then: Campaign, campaign: Campaign, named: string): string {
  const party = findParty(campaign, named);
  if (then !== campaign && !partiesEver(then).includes(party)) throw tooEarly(party, 'party');
  return party;
}

/** The scope, and the campaign as it stood at its end, which is all that an export may be written from. */
export function resolveScope(campaign: Campaign, wanted: ExportScope): { scope: Scope; then: Campaign } {
  const [dates, nights] = [datesOf(campaign, wanted), nightsOf(campaign, wanted)];
  const then = asItStood(campaign, { ...dates, ...nights });
  const character = wanted.character === undefined ? undefined : characterIn(then, campaign, wanted.character);
  const party = wanted.party === undefined ? undefined : partyIn(then, campaign, wanted.party);
  const labels = [character?.name ?? [], party ?? [], nights.labels, dates.labels].flat();
  return { scope: { ...dates, ...nights, party, character: character?.id, labels }, then };
}

export const playedBy =
  ({ party, character }: Scope) =>
  (night: Night) =>
    (party ?? night.party) === night.party && (character === undefined || night.characters.includes(character));

export const isInRange = (scope: Scope, at: Instant, place: number) =>
  at >= scope.from && place >= scope.firstPlace && !hasEnded(scope, at, place);
