import type { Outline, TableView } from '@shared/protocol/rules';
import { capitalise, listOf, signed, spaced, spanWords } from '@shared/words';
import type { Amount, Term } from '../../rules/amounts';
import { parseDice } from '../../rules/dice-text';
import type { Effect, Row } from '../../rules/effects';
import type { Ruleset, Table } from '../../rules/schema';
import { MAIN_TABLE, tablesOf } from '../../rules/tables';
import {
  amountWords,
  diceWords,
  lengthWords,
  quantityWords,
  rangesOf,
  rangeWords,
  termWords,
  totalsOf,
} from './amount-words';
import { blowChoicesOf } from './chosen-blow';
import { effectWords, saveWords, testWords } from './effect-words';
import { rowKey } from './odds';
import { inSentence } from './topics';

// Each table in words: when it is rolled, what is added, and its rows.

/** In characters. An effect that takes more is set out in parts. */
const LONGEST_SENTENCE = 130;
const LONGEST_CHOICE = 85;

/** Missing for effects that wait, since the blow's odds do not reach them. */
type Place = (string | number)[] | undefined;

const within = (place: Place, ...steps: (string | number)[]) => place && [...place, ...steps];
const line = (does: string, parts: Outline[] = []): Outline => ({ does, parts });

/** Leading sentences go on the line of their heading. */
function headed(rules: Ruleset, heading: string, effects: Effect[] | undefined, place?: Place): Outline[] {
  if (!effects?.length) return [];
  const parts = outlineOf(rules, effects, place);
  const [only] = parts;
  if (!only || parts.length > 1 || only.parts.length > 0) return [line(`${heading}:`, parts)];
  return [line(`${heading}${only.does.includes(':') ? ',' : ':'} ${inSentence(only.does)}`)];
}

function partsOf(rules: Ruleset, effect: Effect, place: Place, lead = ''): Outline[] | undefined {
  const under = (heading: string, effects: Effect[] | undefined, field?: string) =>
    headed(rules, heading, effects, field === undefined ? undefined : within(place, field));
  const bare = (changes: object) => effectWords(rules, [{ ...effect, ...changes }]);
  if (effect.do === 'roll')
    return [
      line(`${capitalise(spaced(effect.roll ?? 'go by'))} ${amountWords(effect)}:`, rowsOf(rules, effect, place)),
    ];
  const isSplit = effect.do === 'if' || (effect.do === 'dying' && effect.then !== undefined);
  if (!isSplit && bare({}).length <= LONGEST_SENTENCE) return undefined;
  switch (effect.do) {
    case 'if': {
      const [next, ...others] = effect.else;
      const otherwise =
        next?.do === 'if' && others.length === 0
          ? partsOf(rules, next, within(place, 'else', 0), 'or else ')
          : under('Otherwise', effect.else, 'else');
      const then = effect.then.length > 0 ? effect.then : [{ do: 'nothing' as const }];
      return [...under(capitalise(lead + testWords(effect.when)), then, 'then'), ...(otherwise ?? [])];
    }
    case 'save': {
      const save = capitalise(saveWords(effect.against));
      return [
        ...under(`${save}. If it fails`, effect.fail, 'fail'),
        ...under(effect.fail.length > 0 ? 'If it is made' : `${save}. If it is made`, effect.pass, 'pass'),
      ];
    }
    case 'wound': {
      const wound = bare({ effects: [], then: [] });
      const shaping = outlineOf(rules, effect.effects, within(place, 'effects'));
      return [line(wound, [...shaping, ...under('When it closes', effect.then)])];
    }
    case 'dying':
      return [line(bare({ then: [] })), ...under('Once saved', effect.then)];
    case 'condition':
      return [line(bare({ then: [] })), ...under('When that ends', effect.then)];
    case 'later':
      return under(`After ${lengthWords(effect.for)}`, effect.effects);
    default:
      return undefined;
  }
}

