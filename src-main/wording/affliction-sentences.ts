import { formatDate } from '@shared/calendar/format';
import { after, type Instant } from '@shared/time';
import { listOf, possessive } from '@shared/words';
import {
  hasSymptoms,
  isBedridden,
  isInfection,
  lastDayOf,
  stageOf,
  type Affliction,
  type Stage,
} from '../model/affliction';
import { symptomsOf } from '../model/audience';
import { conditionName } from '../rules/standard-conditions';
import type { EventOf } from '../model/events';
import { theirAffliction } from './ailments';
import { penaltiesText } from './character-phrases';
import { harm, has, heal, routine, span, stop, type Scene, type Sentence } from './scene';

// What anyone may read of an affliction is worded from what players know of it. Its course is told apart, to the GM.

const fevers = (afflictions: readonly Affliction[]) => afflictions.filter(isInfection);

/** Infections run side by side, so each sentence looks at the others, but only at those that show. */
function feverChanged({ before, after }: Scene, infection: Affliction): Sentence {
  const { name } = after;
  const had = fevers(before.afflictions);
  if (had.some(({ bout }) => bout === infection.bout)) {
    return fevers(after.afflictions).some(isBedridden)
      ? heal(`One of ${possessive(name)} fevers breaks, but another keeps them in bed.`)
      : heal(`${possessive(name)} fever breaks, though the weakness lingers.`);
  }
  if (isBedridden(infection) && !had.some(isBedridden)) return harm(`${name} takes to bed with a high fever.`);
  return harm(had.some(hasSymptoms) ? `${name} catches another fever.` : `${name} falls ill with a fever.`);
}

/** "laid up and −2 attack" */
function signsText({ laysUp, conditions = [], penalties = {}, effect }: Stage): string {
  const states = conditions.length > 0 ? conditions.map(conditionName) : laysUp ? ['laid up'] : [];
  return [listOf([...states, ...penaltiesText(penalties)]), effect].filter(Boolean).join('; ');
}

const withSigns = (text: string, stage: Stage) => stop(signsText(stage) ? `${text}: ${signsText(stage)}` : text);
const length = (scene: Scene, seconds: number) => span(scene, after(scene.happening.at, seconds));

/** "kills after 14 days" */
function courseText(scene: Scene, affliction: Affliction, from: Instant): string {
  const last = lastDayOf(affliction);
  if (last === undefined) {
    const { stages, due } = affliction;
    if (stages[0].forGood) return stages[0].save ? 'is for good, and may yet kill' : 'is for good';
    if (stages.some(({ save }) => save)) return `runs until a save${due === null ? '' : ` in ${span(scene, due)}`}`;
    return stages.every(({ seconds }) => seconds !== undefined) ? 'waits until they rest' : 'lasts until it is cured';
  }
  const verb = {
    death: 'kills after',
    recovery: 'lasts',
    permanent: 'is for good after',
    ask: 'comes to a head after',
  };
  const followsOnset = from > scene.happening.at && affliction.ends !== 'recovery' && !affliction.severity;
  return `${verb[affliction.ends]} ${length(scene, last - from)}${followsOnset ? ' more' : ''}`;
}

/** The whole truth, for the GM. */
export function afflicted(scene: Scene, { affliction }: EventOf<'afflicted'>): Sentence {
  const { at } = scene.happening;
  const { name, severity, due, secret, by } = affliction;
  const onset = stageOf(affliction).hidden && due !== null ? due : at;
  const shows = onset > at ? `${secret ? 'begins' : 'shows'} in ${span(scene, onset)} and ` : '';
  const what = severity ? `a ${severity} infection` : `${name}${by ? ` from ${by}` : ''}`;
  return harm(`${scene.after.name} has ${what}, which ${shows}${courseText(scene, affliction, onset)}.`);
}

const ONSETS: Partial<Record<Affliction['kind'], string>> = {
  disease: 'falls ill with',
  poison: 'is stricken by',
  curse: 'falls under a curse,',
};

/** "Ann is laid up for 7 days (bed rest)." */
function injuryStage(scene: Scene, affliction: Affliction): Sentence {
  const { name, due } = affliction;
  const who = scene.after.name;
  const stage = stageOf(affliction);
  const { laysUp, conditions = [], forGood, save } = stage;
  const until = due === null ? '' : span(scene, due);
  const state = signsText({ laysUp, conditions });
  const chance = save && until ? ` A save falls due in ${until}.` : '';
  const lasts = forGood ? ' for good' : until && !save ? ` for ${until}` : '';
  const begins = state
    ? `${who} is ${state}${lasts} (${name})`
    : `${possessive(who)} ${name} ${forGood ? 'is for good' : lasts ? `lasts ${until}` : 'sets in'}`;
  return harm(withSigns(begins, { ...stage, laysUp: undefined, conditions: [] }) + chance);
}

