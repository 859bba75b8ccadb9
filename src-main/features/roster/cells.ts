import { attempt, invalid } from '@shared/errors';
import { kinNamedIn, type Sex } from '@shared/physique';
import { UNCALCULATED, type RosterField } from '@shared/roster';
import { lettersOf } from '@shared/spelling';
import { listOf } from '@shared/words';
import type { Ruleset } from '../../rules/schema';
import { classNamed } from '../../rules/sheet';

// One cell, as people write it.

const YES = new Set(['yes', 'y', 'x', 'true', 't', '1', '✓', '✔', '✅', '☑']);
const NO = new Set(['no', 'n', 'false', 'f', '0', 'none', '☐']);
const NOTHING = /^[-–—]?$/;
const FAILED_FORMULA = /^#(N\/A|[A-Z][A-Z/0_]+[!?])$/;
const OTHER_CLASS_NAMES = new Map([
  ['mu', 'magic-user'],
  ['mage', 'magic-user'],
  ['wizard', 'magic-user'],
  ['fightingman', 'fighter'],
  ['fm', 'fighter'],
  ['rogue', 'thief'],
  ['priest', 'cleric'],
]);

const SEX_WORDS = new Map<string, Sex>([
  ...['m', 'male', 'man', 'boy', '♂'].map((word) => [word, 'man'] as const),
  ...['f', 'female', 'w', 'woman', 'girl', '♀'].map((word) => [word, 'woman'] as const),
]);
/** The apostrophe that keeps a spreadsheet from taking text for a formula. */
const TEXT_GUARD = /^'(?=\s*[=+\-@＝＋－＠])/;

function wholeNumber(text: string): number {
  if (/^\d{4}-\d\d-\d\d$/.test(text)) throw invalid(`the spreadsheet has made it a date, ${text}`);
  const number = /^[+-]?\d+([.,]\d+)?(e[+-]?\d+)?$/i.test(text) ? Number(text.replace(',', '.')) : NaN;
  if (!Number.isInteger(number) || /[.,]\d{3}$/.test(text)) throw invalid(`"${text}" is not a whole number`);
  return number;
}

function yesOrNo(text: string): boolean {
  const word = text.toLowerCase().replace(/(\.|\uFE0F)$/, '');
  if (YES.has(word) || NO.has(word)) return YES.has(word);
  throw invalid(`"${text}" is neither yes nor no`);
}

/** "ftr" abbreviates fighter: the same first letter, and the rest in order. */
function abbreviates(short: string, name: string): boolean {
  let from = 0;
  return short[0] === name[0] && Array.from(short).every((letter) => (from = name.indexOf(letter, from) + 1) > 0);
}

const knownClass = (rules: Ruleset, text: string) =>
  classNamed(rules, text) ?? classNamed(rules, OTHER_CLASS_NAMES.get(lettersOf(text)) ?? '');

/** The ruleset's class for a name or abbreviation. One that it lacks is kept as written. */
function className(rules: Ruleset, text: string): string {
  const letters = lettersOf(text);
  const named = knownClass(rules, text);
  if (named) return named;
  // "C/T" is two classes, and no abbreviation.
  if (/[/+&,]/.test(text)) return text;
  const classes = Object.keys(rules.classes);
  const begun = classes.filter((name) => lettersOf(name).startsWith(letters));
  const [only, ...others] =
    begun.length > 0 ? begun : classes.filter((name) => letters.length <= 4 && abbreviates(letters, lettersOf(name)));
  if (only && others.length > 0) throw invalid(`"${text}" could be ${listOf([only, ...others], 'or')}`);
  return only ?? text;
}

/** The class whose tables serve one that the rules lack: the first that they have of "F/MU", or else their own first. */
export function classCountedAs(rules: Ruleset, text: string): string {
  const parts = text.split(/[/+&,\d]| and /).filter((part) => lettersOf(part));
  const guesses = parts.flatMap((part) => {
    const whole = attempt(() => className(rules, part));
    // A race may come first, as in "Half-Elf Ranger".
    const words = part.trim().split(/\s+/);
    const endings = [2, 1].map((count) => knownClass(rules, words.slice(-count).join(' ')) ?? '');
    return [whole.ok ? whole.value : '', ...endings];
  });
  return [...guesses, ...Object.keys(rules.classes)].find((name) => classNamed(rules, name)) ?? '';
}