/** Plain effects that follow one another share a line. */
function outlineOf(rules: Ruleset, effects: Effect[], place: Place): Outline[] {
  const lines: Outline[] = [];
  let plain: Outline | undefined;
  for (const [index, effect] of effects.entries()) {
    const does = effectWords(rules, [effect]);
    const isShortChoice = effect.do === 'if' && does.length <= LONGEST_CHOICE;
    const parts = isShortChoice ? undefined : partsOf(rules, effect, within(place, index));
    if (parts) lines.push(...parts);
    else if (plain && plain === lines.at(-1)) plain.does = `${plain.does} ${does}`.trim();
    else if (does) lines.push((plain = line(does)));
  }
  return lines;
}

function rowsOf(rules: Ruleset, { rows, dice, add }: Amount & { rows: Row[] }, place: Place): Outline[] {
  const totals = totalsOf(rows, dice, add);
  return rows.map(({ name, text, effects }, index) => {
    const parts = outlineOf(rules, effects, within(place, 'rows', index, 'effects'));
    const [first] = parts;
    const opening = first?.parts.length === 0 ? (parts.shift()?.does ?? '') : '';
    const isPlain =
      opening === `${name}.` || (effects.length === 1 && effects[0]?.do === 'die' && /dea[dt]/i.test(name));
    const does = text && effects.length === 0 ? 'The GM is asked what comes of it.' : isPlain ? '' : opening;
    return { totals: totals[index], name, row: place && rowKey(...place, 'rows', index), text, does, parts };
  });
}

const OCCASIONS: Record<Table['when'], string> = {
  'at-zero': 'Rolled when a hit reaches 0 hp, or lands at 0.',
  'exactly-zero': 'Rolled when a hit leaves exactly 0 hp.',
  'below-zero': 'Rolled when a hit would go below 0 hp.',
  treatment: 'At 0 hp or below they lie unconscious, and this is rolled when someone treats them or casts a cure.',
  called: 'Rolled only when the GM calls for it.',
};

/** On a line of its own, a term with steps can lead with each figure, and leave out those that add nothing. */
function addedWords(term: Term): string {
  if (typeof term !== 'object') return termWords(term);
  if ('within' in term) {
    const steps = term.within.map(({ length, unit, add }) => `${signed(add)} within ${spanWords(length, unit)}`);
    return `${steps.join(', ')} of the blow, ${signed(term.later)} later`;
  }
  const { of, steps = {}, times = 1 } = term;
  const figures = rangesOf(steps).flatMap(({ from, to, value }, index) =>
    value ? { figure: signed(value * times), range: rangeWords(index === 0 && from > 0 ? -Infinity : from, to) } : [],
  );
  const phrases = figures.map(
    ({ figure, range }, index) => `${figure} if ${index === 0 ? quantityWords(of) : 'it'} is ${range}`,
  );
  return phrases.join(', ') || termWords(term);
}

function tableView(rules: Ruleset, name: string, table: Table): TableView {
  const { when, weapons, waits, dice, addCon, perEarlierRoll, massiveDice } = table;
  const add = [...(addCon ? (['conAdjustment'] as const) : []), ...(table.add ?? [])];
  const isThrown = parseDice(dice)?.count !== 0;
  const sentences = [
    isThrown ? OCCASIONS[when] : OCCASIONS[when].replace(/rolled/i, (word) => (word === 'Rolled' ? 'Read' : 'read')),
    weapons && `It is for ${listOf(weapons)} damage.`,
    waits && `If nobody comes, it is rolled after ${lengthWords(waits)}.`,
    massiveDice && `A blow of maximum hp or more rolls ${massiveDice}.`,
    rules.general.countsBelow && 'Damage past 0 adds up over blows.',
    `A round is ${rules.roundSeconds} seconds.`,
  ];
  const earlier = perEarlierRoll === 0 ? [] : [`${signed(perEarlierRoll)} for each earlier roll in the fight`];
  const moves = earlier.length > 0 ? [...add, perEarlierRoll] : add;
  return {
    name,
    title: name === MAIN_TABLE ? 'The table' : capitalise(name),
    when: sentences.filter(Boolean).join(' '),
    dice: dice === '0' ? '' : diceWords(dice),
    adds: [...add.map(addedWords), ...earlier],
    rows: rowsOf(rules, { ...table, add: moves }, []),
    choices: blowChoicesOf(rules, table),
  };
}

export const tableViews = (rules: Ruleset) => tablesOf(rules).map(([name, table]) => tableView(rules, name, table));
