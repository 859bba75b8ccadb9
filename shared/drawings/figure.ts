import type { Aid, BodyLocation, CountedPart, DamageType, Grade, Missing, Part, Spot } from '../body';
import type { Physique } from '../physique';
import type { Engravings } from './engravings';

interface FigureMark {
  id: number;
  location: BodyLocation;
  spot: Spot;
  /** Null where the rules or the GM named no kind of weapon. */
  cause: DamageType | null;
  grade: Grade;
  broken: boolean;
}

export interface WoundMark extends FigureMark {
  bleeding: boolean;
  /** The limb cannot be used, so an arm is carried in a sling, as it is when broken. */
  unusable?: boolean;
}

export interface ScarMark extends FigureMark {
  number: number;
  /** The scar is the stump, or the blind eyes, which the figure already shows. */
  lost: Part | CountedPart | null;
}

export type Sickness = 'disease' | 'poison' | 'curse';

/** Everything the body figure shows. It is plain data, and holds nothing that players may not see. */
export interface FigureState {
  physique?: Physique;
  wounds: WoundMark[];
  scars: ScarMark[];
  lost: Part[];
  missing?: Missing;
  aids: Aid[];
  /** Symptoms, never severity. */
  fever: 'ill' | 'bedridden' | null;
  /** What else shows in the face and on the skin. */
  sickness?: Sickness[];
  dead: boolean;
}

export type Detail = 'card' | 'plate';

export interface FigureProps {
  figure: FigureState;
  /** `card` is bold and cheap, for heights up to about 150px. `plate` is the full engraving, with numbered scars. */
  detail?: Detail;
  /** What a screen reader says. Without it the figure is decoration. */
  label?: string;
  /** The head alone, in a square, for choosing hair or a beard. */
  crop?: 'head';
  /** Where a page of many figures keeps what they have in common, to be written once. */
  engravings?: Engravings;
  /** For a plate that is shown too small for the numbers of its scars to be read. */
  unnumbered?: boolean;
  /** Leaves out the corner that shows a hurt head large. */
  noCloseUp?: boolean;
  /** The id of a scar to ring. */
  selectedScar?: number;
}

export const UNHURT: FigureState = { wounds: [], scars: [], lost: [], aids: [], fever: null, dead: false };
