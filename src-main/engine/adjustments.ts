import { isAbility, SCORE_NAMES, type Score } from '@shared/body';
import { invalid, Refusal } from '@shared/errors';
import type { GivenSheet } from '@shared/protocol/acts';
import type { Sheet } from '@shared/protocol/campaign';
import { LIMITS } from '@shared/protocol/limits';
import { after } from '@shared/time';
import { possessive } from '@shared/words';
import { knownTo } from '../model/audience';
import type { Adjustment, Character } from '../model/character';
import type { ActOf } from '../model/journal';
import { abilitiesOf, rollPenaltiesOf } from '../model/penalties';
import type { Ruleset } from '../rules/schema';
import { deriveSheet } from '../rules/sheet';
import type { Subject } from './subject';

// Abilities, levels and maximum hit points that are lost or gained, for a time or for good.

const MOST_LEVELS = 99;

/** A sheet can state no more than this, and an archive that held more would not restore. */
const heldHp = (maxHp: number) => Math.min(LIMITS.hitPoints, Math.max(1, maxHp));

/** Hit points that the GM stated go with the levels, in proportion. */
function changed(rules: Ruleset, given: GivenSheet, { score, amount }: Adjustment): GivenSheet {
  if (isAbility(score)) return given;
  const { level, maxHp } = deriveSheet(rules, given);
  if (score === 'maxHp') return { ...given, maxHp: heldHp(maxHp + amount) };
  const left = Math.min(MOST_LEVELS, Math.max(0, level + amount));
  const share = Math.max(1, left) / Math.max(1, level);
  return { ...given, level: left, ...(given.maxHp && { maxHp: heldHp(Math.round(maxHp * share)) }) };
}

/** The sheet that the GM stated, less the levels and hit points that are lost for a time. */
export const sheetWith = (rules: Ruleset, given: GivenSheet, adjustments: readonly Adjustment[]): Sheet =>
  deriveSheet(
    rules,
    adjustments.reduce((sheet, adjustment) => changed(rules, sheet, adjustment), given),
  );

export const scoreOf = (character: Character, score: Score, rules: Ruleset) =>
  isAbility(score) ? abilitiesOf(character, rules, rollPenaltiesOf(character))[score] : character.sheet[score];

export function adjust(subject: Subject, adjustment: Adjustment): void {
  const { state, rules } = subject;
  if (isAbility(adjustment.score)) return subject.emit({ type: 'adjusted', adjustment });
  const given = adjustment.until === null ? changed(rules, state.given, adjustment) : undefined;
  const sheet = sheetWith(rules, given ?? state.given, given ? state.adjustments : [...state.adjustments, adjustment]);
  subject.emit({ type: 'adjusted', adjustment, given, sheet });
}

export function endAdjustment(subject: Subject, key: string): void {
  const { state, rules } = subject;
  const adjustment = state.adjustments.find((one) => one.key === key);
  if (!adjustment) throw new Refusal('not-found', `${state.name} has no such loss or gain.`, { field: 'adjustment' });
  const others = state.adjustments.filter((one) => one !== adjustment);
  const sheet = isAbility(adjustment.score) ? undefined : sheetWith(rules, state.given, others);
  subject.emit({ type: 'adjustmentEnded', adjustment, sheet });
}

const MOST: Partial<Record<Score, number>> = { level: MOST_LEVELS, maxHp: LIMITS.hitPoints };
const MOST_OF_AN_ABILITY = 30;

export function adjustAbility(subject: Subject, act: ActOf<'adjustAbility'>, key: string): void {
  const { ability: score, amount, by } = act;
  const { state, rules, now } = subject;
  const seconds = subject.secondsOf(act);
  if (amount === 0) throw invalid('Give an amount other than 0: −2 is a loss of two.', 'amount');
  if (seconds === 0)
    throw invalid('A loss must end after it begins. For one that is for good, give no length.', 'days');
  const present = scoreOf(knownTo(subject.world.audience ?? 'gm', state), score, rules);
  const [least, most] = [score === 'maxHp' ? 1 : 0, MOST[score] ?? MOST_OF_AN_ABILITY];
  const limit = present + amount < least ? `below ${least}` : present + amount > most ? `above ${most}` : undefined;
  if (limit)
    throw invalid(`${possessive(state.name)} ${SCORE_NAMES[score]} is ${present}, and cannot go ${limit}.`, 'amount');
  adjust(subject, { key, score, amount, until: seconds === undefined ? null : after(now, seconds), by });
}
