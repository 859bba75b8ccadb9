import { formatDate } from '@shared/calendar/format';
import type { Instant } from '@shared/time';
import { placeOf, type Happening } from '../../model/journal';
import { isTransit, stayLeft, staysOf, rankOf, type Stay } from '../../model/stays';
import type { Draft } from '../draft/draft';
import { Movements, standsInTheWay } from './movements';

// Every entry took its date from a party's clock, and a correction keeps those dates. So it may change who was in
// which party only where, had that been entered on time, each later entry would have had the date that it has.

/** An enrolment's own date changes nobody's company. */
const gist = ({ party, previous, joining: { character, entry, step, at } }: Stay) =>
  JSON.stringify([character, entry, step, party, previous && at]);

class DateCheck {
  /** Before the correction, and after it. */
  private readonly was: Movements;
  private readonly is: Movements;
  /** The stays that only one of the two has, and whose they are. */
  private readonly removed: Stay[];
  private readonly added: Stay[];
  private readonly movers: number[];
  /** The first rank that the correction changes. */
  private readonly begun: number;
  /** The parties that the movers have been in since, one way or the other. */
  private readonly parties = new Set<string | null>();

  constructor(private readonly draft: Draft) {
    const lives = [...draft.campaign.lives.values()];
    this.was = new Movements(draft, new Map(lives.map((life) => [life.id, staysOf(life)])), false);
    this.is = new Movements(draft, draft.stays(), true);
    const onlyIn = (one: Movements, other: Movements) => {
      const shared = new Set(other.all.map(gist));
      return one.all.filter((stay) => !shared.has(gist(stay)));
    };
    this.removed = onlyIn(this.was, this.is);
    this.added = onlyIn(this.is, this.was);
    const changed = [...this.removed, ...this.added];
    this.movers = [...new Set(changed.map(({ joining }) => joining.character))];
    this.begun = Math.min(...changed.map(({ joining }) => rankOf(joining)));
    for (const { party, previous } of changed) this.parties.add(party).add(previous?.party ?? null);
    this.parties.delete(null);
  }

  run(ordersCast: boolean): void {
    if (this.movers.length === 0) return;
    for (const id of this.movers) this.checkClock(id);
    for (const entry of this.draft.campaign.done) if (entry + 1 > this.begun) this.checkTimePassed(entry);
    for (const stay of this.is.all) {
      if (this.added.includes(stay)) this.checkNewMove(stay, ordersCast);
      else if (rankOf(stay.joining) > this.begun) {
        this.checkLaterMerger(stay);
        this.checkLaterArrival(stay);
      }
    }
    for (const id of this.movers) this.checkOwnActs(id);
  }

  /** `entry` is one that the GM could strike out to clear the way. */
  private refusal(why: string, entry?: number) {
    const remedy =
      entry === undefined
        ? 'Leave the past as it is, and move them today.'
        : `Strike out entry ${entry} first, or leave the past as it is and move them today.`;
    return standsInTheWay(this.draft, why, remedy);
  }

  private nameOf(id: number): string {
    return this.draft.campaign.lives.get(id)?.now.name ?? this.draft.character(id).name;
  }

  private date(at: Instant): string {
    return formatDate(this.draft.calendar, at, { time: true });
  }

  /** A clock goes back only by the days that the entry struck out itself passed. */
  private checkClock(id: number): void {
    const { draft, was, is } = this;
    const [before, after] = [was, is].map((movements) => movements.stayOf(id, Infinity));
    if (!before || !after) return;
    const [lived, left] = [was.dateIn(before, Infinity), is.dateIn(after, Infinity)];
    if (left > lived && after.party !== null && !was.memberOf(after.party, Infinity))
      throw this.refusal(`${after.party} has stood empty since, so its date cannot be told.`);
    if (left >= lived) return;
    const { strikes, target = 0 } = draft.correction ?? {};
    const ownDays = strikes ? was.dateIn(before, target) : before.joining.at;
    const isOnlyStruck = this.added.length === 0 && before.joining.entry === target && this.removed.includes(before);
    // Their party's name may since have gone to one at an earlier date.
    const keepsEarlierDays = () => left >= was.dateIn(was.stayOf(id, target) ?? after, target - 1);
    if (isOnlyStruck && ownDays === lived && keepsEarlierDays()) return;
    const why = `That would take ${this.nameOf(id)} back from ${this.date(lived)} to ${this.date(left)}, and nobody goes backwards.`;
    throw this.refusal(why);
  }

