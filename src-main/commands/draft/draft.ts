import { Calendar } from '@shared/calendar/calendar';
import type { Lean } from '@shared/calendar/typed/parse';
import type { DateInput } from '@shared/protocol/acts';
import type { Conflict } from '@shared/errors';
import type { Stop } from '@shared/protocol/campaign';
import type { Audience } from '@shared/protocol/request';
import type { Instant } from '@shared/time';
import { RecordedDice, type DiceSource, type DiceSettings } from '../../engine/dice';
import { Subject, type World } from '../../engine/subject';
import type { Campaign } from '../../model/campaign';
import { isEnrolled, type Character } from '../../model/character';
import { Clocks } from '../../model/clocks';
import type { CampaignEvent, CampaignEventOf, Night, Settings } from '../../model/campaign-events';
import type { Correction, Entry, Happening, Roll } from '../../model/journal';
import type { Life } from '../../model/life';
import { findCharacter, instantFrom } from '../../model/lookup';
import { ownAfflictionsOf, type OwnAffliction } from '../../model/own-afflictions';
import { staysOf, type Stay } from '../../model/stays';
import { asPlayed } from '../../rules/adoption';
import type { Ruleset } from '../../rules/schema';

/** An entry being decided: the campaign as it would be, laid over the campaign as it is. */
export class Draft extends Clocks implements World {
  readonly entry: number;
  readonly diceSettings: DiceSettings;
  readonly events: CampaignEvent[] = [];
  readonly subjects = new Map<number, Subject>();
  readonly stops: Stop[] = [];
  readonly conflictsDropped: Conflict[] = [];
  correction?: Omit<Correction, 'rewinds'>;
  calendar: Calendar;
  private readonly clocks = new Map<string, Instant>();
  private readonly adopted = new Map<number, Ruleset>();
  /** The dice of each character's time that was taken back, by key. */
  private readonly rollsToCome = new Map<number, Map<string, Roll>>();

  constructor(
    readonly campaign: Campaign,
    readonly realTime: Date,
    readonly audience: Audience = 'gm',
  ) {
    super(campaign.start);
    this.entry = campaign.entries.length + 1;
    this.calendar = campaign.calendar;
    this.diceSettings = { seed: campaign.header.seed, secretsAsked: audience === 'gm' };
  }

  emit(event: CampaignEvent): void {
    this.events.push(event);
    if (event.type === 'partyFounded' || event.type === 'timePassed') this.setPartyClock(event.party, event.to);
    if (event.type === 'calendarAdopted') this.calendar = new Calendar(event.calendar);
    if (event.type === 'rulesAdopted') this.adopted.set(event.id, asPlayed(event.adoption));
  }

  /** The events of one type that this draft holds so far. */
  emitted<Type extends CampaignEvent['type']>(type: Type): CampaignEventOf<Type>[] {
    return this.events.filter((event): event is CampaignEventOf<Type> => event.type === type);
  }

  ownAfflictions(): OwnAffliction[] {
    return ownAfflictionsOf(this.campaign.lives.values());
  }

  get characters(): Readonly<Character>[] {
    const { campaign, subjects } = this;
    if (subjects.size === 0) return campaign.characters;
    const characters = [];
    for (const life of campaign.lives.values()) characters.push(subjects.get(life.id)?.state ?? life.now);
    for (const subject of subjects.values()) if (!subject.life) characters.push(subject.state);
    return characters.filter(isEnrolled);
  }

  get activeCharacters(): Readonly<Character>[] {
    const { activeLives } = this.campaign;
    const newcomers = [];
    for (const { life, state } of this.subjects.values()) {
      if (life && !activeLives.stillHolds(state)) return this.characters;
      if (!life && isEnrolled(state)) newcomers.push(state);
    }
    return activeLives.lives.map((life) => this.subjects.get(life.id)?.state ?? life.now).concat(newcomers);
  }

  partyClock(party: string): Instant | undefined {
    return this.clocks.get(party) ?? this.campaign.partyClock(party);
  }

  setPartyClock(party: string, at: Instant): void {
    this.clocks.set(party, at);
  }

