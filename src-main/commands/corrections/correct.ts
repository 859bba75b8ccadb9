import { invalid, Refusal, type Conflict } from '@shared/errors';
import { between, inTurn, oneByOne, type Sliced } from '@shared/slices';
import { earlier, later, type Instant } from '@shared/time';
import { CommandDice } from '../../engine/dice';
import { perform } from '../../engine/perform';
import { passTime } from '../../engine/schedule';
import type { Subject } from '../../engine/subject';
import { isEnrolled } from '../../model/character';
import type { Act, Happening, Roll } from '../../model/journal';
import { walk } from '../../model/life';
import { isJoining } from '../../model/stays';
import { narrate } from '../../wording/narrate';
import { wouldDie } from '../draft/deaths';
import type { Draft } from '../draft/draft';
import { checkDatesStand } from './dates';
import { formerPartiesOf, formerPartyOf } from './former-parties';
import { isPastFighting, missedEnds, withEnds } from './missed-fights';
import { OUT_OF_SIGHT } from './movements';
import { keepWhatIsUnchanged, placeInChronicle } from './placement';
import { drop, rewind, type PendingAct, type Revision, type Rewound } from './rewind';
import { boundByOrders } from './standing-orders';

export interface Consent {
  allowDeaths?: boolean;
  dropConflicts?: boolean;
}

interface CorrectionRequest extends Consent {
  revisions: Revision[];
  /** The recorded dice that the GM is replacing. */
  editedDice?: ReadonlySet<Roll>;
  /** The moves revised only give a party its old name back, so nobody's company changes. */
  renames?: boolean;
  /** The moves are to a party at their own date, so the time lived since is taken back, to come again. */
  takesTimeBack?: boolean;
  /** What else would no longer hold. */
  conflicts?: Conflict[];
}

/** Decides one act again. Returns why it no longer makes sense, if it is a later one and does not. */
function decideAgain(
  { subject, at, act, occasion, dice, original, missed }: PendingAct,
  clock: Instant,
): string | undefined {
  const { state, dice: laterDice } = subject;
  if (missed && isPastFighting(subject)) return undefined;
  try {
    const reached = !isEnrolled(state) || state.party === null || at <= clock;
    if (!reached && !isCollective(act)) throw invalid(`${state.name} would not have reached that date.`, 'at');
    // The end of a fight and a change of rules outlast the days before them, if those are struck out.
    subject.now = reached ? at : clock;
    subject.dice = dice;
    perform(subject, act, occasion);
    return undefined;
  } catch (error) {
    const senseless =
      error instanceof Refusal && error.error.code !== 'needs-roll' && !error.error.field?.startsWith('rolls.');
    if (original && senseless) return error.message;
    throw error;
  } finally {
    subject.dice = laterDice;
  }
}

/** These are recorded for a whole party, and mean nothing for one who is no longer in the campaign. */
const isCollective = ({ type }: Act) => type === 'endCombat' || type === 'changeRules';

/** Lives the rewound time again. Returns why each recorded act that no longer makes sense does not. */
function* liveAgain(
  draft: Draft,
  rewound: readonly Rewound[],
  revisions: readonly Revision[],
  moment: Instant,
): Sliced<Map<Happening, string>> {
  const company = rewound.map(({ subject }) => subject);
  const lastActOf = ({ recordedActs, newActs }: Rewound) =>
    recordedActs.concat(newActs).reduce((last, { at }) => Math.max(last, at), -Infinity);
  const lastAct = Math.max(...rewound.map(lastActOf));
  const byDate = (acts: PendingAct[][]) => acts.flat().sort((a, b) => a.at - b.at);
  const endsMissed = (some: readonly Rewound[], span: { from?: number; to?: number }) =>
    inTurn(some.map((one) => missedEnds(draft, one, revisions, span)));
  const ends = yield* between(0, 0.1, endsMissed(rewound, { to: lastAct }));
  const pendingActs = byDate(
    rewound.map(({ recordedActs, newActs }, index) => withEnds(recordedActs, ends[index] ?? []).concat(newActs)),
  );

  const lastActAt = new Map(pendingActs.map(({ subject, at }) => [subject, at]));
  const movesToCome = new Set(pendingActs.filter(({ act }) => act.type === 'moveCharacter'));
  const formerParties = movesToCome.size > 0 ? formerPartiesOf(draft) : [];
  const noteParty = (subject: Subject) => {
    const willLeave = [...movesToCome].some((move) => move.subject === subject);
    subject.formerParty = willLeave ? formerPartyOf(subject, formerParties) : undefined;
  };
  for (const subject of company) noteParty(subject);
  // Between parties, a character's clock goes as far as the next thing that they do.
  const horizon = (subject: Subject) =>
    subject.state.party === null
      ? (lastActAt.get(subject) ?? subject.now)
      : later(draft.clockOf(subject.state), subject.formerParty?.reached ?? subject.state.at);

  const senseless = new Map<Happening, string>();
  const play = (pending: PendingAct) => {
    passTime(company, { to: pending.at, horizon });
    const why = decideAgain(pending, horizon(pending.subject));
    movesToCome.delete(pending);
    if (isJoining(pending.act)) noteParty(pending.subject);
    if (why === undefined || !pending.original || isCollective(pending.act)) return;
    senseless.set(pending.original, why);
    drop(draft, pending.original);
  };
  yield* between(0.1, 0.9, oneByOne(pendingActs, play));
  // Decades of fights may have ended since, and only one whom the correction has brought back needs them.
  const back = rewound.filter(({ subject }) => !isPastFighting(subject) && subject.state.party !== null);
  const laterEnds = yield* between(0.9, 0.95, endsMissed(back, { from: lastAct + 1 }));
  yield* between(0.95, 1, oneByOne(byDate(laterEnds), play));
  passTime(company, { to: company.reduce((last, subject) => later(last, horizon(subject)), moment), horizon });
  return senseless;
}

