import { describe, expect, test } from 'vitest';
import { blankRow, THE_REST } from '@shared/protocol/draft-rows';
import { rulesEditorRequests } from '@shared/protocol/rules-editor';
import { atOnce } from '@shared/slices';
import { folded } from '../../model/frozen/testing/frozen';
import { listsIn } from '../../rules/effects';
import { valueAt } from '../../rules/fault';
import { isHouseRules } from '../../rules/house-rules';
import { builtInRuleset, RULESET_NAMES } from '../../rules/load';
import { adopt } from '../../rules/options';
import { rulesIn } from '../../rules/testing/own-rules';
import { rulesetYaml } from '../../rules/write';
import * as sliced from './check';
import { bareDraftOf, draftOf, effectsIn, furtherTableOf } from './draft';
import { formFor } from './form/form';
import { rulesEditorHandlers } from './handlers';
import { pastedDraft } from './pasted';
import { readTotals } from './ranges';
import { draftOdds, tryDraft as trying } from './trial';

const asSent = (value) => JSON.parse(JSON.stringify(value));
/** Through JSON and the request's schema, as from the window. */
async function ask(method, params, context = {}) {
  const sent = rulesEditorRequests[method].params.parse(asSent(params));
  return asSent(await rulesEditorHandlers[method](sent, { ...context, pause() {} }));
}
const checkDraft = (draft) => atOnce(sliced.checkDraft(draft));
const rulesetOf = (draft) => atOnce(sliced.rulesetOf(draft));
const tryDraft = (blow, seed) => atOnce(trying(blow, seed));
const opened = (name) => asSent(atOnce(draftOf(builtInRuleset(name))));
const tablesIn = (text) => asSent(atOnce(pastedDraft(text, [])));
const pasted = (text, rules = 'plain') => ({
  ...asSent(atOnce(bareDraftOf(builtInRuleset(rules)))),
  tables: tablesIn(text).tables,
});
const typed = (dice, ...totals) => {
  const draft = pasted(undefined);
  Object.assign(draft.tables[0], { roll: { when: 'at-zero', dice }, rows: totals.map((one) => blankRow(one)) });
  return draft;
};
const messages = (notes) => notes.map(({ path, message }) => `${path}: ${message}`);
const odds = (draft, blow = {}) => draftOdds({ draft, table: 0, blow }, () => undefined);

const MISHAPS = `Mishaps (2d6)
2 or less: Instant death.
3-6 Broken bone, 2d4+9 weeks to heal.
7-11 The gods ask a favour of you.
12+ No effect.`;

