import { factIn, TREATMENT, UNTREATED, type Fact } from './facts';
import type { Length } from './lengths';
import { conditionalFacts, HEDGE, ON_FAILING, plainFacts, type Clause } from './sentences';

// How the sentences of a row bear on each other.

/** A fact, and the piece of the row's text that says so. */
export interface Said {
  fact: Fact;
  words: string[];
}

/** Words that take back or change what was said before. */
const TAKES_BACK =
  /\b(?:instead|otherwise|ignor\w+|negat\w+|avoid\w*|prevent\w*|re-?roll|(?:treat|count)s? (?:this |it )?as|protects?|saves you|to (?:survive|resist|keep)|surviv\w+|not (?:quite|really|yet)|almost|nearly|just kidding|or so|(?:actually|still) alive|only (?:if|when|applies))\b/;
const GUARD = /\b(?:helm(?:et)?s?|armou?r(?:ed)?|shields?|saves?|saving|unless)\b/;
const HARM =
  /\b(?:die|dies|dead|death|killed|los[et]s?|sever\w*|broken|breaks?|unconscious|knocked|stunned|blind\w*|coma)\b/;
/** What the words before a colon must not be, if what follows is to hold always. */
const CASE =
  /^(?:\d.*|slash\w*|pierc\w*|bludgeon\w*|blunt|cutting|edged|crushing|fire|acid|cold|magic|melee|missiles?|ranged|other|head|torso|body|arms?|legs?|pcs?|fighters?|clerics?|thie(?:f|ves)|wizards?|dwar\w+|el(?:f|ves)|optional|variant|example|e\.g\.)$/;

/** What follows "If you fail, you fall." may still be about failing. */
const OPENS_A_CASE =
  /^(?:if|on an?|when|should|fail|succe|pass|save\b)|\b(?:make|roll)s? (?:an? )?(?:\w+ )?(?:save|saving|check|test)|\broll\b.{0,12}d\d/;

/** The same length as the text, so that a place in one is a place in the other. */
export const plainOf = (text: string) =>
  text
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
    .replace(/[\p{Pd}−]/gu, (dash) => (dash.length > 1 ? dash : '-'))
    .replace(/[’‘]/g, "'");

const SENTENCE_END = new RegExp(`(?:(?<=[.!?]["”)]?)(?<!\\bvs?\\.|e\\.g\\.|etc\\.) |; )(?!${ON_FAILING})`);
const LONGEST_SENTENCE = 400;
const WORDS_OF: Partial<Record<Fact['kind'], RegExp>> = {
  death: /\b(?:die|dies|dead|death|killed)\b/,
  loss: /\b(?:los[et]s?|sever\w*|amputat\w+|keep)\b/,
  bone: /\b(?:broken|breaks?)\b/,
  scar: /\bscar/,
};

const withoutSaveName = (sentence: string) => sentence.replace(/(?:vs?\.?|versus|against) death|death sav/g, '');

/** Whether a row's name only heads what follows: in "Severed arm: save or lose it", the arm may be kept. */
const isOnlyName = ({ kind }: Fact, hedged: string[]) =>
  hedged.some((sentence) => WORDS_OF[kind]?.test(withoutSaveName(sentence)));

interface Placed extends Said {
  sentence: number;
  end: number;
}

/** "Stunned, 2 rounds" is how long it lasts, and "Broken arm, 6 weeks" is how long it takes to heal. */
function withLength(said: Placed, length: Length, words: string): Placed[] {
  const { fact } = said;
  if (fact.kind === 'condition' && !fact.length)
    return [{ ...said, fact: { ...fact, length }, words: [...said.words, words] }];
  if (fact.kind === 'bone' && !['rounds', 'turns', 'hours'].includes(length.unit))
    return [said, { ...said, fact: { kind: 'heals', length }, words: [words] }];
  // A death or a loss with a time beside it is not what it seems.
  return ['death', 'loss', 'ability'].includes(fact.kind) ? [] : [said];
}