/** What each of those acts had said, in the order that they were met. */
function* conflictsOf(
  draft: Draft,
  rewound: readonly Rewound[],
  senseless: Map<Happening, string>,
): Sliced<Conflict[]> {
  const told = new Map<Happening, Conflict>();
  for (const { start, voided } of rewound) {
    for (const step of walk(start, voided.slice(0, voided.findLastIndex((one) => senseless.has(one)) + 1))) {
      const { happening, after } = step;
      const why = senseless.get(happening);
      if (why === undefined) continue;
      const text = narrate(draft, step, 'gm', { working: false })
        .map((line) => line.text)
        .join(' ');
      told.set(happening, { entry: happening.entry, at: happening.at, name: after.name, text, why });
      yield told.size / senseless.size;
    }
  }
  return [...senseless.keys()].flatMap((happening) => told.get(happening) ?? []);
}

/**
 * The one mechanism behind back-dating, striking out and editing. For the characters affected it voids what
 * followed, then decides their later acts and the passing of time again with the dice already recorded.
 */
export function* correct(draft: Draft, request: CorrectionRequest): Sliced {
  const { revisions, editedDice, allowDeaths, dropConflicts } = request;
  draft.correction ??= { dropped: [] };
  const fresh = new CommandDice(draft.diceSettings, {}, undefined, [
    ...new Set(revisions.flatMap(({ dice }) => dice ?? [])),
  ]);
  const moment = revisions.reduce(
    (first, { at, replaces }) => earlier(first, earlier(at, replaces?.at ?? at)),
    draft.latestClock,
  );
  const bound = boundByOrders(draft, revisions, moment);
  const ids = new Set([...revisions.map(({ character }) => character), ...bound]);
  // In order of enrolment, as when the time first passed: it decides who casts first.
  const rewinding = [...ids]
    .sort((a, b) => a - b)
    .map((id) => {
      const own = revisions.filter(({ character }) => character === id);
      return rewind(draft, draft.subject(id, fresh), own, fresh, {
        moment: bound.has(id) ? moment : undefined,
        editedDice,
      });
    });
  const rewound = yield* between(0, 0.1, inTurn(rewinding));
  const senseless = yield* between(0.1, 0.8, liveAgain(draft, rewound, revisions, moment));
  const conflicts = (request.conflicts ?? []).concat(yield* between(0.8, 0.85, conflictsOf(draft, rewound, senseless)));

  const place = ({ subject, from, start }: Rewound) => placeInChronicle(draft, subject, from, start.party);
  yield* between(0.85, 0.9, oneByOne(rewound, place));
  yield 0.9;
  const movesChange = revisions.some(({ act, replaces }) => isJoining(act) || isJoining(replaces?.act));
  if (movesChange && !request.renames && !request.takesTimeBack) checkDatesStand(draft, bound.size > 0);

  // One who is saved from one death only to meet another is asked about too.
  const dying = rewound
    .filter(({ subject: { state }, diedAt }) => state.death && state.death.at !== diedAt)
    .map(({ subject }) => subject);
  if (dying.length > 0 && !allowDeaths) throw wouldDie(draft, dying, draft.audience === 'gm' ? conflicts : undefined);
  const [first] = conflicts;
  if (first && !dropConflicts) {
    if (draft.audience !== 'gm') throw new Refusal('conflict', OUT_OF_SIGHT);
    const more = conflicts.length > 1 ? ` ${conflicts.length - 1} more would not hold either.` : '';
    throw new Refusal('conflict', `Entry ${first.entry} ("${first.text}") would no longer hold: ${first.why}${more}`, {
      conflicts,
    });
  }
  draft.conflictsDropped.push(...conflicts);
  if (request.takesTimeBack) for (const { subject, voided } of rewound) draft.takeBack(subject.id, voided);
  yield* between(0.9, 1, inTurn(rewound.map(keepWhatIsUnchanged)));
}
