import { isDeepStrictEqual } from 'node:util';
import { placeName } from '@shared/body';
import { attempt } from '@shared/errors';
import type { NamedRoll } from '@shared/protocol/patient';
import { capitalise, listOf, numeral } from '@shared/words';
import type { DiceSource } from '../../../engine/dice';
import { partsGone } from '../../../engine/maiming';
import { HIGHEST_DICE, LOWEST_DICE, standInAfter } from '../../../engine/stand-in';
import { stageOf, type Affliction } from '../../../model/affliction';
import type { Campaign } from '../../../model/campaign';
import type { Character, Wound } from '../../../model/character';
import { isBleeding, perilsOf } from '../../../model/health';
import { totalOf, type Act, type Roll } from '../../../model/journal';
import type { Snapshot } from '../../../model/snapshot';
import { spanIn } from '../../../wording/spans';
import { termsOf } from '../../../wording/working';
import { rulesInPlay } from './rules-in-play';

/** These dice, but with every save made, whichever way it runs. */
const withSavesMade = (dice: DiceSource): DiceSource => ({
  roll: (character, key, spec) =>
    (spec.target === undefined ? dice : spec.under ? LOWEST_DICE : HIGHEST_DICE).roll(character, key, spec),
});

const addedTo = (roll: Roll) => totalOf(roll) - roll.sum;

/** "3–18 days", "1 day to 6 weeks", "4" */
function range(low: string, high: string): string {
  if (low === high) return low;
  const [least, unit = ''] = low.split(' ');
  return (high.split(' ')[1] ?? '').startsWith(unit) ? `${least}–${high}` : `${low} to ${high}`;
}

/** What an act would do, in words, from playing it with the lowest dice and with the highest. */
export class ActPreview {
  private readonly low: Character;
  private readonly high: Character;
  private readonly save?: Roll;
  private readonly thrown: Roll[];
  /** The table that waited for them to be tended. */
  private readonly table?: Roll;

  constructor(
    private readonly campaign: Campaign,
    private readonly snapshot: Snapshot,
    private readonly act: Act,
  ) {
    const best = standInAfter(campaign, snapshot, act, withSavesMade(HIGHEST_DICE));
    const worst = standInAfter(campaign, snapshot, act, withSavesMade(LOWEST_DICE));
    this.low = worst.state;
    this.high = best.state;
    const dice = best.added[0]?.dice ?? [];
    this.thrown = [...dice, ...(worst.added[0]?.dice ?? [])];
    this.save = dice.find(({ target }) => target !== undefined);
    if (snapshot.character.down) this.table = dice.find(({ name }) => name === 'table');
  }

  /** Undefined for an act that the engine would refuse. */
  static ifLegal(campaign: Campaign, snapshot: Snapshot, act: Act): ActPreview | undefined {
    const tried = attempt(() => new ActPreview(campaign, snapshot, act));
    return tried.ok ? tried.value : undefined;
  }

  /** Whether it can stop the nearest death. */
  get saves(): boolean {
    if (this.table) return true;
    const [nearest] = perilsOf(this.snapshot.character);
    return nearest !== undefined && !perilsOf(this.high).some((peril) => isDeepStrictEqual(peril, nearest));
  }

  /** Those that a modifier could go on: none if it throws no die, and otherwise first those that it was seen to throw. */
  get rolls(): NamedRoll[] {
    const { spell, treatment } = rulesInPlay(this.campaign.rules(this.snapshot.character.rules)).rolls;
    const offered = this.act.type === 'cast' ? spell : treatment;
    const seen = this.thrown.flatMap((roll) => offered.filter(({ name }) => name === roll.name));
    return seen.length > 0 ? [...new Set([...seen, ...offered])] : [];
  }

