import { SEVERITIES, type Severity } from '@shared/body';
import { invalid } from '@shared/errors';
import { after } from '@shared/time';
import type { Stage } from '../model/affliction';
import type { Wound } from '../model/character';
import { diceOf } from '../rules/dice-text';
import type { InfectionRules } from '../rules/schema';
import { stepValue } from '../rules/tables';
import { beginAffliction } from './afflictions';
import type { Subject } from './subject';

// Whether a wound is infected, and how badly. From there it is an affliction like any other.

function severityOf(rules: InfectionRules, total: number, wound: Wound): Severity | undefined {
  const atWorst = SEVERITIES.indexOf(wound.grade === 'light' ? rules.lightWoundAtWorst : 'terminal');
  return SEVERITIES.findLast((severity, index) => index <= atWorst && total >= rules.from[severity]);
}

interface NewInfection {
  key: string;
  severity: Severity;
  incubation: number;
  wound?: number;
  /** Seconds of illness, if the GM has said. */
  course?: number;
}

/** The whole course is rolled at once, out of the players' sight. */
export function catchInfection(subject: Subject, { key, severity, incubation, wound, course }: NewInfection): void {
  const { rules } = subject;
  const { infection } = rules;
  const length = course ?? (infection && subject.rollTime(infection.course[severity], key, 'secret', rules));
  if (length === undefined) throw invalid('These rules roll no illness: say how long it lasts.', 'days');
  const convalesces = infection && severity === 'severe';
  const { bedriddenCap, weeklyLoss } = infection ?? rules.general.illness;
  const ill = (name: Severity, seconds: number): Stage =>
    name === 'mild'
      ? { name, seconds, conditions: ['ill'], weeklyLoss }
      : { name, seconds, conditions: ['ill', 'bedridden'], hpShare: bedriddenCap, weeklyLoss };
  const convalescence = convalesces
    ? [ill('mild', subject.rollTime(infection.convalescence, key, 'secret', rules))]
    : [];
  beginAffliction(subject, {
    key,
    kind: 'infection',
    name: 'infection',
    stages: [{ name: 'incubating', hidden: true }, ill(severity, length), ...convalescence],
    ends: severity === 'terminal' ? 'death' : 'recovery',
    due: after(subject.now, incubation),
    wound,
    severity,
  });
}

export function checkForInfection(subject: Subject, wound: Wound): void {
  const rules = subject.rules.infection;
  const { con, hitDie, immuneToDisease } = subject.sheet;
  if (!rules || immuneToDisease) return;
  const { key: scope } = wound;
  const saved = subject.save({ scope, kind: 'secret', name: 'infection' }, rules.against, subject.rules);
  const plus = { wounded: rules.modifier, Con: stepValue(rules.conModifier, con) };
  const band = (total: number) => severityOf(rules, total, wound);
  const severity = saved
    ? undefined
    : band(subject.roll({ scope, kind: 'secret', name: 'severity', dice: diceOf(rules.dice, hitDie), plus, band }));
  if (!severity) return subject.emit({ type: 'infectionResisted' });
  catchInfection(subject, {
    key: wound.key,
    severity,
    incubation: rules.incubationDays * subject.day,
    wound: wound.number,
  });
}