describe('rules opened in the editor', () => {
  test.each(RULESET_NAMES)('%s is saved as the same file, and has nothing to mend or confirm', async (name) => {
    const draft = await ask('rulesDraft', { rules: name });
    const { text } = await ask('draftFile', { draft });
    expect(text).toBe(rulesetYaml({ ruleset: builtInRuleset(name), options: {} }));
    expect(isHouseRules(rulesIn(text))).toBe(false);
    expect(checkDraft(draft)).toMatchObject({ mistakes: [], warnings: [], suggestions: [] });
  });

  test('every field that a built-in effect uses can be edited', () => {
    const { effects } = formFor(checkDraft(pasted(undefined, 'middle-sea')).names);
    for (const name of RULESET_NAMES) {
      const draft = opened(name);
      for (const [path, { do: kind, ...fields }] of effectsIn(draft, ''))
        expect(
          effects[kind].map(({ key }) => key),
          path,
        ).toEqual(expect.arrayContaining(Object.keys(fields)));
    }
  });

  test('the campaign’s options are kept, and an edit that one would undo is a mistake', async () => {
    const campaign = { adoption: () => adopt(builtInRuleset('trollsmyth'), { massiveDamage: true }) };
    const draft = await ask('rulesDraft', {}, { campaign });
    expect(rulesetOf(draft).options.massiveDamage.default).toBe(true);
    draft.tables[0].roll.massiveDice = '1d4';
    expect(messages(checkDraft(draft).mistakes)).toEqual([
      'tables.0.roll.massiveDice: The option “Massive damage” sets this. Change the option, under Other rules',
    ]);
  });

  test('those of a campaign of format 1 have nothing to mend, and are saved as they were', async () => {
    const { campaign } = await folded(1);
    const draft = await ask('rulesDraft', {}, { campaign });
    const saved = rulesIn((await ask('draftFile', { draft })).text);
    expect(saved).toEqual(rulesIn(rulesetYaml(campaign.adoption())));
  });

  test('a table pasted in place of another keeps its options', () => {
    const draft = { ...opened('trollsmyth'), tables: pasted(MISHAPS).tables };
    expect(rulesetOf(draft).options).toEqual(builtInRuleset('trollsmyth').options);
  });

  test.each([
    ['pasted over', () => pasted(MISHAPS, 'middle-sea')],
    ['put in place of', () => ({ ...opened('middle-sea'), tables: pasted(MISHAPS).tables })],
  ])('a table %s the default one has only the options that can do something', (_, made) => {
    const draft = made();
    const options = () => Object.keys(rulesetOf(draft).options);
    expect(options()).toEqual(['stackCures', 'incubationDays']);
    draft.tables[0].rows[1].effects = [{ do: 'wound', effects: [{ do: 'breakBone' }, { do: 'infect' }] }];
    expect(options()).toEqual(['gentleInfection', 'stackCures', 'incubationDays']);
    draft.tables[0].rows[2].effects = [{ do: 'check', roll: 'grip', fail: [{ do: 'collapse' }] }];
    expect(options()).toContain('gripTarget');
  });

  test('what is not shown is named', () => {
    expect(checkDraft(opened('middle-sea')).carried).toContain('wounds by place and weapon');
  });

  test('a new title is the ruleset’s name too, and options go with their table', () => {
    const draft = opened('trollsmyth');
    draft.rest.title = 'Grim';
    draft.tables = [];
    expect(rulesetOf(draft).name).toBe('Grim');
    expect(rulesetOf(draft).options).not.toHaveProperty('conBonus');
  });
});

describe('a pasted table', () => {
  test.each(['middle-sea', 'trollsmyth', 'acks'])(
    'plays at once with the classes and healing of %s, and asks the GM',
    (name) => {
      const { classes, table } = rulesetOf(pasted(MISHAPS, name));
      expect(classes).toEqual(builtInRuleset(name).classes);
      expect(table.rows.map(({ upTo, effects }) => [upTo, effects])).toEqual(
        [2, 6, 11, undefined].map((upTo) => [upTo, []]),
      );
    },
  );

  test.each(RULESET_NAMES)('keeps or offers each ruling of %s', (name) => {
    const { rest, rulingsLeftOut } = pasted(MISHAPS, name);
    const all = builtInRuleset(name).rulings.map(({ text }) => text);
    expect([...rest.rulings.map(({ text }) => text), ...rulingsLeftOut].sort()).toEqual(all.sort());
  });

  test('keeps the rulings that are about no table', () => {
    const kept = (name) => rulesetOf(pasted(MISHAPS, name)).rulings.map(({ text }) => text);
    expect(kept('trollsmyth')).toEqual(kept('plain'));
    expect(kept('acks')).toContainEqual(expect.stringContaining('no broken bones'));
  });

  test('offers each suggestion until it is settled', () => {
    const draft = pasted(MISHAPS);
    const { suggestions } = checkDraft(draft);
    expect(suggestions.map(({ row }) => row.at(-1))).toEqual(['0', '1', '3']);
    draft.tables[0].rows[0].settled.push(suggestions[0].key);
    expect(checkDraft(draft).suggestions).toEqual(suggestions.slice(1));
  });

  test('has a table for each weapon’s column, and says which weapon has none', () => {
    const draft = pasted(
      'd2\tSlashing\tPiercing\tBlunt\n1\tA cut arm\tA stabbed leg\tA broken hand\n2\tDead\tDead\tDead',
    );
    expect(draft.tables.map(({ roll }) => roll.weapons)).toEqual([['cutting'], ['puncturing'], ['crushing']]);
    expect(checkDraft(draft).warnings[0].message).toBe('A burn blow rolls no table');
  });

  test('rolls for the column where the columns are places', () => {
    const draft = pasted('d2\t1 Arm\t2-4 Head\n1\tA scar\tKnocked out for 1d6 rounds\n2\tLose the arm\tDead');
    expect(rulesetOf(draft).table.rows[1].effects).toMatchObject([
      {
        dice: '1d4',
        rows: [
          { upTo: 1, name: 'Arm' },
          { upTo: 4, name: 'Head', text: 'Dead' },
        ],
      },
    ]);
    expect(checkDraft(draft).suggestions.at(-1)).toMatchObject({
      into: 'tables.0.rows.1.effects.0.rows.1.effects',
      sentence: 'Head: Die.',
    });
  });
});

