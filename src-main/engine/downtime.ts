import type { Activity } from '@shared/protocol/acts';
import { invalid, Refusal } from '@shared/errors';
import { after, type Instant } from '@shared/time';
import { capitalise } from '@shared/words';
import type { Character, Plan, Project } from '../model/character';
import { isFit, isHelpless } from '../model/health';
import type { ActOf } from '../model/journal';
import { sameName } from '../model/lookup';
import { isUnfinished } from '../model/projects';
import type { Subject } from './subject';
import { setCare } from './wounds';

// Projects that follow the clock, and rest or care planned ahead.

/** Work that needs no fit character can be done from a sickbed, but not by the dead, the helpless or those who are away. */
const canWork = (character: Character, { needsFit, kind }: Pick<Project, 'needsFit' | 'kind'>) =>
  (character.away === null || kind === 'travel') &&
  (needsFit ? isFit(character) : !character.death && !isHelpless(character));

const projectNamed = ({ projects }: Character, name: string) =>
  projects.find((project) => sameName(project.name, name));

export function startProject(
  subject: Subject,
  { kind = 'other', days, dailyCost = 0, ...act }: ActOf<'startProject'>,
): void {
  const { state } = subject;
  if (kind === 'other' && !act.name) throw invalid('Give the project a name or a kind.', 'name');
  const earlier = projectNamed(state, act.name ?? kind);
  if (earlier && isUnfinished(earlier)) {
    throw invalid(`${state.name} is already at work on ${earlier.name}.`, 'name');
  }
  const needsFit = act.needsFit ?? subject.rules.general.projectsNeedingFit.includes(kind);
  const left = days * subject.day;
  const due = canWork(state, { needsFit, kind }) ? after(subject.now, left) : null;
  const name = earlier?.name ?? act.name ?? capitalise(kind);
  subject.emit({
    type: 'projectChanged',
    change: 'started',
    project: { name, kind, days, dailyCost, needsFit, left, due },
  });
}

export function abandonProject(subject: Subject, name: string): void {
  const project = projectNamed(subject.state, name);
  if (!project || !isUnfinished(project)) {
    throw new Refusal('not-found', `${subject.state.name} is not at work on "${name}".`, { field: 'name' });
  }
  subject.emit({ type: 'projectAbandoned', name: project.name });
}

/** Finishes what is due, and pauses or resumes the rest to suit how the character now is. */
export function tendProjects(subject: Subject): void {
  const { state, now } = subject;
  for (const project of state.projects) {
    if (!isUnfinished(project)) continue;
    const { due, left } = project;
    if (due !== null && due <= now) {
      subject.emit({ type: 'projectChanged', change: 'finished', project: { ...project, left: 0, due: null } });
    } else if (due !== null && !canWork(state, project)) {
      subject.emit({ type: 'projectChanged', change: 'paused', project: { ...project, left: due - now, due: null } });
    } else if (due === null && canWork(state, project)) {
      subject.emit({ type: 'projectChanged', change: 'resumed', project: { ...project, due: after(now, left) } });
    }
  }
}

export function setActivity(subject: Subject, activity: Activity): void {
  if (activity !== subject.state.activity) subject.emit({ type: 'activitySet', activity });
}

export function makePlan(subject: Subject, act: ActOf<'plan'>, key: string): void {
  const { now, world } = subject;
  const from = (act.from ?? now) as Instant;
  const { name, pace, dailyCost } = act;
  const plan = {
    key,
    what: act.what,
    name,
    pace,
    dailyCost,
    // Today's date, with no hour, means from now.
    from: from === world.calendar.midnight(now) ? now : from,
    to: act.to as Instant,
  };
  if (act.what !== 'care' && (name ?? pace ?? dailyCost) !== undefined)
    throw invalid('Only care has a name, a pace and a cost.', 'what');
  if (plan.from < now) throw invalid('That date has passed. Back-date the plan to start it then.', 'from');
  if (plan.to <= plan.from) throw invalid('A plan must end after it begins.', 'to');
  const clashes = (other: Plan) =>
    (other.what === 'care') === (plan.what === 'care') && other.from < plan.to && plan.from < other.to;
  if (subject.state.plans.some(clashes))
    throw invalid(`${subject.state.name} already has a plan for some of those days.`, 'from');
  subject.emit({ type: 'planned', plan });
}

export const planDue = (plan: Plan) => (plan.begun ? plan.to : plan.from);

function endPlan(subject: Subject, plan: Plan, cancelled?: boolean): void {
  subject.emit({ type: 'planEnded', plan: plan.key, cancelled });
  if (!plan.begun) return;
  if (plan.what === 'care') setCare(subject, false);
  else setActivity(subject, plan.resume ?? 'resting');
}

export function followPlan(subject: Subject, plan: Plan): void {
  if (plan.to <= subject.now) return endPlan(subject, plan);
  subject.emit({ type: 'planned', plan: { ...plan, begun: true, resume: subject.state.activity } });
  if (plan.what === 'care') setCare(subject, true, plan);
  else setActivity(subject, plan.what);
}

export function cancelPlan(subject: Subject, named: string): void {
  const plan = subject.state.plans.find(({ key, what }) => key === named || what === named);
  if (!plan) throw new Refusal('not-found', `${subject.state.name} has no such plan.`, { field: 'plan' });
  endPlan(subject, plan, true);
}

export function setAway(subject: Subject, { why, until: date }: ActOf<'setAway'>): void {
  const { state, now } = subject;
  const until = (date as Instant | undefined) ?? null;
  if (why === null && until !== null)
    throw invalid('Someone who comes back needs no date. Say why they are away until then.', 'until');
  if (until !== null && until <= now) throw invalid('They must come back after they leave.', 'until');
  if (why === (state.away?.why ?? null) && until === (state.away?.until ?? null))
    throw new Refusal('no-effect', `${state.name} is ${why === null ? 'not' : 'already'} away.`);
  subject.emit({ type: 'awaySet', away: why === null ? null : { why, until } });
}
