import { bySlice, type Sliced } from '@shared/slices';
import { earlier, later, type Instant } from '@shared/time';
import { RecordedDice, type CommandDice, type DiceSource } from '../../engine/dice';
import type { Occasion, Subject } from '../../engine/subject';
import { isInPlay, type Character } from '../../model/character';
import type { Act, Happening, Roll } from '../../model/journal';
import type { Draft } from '../draft/draft';

/**
 * One change to a character's past. With only `act` it back-dates, with only `replaces` it strikes out,
 * with both it edits, and with neither it has their time from `at` decided again.
 */
export interface Revision {
  character: number;
  at: Instant;
  act?: Act;
  occasion?: Occasion;
  replaces?: Happening;
  /** The replaced act lives on in another revision, so it is not struck out. */
  handedOn?: boolean;
  dice?: CommandDice;
  /** Dice that stand in place of any recorded under the same keys. */
  rolls?: Roll[];
}

/** An act waiting to be decided again. `original` is missing for one that the correction brings. */
export interface PendingAct {
  subject: Subject;
  at: Instant;
  act: Act;
  occasion: Occasion;
  dice: DiceSource;
  original?: Happening;
  /** The end of a fight, as it was recorded for others only. */
  missed?: Happening;
}

export interface Rewound {
  subject: Subject;
  /** When they had died, before the correction. */
  diedAt?: Instant;
  /** How they were just before `voided`. */
  start: Character;
  voided: Happening[];
  /** Where the happenings decided again begin among the subject's. */
  from: number;
  /** The first moment of the time voided at which they were dead or retired. */
  outAt?: Instant;
  /** The voided acts as revised, and those that are new. */
  recordedActs: PendingAct[];
  newActs: PendingAct[];
}

/** How many happenings come before a command dated `at`. */
function countBefore(subject: Subject, at: Instant): number {
  let count = subject.length;
  for (let index = count - 1; index >= 0; index--) {
    const happening = subject.happeningAt(index) as Happening;
    if (happening.at < at) break;
    if (happening.at > at || happening.passing) count = index;
  }
  return count;
}

function indexOf(subject: Subject, happening: Happening): number {
  let index = subject.length - 1;
  while (index > 0 && subject.happeningAt(index) !== happening) index--;
  return index;
}

/** Notes that a recorded act is struck out. */
export function drop(draft: Draft, happening: Happening): void {
  const { character } = happening;
  const index = draft.campaign.lives.get(character)?.happenings.lastIndexOf(happening) ?? -1;
  if (index >= 0) draft.correction?.dropped.push({ character, index });
}

const putsOut = ({ events }: Happening) => events.some(({ type }) => type === 'died' || type === 'retired');

/** Takes a character back to before their revisions, and before `moment` if one is given. Their dice stay as thrown. */
export function* rewind(
  draft: Draft,
  subject: Subject,
  revisions: readonly Revision[],
  fresh: CommandDice,
  { moment, editedDice = new Set() }: { moment?: Instant; editedDice?: ReadonlySet<Roll> },
): Sliced<Rewound> {
  const diedAt = subject.state.death?.at;
  const dates = revisions.flatMap(({ at, replaces }) => (replaces?.at === at ? [] : [at]));
  const byDate = [...dates, ...(moment === undefined ? [] : [moment])].reduce(earlier, subject.now);
  const replaced = revisions.flatMap(({ replaces }) => replaces ?? []);
  const from = Math.min(countBefore(subject, byDate), ...replaced.map((happening) => indexOf(subject, happening)));

  subject.numbering.keep(subject.state);
  subject.livedUntil = subject.life && draft.campaign.clockOf(subject.life.now);
  const voided = subject.rewind(from);
  subject.now = later(
    subject.state.at,
    replaced.reduce((first, { at }) => earlier(first, at), byDate),
  );
  const start = { ...subject.state };

  const recorded = new Map<string, Roll>();
  const record = (rolls: readonly Roll[] = []) => rolls.forEach((roll) => recorded.set(roll.key, roll));
  const keeping = (source: DiceSource) => new RecordedDice(recorded, editedDice, source);
  const pendingFor = ({ at, act, occasion = {}, dice = fresh }: Revision): PendingAct[] =>
    act ? [{ subject, at, act, occasion, dice: keeping(dice) }] : [];
  subject.dice = keeping(fresh);

  // Dice voided by earlier corrections count too: a die once thrown at the table is never thrown again.
  for (const older of subject.life?.voided ?? [])
    yield* bySlice(older, (some) => some.forEach(({ dice }) => record(dice)));
  let outAt = isInPlay(start) ? undefined : subject.now;
  const recordedActs: PendingAct[] = [];
  yield* bySlice(voided, (happenings) => {
    for (const original of happenings) {
      const { at, act, entry, place, step, key, dice } = original;
      record(dice);
      subject.numbering.remember(original);
      if (outAt === undefined && putsOut(original)) outAt = at;
      const revision = revisions.find(({ replaces }) => replaces === original);
      if (revision && !revision.act && !revision.handedOn) drop(draft, original);
      if (revision) recordedActs.push(...pendingFor(revision));
      else if (act)
        recordedActs.push({ subject, at, act, occasion: { entry, place, step, key }, dice: subject.dice, original });
    }
  });
  for (const { rolls } of revisions) record(rolls);
  const newActs = revisions.filter(({ replaces }) => !replaces).flatMap(pendingFor);
  return { subject, diedAt, start, voided, from, outAt, recordedActs, newActs };
}