describe('what stands above a pasted table', () => {
  const read = (words) => tablesIn(`${words}\n1 A scar\n2 Stunned\n3 Lose an eye\n4 Dead`);

  test.each([
    ['Roll 1d4, and add a number equal to any additional damage.', { when: 'at-zero', dice: '1d4', add: ['below'] }],
    ['At 0 hp, compare the excess damage with this list.', { when: 'at-zero', dice: '0', add: ['below'] }],
    ['At exactly 0 hp, look up the hp lost on the table.', { when: 'exactly-zero', dice: '0', add: ['damage'] }],
    ['At exactly 0 hp or below, roll 1d4 on the table.', { when: 'at-zero', dice: '1d4' }],
    ['Roll on the table at 0 hp, or on a critical hit.', { when: 'at-zero' }],
    ['On a critical hit, roll 1d4.', { when: 'called', dice: '1d4' }],
    ['Based on the damage, roll 1d4 on the table.', { dice: '1d4', add: [] }],
  ])('%s', (words, roll) => {
    const { tables } = read(words);
    expect(tables[0].roll).toMatchObject(roll);
    expect(checkDraft({ ...pasted(undefined), tables }).mistakes).toEqual([]);
  });

  test('a save that no row has is pointed out', () => {
    expect(read('At 0 hp, make a saving throw or die. Then roll 1d4.').doubts).toEqual([
      expect.stringContaining('a save before the table'),
    ]);
  });
});