export type CellValue = string | number | boolean;

/** What a cell says, by field. An empty one says nothing, and "Fighter 3" gives a level too. */
export function readCell(rules: Ruleset, field: RosterField, cell: string): Partial<Record<RosterField, CellValue>> {
  const written = cell.replace(TEXT_GUARD, '');
  if (written === UNCALCULATED) throw invalid('its formula has no result. Open the file in a spreadsheet and save it');
  if (FAILED_FORMULA.test(written)) throw invalid(`its formula gives ${written}`);
  if (field === 'name' || field === 'player' || field === 'place' || field === 'employer')
    return NOTHING.test(cell.trim()) ? {} : { [field]: written };
  const text = written.normalize('NFKC').replace('−', '-').trim();
  if (NOTHING.test(text)) return {};
  switch (field) {
    case 'party':
      return { party: text };
    // A word that the figure has no body for, such as "half-orc", leaves the choice open.
    case 'sex':
      return { sex: SEX_WORDS.get(text.toLowerCase().replace(/(\.|\uFE0F)$/, '')) };
    case 'kin':
      return { kin: kinNamedIn(text) };
    case 'status':
      return { status: /^(dead|deceased|rip\b|†)/i.test(text) ? 'dead' : /^retired/i.test(text) && 'retired' };
    case 'countsAs': {
      const countsAs = className(rules, text);
      if (classNamed(rules, countsAs)) return { countsAs };
      throw invalid(`these rules have no class "${text}". Choose ${listOf(Object.keys(rules.classes), 'or')}`);
    }
    case 'hitDice': {
      // "4", "4+1", "4d8" or "d8". The count is read once the row's level is known.
      const [, count, sides] = /^(?:hd ?)?(\d*) ?(?:d(\d+))?(?: ?[+-] ?\d+)?\**(?: ?hd)?$/i.exec(text) ?? [];
      if (!count && !sides) throw invalid(`"${text}" is not a number of hit dice, such as 4 or 4d8`);
      return { ...(count && { hitDice: Number(count) }), ...(sides && { hitDie: Number(sides) }) };
    }
    case 'class': {
      const [, dice] = /^hd ?(\d+)$/i.exec(text) ?? /^(\d+) ?hd$/i.exec(text) ?? [];
      if (dice) return { hitDice: Number(dice) };
      // "F3/MU2" has a level for each class.
      const levels = text.match(/\d+/g) ?? [];
      if (levels.length > 1 && text.includes('/')) return { class: text, level: Math.max(...levels.map(Number)) };
      const [, name = text, level] = /^(.*\p{L})\.?[ /]?(\d{1,2})$/u.exec(text) ?? [];
      return { class: className(rules, name), ...(level && { level: Number(level) }) };
    }
    case 'helmet':
    case 'mook':
      return { [field]: yesOrNo(text) };
    case 'armoured':
      if (/^(robes?|cloth(es|ing)?|unarmou?red|no armou?r)$/i.test(text)) return { armoured: false };
      // The name of a suit of armour is a yes.
      return { armoured: /mail|chain|plate|leather|scale|padded|splint|banded|ring/i.test(text) || yesOrNo(text) };
    case 'level':
      return { level: wholeNumber(text.replace(/^(\d+)(st|nd|rd|th)$/i, '$1')) };
    case 'maxHp':
      return { maxHp: wholeNumber(text.replace(/^\d+ ?\/ ?/, '')) };
    case 'hitDie':
      return { hitDie: wholeNumber(text.replace(/^\d*d/i, '')) };
    case 'str':
    case 'int':
    case 'wis':
    case 'dex':
    case 'con':
    case 'cha': {
      // Exceptional strength, "18/76" or "18(00)", is 18.
      const score = text.replace(/ ?\([+-]?\d\)$/, '').replace(/^18 ?[/(] ?\d{2,3}%?\)?$/, '18');
      return { [field]: wholeNumber(score) };
    }
    case 'conAdjustment':
    case 'save':
    case 'poison':
    case 'paralysis':
    case 'death':
      return { [field]: wholeNumber(text) };
  }
}