  /** The journal does not say whether an advance was meant for a party that had nobody in it at the time. */
  private checkTimePassed(entry: number): void {
    const { draft, was, is } = this;
    const { campaign, correction } = draft;
    if (campaign.struckEntries.has(entry) || (correction?.strikes && correction.target === entry)) return;
    const { type, events = [] } = campaign.entry(entry);
    const spans = events.filter((event) => event.type === 'timePassed');
    if (spans.length === 0) return;
    const passedFor = (party: string | null | undefined) => spans.some((span) => span.party === party);
    for (const party of this.parties) {
      for (const rank of [entry, entry + 1]) {
        const member = is.memberOf(party, rank);
        const livesIt = (movements: Movements, stay: Stay | undefined) =>
          stay && (stay.joining.place !== entry || stay.joining.at < movements.dateIn(stay, entry));
        if (!member || !livesIt(is, member) || livesIt(was, was.memberOf(party, rank))) continue;
        if (is.keepsPace(member, entry)) {
          const [from = -Infinity, to] = [entry - 1, entry].map((then) => is.partyDateIn(member, then));
          const waits = from < member.joining.at && member.joining.place !== entry;
          const peopled = (type === 'batch' ? [entry, entry + 1] : [entry]).flatMap((then) => was.partiesAt(then));
          // A batch may have named each party in turn.
          const forAll = peopled.every(passedFor) && (type !== 'batch' || new Set(peopled).size === 1);
          if (!waits && (forAll || from === to)) continue;
        }
        const why = `Entry ${entry} passed time while ${party} had nobody in it, so its date cannot be told.`;
        throw this.refusal(why);
      }
    }
  }

  /** On time, joining a party that was further on would have meant catching up alone, out of its casters' reach. */
  private checkNewMove(stay: Stay, ordersCast: boolean): void {
    const { is } = this;
    const { party, previous, joining } = stay;
    if (!previous) return;
    if (isTransit(previous)) {
      const why = `${this.nameOf(joining.character)} was then catching up with a party, in entry ${previous.joining.entry}.`;
      throw this.refusal(why, previous.joining.entry);
    }
    const place = placeOf(joining);
    const isLaterInBatch = (other: Stay) =>
      other.joining.entry === place && other.joining.place === undefined && other.joining.at > joining.at;
    if (this.draft.campaign.entries[place - 1]?.type === 'batch' && is.all.some(isLaterInBatch)) {
      const why = `That date falls inside entry ${place}, a batch that goes on to change the parties.`;
      throw this.refusal(why);
    }
    if (is.dateIn(previous, place) < joining.at) {
      const why = `${this.nameOf(joining.character)} would not have reached ${this.date(joining.at)}.`;
      throw this.refusal(why);
    }
    if (party === null) return;
    const member = is.memberOf(party, rankOf(joining));
    const [theirs = -Infinity, own] = [is.partyDateIn(member ?? stay, place), is.dateIn(previous, place)];
    const inStep = joining.at === own || is.partyDateIn(stay, place - 1) === is.partyDateIn(previous, place - 1);
    const couldJoin = member ? theirs <= own || !ordersCast : theirs === own && inStep;
    if (couldJoin) return;
    const why = `When ${this.nameOf(joining.character)} was at ${this.date(joining.at)}, ${party} was at another date.`;
    throw this.refusal(why);
  }