describe('a row that says more than its suggestions', () => {
  const accepting = (text, count = Infinity) => {
    const draft = pasted(`1\t${text}\n2\tUnhurt`);
    const [row] = draft.tables[0].rows;
    const taken = checkDraft(draft)
      .suggestions.filter(({ row }) => row.endsWith('.0'))
      .slice(0, count);
    row.effects = taken.flatMap(({ effects }) => effects);
    row.played = taken.flatMap(({ words }) => words);
    row.settled = taken.map(({ key }) => key);
    return { draft, row };
  };
  const asked = ({ draft }) => rulesetOf(draft).table.rows[0].effects.find((one) => one.do === 'ask')?.question;

  test.each([
    ['Ear torn off. -1 to listen at doors.', '-1 to listen at doors.'],
    ['Drop your sword, and stunned for 2 rounds', 'Drop your sword.'],
    ['Mauled: lose an eye (you squint), and an ugly scar', 'You squint.'],
    ['Mauled: lose an eye, and an ugly scar.', undefined],
    ['Broken bone(s), 3 weeks to heal', undefined],
    ['Dead. The crows are glad.', undefined],
  ])('%s', (text, question) => expect(asked(accepting(text))).toBe(question));

  test('asks about a suggestion that was not taken, until the GM says not to', () => {
    const one = accepting('Ugly scar, −1 CHA', 1);
    expect(checkDraft(one.draft).inPlay).toEqual({ 'tables.0.rows.0': { readOut: '−1 CHA.', question: '−1 CHA.' } });
    expect(asked(one)).toBe('−1 CHA.');
    one.row.settled.push(THE_REST);
    expect(asked(one)).toBeUndefined();
  });

  const readOut = ({ draft }) => rulesetOf(draft).table.rows[0].text;

  test.each([
    ['Winded! Stunned for 1d4 rounds.', 'Winded!'],
    ['Broken arm, 2d4 weeks', undefined],
    ['Dead (beheaded). The crows are glad.', 'Beheaded. The crows are glad.'],
    ['Stunned for 1 round. "Ouch," you say. Was it luck?', 'Ouch, you say. Was it luck?'],
    ['No effect.', 'No effect.'],
    ['Leg severed. Die in 1d6 rounds unless bandaged.', undefined],
    ['Deep gash. Lose 1 Constitution for good, and knocked out for 2d6 turns', 'Deep gash.'],
    ['Save vs. poison or lose an eye', undefined],
    ['Roll 1d2: 1 lose an eye, and squint, 2 dead', undefined],
    ['Shattered kneecap, 6 weeks to heal', 'Shattered kneecap.'],
    ['Decapitated', 'Decapitated.'],
    ['Gutted. Dead in 1d6 rounds unless bandaged.', undefined],
    ['Gash. 3 days to heal. It stinks of peat.', 'It stinks of peat.'],
    ['Run through. Dead in 1d6 rounds unless bandaged.', 'Run through.'],
    ['Knocked out. Unconscious for 2d6 rounds', undefined],
    ['Scarred. You gain a jagged scar', undefined],
    ['Die in 3 rounds unless healed by magic', 'Die in 3 rounds unless healed by magic.'],
    ['Save or lose an eye and drop your sword', 'Save or lose an eye and drop your sword.'],
    ['Save or lose an eye and fall unconscious', 'Save or lose an eye and fall unconscious.'],
    ['Die in 3 rounds unless bandaged with silk', 'Die in 3 rounds unless bandaged with silk.'],
  ])('of "%s" play reads out only what no effect tells', (text, left) => expect(readOut(accepting(text))).toBe(left));

  test.each([
    ...'cauterised cauterized staunched stanched bound bandaged treated healed seared stabilised'.split(' '),
    'a tourniquet is applied',
    'tourniqueted',
    'bound, burnt or cured',
    'the wound is seared',
    'someone stops the bleeding',
  ])('bleeding "unless %s" is played, and neither read out nor asked about', (means) => {
    const one = accepting(`Arm severed. Dead in 2d6 rounds unless ${means}.`);
    expect(one.row.effects[1].effects).toMatchObject([{ do: 'sever' }, { do: 'bleed' }]);
    expect([readOut(one), asked(one)]).toEqual([undefined, undefined]);
  });

  test('a wound that would close as soon as it is bound is pointed out, until it has a time to heal', () => {
    const warned = (text) => messages(checkDraft(accepting(text).draft).warnings);
    const text = 'Arm severed. Dead in 2d6 rounds unless cauterised.';
    expect(warned(text)).toEqual([expect.stringMatching(/^tables.0.rows.0: A wound here closes as soon as/)]);
    expect(warned(`${text} Heals in 3 weeks.`)).toEqual([]);
  });

  test('an effect that has been removed gives its words back', () => {
    const one = accepting('Lose an eye. Stunned for 2 rounds.');
    one.row.effects.pop();
    expect([readOut(one), asked(one)]).toEqual(['Stunned for 2 rounds.', 'Stunned for 2 rounds.']);
  });

  const told = ({ draft }) =>
    tryDraft({ draft, table: 0, blow: {} }, 'seed')
      .blow.map(({ text }) => text)
      .join(' ');
  const withOneRow = (accepted) => {
    accepted.draft.tables[0].rows = [{ ...accepted.row, totals: '1-2' }];
    return accepted;
  };

  test.each([
    'Stunned for 2 rounds. It stinks of peat.',
    `Stunned for 2 rounds. It stinks of peat. ${'It weeps in the cold. '.repeat(30)}`,
    'Roll 1d2: 1: stunned for 2 rounds, and it stinks of peat. 2: stunned for 2 rounds, and it stinks of peat.',
  ])('play says each thing once in %s', (text) => {
    const all = told(withOneRow(accepting(text)));
    expect(all.match(/stunned|peat/gi), all).toHaveLength(2);
  });

  test('so it does in a column for a place', () => {
    const cell = 'Stunned for 2 rounds. It stinks of peat.';
    const draft = pasted(`d2\tArm\tHead\n1\t${cell}\t${cell}\n2\t${cell}\t${cell}`);
    for (const { row, into, effects, words } of checkDraft(draft).suggestions) {
      valueAt(draft, into.split('.')).push(...effects);
      valueAt(draft, row.split('.')).played = words;
    }
    expect(told({ draft }).match(/stunned|peat/gi)).toHaveLength(2);
  });

  test('a long question is cut to fit', () => {
    expect(asked(accepting(`Lose an eye. ${'It weeps in the cold. '.repeat(30)}`))).toMatch(/^It weeps.+…$/);
  });

  test('renaming it brings back nothing that was settled', () => {
    const { draft, row } = accepting('Concussed. Heals in 3 days');
    row.name = 'Seeing stars';
    expect(checkDraft(draft).suggestions.map((one) => one.row)).toEqual(['tables.0.rows.1']);
  });
});

