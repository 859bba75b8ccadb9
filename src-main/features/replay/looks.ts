import type { Spot } from '@shared/body';
import type { Caption, Look, Replay } from '@shared/protocol/looks';
import type { Instant, TimeUnits } from '@shared/time';
import { capitalise, spaced } from '@shared/words';
import { holdsSecrets, knownTo } from '../../model/audience';
import type { Campaign } from '../../model/campaign';
import type { Character, Scar, Wound } from '../../model/character';
import { hasSameHealth } from '../../model/health';
import type { Life } from '../../model/life';
import { ailmentsOf, layOut } from '../../wording/ailments';
import { careText } from '../../wording/care';
import { effectsOf } from '../../wording/character-phrases';
import { bodyOf, scarMarksOf, spotForWound } from './figure';
import { abilityScoresOf } from './standing';

const STANDING = ['sheet', 'below', 'care', 'place'] as const;

/** For two states of one life. False if anything differs that a look or a lane is made from. */
export const looksAlike = (a: Character, b: Character) =>
  hasSameHealth(a, b) && STANDING.every((field) => a[field] === b[field]);

const captionsOf = (character: Character): Caption[] => [
  ...layOut<Caption>(ailmentsOf(character), {
    dying: ({ kind, title }) => ({ kind, text: title }),
    wound: ({ kind, title, grade }) => ({ kind, text: title, grade }),
    affliction: ({ kind, title, secret }) => ({ kind, text: title, secret }),
    away: ({ kind, title }) => ({ kind, text: title }),
    // The rest are among the effects.
    condition: null,
    consequence: null,
    adjustment: null,
    loss: null,
    maiming: null,
    unusable: null,
  }),
  ...(character.care ? [{ kind: 'care' as const, text: capitalise(careText(character.care)) }] : []),
];

function effectsAt(character: Character, now: Instant, units: TimeUnits): Look['effects'] {
  // Dying and being away have captions.
  const told = (one: Character) => [
    ...effectsOf({ character: { ...one, away: null }, now }, units, one.dying ? ['dying'] : []),
    ...(one.aid ? [spaced(one.aid)] : []),
  ];
  const all = told(character);
  const hidesAny = holdsSecrets(character) || character.adjustments.some(({ secret }) => secret);
  const known = hidesAny ? told(knownTo('players', character)) : all;
  return all.map((text) => (known.includes(text) ? { text } : { text, secret: true }));
}

interface Sitting {
  character: Character;
  at: Instant;
  look?: Look;
}

/** The looks of one life. Each is worked out when it is first wanted, since a book shows few of them. */
export class Looks {
  mostWounds: number;
  private readonly noted: Sitting[];
  private readonly byContent: Map<string, Look>;
  /** By wound number. A wound keeps its spot, and one that will scar lies where its scar now does. */
  private readonly spots: Map<number | undefined, Spot>;

  /** It carries on from `earlier`, which gains the looks that are worked out here. */
  constructor(
    private readonly campaign: Campaign,
    private readonly life: Life,
    earlier?: Looks,
  ) {
    this.mostWounds = earlier?.mostWounds ?? 0;
    this.noted = earlier?.noted.slice() ?? [];
    this.byContent = earlier?.byContent ?? new Map<string, Look>();
    this.spots = new Map(earlier?.spots);
    const { scars } = life.now;
    scarMarksOf(scars).forEach(({ spot, lost }, index) => lost ?? this.spots.set(scars[index]?.wound, spot));
  }

  /** Gives the number by which to ask how this character looks at that moment. Note moments in order. */
  note(character: Character, at: Instant): number {
    const { wounds } = character;
    this.mostWounds = Math.max(this.mostWounds, wounds.length);
    // A wound's spot depends on those before it, so it cannot wait.
    const fresh = wounds.filter(({ number }) => !this.spots.has(number));
    if (fresh.length > 0) bodyOf({ ...character, wounds: fresh }, (wound) => this.spotOf(wound, character));
    return this.noted.push({ character, at }) - 1;
  }

  /** Looks that are alike are one object. */
  get(number: number): Look {
    const sitting = this.noted[number] as Sitting;
    return (sitting.look ??= this.lookOf(sitting));
  }

  private lookOf({ character, at }: Sitting): Look {
    const { death, below, sheet, place } = character;
    const look: Look = {
      ...bodyOf(character, (wound) => this.spotOf(wound, character)),
      ailments: death ? [] : captionsOf(character),
      effects: death ? [] : effectsAt(character, at, this.campaign.calendar.units),
      below,
      level: sheet.level,
      abilities: abilityScoresOf(this.campaign, character, at),
      place,
    };
    const key = JSON.stringify(look);
    const alike = this.byContent.get(key);
    if (!alike) this.byContent.set(key, look);
    return alike ?? look;
  }

  /** The scars as they now are, each from its step. One from before the campaign was there all along, but for a lost part. */
  scars(stepOf: ReadonlyMap<string, number>): Replay['scars'] {
    const { scars } = this.life.now;
    const firstStep = ({ id, woundedAt, lost }: Scar) => (woundedAt === undefined && !lost ? 0 : (stepOf.get(id) ?? 0));
    return scarMarksOf(scars)
      .map((mark, index) => ({ ...mark, step: firstStep(scars[index] as Scar) }))
      .sort((a, b) => a.step - b.step);
  }

  private spotOf(wound: Wound, { scars, wounds }: Character): Spot {
    const known = this.spots.get(wound.number);
    if (known) return known;
    const scarred = scarMarksOf(this.life.now.scars).slice(0, scars.length);
    const open = wounds.map(({ number }) => this.spots.get(number)).filter((spot) => spot !== undefined);
    const spot = spotForWound(wound, [...scarred.map((mark) => mark.spot), ...open]);
    this.spots.set(wound.number, spot);
    return spot;
  }
}
