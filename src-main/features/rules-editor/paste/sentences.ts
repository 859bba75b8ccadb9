import type { SaveAgainst } from '../../../rules/effects';
import { ABILITY_NAMES, factIn, TREATMENT, UNTREATED, whole, type Fact } from './facts';

// What one sentence says. It is in lower case, with plain dashes and apostrophes.

export interface Clause {
  fact: Fact;
  clause: string;
}

/** Words that make a sentence hang on something, or be about someone else. */
export const HEDGE =
  /\?|%|\b(?:if|unless|or|either|else|otherwise|instead|when(?:ever)?|once|should|would|could|may|might|chance|maybe|perhaps|possibly|temporar(?:y|ily)|probably|risks?|except|saves?|saving|checks?|tests?|fail\w*|succe\w+|pass(?:ed)?(?! out)|each|every|next time|again|twice|second time|already|later|eventually|afterwards?|choose|choice|pick|\d[ -]in[ -]\d+|on an? \d+|odd|even(?:s|$)|foes?|enem(?:y|ies)|attacker|opponents?|all(?:y|ies)|friends?|party|everyone|anyone|mount|horse|monsters?|npcs?|think|seems?|appears?|pretend|dream|as though|neither|nor|never|helm(?:et)?s?|armou?r(?:ed)?|shields?)\b|^(?:at the end|after|before|while|without|with|for|on|in|as)\b(?! \d\w* ?[a-z]+$| a coma)/;
const SAVE = `(?:you |they |(?:the )?(?:character|pc|victim) )?(?:must )?(?:(?:makes?|rolls?|pass|succeed (?:on|at)) )?(?:an? |your )?(?:successful |immediate )?(?:(?<ability>${ABILITY_NAMES}) (?:check|test|save|saving throw)|(?:(?<first>death|poison|paralysis) )?(?:saves?|saving throw))(?: (?:vs?\\.?|versus|against) (?<second>death(?: ray)?|poison|paraly[sz]\\w+))?`;
export const ON_FAILING =
  '(?:on (?:a )?fail(?:ure|ed save)?|if (?:you |they |it )?fail(?:s|ed)?|failure means|fail(?:ure)?:)[,:]? ';
const HELMET = '(?:an? |your )?helm(?:et)?';
const WEARING = "(?:(?:you(?: are|'re)?|they(?: are|'re)?|(?:the )?(?:character|pc)(?: is)?) )?";
const WITH = `(?:if ${WEARING}(?:wearing|wears?|ha(?:ve|s)) |with |if )${HELMET}|if helmeted`;
const WITHOUT = `(?:unless ${WEARING}(?:wearing |wears? |ha(?:ve|s) )?|if ${WEARING}(?:not wearing|(?:have |has )?no) |without |with no )${HELMET}`;
/** `then` hangs on the condition, and `always` does not. */
const CONDITIONS: [RegExp, 'save' | boolean][] = [
  [
    whole(`(?:(?<always>.+?)(?:,| and|, and|, then) )??${SAVE}(?:,? or (?:else )?|[.;,] ${ON_FAILING})(?<then>.+)`),
    'save',
  ],
  [whole(`(?<then>.+?),? unless ${SAVE}(?: is made| succeeds)?`), 'save'],
  [whole(`(?<then>.+?),? (?:${WITHOUT})`), false],
  [whole(`(?:${WITHOUT})(?:[,:]| then|, then) (?<then>.+)`), false],
  [whole(`(?<then>.+?),? (?:${WITH})`), true],
  [whole(`(?:${WITH})(?:[,:]| then|, then) (?<then>.+)`), true],
];

/** These are a treatment only after "unless": "Seared lungs" is a hurt. */
const ALSO_A_MEANS = /\b(?:untreated|sear(?:ed|s|ing)?|stops? the bleeding)\b/;

