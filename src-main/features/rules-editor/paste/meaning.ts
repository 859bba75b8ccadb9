import { parseDice } from '../../../rules/dice-text';
import { factIn, TREATMENT, type Fact } from './facts';
import { diceIn, LENGTH, lengthIn } from './lengths';
import { nameOf, OPENS_WITH_TOTALS } from './names';
import { rangeFaults } from './range-faults';
import { factsSaidIn, plainOf, type Said } from './said';

const LIVES_ON = /\b(?:rounds?|turns?|wakes?|awakens?|(?<!not |no longer )alive|but|if|unless|until|when|at the end)\b/;
const IS_PASSING =
  /\b(?:until|while|temporar\w+|heal\w*|recover\w*|returns?|rounds?|turns?|hours?|days?|weeks?|months?|fight|combat|not permanent)\b/;
const HAS_MORE = /\d|\b(?:but|except|los[et]s?|drops?|until|must|can(?:not|'t)|if|however|though)\b/;
const PAST_HELP =
  /\b(?:no(?:thing)?|only(?: a)?(?= wish)|can(?:not|'t)|won't|beyond|regardless of|despite|even)\b[^.]{0,40}(?:\bheal|\bcur|\bsave|\bhelp|\bmagic|\btreat|\bstop|\bwish)|\bwish\b/;
/** A deadline is played as bleeding, which a bandage stops. */
const IS_SICKNESS = /\b(?:gangren|infect|fester|disease|fever|sepsis|septic|poison(?:ed|ing)|venom)/;
const ON_PASSING = /(?<=[.;] )(?:on a success|if you (?:succeed|pass)|success(?: means|:)),? ([^.;]{1,200})/;
const LETHAL = new RegExp(`lethal: yes\\b.{0,12}time limit: (${LENGTH})\\b`);

const countOfHelmets = (text: string) => text.split(/\bhelm/i).length;
const has = (said: Said[], ...kinds: Fact['kind'][]) => said.some(({ fact }) => kinds.includes(fact.kind));

/** Whether the first says no more than the second: "Broken bone" and then "your arm is broken". */
function isRestatedBy(first: Fact, second: Fact): boolean {
  if (first.kind === 'scar' && second.kind === 'scar') return !first.name || second.name !== undefined;
  if (first.kind === 'condition' && second.kind === 'condition')
    return first.name === second.name && !first.length && !first.untilFightEnds;
  if ((first.kind === 'loss' || first.kind === 'bone') && second.kind === first.kind) {
    const isVague = first.places.length === 0 || first.places.includes('limb');
    return (
      isVague ||
      (second.places.every((place) => first.places.includes(place)) && (!first.side || first.side === second.side))
    );
  }
  return JSON.stringify(first) === JSON.stringify(second);
}

/** The facts that still hold when the row is read as a whole. */
function settled(all: Said[], text: string): Said[] {
  const plain = plainOf(text);
  const lethal = LETHAL.exec(plain);
  const length = lengthIn(lethal?.[1]);
  if (lethal && length)
    all = [
      ...all,
      {
        fact: { kind: 'deadline', length, treatable: true },
        words: [text.slice(lethal.index, lethal.index + lethal[0].length)],
      },
    ];

  const death = all.find(({ fact }) => fact.kind === 'death');
  if (death && !LIVES_ON.test(plain) && !has(all, 'deadline', 'heals', 'regain', 'save', 'helmet')) return [death];

  const said = all.filter(
    ({ fact }, index) =>
      !all.some(
        (other, at) =>
          at !== index && isRestatedBy(fact, other.fact) && (at < index || !isRestatedBy(other.fact, fact)),
      ),
  );
  const isOneOf = (kind: Fact['kind']) => said.filter(({ fact }) => fact.kind === kind).length === 1;
  return said.flatMap(({ fact, words }): Said[] => {
    const kept = (holds: boolean) => (holds ? [{ fact, words }] : []);
    switch (fact.kind) {
      case 'death':
      case 'length':
        return [];
      case 'nothing':
        return kept(said.length === 1 && !HAS_MORE.test(plain));
      case 'ability':
        return kept(fact.forGood || (!IS_PASSING.test(plain) && !has(said, 'bone')));
      case 'condition':
        return kept(Boolean(fact.length ?? fact.untilFightEnds ?? fact.name === 'knocked-down'));
      case 'heals':
        return kept(isOneOf('heals'));
      case 'deadline': {
        if (IS_SICKNESS.test(plain) && !/\bbleed/.test(plain)) return [];
        const isHelped = (TREATMENT.test(plain) || /\bbleed|\bartery/.test(plain)) && !PAST_HELP.test(plain);
        return isOneOf('deadline') ? [{ fact: { ...fact, treatable: fact.treatable ?? isHelped }, words }] : [];
      }
      case 'save': {
        const fail = settledWithin(fact.fail, words);
        const [passing = '', outcome = ''] = (isOneOf('save') && ON_PASSING.exec(plain)) || [];
        const index = plain.indexOf(passing);
        const pass = outcome ? settled(factsSaidIn(outcome), outcome).map((one) => one.fact) : [];
        if (fail.length === 0) return [];
        if (pass.length === 0) return [{ fact: { ...fact, fail }, words }];
        return [{ fact: { ...fact, fail, pass }, words: [...words, text.slice(index, index + passing.length)] }];
      }
      case 'helmet': {
        // They are one choice, since the first may knock the helmet off.
        const all = said.flatMap((one) => (one.fact.kind === 'helmet' ? [{ ...one.fact, words: one.words }] : []));
        const [worn = [], bare = []] = (['worn', 'bare'] as const).map((when) =>
          all.flatMap((one) => settledWithin(one[when], one.words)),
        );
        const isFirst = all[0]?.words === words && worn.length + bare.length > 0;
        // Half of a choice would say that nothing happens in the other half.
        const isWhole = countOfHelmets(plain) === countOfHelmets(all.flatMap((one) => one.words).join(' '));
        return isFirst && isWhole
          ? [{ fact: { kind: 'helmet', worn, bare }, words: all.flatMap((one) => one.words) }]
          : [];
      }
      default:
        return kept(true);
    }
  });
}

const settledWithin = (facts: Fact[], words: string[]): Fact[] =>
  settled(
    facts.map((fact) => ({ fact, words })),
    words.join(' ').replace(/\b(?:if|unless)\b/gi, ''),
  ).map(({ fact }) => fact);

const FURTHER_ROLL = /(?:\broll (?:an? )?|\()(\d?d\d{1,2})\b[a-z ]{0,30}[:.,)]{0,2} \(?(?=\d)/;
const ITEM = `(\\d{1,2})(?:-(\\d{1,2}))?(?:[.:)]| ?[-=]|(?! (?:round|turn|minute|hour|day|week|month)s?\\b)) (?=[a-z])`;
/** A total after a word may be a count, as in "lose 2 fingers", so it starts a row only where the table needs it to. */
const ITEMS = ['^|[,;.] ', '^|[,;.] |[a-z)] '].map((before) => new RegExp(`(?<=${before})${ITEM}`, 'g'));

/** The rows that follow one another from this place on, if there is one for each total. */
function itemsIn(plain: string, start: number, reach: { lowest: number; highest: number }) {
  return ITEMS.map((pattern) => {
    const items: { from: number; to: number; at: number; textAt: number }[] = [];
    for (const { 0: mark, 1: from, 2: to = from, index } of plain.slice(start).matchAll(pattern)) {
      if (Number(from) === (items.at(-1)?.to ?? reach.lowest - 1) + 1)
        items.push({ from: Number(from), to: Number(to), at: start + index, textAt: start + index + mark.length });
    }
    return items;
  }).find((items) => items.length > 1 && rangeFaults(items, reach).length === 0);
}

/** A table within the text, as in "roll 1d6: 1-3 arm, 4-6 leg", if it has a row for each total. */
function furtherTable(text: string) {
  const plain = plainOf(text);
  const announced = FURTHER_ROLL.exec(plain) ?? OPENS_WITH_TOTALS.exec(plain);
  const highest = [...plain.matchAll(/(?<![\d+])\d{1,2}(?=: )/g)].at(-1)?.[0];
  const dice = diceIn(announced?.[1] ?? `d${highest}`);
  const { count = 0, sides = 0 } = parseDice(dice ?? '') ?? {};
  if (!announced || !dice) return undefined;
  const items = itemsIn(plain, announced.index + announced[0].length, { lowest: count, highest: count * sides });
  if (!items) return undefined;
  const lastAt = items.at(-1)?.textAt ?? 0;
  const textOf = (from: number, to?: number) => text.slice(from, to).replace(/[,;. ]+$/, '');
  const hasSentences = items.slice(1).some(({ at }, index) => textOf(items[index]?.textAt ?? 0, at).includes('. '));
  const stop = hasSentences ? -1 : plain.slice(lastAt).search(/\. |\)(?: |\.|$)(?<!\(.{0,40})/);
  const end = stop < 0 ? text.length : lastAt + stop;
  return {
    dice,
    rows: items.map(({ to, textAt }, index) => ({
      to,
      text: textOf(textAt, items[index + 1]?.at ?? end).replace(/^([^(]*)\)$/, '$1'),
    })),
    before: textOf(0, announced.index).replace(/[ :(–—-]+$/, ''),
    words: text.slice(announced.index, end),
    after: text.slice(end + 1).replace(/^[. ]+/, ''),
  };
}

const OF_THE_WOUND: Fact['kind'][] = ['deadline', 'heals'];

/** What a row's text plainly says happens. */
export function meaningOf(text: string): Said[] {
  const table = furtherTable(text);
  if (!table) return settled(factsSaidIn(text), text);

  const rest = [table.before, table.after].filter(Boolean).join('. ');
  // The roll always happens if any plain fact, put in its place, would be read.
  const isPlain = has(factsSaidIn(`${table.before}, no effect. ${table.after}`.replace(/^, /, '')), 'nothing');
  const around = isPlain ? settled(factsSaidIn(rest), rest) : settled(factsSaidIn(table.before), text);
  const verb = has(around, 'bone')
    ? 'broken'
    : has(around, 'loss') ||
        /(?:^|[.:,] |you )(?:loses?|lost|severed)(?: (?:an? )?(?:body )?(?:part|extremity))?$/i.test(table.before)
      ? 'lose'
      : undefined;
  const rows = table.rows.map(({ to, text: own }) => {
    const implied = verb && factIn(`${verb} ${plainOf(own)}`);
    const said = implied ? [{ fact: implied, words: [own] }] : settled(factsSaidIn(own), own);
    const [facts, words] = [said.map(({ fact }) => fact), said.flatMap((one) => one.words)];
    return { to, name: nameOf(own), text: own, facts, words };
  });
  // Which part is lost, or whether any is, is the further table's to say.
  const general = around.filter(({ fact }) => !['loss', 'bone', 'death'].includes(fact.kind));
  if (!isPlain || rows.every(({ facts }) => facts.length === 0)) return general;

  const shared = verb ? general.filter(({ fact }) => OF_THE_WOUND.includes(fact.kind)) : [];
  for (const row of rows) row.facts.push(...shared.map(({ fact }) => fact));
  const words = [table.words, ...shared.flatMap((one) => one.words)];
  return [{ fact: { kind: 'roll', dice: table.dice, rows }, words }, ...general.filter((one) => !shared.includes(one))];
}