  /** A later merger or renaming took a whole party, so each mover must be in that party or out of it as before. */
  private checkLaterMerger(stay: Stay): void {
    const { draft, was, is } = this;
    const { joining } = stay;
    const { entry } = joining;
    const rank = rankOf(joining);
    const source = stayLeft(stay)?.party;
    const isMerger =
      draft.campaign.entries[entry - 1]?.type === 'mergeParties' ||
      is.all.some((one) => one.joining.character !== joining.character && rankOf(one.joining) === rank);
    if (!isMerger || joining.place !== undefined) return;
    const merged = was.stayOf(joining.character, rank)?.party ?? source;
    const parted = this.movers.find((id) => {
      const [before, after] = [was, is].map((movements) => movements.stayOf(id, rank));
      return after && (before?.party === merged) !== (after.party === merged);
    });
    if (parted === undefined) return;
    const why = `Entry ${entry} merged or renamed ${merged}, which would have gone otherwise for ${this.nameOf(parted)}.`;
    throw this.refusal(why, entry);
  }

  /** Whoever comes to an empty party gives it their date, and a newcomer gives it the latest of all. */
  private checkLaterArrival(stay: Stay): void {
    const { draft, was, is } = this;
    const { party, previous, joining } = stay;
    const { entry, at } = joining;
    const rank = rankOf(joining);
    if (party === null) return;
    const members = [was, is].map((movements) => movements.memberOf(party, rank));
    if (members.every(Boolean)) return;
    const place = placeOf(joining);
    const { events = [] } = draft.campaign.entries[entry - 1] ?? {};
    const catchesUp = isTransit(previous) || events.some(({ type }) => type === 'timePassed');
    const dates = [is.partyDateIn(stay, place), members[1] ? is.partyDateIn(members[1], place - 1) : at];
    if (previous && (!this.parties.has(party) || (!catchesUp && dates.every((date) => date === at)))) return;
    if (!previous && (members[1] ? dates[1] === at : is.today(rank) === at)) return;
    if (!previous && !this.parties.has(party) && was.today(rank) === is.today(rank)) return;
    const why = `${this.nameOf(joining.character)} joined ${party} in entry ${entry}, and would have come to another date.`;
    throw this.refusal(why, entry);
  }

  /** What was entered for a mover afterwards must fall on the same date in their new party as in their old. */
  private checkOwnActs(id: number): void {
    const { draft, was, is } = this;
    const subject = draft.subjects.get(id);
    for (let index = (subject?.length ?? 0) - 1; index >= 0; index--) {
      const happening = subject?.happeningAt(index) as Happening;
      const { act, entry, events } = happening;
      if (!act || entry === draft.entry || this.added.some(({ joining }) => joining === happening)) continue;
      const rank = rankOf(happening);
      // All that is back-dated into one entry shares a rank, and goes by its date.
      const isEarlier = ({ joining }: Stay) => (rankOf(joining) - rank || joining.at - happening.at) < 0;
      const [before, after] = [was, is].map(({ stays }) => stays.get(id)?.findLast(isEarlier));
      if (rank < this.begun || !before || !after) continue;
      const place = placeOf(happening);
      const shifts = [place - 1, place].map((then) => is.dateIn(after, then) - was.dateIn(before, then));
      if (happening.place !== undefined || placeOf(after.joining) === place) shifts.shift();
      // The end of a fight is recorded for everyone, and says nothing of one who was not in it.
      const isIdle = act.type === 'endCombat' && events.length === 0;
      if (shifts.every((shift) => shift === 0 || (isIdle && shift > 0))) continue;
      const why = `Entry ${entry} would have come on another date for ${this.nameOf(id)}.`;
      throw this.refusal(why, entry);
    }
  }
}

/** Refuses a draft's changes to who was in which party, unless every later date holds. */
export const checkDatesStand = (draft: Draft, ordersCast: boolean) => new DateCheck(draft).run(ordersCast);
