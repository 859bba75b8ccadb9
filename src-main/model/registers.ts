import { countWhile } from '@shared/search';
import type { Instant } from '@shared/time';
import type { CampaignEvent, CampaignEventOf } from './campaign-events';

/** The events that have set one thing, in journal order. Undoing or striking one out uncovers the one before. */
class Versions<Event> {
  readonly list: { entry: number; event: Event }[] = [];

  get current(): Event | undefined {
    return this.list.at(-1)?.event;
  }

  asOf(entry: number): Event | undefined {
    return this.list[this.countThrough(entry) - 1]?.event;
  }

  /** The first version set by a later entry. */
  after(entry: number): { entry: number; event: Event } | undefined {
    return this.list[this.countThrough(entry)];
  }

  /** The first version that passes a test, beginning with the one in force at an entry. */
  firstFrom(entry: number, passes: (event: Event) => boolean): { entry: number; event: Event } | undefined {
    for (let index = Math.max(0, this.countThrough(entry) - 1); index < this.list.length; index++) {
      const version = this.list[index];
      if (version && passes(version.event)) return version;
    }
    return undefined;
  }

  add(entry: number, event: Event): void {
    if ((this.list.at(-1)?.entry ?? 0) <= entry) this.list.push({ entry, event });
    else this.list.splice(this.countThrough(entry), 0, { entry, event });
  }

  remove(event: Event): void {
    const index = this.list.findLastIndex((version) => version.event === event);
    if (index >= 0) this.list.splice(index, 1);
  }

  private countThrough(entry: number): number {
    return countWhile(this.list, (version) => version.entry <= entry);
  }
}

function versionsIn<Key, Kind>(map: Map<Key, Kind>, key: Key, Empty: new () => NoInfer<Kind>): Kind {
  let versions = map.get(key);
  if (!versions) map.set(key, (versions = new Empty()));
  return versions;
}

type PartyEvent = CampaignEventOf<'partyFounded' | 'timePassed'>;

/** The dates under one party's name. They need not ascend, as a new party may take a former one's name. */
class PartyClock extends Versions<PartyEvent> {
  /** The latest date so far, for each version. */
  private furthest?: number[];

  /** The entry in which a party of this name first reached a date. */
  entryReaching(at: Instant): number | undefined {
    let latest = -Infinity;
    this.furthest ??= this.list.map(({ event }) => (latest = Math.max(latest, event.to)));
    return this.list[countWhile(this.furthest, (date) => date < at)]?.entry;
  }

  override add(entry: number, event: PartyEvent): void {
    this.furthest = undefined;
    super.add(entry, event);
  }

  override remove(event: PartyEvent): void {
    this.furthest = undefined;
    super.remove(event);
  }
}

/** Everything that belongs to the campaign and to no one character. */
export class Registers {
  readonly parties = new Map<string, PartyClock>();
  readonly notes = new Map<number, Versions<CampaignEventOf<'noteWritten' | 'noteRemoved'>>>();
  readonly nights = new Map<number, Versions<CampaignEventOf<'nightRecorded'>>>();
  readonly realDays = new Versions<CampaignEventOf<'realDaysCounted'>>();
  readonly settings = new Versions<CampaignEventOf<'settingsChanged'>>();
  readonly rules = new Versions<CampaignEventOf<'rulesAdopted'>>();
  readonly calendar = new Versions<CampaignEventOf<'calendarAdopted'>>();

  /** The one thing that an event sets. */
  of(event: CampaignEvent): Versions<CampaignEvent> {
    switch (event.type) {
      case 'partyFounded':
      case 'timePassed':
        return versionsIn(this.parties, event.party, PartyClock);
      case 'noteWritten':
      case 'noteRemoved':
        return versionsIn(this.notes, event.note.id, Versions);
      case 'nightRecorded':
        return versionsIn(this.nights, event.night.number, Versions);
      case 'realDaysCounted':
        return this.realDays;
      case 'settingsChanged':
        return this.settings;
      case 'rulesAdopted':
        return this.rules;
      case 'calendarAdopted':
        return this.calendar;
    }
  }
}
