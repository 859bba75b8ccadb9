import { Refusal } from '@shared/errors';
import { later, type Instant } from '@shared/time';
import { FIRST_PARTY } from '../../model/clocks';
import { placeOf } from '../../model/journal';
import { stayBefore, type Stay } from '../../model/stays';
import type { Draft } from '../draft/draft';

export const OUT_OF_SIGHT = 'That contradicts a later entry. Make this correction out of the players’ sight.';

/** Refuses a correction that the parties' clocks cannot follow. `dropConflicts` does not get past it. */
export function standsInTheWay(draft: Draft, why: string, remedy: string): Refusal {
  return new Refusal('conflict', draft.audience === 'gm' ? `${why} ${remedy}` : OUT_OF_SIGHT);
}

/** Who was in which party at each `rankOf`, and what the clocks then said: before a correction, or after it. */
export class Movements {
  readonly all: Stay[];

  constructor(
    private readonly draft: Draft,
    readonly stays: ReadonlyMap<number, Stay[]>,
    private readonly corrected: boolean,
  ) {
    this.all = [...stays.values()].flat();
  }

  stayOf(character: number, rank: number): Stay | undefined {
    return stayBefore(this.stays.get(character) ?? [], rank);
  }

  /** The stay of one of a party's members just before a rank, unless it had none. */
  memberOf(party: string | null, rank: number): Stay | undefined {
    for (const stays of this.stays.values()) {
      const stay = stayBefore(stays, rank);
      if (stay?.party === party) return stay;
    }
    return undefined;
  }

  partiesAt(rank: number): string[] {
    return [...this.stays.keys()].flatMap((id) => this.stayOf(id, rank)?.party ?? []);
  }

  /** A member's date when an entry was over. */
  dateIn(stay: Stay, entry: number): Instant {
    return later(stay.joining.at, this.partyDateIn(stay, entry) ?? stay.joining.at);
  }

  /** The latest party's date just before a rank. */
  today(rank: number): number | undefined {
    const entry = Math.floor(rank);
    const stays = [...this.stays.keys()].flatMap((id) => this.stayOf(id, rank) ?? []);
    const dates = stays.flatMap((stay) => this.partyDateIn(stay, entry) ?? []);
    return dates.length > 0 ? Math.max(...dates) : this.recorded(FIRST_PARTY, entry);
  }

  /** The entry that next sets a party's clock outright, if no time passes for it before that. */
  private foundingAfter(party: string | null, entry: number): number | undefined {
    if (party === null) return undefined;
    const { draft } = this;
    const next = draft.campaign.registers.parties.get(party)?.after(entry);
    if (next) return next.event.type === 'partyFounded' ? next.entry : undefined;
    const isFounded = this.corrected && draft.emitted('partyFounded').some((event) => event.party === party);
    return isFounded && entry < draft.entry ? draft.entry : undefined;
  }

  /** A back-dated move can put someone in a party before it was founded. Until then, its clock is that of their old one. */
  keepsPace({ party, joining, previous, next }: Stay, entry: number): boolean {
    const founding = this.foundingAfter(party, entry);
    if (party === null || founding === undefined || joining.place === undefined || !previous) return false;
    if (founding !== this.foundingAfter(party, Math.min(entry, joining.place))) return false;
    // The dates recorded under that name are a former party's, and they are later.
    if ((this.recorded(party, joining.place - 1) ?? joining.at) > joining.at) return false;
    const founder = this.draft.campaign.entries[founding - 1];
    // If they had left again before the founding, it was founded for them only when a correction did it.
    if (next && placeOf(next.joining) < founding) return !founder || founder.correction !== undefined;
    const founded = founder ? this.recorded(party, founding) : this.draft.partyClock(party);
    return founded === this.dateIn(previous, founding - 1);
  }

  /** The date of a stay's party when an entry was over. Undefined on the bench. */
  partyDateIn(stay: Stay, entry: number): Instant | undefined {
    const { party, previous } = stay;
    if (party === null) return undefined;
    const { draft } = this;
    const { campaign } = draft;
    const founding = this.foundingAfter(party, entry);
    if (founding !== undefined) {
      // Striking out a renaming founds the old name afresh, and the dates until then stand under the other.
      const renaming = campaign.entries[founding - 1]?.type === 'strike' ? campaign.struckActs.get(founding) : [];
      const renamed = renaming?.find(({ before, after }) => before.party === party && after.party !== party)?.after;
      if (renamed?.party) return this.recorded(renamed.party, entry) ?? this.recorded(party, entry);
      if (previous && this.keepsPace(stay, entry)) return this.partyDateIn(previous, entry);
    }
    // The correction itself may have turned the last date back.
    const isLast = campaign.registers.parties.get(party)?.after(entry) === undefined;
    return this.corrected && isLast ? draft.partyClock(party) : this.recorded(party, entry);
  }

  /** What the journal has under a party's name. */
  private recorded(party: string, entry: number): Instant | undefined {
    return this.draft.campaign.registers.parties.get(party)?.asOf(entry)?.to;
  }
}
