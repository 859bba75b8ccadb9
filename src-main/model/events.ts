import type { Aid, CountedPart, DamageType, Part } from '@shared/body';
import type { Activity, GivenSheet } from '@shared/protocol/acts';
import type { Sheet } from '@shared/protocol/campaign';
import type { Affliction } from './affliction';
import type {
  Adjustment,
  Away,
  CareTerms,
  Condition,
  Down,
  Dying,
  Fight,
  StandingOrder,
  Plan,
  Project,
  Question,
  Scar,
  Wound,
} from './character';

export type HpCause = 'rest' | 'rally' | 'spell' | 'collapse' | 'cap' | 'sheet' | 'ruling' | 'harm';
/** `unseen` is a new stage that looks like the last. */
export type AfflictionChange = 'stage' | 'unseen' | 'redated' | 'paced' | 'toll' | 'shortened' | 'revealed';
type DyingChange = 'began' | 'worsened' | 'round' | 'eased';
export type WoundChange = 'eased' | 'staunched' | 'hastened' | 'amputated' | 'redated' | 'paced' | 'scarred';
export type WoundEnd = 'healed' | 'staunched' | 'with-limb' | 'ruling';
type ProjectChange = 'started' | 'paused' | 'resumed' | 'finished';

/** What happened to one character. Each records an outcome, so that no later rule can alter it. */
export type CharacterEvent =
  | { type: 'enrolled'; name: string; given: GivenSheet; sheet: Sheet; party: string; rules: number }
  | { type: 'sheetChanged'; name: string; given: GivenSheet; sheet: Sheet; rules: number }
  | { type: 'retired' }
  | { type: 'returned' }
  | { type: 'partyChanged'; party: string | null; inTransit?: boolean }
  | { type: 'struck'; damage?: number; damageType?: DamageType; by?: string; hp: number; below?: number; fight: Fight }
  | { type: 'tableRolled'; result: string; text?: string }
  | { type: 'downSet'; down: Down | null }
  | { type: 'dyingChanged'; dying: Dying; change: DyingChange }
  | { type: 'dyingEnded' }
  | { type: 'fightEnded' }
  | { type: 'helmetLost' }
  | { type: 'hpChanged'; hp: number; below?: number; cause: HpCause; reason?: string }
  | { type: 'woundOpened'; wound: Wound }
  | { type: 'woundChanged'; wound: Wound; change: WoundChange }
  | { type: 'woundClosed'; wound: number; end: WoundEnd }
  | { type: 'treated'; wound?: number; by?: string; failed?: boolean }
  | { type: 'spellCast'; spell: string; wounds?: number[]; by?: string }
  | { type: 'partLost'; part: Part | CountedPart; count?: number }
  | { type: 'partRestored'; part: Part | CountedPart }
  | { type: 'aidFitted'; aid: Aid | null }
  | { type: 'infectionResisted' }
  | { type: 'afflicted'; affliction: Affliction }
  /** `hides` is the bout that it was, where it has gone out of the players' sight. */
  | { type: 'afflictionChanged'; affliction: Affliction; change: AfflictionChange; hides?: number }
  | { type: 'afflictionEnded'; affliction: string; bout?: number }
  | { type: 'conditionBegan'; condition: Condition }
  | { type: 'conditionEnded'; name: string; secret?: boolean }
  | { type: 'adjusted'; adjustment: Adjustment; given?: GivenSheet; sheet?: Sheet }
  | { type: 'adjustmentEnded'; adjustment: Adjustment; sheet?: Sheet }
  | { type: 'scarred'; scar: Scar }
  | { type: 'scarEdited'; scar: Scar }
  | { type: 'scarRemoved'; scar: string }
  | { type: 'questionAsked'; question: Question }
  | { type: 'questionSettled'; question: string }
  | { type: 'died'; cause: string; seeming?: string }
  | { type: 'revived' }
  | { type: 'activitySet'; activity: Activity }
  | ({ type: 'careSet'; care: boolean; by?: string } & CareTerms)
  | { type: 'awaySet'; away: Away | null }
  | { type: 'placeSet'; place: string | null }
  | { type: 'projectChanged'; project: Project; change: ProjectChange }
  | { type: 'projectAbandoned'; name: string }
  | { type: 'planned'; plan: Plan }
  | { type: 'planEnded'; plan: string; cancelled?: boolean }
  | { type: 'orderGiven'; order: StandingOrder }
  | { type: 'orderDrawnOn'; order: StandingOrder }
  | { type: 'orderCancelled'; spell: string }
  | { type: 'ruled'; reason: string };

export type EventOf<Type extends CharacterEvent['type']> = Extract<CharacterEvent, { type: Type }>;

/** Hit points that came back with time alone. */
export const isRest = (event: CharacterEvent) => event.type === 'hpChanged' && event.cause === 'rest';
