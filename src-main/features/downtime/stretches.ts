import { PLAN_NAMES } from '@shared/protocol/projects';
import type { Stretch } from '@shared/protocol/downtime';
import { capitalise } from '@shared/words';
import { bandagedStandIn, type CalendarAndRules } from '../../engine/stand-in';
import type { CareTerms, Character } from '../../model/character';
import { keepsDown } from '../../model/health';
import { isUnfinished } from '../../model/projects';
import type { Snapshot } from '../../model/snapshot';
import type { Ruleset } from '../../rules/schema';
import { ailmentsOf, layOut } from '../../wording/ailments';
import { carerOf, careSpeed } from '../../wording/care';
import { awaitsEffects } from './forecast/every-fate';
import { playOut, type Fate } from './forecast/fates';

type Occupation = Pick<Stretch, 'kind' | 'label' | 'lane' | 'grade'> & { name?: string };

/** "Care of Sister Ama: heals twice as fast, 5 gp a day" */
export function careLabel(rules: Ruleset, { name, pace, dailyCost }: CareTerms): string {
  const cost = dailyCost ? `, ${dailyCost.toLocaleString('en')} gp a day` : '';
  return `Care of ${carerOf({ name })}: heals ${careSpeed(rules, pace)}${cost}`;
}

/** What has hold of a character at one moment. What they live with for good takes up no days. */
function occupationsOf(character: Character, rules: Ruleset): Occupation[] {
  if (character.death) return [];
  const { projects, plans, care } = character;
  return [
    ...layOut<Occupation>(ailmentsOf(character), {
      wound: ({ key, name, title, grade }) => ({
        kind: 'wound',
        name: capitalise(name),
        label: title,
        grade,
        lane: key,
      }),
      affliction: ({ key, name, title, temporary }) =>
        temporary ? { kind: 'affliction', name: capitalise(name), label: title, lane: key } : null,
      condition: ({ key, title, condition }) =>
        keepsDown(condition) ? { kind: 'laid-up', label: title, lane: key } : null,
      dying: ({ key, title }) => ({ kind: 'laid-up', label: title, lane: key }),
      adjustment: ({ key, title, temporary }) => (temporary ? { kind: 'loss', label: title, lane: key } : null),
      away: ({ key, title }) => ({ kind: 'away', label: title, lane: key }),
      consequence: null,
      loss: null,
      maiming: null,
      unusable: null,
    }),
    ...projects.filter(isUnfinished).map(({ name, due }): Occupation => ({
      kind: due === null ? 'paused' : 'project',
      label: name,
      lane: `project ${name}`,
    })),
    ...(care ? [{ kind: 'care', label: careLabel(rules, care), lane: 'care' } as const] : []),
    ...plans
      .filter(({ begun, what }) => begun && what !== 'care')
      .map(({ what }): Occupation => ({ kind: 'plan', label: PLAN_NAMES[what], lane: 'activity' })),
  ];
}

const keyOf = ({ lane, kind, label }: Occupation) => `${lane}\n${kind}\n${label}`;

function stretchesOf(rules: Ruleset, given: Character, { states }: Fate, spellsCast: boolean): Stretch[] {
  const [{ character: start, now }] = states;
  const settled = start.wounds.length === 0 && start.afflictions.length === 0 && start.hp === start.sheet.maxHp;
  const isRolled = !spellsCast && !awaitsEffects(start);
  const isCertain = ({ kind, label }: Occupation, from: number) => {
    if (kind === 'wound') return isRolled && from === now && start.wounds === given.wounds;
    if (kind === 'affliction' || kind === 'laid-up') return isRolled;
    if (kind !== 'project' && kind !== 'paused') return true;
    return settled || start.projects.some(({ name, needsFit }) => name === label && !needsFit);
  };
  const stretches: Stretch[] = [];
  const open = new Map<string, Stretch>();
  for (const { character, now: at } of states) {
    const present = new Map(occupationsOf(character, rules).map((one) => [keyOf(one), one]));
    for (const [key, stretch] of open) {
      if (present.has(key)) continue;
      stretch.to = at;
      open.delete(key);
    }
    for (const [key, occupation] of present) {
      if (open.has(key)) continue;
      const stretch = { name: occupation.label, ...occupation, from: at, to: null, certain: isCertain(occupation, at) };
      stretches.push(stretch);
      open.set(key, stretch);
    }
  }
  return stretches.filter(({ from, to }) => from !== to);
}

/** How the coming days go for each of a company with middling luck, their standing orders carried out. */
export function likelyStretches(campaign: CalendarAndRules, company: readonly Snapshot[]): Stretch[][] {
  const subjects = company.map((snapshot) => bandagedStandIn(campaign, snapshot));
  const fates = playOut(subjects);
  const spellsCast = subjects.some(({ added }) => added.some(({ events }) => events[0]?.type === 'spellCast'));
  return company.map(({ character }, index) =>
    stretchesOf(campaign.rules(character.rules), character, fates[index] as Fate, spellsCast),
  );
}
