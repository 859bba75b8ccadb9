import { locationOf, type CountedPart, type Part } from '@shared/body';
import { capitalise } from '@shared/words';
import type { Timed } from '../../../rules/amounts';
import type { Effect, EffectOf, Row } from '../../../rules/effects';
import type { Fact, FactOf } from './facts';
import type { Length } from './lengths';
import { meaningOf } from './meaning';
import type { Said } from './said';
import { wordsLeft } from './unplayed';
import { woundCalled } from './wound-names';

/** Effects that a row's text plainly states. Any of a row's suggestions can be taken, in order, without the others. */
export interface Suggestion {
  effects: Effect[];
  /** The pieces of the row's text that they were read from. */
  words: string[];
}

type Places = EffectOf<'locate'>['places'];
type Injury = FactOf<'bone' | 'loss'>;

/** Where a broken bone or a lost limb is, if the text does not say. The GM may choose. */
const ANY_BONE = ['arm', 'leg', 'hand', 'body'];
const ANY_LIMB = ['arm', 'leg'];
const isOnLimb = (place: string) => ['arm', 'leg', 'hand'].includes(place);
const ROLL_FOR: Partial<Record<string, string>> = { unconscious: 'knockout', stunned: 'stun' };

/** A plain number needs no roll's name. */
const amount = (roll: string, dice: string) => (dice.includes('d') ? { roll, dice } : { dice });
const timed = (roll: string, { dice, unit }: Length): Timed => ({ ...amount(roll, dice), unit });

function locate(roll: string, names: string[], side: Injury['side']): Effect {
  const places = [...new Set(names)].map((name) => (side && isOnLimb(name) ? `${side}-${name}` : name)) as Places;
  return places.length > 1 ? { do: 'locate', roll, places, chosen: true } : { do: 'locate', places };
}

/** The effects of a wound that has a deadline or a time to heal. */
function courseOf(facts: Fact[]): Effect[] {
  const deadline = facts.find((fact) => fact.kind === 'deadline');
  const length = facts.find((fact) => fact.kind === 'heals')?.length;
  const heals = length && timed('heals', length);
  if (!deadline) return heals ? [{ do: 'heals', for: heals }] : [];
  if (!deadline.treatable) return [{ do: 'fatal', for: timed('fatal', deadline.length) }];
  return [{ do: 'bleed', for: timed('bleed', deadline.length), ...(heals && { staunch: { heals } }) }];
}

function lossOf(loss: FactOf<'loss'>, course: Effect[]): Effect[] {
  const { side, count } = loss;
  const places = loss.places.flatMap((place) => (place === 'limb' ? ANY_LIMB : place));
  if (places.every(isOnLimb) && (places.length > 1 || course.length > 0)) {
    const taken: Effect =
      course.length > 0 ? { do: 'wound', effects: [{ do: 'sever' }, ...course] } : { do: 'losePart', part: 'limb' };
    return [locate('limb', places, side), taken];
  }
  const [place = ''] = places;
  if (places.length > 1) {
    const rows = places.map((one, face) => ({
      upTo: face + 1,
      name: capitalise(one),
      effects: lossOf({ ...loss, places: [one] }, course),
    }));
    return [{ do: 'roll', roll: 'part', dice: `1d${places.length}`, rows }];
  }
  const hasSides = !['nose', 'tongue', 'teeth', 'sight'].includes(place);
  const part = (side && hasSides ? `${side}-${place}` : place) as EffectOf<'losePart'>['part'];
  const lost: Effect = { do: 'losePart', part, ...(count && count !== '1' && { count: amount('count', count) }) };
  if (course.length === 0) return [lost];
  const region = locationOf(`right-${place}` as Part | CountedPart).replace('right-', '');
  return [locate('limb', [region], side), { do: 'wound', effects: [lost, ...course] }];
}

function injuryOf(injury: Injury, course: Effect[]): Effect[] {
  if (injury.kind === 'loss') return lossOf(injury, course);
  const named = injury.places.flatMap((place) => (place === 'limb' ? ANY_LIMB : place));
  return [
    locate('boneSite', named.length > 0 ? named : ANY_BONE, injury.side),
    { do: 'wound', effects: [{ do: 'breakBone' }, ...course] },
  ];
}

function effectsOf(fact: Fact, name: string): Effect[] {
  const within = (facts: Fact[], own = name) =>
    suggestionsOf(
      facts.map((one) => ({ fact: one, words: [] })),
      own,
    ).flatMap(({ effects }) => effects);
  switch (fact.kind) {
    case 'death':
      return [{ do: 'die', cause: 'a killing blow' }];
    case 'nothing':
      return [{ do: 'nothing' }];
    case 'helmetLost':
      return [{ do: 'loseHelmet' }];
    case 'scar':
      return [{ do: 'scar', ...(fact.name && { name: fact.name }) }];
    case 'bone':
    case 'loss':
      return injuryOf(fact, []);
    case 'condition': {
      const { name, length, untilFightEnds } = fact;
      return [
        {
          do: 'condition',
          name,
          ...(length && { for: timed(ROLL_FOR[name] ?? 'laidUp', length) }),
          ...(untilFightEnds && { untilFightEnds }),
        },
      ];
    }
    case 'ability':
      return [{ do: 'lower', score: fact.ability, ...amount(`${fact.ability}Lost`, fact.dice) }];
    case 'regain':
      return [{ do: 'regain', ...amount('regain', fact.dice), ...(fact.perLevels && { perLevels: fact.perLevels }) }];
    case 'save': {
      const { against, pass, fail } = fact;
      return [{ do: 'save', roll: `${against}Save`, against, ...(pass && { pass: within(pass) }), fail: within(fail) }];
    }
    case 'helmet':
      return [{ do: 'if', when: { helmet: true }, then: within(fact.worn), else: within(fact.bare) }];
    case 'roll': {
      const rows = fact.rows.map(({ to, name: own, text, facts, words }): Row => {
        const effects = within(facts, own);
        const left = wordsLeft(text, effects, words);
        return {
          upTo: to,
          name: own,
          ...(left.text && { text: left.text }),
          effects: effects.concat(left.question ?? []),
        };
      });
      return [{ do: 'roll', roll: 'further', dice: fact.dice, rows }];
    }
    case 'deadline':
    case 'heals':
    case 'length':
      return [];
  }
}

/** A deadline and a time to heal belong to a wound, so they are one suggestion with the first part lost or bone broken. */
function suggestionsOf(said: Said[], name: string): Suggestion[] {
  const injury = said.find(({ fact }) => fact.kind === 'loss' || fact.kind === 'bone');
  const ofWound = said.filter((one) => one === injury || one.fact.kind === 'deadline' || one.fact.kind === 'heals');
  const course = courseOf(ofWound.map(({ fact }) => fact));
  return said.flatMap((one) => {
    if (!ofWound.includes(one)) return [{ effects: effectsOf(one.fact, name), words: one.words }];
    if (one !== ofWound[0]) return [];
    const { region, ...named } = woundCalled(name);
    const side = /\b(?:right|left)\b/.exec(named.name ?? '')?.[0] as Injury['side'];
    const effects: Effect[] = injury
      ? injuryOf(injury.fact as Injury, course)
      : [...(region ? [locate('limb', [region], side)] : []), { do: 'wound', ...named, effects: course }];
    return [{ effects, words: ofWound.flatMap(({ words }) => words) }];
  });
}

/** The effects that a row with this text and name plainly has. */
export const suggestionsFor = (text: string, name: string) => suggestionsOf(meaningOf(text), name);