/** "unless a tourniquet or a cure is applied" as one word, so that its "unless" and "or" hedge nothing. */
const withTreatmentNamed = (sentence: string) =>
  sentence.replace(
    /(?<=(?:round|turn|minute|hour|day|week|live)s?),? \(?(?:unless|without|if not|if(?= (?:left )?untreated)) ((?:(?!, (?:and )?then\b).)+)/,
    (all, means: string) =>
      (TREATMENT.test(means) || ALSO_A_MEANS.test(means)) && !/\b(?:save|saving|wish|helm)/.test(means)
        ? ` ${UNTREATED}`
        : all,
  );

const PICKING =
  "(?:(?:the )?(?:[dg]m|referee|player)(?:'s choice| picks?| chooses)|(?:roll|determined?) randomly|(?:roll|use) (?:for |the )?(?:hit )?location(?: die| table)?)";
/** A choice of where the blow lands is no choice of whether it does. */
const WHERE_IT_LANDS = new RegExp(`(?<! or) ?\\b${PICKING}(?: or ${PICKING})?(?=[,)]|$)`, 'g');

/** "Out for 2d6 turns or until healed" has a length, and ending it sooner is the GM's business. */
const ENDS_SOONER = /(?<=\bfor \S{1,8} (?:round|turn|hour|day|week)s?),? or until .+/;

/** The facts of a sentence that hangs on nothing, or nothing where it does. */
export function plainFacts(sentence: string): Clause[] | undefined {
  const clauses = withTreatmentNamed(sentence)
    .replace(/\(s\)/g, '')
    .replace(ENDS_SOONER, '')
    .replace(WHERE_IT_LANDS, ', ')
    .split(/,? (?:and|but|&|then) |, | - | ?[()"“”] ?|: (?!\d|$)|(?<!time|heals|healing|recovery): /)
    .map((clause) => clause.replace(/^[ ,]+|[ ,.!]+$/g, ''))
    .filter(Boolean);
  const read: { clause: string; fact?: Fact }[] = [];
  for (const clause of clauses) {
    const isAlsoLost =
      read.at(-1)?.fact?.kind === 'loss' && sentence.includes(` and ${clause}`) && /^(?:an?|one|\d)/.test(clause);
    read.push({ clause, fact: factIn(clause.replace(':', '')) ?? (isAlsoLost ? factIn(`lose ${clause}`) : undefined) });
  }
  // An "or" among examples in brackets decides nothing: "Death (beheaded or worse)".
  const examples = [...sentence.matchAll(/\(([^()]+)\)/g)]
    .map(([, inner = '']) => inner)
    .filter((inner) => /\bor\b|etc|e\.g|like|,/.test(inner) && !/^or\b|\d/.test(inner));
  const isExample = (clause: string) =>
    examples.some((inner) => inner.includes(clause) && !HEDGE.test(inner.replace(/\bor\b/g, '')));
  const rest = read.filter(({ clause }) => !isExample(clause));
  // "Lose an arm, leg or eye" is a choice, though its first clause is plain.
  if (rest.some(({ clause, fact }) => !fact && HEDGE.test(clause))) return undefined;
  return rest.flatMap(({ clause, fact }) => (fact ? [{ clause, fact }] : []));
}

/** The facts of a sentence that hangs on a save or a helmet, or nothing where it does not. */
export function conditionalFacts(sentence: string): Clause[] | undefined {
  const bare = sentence.replace(/ \(([^()]+)\)$/, ' $1');
  for (const [pattern, on] of CONDITIONS) {
    const { always = '', then, ability, first, second } = pattern.exec(bare)?.groups ?? {};
    // In "stunned, and lose an eye unless you save", nobody can tell how much the save is for.
    const isUnclear =
      then &&
      bare.startsWith(then) &&
      (plainFacts(then) ?? []).filter(({ fact }) => !['length', 'helmetLost'].includes(fact.kind)).length > 1;
    const [before, after] =
      then && !isUnclear ? [plainFacts(always), plainFacts(then.replace(/^(?:be|fall) /, ''))] : [];
    if (!before || !after?.length) continue;
    const facts = after.map(({ fact }) => fact);
    const named = (first ?? second ?? ability?.slice(0, 3) ?? 'death')
      .replace(/^paraly.*/, 'paralysis')
      .replace(' ray', '');
    const fact: Fact =
      on === 'save'
        ? { kind: 'save', against: named as SaveAgainst, fail: facts }
        : { kind: 'helmet', worn: on ? facts : [], bare: on ? [] : facts };
    return [
      ...before,
      { fact, clause: always ? sentence.slice(always.length).replace(/^,? (?:and |then )?/, '') : sentence },
    ];
  }
  return undefined;
}