/** The name is a sentence of its own, where the text goes on after a colon or a dash. */
function sentencesOf(plain: string): string[] {
  const [first = '', ...others] = plain.split(SENTENCE_END).map((one) => one.replace(/[.!]+$/, ''));
  const [, name, rest] = /^([^:(]{1,50}?)(?::| -) (.+)$/.exec(first) ?? [];
  const isNamed = name && rest && !HEDGE.test(name) && !CASE.test(name) && !factIn(`${name} ${rest}`);
  return isNamed ? [name, rest, ...others] : [first, ...others];
}

const namesACase = (sentence: string) =>
  [...sentence.matchAll(/(?:^|[,(/] ?)([^:,(/]{1,30}):/g)].some(([, label = '']) => CASE.test(label));

/** "3d6 if not wearing a helmet" only changes what was said before. */
const onlyAmends = ({ fact }: Clause) =>
  fact.kind === 'helmet' && [...fact.worn, ...fact.bare].every(({ kind }) => kind === 'length' || kind === 'nothing');

/** What is left of the facts so far, once this sentence has had its say. `clauses` is missing if it was not understood. */
function leftStanding(said: Placed[], sentence: string, index: number, clauses?: Clause[]): Placed[] {
  if (TREATMENT.test(sentence) && said.some(({ fact }) => fact.kind === 'deadline')) return said;
  const hasOwnHarm = HARM.test(withoutSaveName(sentence));
  const takesBack =
    clauses?.some(onlyAmends) || TAKES_BACK.test(sentence) || (!clauses && GUARD.test(sentence) && !hasOwnHarm);
  // With no harm or number of its own to give, it may be about anything before it.
  if (takesBack && !hasOwnHarm && !(/\d/.test(sentence) && /helm/.test(sentence))) return [];
  const mayBeSpared = takesBack || /\b(?:helm|armou?r)/.test(sentence);
  return said.filter(
    ({ fact, sentence: own }) =>
      !(takesBack && own === index - 1) && !(mayBeSpared && (fact.kind === 'death' || fact.kind === 'loss')),
  );
}

/** All that a text plainly says, in its order. */
export function factsSaidIn(text: string): Said[] {
  const plain = plainOf(text);
  const hedged: string[] = [];
  let said: Placed[] = [];
  let offset = 0;
  let isInCase = false;
  for (const [index, sentence] of sentencesOf(plain).entries()) {
    offset = plain.indexOf(sentence, offset);
    const isReadable = sentence.length <= LONGEST_SENTENCE && !namesACase(sentence);
    const conditional = isReadable ? conditionalFacts(sentence) : undefined;
    const clauses: Clause[] | undefined = conditional ?? (isReadable && !isInCase ? plainFacts(sentence) : undefined);
    isInCase ||= !clauses && (!isReadable || OPENS_A_CASE.test(sentence));
    said = leftStanding(said, sentence, index, clauses);
    if (!clauses || conditional) hedged.push(sentence);
    if (!clauses || isInCase || clauses.some(onlyAmends)) continue;

    for (const { fact, clause } of clauses) {
      const start = plain.indexOf(clause.replace(` ${UNTREATED}`, ''), offset);
      const end = clause.endsWith(` ${UNTREATED}`) ? offset + sentence.length : start + clause.length;
      const words = start < 0 ? text.slice(offset, offset + sentence.length) : text.slice(start, end);
      const last = said.at(-1);
      if (fact.kind !== 'length') said.push({ fact, words: [words], sentence: index, end });
      else if (last && start - last.end < 4) said.splice(-1, 1, ...withLength(last, fact.length, words));
    }
  }
  return said
    .filter(({ fact, sentence }) => sentence > 0 || !isOnlyName(fact, hedged))
    .map(({ fact, words }) => ({ fact, words }));
}
