import { lcm, mod, sum } from '@shared/arithmetic';
import { CALENDAR_LIMITS, type LeapRule, type LeapTerm } from '@shared/calendar/definition';
import { periodOf } from '@shared/calendar/leap-cycle';
import type { FileCalendar } from './calendaria-file';
import { badLeapRule } from './leap-lengths';

/** "400,!100,+4": `!` votes against a leap year, and `+` ignores the starting year. */
function termsOf(pattern: string, start: number): LeapTerm[] {
  const parts = pattern.split(',').filter((part) => part.trim() !== '');
  return parts.map((part) => {
    const every = parseInt(part.replace(/[!+]/g, ''), 10);
    if (!(every > 0)) throw badLeapRule(pattern);
    return { every, offset: part.includes('+') ? 0 : start, skip: part.includes('!') };
  });
}

/**
 * In Calendaria all the terms that match a year vote, whereas here the first decides. So each set of terms that ever
 * match together becomes one term, and larger sets come first.
 */
function byVote(pattern: string, start: number): LeapRule | undefined {
  const terms = termsOf(pattern, start);
  const period = periodOf([terms]);
  if (period > CALENDAR_LIMITS.leapCycle) {
    throw badLeapRule(pattern, `does not repeat within ${CALENDAR_LIMITS.leapCycle.toLocaleString('en')} years`);
  }
  const tooIntricate = () => badLeapRule(pattern, 'has more parts than Scarbook can hold');
  if (terms.length > CALENDAR_LIMITS.leapTerms) throw tooIntricate();

  const sets = new Map<string, { voters: number; term: LeapTerm }>();
  for (let year = 0; year < period; year++) {
    const voters = terms.filter(({ every, offset = 0 }) => mod(year - offset, every) === 0);
    if (voters.length === 0) continue;
    const every = voters.map((voter) => voter.every).reduce(lcm);
    const offset = year % every;
    const skip = sum(voters.map((voter) => (voter.skip ? -1 : 1))) <= 0;
    const term = { every, ...(offset > 0 && { offset }), ...(skip && { skip }) };
    sets.set(`${every} ${offset}`, { voters: voters.length, term });
  }
  const ordered = [...sets.values()].sort((a, b) => b.voters - a.voters).map(({ term }) => term);
  const rule = ordered.slice(0, ordered.findLastIndex(({ skip }) => !skip) + 1);
  if (rule.length >= CALENDAR_LIMITS.leapTerms) throw tooIntricate();
  return rule.length > 0 ? rule : undefined;
}

export function leapRuleOf({ leapYearConfig, years: { leapYear } }: FileCalendar): LeapRule | undefined {
  const { rule, interval, start, pattern } = leapYearConfig;
  const regular = (every: number, from: number) => (every > 0 ? byVote(String(every), from) : undefined);
  // Foundry's own rule applies unless Calendaria's replaces it.
  if (rule === 'none') return regular(leapYear.leapInterval, leapYear.leapStart);
  if (rule === 'simple') return regular(interval, start);
  if (rule === 'gregorian') return byVote('400,!100,4', start);
  if (rule === 'custom') return byVote(pattern, start);
  throw badLeapRule(rule);
}