describe('totals', () => {
  test.each([
    ['5 - 6', 5, 6],
    ['−3 to −1', -3, -1],
    ['-3--1', -3, -1],
    ['2 or lower', null, 2],
    ['12+', 12, null],
    ['1000', 1000, 1000],
  ])('%s', (text, from, to) => expect(readTotals(text)).toEqual({ from, to }));

  test('two numbers are not run together', () => expect(readTotals('1 2')).toBeUndefined());

  test('a gap asks the GM, and takes no row’s chance', async () => {
    const draft = typed('1d6', '5-6', '1-2');
    expect(checkDraft(draft).warnings).toMatchObject([{ fill: { row: { totals: '3–4' } } }]);
    expect(rulesetOf(draft).table.rows[1]).toMatchObject({
      upTo: 4,
      text: 'The table has no row for 3–4.',
      effects: [],
    });
    expect((await odds(draft)).rows).toEqual([expect.closeTo(1 / 3), expect.closeTo(1 / 3)]);
  });

  test('an overlap goes to the lower row, and a row with no total of its own is a mistake', () => {
    const { warnings, mistakes } = checkDraft(typed('1d6', '1-3', '3-6', '4', 'six'));
    expect(messages(warnings)).toEqual(['tables.0.rows.1: Two rows have 3. It goes to the row for 1-3']);
    expect(mistakes.map(({ path }) => path)).toEqual(['tables.0.rows.3.totals', 'tables.0.rows.2.totals']);
  });

  test('the odds are for the chosen blow', async () => {
    const draft = typed('1d4', '4 or less', '5+');
    draft.tables[0].roll.add = ['below'];
    expect(await odds(draft, { below: 3 })).toMatchObject({ rows: [0.25, 0.75], choices: { belowFrom: 0 } });
  });

  test('a d66 has no gap from 17 to 20', () => {
    expect(checkDraft(typed('d66', '11-16', '21-66')).warnings).toEqual([]);
  });
});

