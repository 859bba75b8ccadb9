import type { InterpretedDie } from '@shared/protocol/fight';
import { signed } from '@shared/words';
import { CommandDice, diceName } from '../../../engine/dice';
import { lifeKnownTo } from '../../../model/audience';
import type { Campaign } from '../../../model/campaign';
import type { Snapshot } from '../../../model/snapshot';
import type { Dice } from '../../../rules/dice-text';
import { checkCanShow } from './typed-dice';

/**
 * Dice that the GM writes into a line, as in "2d4 turns". A command holds only the number, so they are rolled as the
 * line is read. They are keyed like any of the app's dice: the preview is what Enter records, and undo is no re-roll.
 */
export class LineDice {
  readonly shown: InterpretedDie[] = [];
  /** The sums that the GM typed, less those used. */
  readonly left: number[];
  private readonly workings: string[] = [];

  constructor(
    private readonly campaign: Campaign,
    private readonly snapshot: Snapshot,
    thrown: readonly number[],
  ) {
    this.left = [...thrown];
  }

  /** For the record: "how long, 2d4 (2, 3)". */
  get working(): string | undefined {
    return this.workings.join('; ') || undefined;
  }

  total(label: string, dice: Dice): number {
    if (dice.count === 0) return dice.add;
    const typed = this.left.shift();
    if (typed !== undefined) checkCanShow(typed, dice, `${label}, for ${this.snapshot.character.name}`);
    const { sum, faces } = typed === undefined ? this.roll(label, dice) : { sum: typed, faces: undefined };
    const total = Math.max(1, sum + dice.add);
    const name = diceName(dice) + (dice.add ? signed(dice.add) : '');
    this.shown.push({ label: faces ? `Scarbook’s ${name}` : label, sum, total, meaning: null });
    this.workings.push(`${label.toLowerCase()}, ${name} (${faces?.join(', ') ?? `${sum}, typed`})`);
    return total;
  }

  private roll(name: string, dice: Dice) {
    const { campaign, snapshot } = this;
    const life = campaign.lives.get(snapshot.character.id);
    // Two such lines in one round have dice of their own. Only what players know is counted, so no secret moves a die.
    const scope = `line@${snapshot.now}.${life && lifeKnownTo('players', life).happenings.length}`;
    const source = new CommandDice({ seed: campaign.header.seed, secretsAsked: false }, {});
    return source.roll(snapshot.character, `${scope}/${name}`, { scope, name, dice, kind: 'bookkeeping' });
  }
}
