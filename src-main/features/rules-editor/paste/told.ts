import { spaced } from '@shared/words';
import { ABILITY_NAMES, whole } from './facts';

// A suggestion can miss part of the words that it was read from, or a detail such as "kneecap". Those words must stay.

const IDLE = whole(
  'an?|the|one|two|three|of|for|in|on|to|or|and|but|then|also|is|are|be|been|has|have|will|must|you|your|they|their|it|character|pc|' +
    'gets?|gains?|takes?|makes?|falls?|knocked|if|unless|with|without|within|no|not|wearing|vs?|versus|against|throw|points?|time|' +
    'good|permanent(?:ly)?|instant(?:ly)?|immediate(?:ly)?|outright',
);
const STOPS_BLEEDING =
  '(?:(?:un)?treat|tend|bandag|bind|sta[u]?nch|cauteri[sz]|sear|burn|stabili[sz]|heal|cur|tourniquet|help|stopp?|bleed)(?:e?[ds]|e|ing|ment|ation)?|' +
  'bound|burnt|applied|first|aid|someone';
/** Words of a row, and the words of the rules language that say the same. */
const SAME: [RegExp, string[]][] = [
  [whole('dead|death|died?|dies|killed|slain|fatal|mortal|live'), ['die', 'bleed', 'fatal']],
  [whole('los[et]s?|loss|severed|missing|gone|removed|cut|torn|off|reduced'), ['lose', 'sever', 'lower']],
  [whole('broken|fractured|knits?'), ['break']],
  [whole('ribs?'), ['body']],
  [whole('out|cold'), ['unconscious', 'bleed']],
  [whole('prone'), ['down']],
  [whole(STOPS_BLEEDING), ['bleed']],
  [whole('hp|hit|recovers?|heals?'), ['regain', 'heals']],
];
const ABILITY = whole(ABILITY_NAMES);

const wordsIn = (text: string) => spaced(text).match(/(?<![\p{L}\d])(?!d\d)\p{L}+/gu) ?? [];
const stemOf = (word: string) =>
  ABILITY.test(word) ? word.slice(0, 3) : word.replace(/(?:ing|ed|e?s|e)$/, '').replace(/(.)\1$/, '$1');

/** The pieces of a row's text in which every word that matters is also in its effects. */
export function toldBy(effects: unknown[], pieces: string[]): string[] {
  const stems = new Set(wordsIn(JSON.stringify(effects)).map(stemOf));
  const isTold = (word: string) =>
    IDLE.test(word) ||
    [word, ...SAME.flatMap(([words, same]) => (words.test(word) ? same : []))].some((one) => stems.has(stemOf(one)));
  return pieces.filter((piece) => wordsIn(piece).every(isTold));
}