describe('effects', () => {
  test('a mistake is shown at its own row and field, and the rows keep their odds', async () => {
    const draft = typed('1d4', '2-4', '1');
    draft.tables[0].rows[0].effects = [{ do: 'condition', name: 'stunned', for: { dice: '2d', unit: 'rounds' } }];
    expect(checkDraft(draft).mistakes.map(({ path }) => path)).toEqual(['tables.0.rows.0.effects.0.for.dice']);
    expect((await odds(draft)).rows).toEqual([0.75, 0.25]);
    expect((await odds(draft)).whole).toBeUndefined();
    await expect(ask('draftFile', { draft })).rejects.toThrow('mistake to mend');
  });

  test('all that the menus add is sound as it stands, and reads as a sentence', () => {
    const draft = pasted(undefined, 'middle-sea');
    const { effectMenu, termMenu } = formFor(checkDraft(draft).names);
    const [first, second] = draft.tables[0].rows;
    first.effects = effectMenu.elsewhere.flatMap(({ values }) => values);
    second.effects = [{ do: 'wound', effects: effectMenu.inWound.flatMap(({ values }) => values) }];
    draft.rest.general.countsBelow = true;
    draft.tables[0].roll.when = 'treatment';
    draft.tables[0].rows[2].effects = [{ do: 'hurt', dice: '1d4', add: termMenu.flatMap(({ values }) => values) }];
    const { mistakes, warnings, sentences } = checkDraft(draft);
    expect(messages([...mistakes, ...warnings])).toEqual([
      expect.stringContaining('as soon as its bleeding is stopped'),
    ]);
    expect(sentences['tables.0.rows.2.effects.0.add.0']).toBe('+ the damage below 0');
    for (const [path] of effectsIn(draft, '')) expect(sentences[path], path).toMatch(/^\S.+[.”]$/);
  });

  test('the form and the language agree on which lists stand outside a wound', () => {
    const { effects } = formFor(checkDraft(pasted(undefined)).names);
    for (const [name, fields] of Object.entries(effects)) {
      for (const { key, control } of fields.filter((field) => field.control.kind === 'effects'))
        expect(control.inWound !== false, `${name}.${key}`).toBe(listsIn({ do: name, [key]: [] })[0].now);
    }
  });

  test('a table that no blow reaches is pointed out', () => {
    const draft = typed('1d2', '1-2');
    draft.tables.push({
      ...draft.tables[0],
      name: 'Axes',
      roll: { when: 'at-zero', dice: '1d2', weapons: ['cutting'] },
    });
    expect(messages(checkDraft(draft).mistakes)).toEqual([
      'tables.1: No blow would roll this table, since they all go to the main table first. Give each its own weapons, or have this one rolled when you call for it',
    ]);
  });

  test('a wound that nothing closes is pointed out', () => {
    const draft = typed('1d2', '1-2');
    draft.tables[0].rows[0].effects = [{ do: 'wound', effects: [{ do: 'blind' }] }];
    expect(messages(checkDraft(draft).warnings)).toEqual([
      expect.stringMatching(/^tables.0.rows.0: A wound here stays open/),
    ]);
  });

  test('a mistake names fields as the editor does', () => {
    const draft = typed('1d2', '1-2');
    draft.tables[0].rows[0].effects = [{ do: 'dying', cause: 'wounds', deadAtBelow: 10 }];
    expect(checkDraft(draft).mistakes[0].message).toBe(
      '“Dead at this far below 0” needs “Damage below 0 adds up over blows”, under Other rules',
    );
  });

  test('rolls are named for the GM, and two stages never share one', () => {
    const draft = typed('1d2', '1-2');
    const stage = { for: { dice: '1d6', unit: 'days' } };
    draft.rest.afflictions.ague = { kind: 'disease', stages: [stage, structuredClone(stage)] };
    draft.tables[0].rows[0].effects = [furtherTableOf(typed('1d4', '1', '2-4').tables[0])];
    const { afflictions, table } = rulesetOf(draft);
    expect(afflictions.ague.stages.map((one) => one.for.roll)).toEqual(['course', 'course2']);
    expect(table.rows[0].effects).toMatchObject([{ roll: 'further', dice: '1d4', rows: [{ upTo: 1 }, { upTo: 4 }] }]);
  });

  test.each(RULESET_NAMES.filter((name) => name !== 'plain'))('a trial under %s tells of its blow', (rules) => {
    const { blow } = tryDraft({ draft: opened(rules), table: 0, blow: { below: 2 } }, rules);
    expect(blow[0].text).toMatch(/^Stand-in/);
  });

  test('a row’s own words are read before its wound', () => {
    const draft = typed('1d2', '1-2');
    Object.assign(draft.tables[0].rows[0], { text: 'The blade bites', effects: [{ do: 'wound', name: 'gash' }] });
    expect(tryDraft({ draft, table: 0, blow: {} }, 'seed').blow[0].text).toMatch(/^Stand-in.*The blade bites\..*gash/i);
  });

  test('a trial follows the blow through treatment and rest', () => {
    const draft = typed('1d2', '1-2');
    const bleed = { do: 'bleed', for: { dice: 3, unit: 'rounds' }, staunch: { heals: { dice: 20, unit: 'days' } } };
    draft.tables[0].rows[0].effects = [{ do: 'wound', effects: [bleed] }];
    const { blow, after } = tryDraft({ draft, table: 0, blow: {} }, 'seed');
    expect(blow.map(({ text }) => text).join(' ')).toMatch(/3 rounds/);
    expect(after.map(({ text }) => text).join(' ')).toMatch(/scar/);
  });
});
