import type { Fighter, FightView, LoggedEntry } from '@shared/protocol/fight';
import type { Audience } from '@shared/protocol/request';
import { after, earlier, later, roundAt, type Instant } from '@shared/time';
import { capitalise, plural } from '@shared/words';
import { lifeKnownTo } from '../../model/audience';
import type { Campaign } from '../../model/campaign';
import type { Party } from '../../model/clocks';
import { isHiddenAt, perilsOf } from '../../model/health';
import { inOrder, placeOf, type Happening } from '../../model/journal';
import type { Life, LifeStep } from '../../model/life';
import { byEmployer, snapshotsOf, type Snapshot } from '../../model/snapshot';
import { narrate } from '../../wording/narrate';
import { waitText } from '../../wording/spans';
import { helpAgainst, helpWhenDown } from '../ward/help';
import { cardOf } from '../ward/ward';
import { firstBlowOf, isFightingAhead, stepsSince } from './course';

/** More than any fight that is played out. */
const ENTRIES_LOGGED = 500;

/** The party asked for, or else the one that is fighting, or else the latest. */
export function partyInView(campaign: Campaign, named?: string): Party {
  const { parties } = campaign;
  const fights = (party: Party) => firstBlowOf(campaign, party) ?? isFightingAhead(campaign, party);
  return parties.find(({ name }) => name === named) ?? parties.find(fights) ?? (parties[0] as Party);
}

/** Where the party's clock stood when an entry was made, if time had passed for it by then. */
function clockAtEntry(campaign: Campaign, party: Party, place: number): Instant | undefined {
  const passingIn = (n: number) =>
    campaign.entry(n).events?.findLast((event) => event.type === 'timePassed' && event.party === party.name);
  const last = campaign.done.findLast((n) => n < place && !campaign.struckEntries.has(n) && passingIn(n));
  const passing = last === undefined ? undefined : passingIn(last);
  return passing?.type === 'timePassed' ? earlier(passing.to, party.at) : undefined;
}

/** Each step with the party's time for it. What befalls one who waits at a later date goes where it was entered. */
function timedSteps(campaign: Campaign, lives: Life[], party: Party, since: Instant) {
  const timed: { step: LifeStep; at: Instant }[] = stepsSince(lives, party, since)
    .filter(({ gone }) => !gone)
    .map((step) => ({ step, at: step.happening.at }));
  const joinsLater = ({ at, events }: Happening) =>
    at > party.at && events.some((event) => event.type === 'partyChanged' && event.party === party.name);
  const ahead = lives
    .filter(({ now, happenings }) => now.at > party.at && happenings.some(joinsLater))
    .flatMap((life) => [...life.walk(life.countAt({ at: party.at }))])
    .filter(({ before }) => before.party === party.name);
  for (const step of ahead) {
    const before = timed.findLastIndex((other) => placeOf(other.step.happening) <= placeOf(step.happening));
    const entered = clockAtEntry(campaign, party, placeOf(step.happening)) ?? since;
    timed.splice(before + 1, 0, { step, at: later(entered, timed[before]?.at ?? since) });
  }
  return timed;
}

/** What has befallen the party since a moment, or from a first blow on, entry by entry, the latest first. */
function logOf(campaign: Campaign, audience: Audience, party: Party, since: Instant, first?: Happening) {
  const lives = [...campaign.lives.values()]
    .filter(({ now }) => now.at >= since)
    .map((life) => lifeKnownTo(audience, life));
  const steps = timedSteps(campaign, lives, party, since);
  const start = first
    ? steps.findIndex(({ step }) => step.happening.at === since && inOrder(step.happening, first) >= 0)
    : 0;
  const entries = new Map<string, Omit<LoggedEntry, 'round'> & { at: Instant }>();
  for (const { step, at } of steps.slice(start).reverse()) {
    if (step.happening.events.some(({ type }) => type === 'enrolled')) continue;
    const key = `${at}|${placeOf(step.happening)}`;
    if (entries.size === ENTRIES_LOGGED && !entries.has(key)) break;
    const lines = [...narrate(campaign, step, audience), ...(entries.get(key)?.lines ?? [])];
    if (lines.length > 0) entries.set(key, { at, lines });
  }
  return [...entries.values()];
}

function dangerOf(campaign: Campaign, { character, now }: Snapshot): Fighter['danger'] {
  const { down, dying, death } = character;
  const peril = perilsOf(character).find(
    ({ kind, due }) => kind !== 'illness' || due - now < campaign.calendar.units.day,
  );
  if (!peril) return down && !death ? { text: 'Down, and not yet tended', help: helpWhenDown(character) } : null;
  const fatal = dying?.fatalWounds ? plural(dying.fatalWounds, 'fatal wound') : undefined;
  const cause = { bleeding: 'bleeding', fatal: undefined, dying: fatal, illness: peril.cause }[peril.kind];
  return {
    text: capitalise(`${cause ? `${cause}: ` : ''}dies ${waitText(campaign, peril.due - now)}`),
    help: helpAgainst(campaign, character, peril),
    secret: isHiddenAt(peril, now) || undefined,
  };
}

export function fightOf(campaign: Campaign, audience: Audience, named?: string): FightView {
  const party = partyInView(campaign, named);
  const members = snapshotsOf(campaign, audience).filter(({ character }) => character.party === party.name);
  const first = firstBlowOf(campaign, party);
  const roundOf = (at: Instant) => (first ? roundAt(at, first.at, campaign.roundSeconds) : null);
  // Once a fight is over, its last hour stays in view for the binding of wounds.
  const since = first?.at ?? after(party.at, -campaign.calendar.units.hour);

  return {
    party: party.name,
    round: roundOf(party.at) ?? (isFightingAhead(campaign, party) ? 1 : null),
    fighters: byEmployer(members)
      .filter(({ character: { death, retired, fight } }) => (death ? death.at >= since : !retired || fight))
      .map((snapshot) => ({
        ...cardOf(campaign, snapshot),
        dead: snapshot.character.death?.cause ?? null,
        danger: dangerOf(campaign, snapshot),
        helmet: snapshot.character.sheet.helmet,
      })),
    log: logOf(campaign, audience, party, since, first).map(({ at, lines }) => ({ round: roundOf(at), lines })),
  };
}