  /** Every party that there has been, with members or not. */
  get partyNames(): string[] {
    const names = new Set([...this.campaign.registers.parties.keys(), ...this.clocks.keys()]);
    return [...names].filter((name) => this.partyClock(name) !== undefined);
  }

  /** A character's life as it would be. */
  lifeOf(id: number): Pick<Life, 'acts'> | undefined {
    return this.subjects.get(id) ?? this.campaign.lives.get(id);
  }

  /** Each character's stays in one party after another. */
  stays(): Map<number, Stay[]> {
    const ids = new Set([...this.campaign.lives.keys(), ...this.subjects.keys()]);
    return new Map([...ids].map((id) => [id, staysOf(this.lifeOf(id))]));
  }

  get rulesId(): number {
    return this.emitted('rulesAdopted').at(-1)?.id ?? this.campaign.rulesId;
  }

  get nextRulesId(): number {
    return this.campaign.adoptions.length + this.adopted.size;
  }

  rules(id: number): Ruleset {
    return this.adopted.get(id) ?? this.campaign.rules(id);
  }

  get settings(): Settings {
    return this.emitted('settingsChanged').at(-1)?.settings ?? this.campaign.settings;
  }

  get nights(): readonly Night[] {
    const recorded = this.emitted('nightRecorded').map(({ night }) => night);
    if (recorded.length === 0) return this.campaign.nights;
    return [...new Map([...this.campaign.nights, ...recorded].map((night) => [night.number, night])).values()];
  }

  get nextNightNumber(): number {
    const recorded = this.emitted('nightRecorded').map(({ night }) => night.number);
    return Math.max(this.campaign.lastNightNumber, ...recorded) + 1;
  }

  character(named: string | number): Readonly<Character> {
    const numbered = typeof named === 'number' && this.activeCharacters.find(({ id }) => id === named);
    return numbered || findCharacter(this.characters, named);
  }

  /** The working copy of a character, at their own clock, rolling `dice`. */
  subject(id: number, dice: DiceSource): Subject {
    let subject = this.subjects.get(id);
    if (!subject) {
      const { lives, takenBack } = this.campaign;
      this.subjects.set(id, (subject = new Subject(id, lives.get(id), this, dice)));
      for (const voided of subject.life?.voided ?? []) if (takenBack.has(voided)) this.takeBack(id, voided);
    }
    const recorded = this.rollsToCome.get(id);
    subject.dice = recorded ? new RecordedDice(recorded, new Set(), dice) : dice;
    subject.now = this.clockOf(subject.state);
    return subject;
  }

  /** Keeps the dice that time rolled in some happenings, for when that time passes again. */
  takeBack(id: number, happenings: readonly Happening[]): void {
    const rolls = this.rollsToCome.get(id) ?? new Map<string, Roll>();
    for (const { act, dice = [] } of happenings) if (!act) for (const roll of dice) rolls.set(roll.key, roll);
    this.rollsToCome.set(id, rolls);
  }

  newSubject(dice: DiceSource): Subject {
    let id = this.campaign.lives.size + 1;
    while (this.subjects.has(id) || this.campaign.lives.has(id)) id++;
    return this.subject(id, dice);
  }

  instant(date: DateInput, field: string, today: Instant, lean: Lean): Instant {
    const at = instantFrom(this.calendar, date, field, today, lean);
    this.calendar.checkInReach(at);
    return at;
  }

  /** The entry, or null when nothing happened. */
  toEntry(type: Entry['type'], id?: string): Entry | null {
    const subjects = [...this.subjects.values()];
    const happenings = subjects.flatMap(({ added }) => added);
    const rewinds = subjects
      .filter(({ keep, life }) => keep < (life?.happenings.length ?? 0))
      .map(({ id: character, keep }) => ({ character, keep }));
    if (happenings.length + rewinds.length + this.events.length === 0 && !this.correction?.strikes) return null;
    return {
      n: this.entry,
      time: this.realTime.toISOString(),
      id,
      type,
      correction: this.correction && { ...this.correction, rewinds },
      events: this.events.length > 0 ? this.events : undefined,
      happenings: happenings.length > 0 ? happenings : undefined,
    };
  }
}
