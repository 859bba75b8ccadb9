import { capitalise } from '@shared/words';

const LONGEST = 40;
const WHO = /^(?:the (?:character|pc|victim)|you) (?:is |are |has been |have been )?/i;
const LITTLE_WORDS = /(?: (?:a|an|the|of|for|in|to|and|or|by|at|on|with|is|are|your|their|but|that))+$/i;
/** "Broken Bone use the location die": capitals are all that is left of a name in bold. */
const IN_CAPITALS = /^\p{Lu}[\p{L}'’]+(?: (?:(?:of|the|a|an|or|and|in|to) ){0,2}\p{Lu}[\p{L}'’]+){1,4}(?= \p{Ll})/u;

/** "1-5: a broken arm. 6: an eye" is a table of its own, though it names no die. */
export const OPENS_WITH_TOTALS = /^(?=1(?:[–-]\d{1,2})?: )/;

/** A row's short name: the first phrase of its text. */
export function nameOf(text: string): string {
  if (OPENS_WITH_TOTALS.test(text)) return 'A further roll';
  const start = text.slice(0, 200);
  const quoted = /^["“]([^"“”]{2,40})["”]/.exec(start)?.[1];
  const sentence =
    start.split(/(?<!\bvs|\bv|\.)[.!?](?: |$)|(?<=[.!?]["”]) |[:;](?: |$)| ?\((?!s\))| [–—-] |—|(?<=\p{L})[–-] /u)[0] ||
    start;
  // "Cut, bruised or marked" is one name, and "Broken bone, 2d4 weeks" is not.
  const isList = sentence.length <= LONGEST && /^[^,]+, \p{L}+(?:,? (?:or|and) \p{L}+)?$/u.test(sentence);
  const phrase = isList ? sentence : sentence.split(/,(?: |$)/)[0] || sentence;
  const whole = quoted ?? (phrase.length > LONGEST * 0.75 ? IN_CAPITALS.exec(phrase)?.[0] : undefined) ?? phrase;
  if (whole.length <= LONGEST) return capitalise(whole.trim());
  const clause = whole.split(/ (?:and|but|unless|until|if|for|which|that|with) /)[0] ?? whole;
  if (clause.length <= LONGEST && clause.includes(' ')) return capitalise(clause);
  const said = whole.replace(WHO, '');
  if (said.length <= LONGEST) return capitalise(said);
  const cut = said.slice(0, LONGEST).replace(/ \S*$|[\ud800-\udbff]$/, '');
  return `${capitalise(cut.replace(LITTLE_WORDS, ''))}…`;
}