  forWound(wound: Wound): string {
    const [low, high] = [this.low, this.high].map(({ wounds }) => wounds.find(({ key }) => key === wound.key));
    const time = range(this.timeLeft(low), this.timeLeft(high));
    const changes = isBleeding(wound) && !(high && isBleeding(high)) ? [`stops the bleeding${this.onASave()}`] : [];
    if (!high) changes.push(wound.peril?.kind === 'fatal' ? 'saves their life; the wound closes' : 'the wound closes');
    else if (high.stump && !wound.stump)
      changes.push(`the ${placeName(wound.location)} is lost`, `the stump needs ${time} at this grade`);
    else if (high.grade && high.grade !== wound.grade) {
      if (wound.awaitingAmputation) changes.push('saves the limb');
      changes.push(`eases to ${capitalise(high.grade)}, for ${time}`);
    } else if (high.healing?.due !== wound.healing?.due) {
      changes.push(wound.healing ? `${time} to go, in place of ${this.timeLeft(wound)}` : `heals in ${time}`);
    }
    return capitalise(changes.join('; '));
  }

  forCharacter(): string {
    const { character: before, now } = this.snapshot;
    const { high } = this;
    // Anything may follow from a table, so only what is added to its dice is told.
    if (this.table) return `Rolls the table: ${this.table.dice}${termsOf(this.table)}`;
    const raised = before.death && !high.death;
    const abed = raised && high.conditions.find(({ name }) => name === 'bedridden')?.until;
    const restored = partsGone(before).filter((part) => !partsGone(high).includes(part));
    const changes = raised
      ? [`returns to life with ${high.hp} hp`]
      : [
          this.forDying(),
          before.wounds.length > 0 && high.wounds.length === 0 && 'every wound closes',
          ...new Set(before.afflictions.map((affliction) => this.forAffliction(affliction))),
          this.forHitPoints(),
        ];
    const after = [
      restored.length > 0 && `restores the ${listOf(restored.map(placeName))}`,
      typeof abed === 'number' && `bedridden for ${spanIn(this.campaign, abed - now)}`,
      ...this.low.afflictions
        .filter(({ key, kind }) => kind === 'injury' && !before.afflictions.some((had) => had.key === key))
        .map((injury) => `then ${stageOf(injury).name ?? injury.name}`),
      high.wounds.some(isBleeding) && 'the bleeding goes on',
    ];
    return capitalise([...changes, ...after].filter(Boolean).join('; '));
  }

  private forDying(): string | undefined {
    const { dying } = this.snapshot.character;
    const { low, high } = this;
    if (!dying) return undefined;
    if (!low.dying) return 'stops them dying';
    if (!high.dying) return 'saves them only if it brings them to 1 hp';
    const { fatalWounds = 0 } = high.dying;
    return fatalWounds < (dying.fatalWounds ?? 0)
      ? `clears one fatal wound, leaving ${fatalWounds}`
      : 'they go on dying';
  }

  private forAffliction({ id, kind, name, due, left }: Affliction): string | undefined {
    const after = this.high.afflictions.find((one) => one.id === id);
    if (after) return after.due === due && after.left === left ? undefined : `shortens ${name}`;
    if (kind === 'unknown') return 'may end their ailment';
    return kind === 'infection' ? 'illness ends' : `ends ${name}`;
  }

  /** Healing pays off what is below 0 first, so there the preview gives where it leaves them. */
  private forHitPoints(): string | undefined {
    const { character: before } = this.snapshot;
    const net = ({ hp, below }: Character) => hp - below;
    const [least = 0, most = 0] = [this.low, this.high].map(net).sort((a, b) => a - b);
    if (most === net(before)) return undefined;
    if (before.below === 0) return `regains ${range(String(least - before.hp), String(most - before.hp))} hp`;
    const ends =
      least < 0 && least < most
        ? `between ${numeral(least)} and ${numeral(most)}`
        : range(numeral(least), numeral(most));
    return `from ${numeral(net(before))} to ${ends} hp`;
  }

  private timeLeft(wound: Wound | undefined): string {
    return wound?.healing ? spanIn(this.campaign, wound.healing.due - this.snapshot.now) : '';
  }

  private onASave(): string {
    const { save } = this;
    if (save?.target === undefined) return '';
    return ` on ${Math.max(1, save.target - addedTo(save))} or ${save.under ? 'less' : 'more'} on ${save.dice}`;
  }
}
