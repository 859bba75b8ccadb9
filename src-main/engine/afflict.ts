import { AFFLICTION_KINDS } from '@shared/body';
import { invalid, Refusal } from '@shared/errors';
import { ownAfflictionFields, type Span } from '@shared/protocol/acts';
import { sameLetters } from '@shared/spelling';
import { listOf, possessive } from '@shared/words';
import { stageOf, type Stage } from '../model/affliction';
import { knownTo } from '../model/audience';
import type { ActOf } from '../model/journal';
import type { Ruleset } from '../rules/schema';
import { beginAffliction, beginFromRule, changeAffliction, openAffliction } from './afflictions';
import type { Subject } from './subject';

// The GM gives someone an affliction, from the rules' stock or of their own making.

/** Those that the GM is offered. A table's own injuries are not among them. */
export const stockOf = ({ afflictions = {} }: Ruleset) =>
  Object.entries(afflictions).filter(([, { kind }]) => kind !== 'injury');

/** A campaign keeps the rules that it adopted, and those of format 1 have no afflictions or their cures. */
export const upgradeHint = ({ afflictions }: Ruleset) =>
  afflictions ? '' : ' Choosing your table again brings the stock diseases and poisons, and their cures.';

/** A name that the rules do not stock means the affliction that the GM last made up under it. */
export function withOwnDescription({ rules, world }: Subject, act: ActOf<'afflict'>): ActOf<'afflict'> {
  if (act.kind ?? stockOf(rules).some(([name]) => sameLetters(name, act.name))) return act;
  const known = world.ownAfflictions?.().find(({ name }) => sameLetters(name, act.name));
  if (!known) return act;
  const { secret, nameKnown, endKnown, name, ...course } = known;
  const saysWhoKnows = (act.secret ?? act.nameKnown ?? act.endKnown) !== undefined;
  const stated = Object.fromEntries(Object.entries(act).filter(([, value]) => value !== undefined));
  return { ...course, ...(!saysWhoKnows && { secret, nameKnown, endKnown }), ...stated, type: act.type, name };
}

/** A second dose runs beside the first, unless what the first costs would then be counted twice. */
export function checkNotDoubled({ state, world }: Subject, { name }: ActOf<'afflict'>): void {
  const costs = ({ penalties = {}, holdsBack, each }: Stage) =>
    Object.values(penalties).some(Boolean) || Boolean(holdsBack ?? each);
  const had = knownTo(world.audience ?? 'gm', state).afflictions.find(
    (one) =>
      AFFLICTION_KINDS.some((kind) => kind === one.kind) && sameLetters(one.name, name) && one.stages.some(costs),
  );
  if (!had) return;
  const remedy = 'Change its date to make it last longer, or give a worse case a name of its own.';
  throw new Refusal('no-effect', `${state.name} already has ${had.name}. ${remedy}`, { field: 'name' });
}

function secondsOf(subject: Subject, span: Span | undefined, field: string): number | undefined {
  if (!span) return undefined;
  const seconds = subject.secondsOf(span);
  if (seconds === undefined) throw invalid('Give a length such as {"days": 3}.', field);
  return seconds;
}

export function afflict(subject: Subject, act: ActOf<'afflict'>, key: string): void {
  const { name, kind, ends = 'recovery', laysUp, effect, penalties, by, nameKnown, endKnown } = act;
  const secret = act.secret === true || undefined;
  if (secret && (nameKnown === true || endKnown === true))
    throw invalid('Players never learn of a secret affliction, so they cannot know its name or its end.', 'secret');
  if (!kind) {
    const stock = stockOf(subject.rules);
    const stocked = stock.find(([known]) => sameLetters(known, name));
    const kinds = listOf(AFFLICTION_KINDS, 'or');
    if (!stocked) {
      const others = stock.length > 0 ? ` They have ${listOf(stock.map(([known]) => known))}.` : '';
      throw invalid(
        `These rules have no "${name}", so give its kind: ${kinds}.${others}${upgradeHint(subject.rules)}`,
        'kind',
      );
    }
    if (Object.keys(ownAfflictionFields).some((field) => act[field as keyof typeof ownAfflictionFields] !== undefined))
      throw invalid(
        `The rules say how ${stocked[0]} runs. To make your own of that name, give its kind: ${kinds}.`,
        'kind',
      );
    return beginFromRule(subject, ...stocked, { key, rules: subject.state.rules, by, secret, nameKnown, endKnown });
  }

  const onset = secondsOf(subject, act.onset, 'onset');
  const seconds = secondsOf(subject, act.length, 'length');
  if (seconds === undefined && ends !== 'recovery')
    throw invalid(`Say how long ${name} takes to run its course.`, 'length');
  if (seconds === 0 && !onset) throw invalid('An affliction must end after it begins.', 'length');
  const shown: Stage = { seconds, laysUp, penalties, effect: effect?.trim() ? effect : undefined };
  const stages = onset ? ([{ name: 'incubating', hidden: true, seconds: onset }, shown] as const) : ([shown] as const);
  beginAffliction(subject, { key, kind, name, stages, ends, by, secret, nameKnown: nameKnown ?? true, endKnown });
}

/** Players learn its name, and its end if the GM says so. One that has yet to show stays hidden until it does. */
export function reveal(subject: Subject, act: ActOf<'revealAffliction'>): void {
  const { state } = subject;
  const was = openAffliction(state, 'affliction', act.affliction);
  const endKnown = act.endKnown ?? was.endKnown;
  if (was.nameKnown && !was.secret && Boolean(endKnown) === Boolean(was.endKnown))
    throw new Refusal('no-effect', `Players already know that much of ${possessive(state.name)} ${was.name}.`);
  const bout = stageOf(was).hidden ? undefined : (was.bout ?? state.boutCount + 1);
  changeAffliction(subject, { ...was, secret: undefined, nameKnown: true, endKnown, bout }, 'revealed');
}
