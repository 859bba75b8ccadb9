import { LIMITS } from '@shared/protocol/limits';
import type { PastedAmount, PastedTable } from './pasted-table';

/** In the order of trying: "damage below 0" is not the blow's damage. */
const AMOUNTS: [PastedAmount['amount'], RegExp][] = [
  [
    'below',
    /\b(?:(?:excess|extra|additional|lethal|overflow|leftover|remaining|surplus) (?:damage|dmg)|overkill|negative (?:hp|hit ?points?)|(?:damage|dmg|hp|points?|amount)(?: \w+){0,3} (?:below|past|beyond|under|in excess of) (?:0|zero))/i,
  ],
  [
    'earlierRolls',
    /\b(?:(?:previous|earlier|prior|subsequent|additional|further) (?:roll|time)s?|each roll\b|times? you(?:'ve|’ve| have) rolled)/i,
  ],
  ['wounds', /\b(?:wounds?|injuries|injury)\b(?! (?:table|chart|roll))/i],
  ['con', /\bcon(?:stitution)?\b(?! score)/i],
  ['level', /(?<!spell |caster |dungeon |attacker.s |monster.s )\blevel\b(?! of (?:the )?spell)/i],
  ['damage', /\b(?:damage|dmg)\b/i],
];
const SIGN =
  /\+|(?<=[\s(]|d\d{1,3})[–−-]|\b(?:plus|add(?:s|ing)?|minus|less|subtract(?:s|ing)?|deduct|modified by)\b/gi;
const ABOUT_THE_ROLL = /(?<![a-z])\d?d[\d%]|\broll|^(?:add|subtract|modifiers?)\b/i;
const OTHER_ROLL = /\b(?:saves?|saving|checks?|attack rolls?|to hit|heals?|regains?|recovers?|do not|don.t|never)\b/i;
const FOR_EACH = /\b(?:for (?:each|every)|per|each (?:subsequent|additional|further|previous)|cumulative)\b(?! \d)/i;

function* amountsInSentence(sentence: string): Generator<PastedAmount> {
  const signs = [...sentence.matchAll(SIGN)];
  for (const [at, { 0: sign, index }] of signs.entries()) {
    const phrase = sentence.slice(index + sign.length, signs[at + 1]?.index).slice(0, 140);
    const direction = /^(?:\+|plus|add|modified)/i.test(sign) ? 1 : -1;
    const [, count] = /^ ?(\d{1,2}|one)\b/i.exec(phrase) ?? [];
    // A dash between spaces is more often punctuation than a minus, unless it follows dice.
    const followsDice = at > 0 || /d\d{1,3}\)? ?$/i.test(sentence.slice(0, index));
    const isDash = /^[–−-]$/.test(sign) && !count && (!followsDice || /\b(?:is|are)\b/.test(phrase));
    if (isDash || /^ ?\d*d\d|\b(?:half|twice|double|third|or less)\b|[/½]/i.test(phrase)) continue;
    if (count && !FOR_EACH.test(sentence)) continue;
    // "Each further roll is at -1" names its amount first.
    const parts = count
      ? [phrase, sentence.slice(0, index)]
      : phrase
          .replace(/^ an? \w+ equal to/i, '')
          .split(/,| and /)
          .map((part) => part.slice(0, 50));
    for (const part of parts) {
      const named = count
        ? part.slice(Math.max(0, part.search(FOR_EACH)))
        : part.split(/\b(?:when|if|to|on|from)\b/)[0];
      const [amount] = AMOUNTS.find(([, words]) => words.test(named ?? '')) ?? [];
      if (!amount || (count && !FOR_EACH.test(part))) {
        if (count) continue;
        break;
      }
      yield { amount, times: direction * (Number(count) || 1) };
      if (count) break;
    }
  }
}

const sentencesIn = (lines: string[]) =>
  lines.flatMap((line) => line.split(/(?<=[.!?]) |\t/)).filter((sentence) => sentence.length < 300);

/** What these lines say is added to the roll. The nearest to the table is first, and is believed. */
export function amountsIn(lines: string[]): PastedAmount[] {
  const amounts = sentencesIn(lines)
    .filter((sentence) => ABOUT_THE_ROLL.test(sentence) && !OTHER_ROLL.test(sentence))
    .flatMap((sentence) => [...amountsInSentence(sentence)]);
  return amounts.filter((one, index) => amounts.findIndex(({ amount }) => amount === one.amount) === index);
}

const ABOUT_THE_TABLE = /\b(?:table|chart|list)\b/i;
const LOOKS_UP = /\b(?:compare|look(?:s|ed)? up|look \w+ up|consult|based on|according to)\b/i;

/** What picks the row, where these lines say that the table is looked up and not rolled. */
export function lookedUpIn(lines: string[]): PastedAmount | undefined {
  for (const words of sentencesIn(lines)) {
    if (!LOOKS_UP.test(words) || !ABOUT_THE_TABLE.test(words) || ABOUT_THE_ROLL.test(words)) continue;
    const after = words.slice(words.search(LOOKS_UP)).replace(/\b(?:hp|hit points) lost\b/i, 'damage');
    const [amount] = AMOUNTS.find(([, named]) => named.test(after)) ?? [];
    if (amount === 'below' || amount === 'damage') return { amount, times: 1 };
  }
  return undefined;
}

const AT_ZERO =
  /(?<![\w+-])(?:0|zero) ?(?:hp|hit ?points?)|\b(?:to|at|below|reach\w*|exactly) (?:0|zero)\b|negative h/i;

/** When these lines say that the table is rolled, if not whenever hit points run out. */
export function occasionIn(lines: string[]): PastedTable['when'] {
  const sentences = sentencesIn(lines);
  const atZero = sentences.filter((sentence) => AT_ZERO.test(sentence));
  if (atZero.length === 0)
    return sentences.some((one) => /\b(?:on|rolls?|scores?) a critical hit/i.test(one)) ? 'called' : undefined;
  const ofTable = atZero.filter((sentence) => ABOUT_THE_TABLE.test(sentence));
  return ofTable.length > 0 && ofTable.every((one) => /exactly (?:0|zero)(?!.{0,15}\bor\b)/i.test(one))
    ? 'exactly-zero'
    : undefined;
}

/** Whether these lines call for a save at 0 hit points, which is in no row. */
export const asksForSave = (lines: string[]) =>
  sentencesIn(lines).some(
    (sentence) =>
      AT_ZERO.test(sentence) && /\b(?:makes?|rolls?) an? (?:\w+ )?sav(?:e|ing)\b|\bmust save\b/i.test(sentence),
  );

const TITLE_WORDS = /\b(?:table|chart|death|dismember|injur|wound|crit|scar|maim|mortal)/i;

/** A title from the lines over a table, the nearest first. */
export function titleIn(lines: string[]): { title: string; at: number } | undefined {
  const titles = lines.flatMap((line, at) => {
    const title = line
      .replace(
        / ?\((?:roll )?\d?d[\d%]{1,4}[^()]{0,60}\)|(?:[:,]| [–—-]) (?:roll )?\d?d[\d%].{0,60}$|^\d?d\d{1,3}:? /i,
        '',
      )
      .replace(/:$/, '');
    const isTitle =
      /^\p{Lu}/u.test(title) &&
      title.length <= Math.min(70, LIMITS.name) &&
      !/[.,;]$|\t|\b(?:roll|when|add|you|is|are|can|here|below|this)\b|\b(?:19|20)\d\d\b|^(?:the )?(?:table|results?)$/i.test(
        title,
      );
    return isTitle ? [{ title, at }] : [];
  });
  const [nearest] = titles;
  return nearest && nearest.at < 2
    ? nearest
    : (titles.find(({ title }) => TITLE_WORDS.test(title)) ?? titles.find(({ at }) => at < 4));
}