/** The sentence that follows a stage, for one whose end players know. */
const knownCourse = (scene: Scene, affliction: Affliction) =>
  affliction.endKnown ? ` It ${courseText(scene, affliction, scene.happening.at)}.` : '';

function shown(scene: Scene, affliction: Affliction): Sentence {
  const { kind, name, by } = affliction;
  const who = scene.after.name;
  const stage = stageOf(affliction);
  if (kind === 'injury') return injuryStage(scene, affliction);
  const begins = `${who} ${ONSETS[kind] ?? 'shows signs of'} ${name}${by ? `, from ${by}` : ''}`;
  return harm(withSigns(begins, stage) + knownCourse(scene, affliction));
}

export function afflictionChanged(
  scene: Scene,
  { affliction, change }: EventOf<'afflictionChanged'>,
): Sentence | undefined {
  // The question says that it has run its course.
  if (has(scene, 'questionAsked')?.question.key === affliction.key) return undefined;
  const { due, bout, id, left } = affliction;
  const their = theirAffliction(scene.after.name, affliction);
  const stage = stageOf(affliction);
  const was = scene.before.afflictions.find((one) => (bout ? one.bout === bout : one.id === id));
  switch (change) {
    case 'stage':
      if (isInfection(affliction)) return feverChanged(scene, affliction);
      if (stage.hidden) return { text: `${their} goes out of sight.` };
      if (!was || stageOf(was).hidden) return shown(scene, affliction);
      if (affliction.kind === 'injury' && !stageOf(was).forGood) return injuryStage(scene, affliction);
      if (stage.forGood)
        return stageOf(was).forGood ? routine(`${their} goes on.`) : harm(withSigns(`${their} is now for good`, stage));
      return harm(
        (signsText(stage) === signsText(stageOf(was)) ? `${their} goes on.` : withSigns(`${their} changes`, stage)) +
          knownCourse(scene, affliction),
      );
    case 'unseen':
      return {
        text:
          due === null
            ? `${their} goes on.`
            : `${their} goes on${stage.name ? ` (${stage.name})` : ''}, for ${span(scene, due)}.`,
      };
    case 'redated':
      return {
        text: `This stage of ${isInfection(affliction) ? `${possessive(scene.after.name)} illness` : their} now ends on ${formatDate(scene.calendar, due ?? scene.happening.at)}.`,
      };
    case 'shortened':
      return due === scene.happening.at
        ? undefined
        : heal(`${their} is cut to ${due === null ? length(scene, left ?? 0) : span(scene, due)}.`);
    case 'paced':
      return left === undefined ? undefined : routine(`${their} waits until they rest.`);
    case 'revealed':
      return {
        text: `It is now known that ${scene.after.name} has ${affliction.name}${affliction.endKnown ? `, which ${courseText(scene, affliction, scene.happening.at)}` : ''}.`,
      };
    case 'toll':
      return undefined;
  }
}

export function afflictionEnded(scene: Scene, event: EventOf<'afflictionEnded'>): Sentence | undefined {
  const { name, afflictions } = scene.after;
  const endedBy = ({ affliction: id, bout }: EventOf<'afflictionEnded'>) =>
    scene.before.afflictions.find((one) => (bout ? one.bout === bout : one.id === id));
  const ended = endedBy(event);
  if (!ended || has(scene, 'revived')) return undefined;
  if (!isInfection(ended)) {
    const known = event.bout ? symptomsOf(ended) : ended;
    const isCured = has(scene, 'spellCast') !== undefined;
    if (known.kind === 'injury') return heal(`${theirAffliction(name, known)} is over.`);
    return heal(
      known.kind === 'unknown'
        ? `${theirAffliction(name, known)} passes.`
        : `${name} ${isCured ? 'is cured of' : 'is over'} ${known.name}.`,
    );
  }
  const isAlike = (other: EventOf<'afflictionEnded'>) =>
    Boolean(other.bout) === Boolean(event.bout) && endedBy(other)?.kind === 'infection';
  const first = scene.happening.events.find((other) => other.type === 'afflictionEnded' && isAlike(other));
  if (first?.type !== 'afflictionEnded' || endedBy(first) !== ended) return undefined;
  if (!event.bout) return heal(`${possessive(name)} infection is cured before it shows.`);
  return heal(
    fevers(afflictions).some(hasSymptoms) ? `${name} is over one fever, but still ill.` : `${name} is over the fever.`,
  );
}
