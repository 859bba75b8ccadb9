import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { attempt } from '@shared/errors';
import { atOnce } from '@shared/slices';
import { runs } from '@shared/testing/depth';
import { PASTE_LIMITS } from './pasted-table';
import { readPastedTable } from './read';

const pasted = (...lines) => atOnce(readPastedTable(lines.join('\n')));
const table = (...lines) => {
  const { tables } = pasted(...lines);
  expect(tables).toHaveLength(1);
  return tables[0];
};
const brief = ({ rows }) => rows.map(({ from, to, text }) => `${from ?? ''}..${to ?? ''} ${text}`);
const rows = (...lines) => brief(table(...lines));
const totals = (...lines) => table(...lines).rows.map(({ from, to }) => [from, to]);

const SHORT = ['..2 Dead', '3..6 Broken bone, 2d4 weeks', '7..7 Winded', '8.. Unhurt'];

describe('totals', () => {
  test.each([
    '2 or less',
    '2 or lower',
    '2 and under',
    '2 (or less)',
    '≤2',
    '≤ 2',
    '<= 2',
    '<3',
    'Up to 2',
    'Below 3',
    '2-',
    '2–',
  ])('%s is open below', (words) => expect(totals(`${words} Dead`, '3-6 Hurt', '7 Well')[0]).toEqual([null, 2]));
  test.each(['7+', '7 +', '7 or more', '7 or higher', '7 and up', '≥7', '>= 7', '> 6', '7-12+', 'Over 6'])(
    '%s is open above',
    (words) => expect(totals('2 Dead', '3-6 Hurt', `${words} Well`)[2]).toEqual([7, null]),
  );
  test.each([
    '3-6',
    '3–6',
    '3—6',
    '3−6',
    '3‑6',
    '3 - 6',
    '3 -6',
    '3--6',
    '3 to 6',
    '3..6',
    '03–06',
    '3, 4, 5, 6',
    '6-3',
    '(3-6)',
    '**3-6**',
  ])('%s is a span', (words) => expect(rows('2 Dead', `${words} Hurt`, '7 Well')[1]).toBe('3..6 Hurt'));
  test.each(['. ', ') ', ': ', ':', ' - ', '- ', ' – ', '—', ' = ', '\t', '    ', ' -> ', ''])(
    '"%s" ends the totals',
    (end) =>
      expect(rows(`1${end}Dead`, `2-3${end}Hurt`, `4${end}Well`)).toEqual(['1..1 Dead', '2..3 Hurt', '4..4 Well']),
  );

  test('00 is a hundred, whichever end it is at', () => {
    expect(totals('01–05 Dead', '06–95 Hurt', '96–00 Well').at(-1)).toEqual([96, 100]);
    expect(totals('01–05 Dead', '06–99 Hurt', '00 Well').at(-1)).toEqual([100, 100]);
    expect(rows('00-04 Dead', '05-49 Hurt', '50-99 Well')).toEqual([
      '1..4 Dead',
      '5..49 Hurt',
      '50..99 Well',
      '100..100 Dead',
    ]);
  });

  test('totals below 0 are not bullets', () => {
    expect(totals('-6 or less Dead', '−5 to −1 Dying', '0 Hurt', '1+ Well')).toEqual([
      [null, -6],
      [-5, -1],
      [0, 0],
      [1, null],
    ]);
    expect(totals('- 1 Dead', '- 2 Dying', '- 3 Well')).toEqual([
      [1, 1],
      [2, 2],
      [3, 3],
    ]);
  });

  test('text that starts with a number is not part of the totals', () => {
    expect(rows('1 - Dead', '2 - 3 fingers lost', '3 - 1d6 teeth lost', '4 -1 to hit', '5 +1 to hit')).toEqual([
      '1..1 Dead',
      '2..2 3 fingers lost',
      '3..3 1d6 teeth lost',
      '4..4 -1 to hit',
      '5..5 +1 to hit',
    ]);
  });

  test('a row with several spans is a row for each', () => {
    expect(rows('1 Dead', '2 and 5-6 Scar', '3-4 Hurt')).toEqual(['1..1 Dead', '2..2 Scar', '3..4 Hurt', '5..6 Scar']);
  });

  test('steps stop where the next begins, and the GM is told', () => {
    const steps = table('1+ Bruised', '8+ Maimed', '15+ Dead');
    expect(brief(steps)).toEqual(['1..7 Bruised', '8..14 Maimed', '15.. Dead']);
    expect(steps.doubts).toHaveLength(1);
  });

  test('gaps and overlaps are kept for the GM to settle', () => {
    expect(totals('1-3 Dead', '3-5 Hurt', '6 Dazed', '9-10 Well')).toEqual([
      [1, 3],
      [3, 5],
      [6, 6],
      [9, 10],
    ]);
  });

  test.each(['5-Jun', '06-May', 'Jun-05', 'May 6', '6. May', '5/6/2026', '06.05.2026', '2026-05-06', '46148'])(
    'the date %s was 5-6',
    (date) => {
      const read = table('4\tDead', `${date}\tHurt`, '7\tWell');
      expect(brief(read)[1]).toBe('5..6 Hurt');
      expect(read.doubts[0]).toContain(`“${date}” as 5–6`);
    },
  );
});

describe('layouts', () => {
  test.each(
    Object.entries({
      tabs: ['Roll\tResult', '2 or less\tDead', '3-6\tBroken bone, 2d4 weeks', '7\tWinded', '8+\tUnhurt'],
      'an empty first column': [
        '\tRoll\tResult\t',
        '\t<3\tDead\t',
        '\t3-6\tBroken bone, 2d4 weeks\t',
        '\t\t\t',
        '\t7\tWinded',
        '\t8+\tUnhurt',
      ],
      CSV: ['Roll,Result', '2 or less,Dead', '"3-6","Broken bone,', '2d4 weeks"', '7,Winded', '8+,Unhurt'],
      'CSV without quotes': ['2 or less,Dead', '3-6,Broken bone, 2d4 weeks', '7,Winded', '8+,Unhurt'],
      semicolons: ['sep=;', 'Roll;Result', '2 or less;Dead', '3-6;Broken bone, 2d4 weeks', '7;Winded', '8+;Unhurt'],
      Markdown: [
        '| Roll | Result |',
        '|:-:|---|',
        '| ≤2 | **Dead** |',
        '| 3-6 | _Broken bone_,<br>2d4 weeks |',
        '| 7 | [Winded](#w) |',
        '| 8+ | Unhurt |',
      ],
      'totals alone': ['2 or less', 'Dead', '', '3-6', '', 'Broken bone,', '2d4 weeks', '7', 'Winded', '8+', 'Unhurt'],
      'totals last': ['Result\tRoll', 'Dead\t2 or less', 'Broken bone, 2d4 weeks\t3-6', 'Winded\t7', 'Unhurt\t8+'],
      'totals in brackets': ['Dead (2 or less)', 'Broken bone, 2d4 weeks (3-6)', 'Winded (7)', 'Unhurt (8+)'],
      'one column after the other': [
        '≤2',
        '3-6',
        '7',
        '8+',
        'Result',
        'Dead',
        'Broken bone, 2d4',
        'weeks',
        'Winded',
        'Unhurt',
      ],
      descending: ['8+ Unhurt', '7 Winded', '6-3 Broken bone, 2d4 weeks', '2 or less Dead'],
      'one line': ['2 or less: Dead; 3-6: Broken bone, 2d4 weeks; 7: Winded; 8+: Unhurt'],
      'side by side in cells': [
        'Roll\tResult\tRoll\tResult',
        '≤2\tDead\t7\tWinded',
        '3-6\tBroken bone,\t8+\tUnhurt',
        '\t2d4 weeks',
      ],
      'side by side in a PDF': ['≤2 Dead 7 Winded', '3-6 Broken bone, 2d4 weeks 8+ Unhurt'],
      'read across': ['≤2\tDead\t3-6\tBroken bone, 2d4 weeks', '7\tWinded\t8+\tUnhurt'],
      'a page break': [
        '2d6 Result',
        '≤2 Dead',
        '3-6 Broken bone, 2d4 weeks',
        '41',
        '\f2d6 Result',
        '7 Winded',
        '8+ Unhurt',
      ],
      'headings among the rows': [
        '≤2 Dead',
        '3-6 Broken bone, 2d4 weeks',
        '',
        'Lucky results',
        '7 Winded',
        '8+ Unhurt',
      ],
    }),
  )('%s', (_, lines) => expect(rows(...lines)).toEqual(SHORT));

  test('a PDF’s wrapped lines are joined, even where they start with a number', () => {
    expect(
      rows(
        '1 Gutted. The character is uncon-',
        'scious and dies in',
        '2 rounds.',
        '2 Broken leg, which needs a splint for',
        '2d4 weeks and then a stick for another',
        '10 days. Every attack until then is at',
        '-2. Running is out of the question.',
        '3 Hand hurt. The character is one-',
        'handed, and their Dexterity falls to',
        '4. It returns after a week.',
        '4 A ﬂesh wound that smarts for the next',
        '3 days.',
        'Monsters never use this table.',
      ),
    ).toEqual([
      '1..1 Gutted. The character is unconscious and dies in 2 rounds.',
      '2..2 Broken leg, which needs a splint for 2d4 weeks and then a stick for another 10 days. Every attack until then is at -2. Running is out of the question.',
      '3..3 Hand hurt. The character is one-handed, and their Dexterity falls to 4. It returns after a week.',
      '4..4 A flesh wound that smarts for the next 3 days.',
    ]);
  });

  test('a further table stays in its row', () => {
    expect(
      rows('1 Maimed, roll 1d4:', '1 arm', '2 leg', '3 eye', '4 ear', '2 Hurt', '3 Dazed', '4 Winded', '5 Well'),
    ).toEqual([
      '1..1 Maimed, roll 1d4: 1 arm; 2 leg; 3 eye; 4 ear',
      '2..2 Hurt',
      '3..3 Dazed',
      '4..4 Winded',
      '5..5 Well',
    ]);
    expect(rows('1. Dead', '2. Hurt', '3. Maimed:', '    1. Arm', '    2. Leg', '    3. Eye', '    4. Ear')[2]).toBe(
      '3..3 Maimed: 1. Arm; 2. Leg; 3. Eye; 4. Ear',
    );
    expect(rows('1 Dead', '2 Maimed, roll 1d6: 1-3 Arm, 4-6 Leg', '3 Broken, roll 1d6: 1-3 Arm, 4-6 Leg')).toHaveLength(
      3,
    );
  });

  test('each weapon’s column is a table, and one cell across them is in each', () => {
    const { tables } = pasted('d6\tSlashing\tBlunt', '1-3\tGash\tBruise', '4-5\tHand off\tBroken arm', '6\tDead');
    expect(tables.map((one) => [one.column, ...brief(one)])).toEqual([
      ['Slashing', '1..3 Gash', '4..5 Hand off', '6..6 Dead'],
      ['Blunt', '1..3 Bruise', '4..5 Broken arm', '6..6 Dead'],
    ]);
  });

  test('each weapon’s column of totals is a table', () => {
    const { tables } = pasted('Axe    Spear   Result', '1-3    1-5     Scar', '4-8    6-8     Dead');
    expect(tables.map((one) => [one.title, ...brief(one)])).toEqual([
      ['Axe', '1..3 Scar', '4..8 Dead'],
      ['Spear', '1..5 Scar', '6..8 Dead'],
    ]);
  });

  test('a name on its own line ends there, and a wrapped one does not', () => {
    expect(
      rows('1 Gash', 'You bleed on the floor and', 'on your friends.', '2 A Very Long Way From The', 'Surgeon'),
    ).toEqual(['1..1 Gash. You bleed on the floor and on your friends.', '2..2 A Very Long Way From The Surgeon']);
  });

  test('cells that came one to a line are put back in their columns', () => {
    const { tables } = pasted('d4', 'Head', 'Arm', '1-2', 'Dazed', 'Numb', '3-4', 'Dead', 'Broken');
    expect(tables.map((one) => [one.column, ...brief(one)])).toEqual([
      ['Head', '1..2 Dazed', '3..4 Dead'],
      ['Arm', '1..2 Numb', '3..4 Broken'],
    ]);
  });

  test('columns about one result are one text, with the headings that it needs', () => {
    expect(
      rows(
        'D66\tInjury\tLethal\tTime limit\tEffect\tHealing time (days)',
        '11-36\tSplit lip\tNo\t–\tYou mumble\t1d6',
        '41-66\tCut artery\tYes\t1d6 turns\tYou cannot run\t2d6',
      ),
    ).toEqual([
      '11..36 Split lip. Lethal: No. You mumble. Healing time: 1d6 days',
      '41..66 Cut artery. Lethal: Yes. Time limit: 1d6 turns. You cannot run. Healing time: 2d6 days',
    ]);
  });

  test('a list with no numbers is counted', () => {
    const list = table('Mishaps', '', '• Dead', '• Maimed for', 'life', '• Dazed', '• Well', '', 'Enjoy!');
    expect([list.title, list.dice, ...brief(list)]).toEqual([
      'Mishaps',
      '1d4',
      '1..1 Dead',
      '2..2 Maimed for life',
      '3..3 Dazed',
      '4..4 Well',
    ]);
    expect(totals('Roll 2d2:', 'Dead', 'Hurt', 'Well')).toEqual([
      [2, 2],
      [3, 3],
      [4, 4],
    ]);
  });

  test('a line that gives only the dice is not said to be left out', () => {
    expect(pasted('Roll 2d6', '2-6 Dead', '7-12 Unhurt').leftOut).toEqual([]);
  });

  test('prose is left out, and each table of a post is found', () => {
    const { tables, leftOut } = pasted(
      '3 March 2019',
      'Falling Down (2d4)',
      'I have used this for',
      '2 years now.',
      '2-4 Dead',
      '5-7 Broken bone',
      '8 Unhurt',
      'Tell me what you think.',
      'Head wounds (d6)',
      '1-3 Dazed',
      '4-5 Eye lost',
      '6 Dead',
      '',
      '1. Great post!',
      '2. Stealing this.',
    );
    expect(tables.map((one) => [one.title, one.dice, one.rows.length])).toEqual([
      ['Falling Down', '2d4', 3],
      ['Head wounds', '1d6', 3],
    ]);
    expect(leftOut.map(({ line }) => line)).toEqual([1, 3, 4, 8, 14, 15]);
  });

  test.each([
    ['instant death', 'Instant death'],
    ['Broken bone, 2d4+9 weeks', 'Broken bone'],
    ['Cut, bruised or marked', 'Cut, bruised or marked'],
    ['Gutted (or worse): die in 1d6 turns', 'Gutted'],
    ['**Smashed Hand** Drop what you hold', 'Smashed Hand'],
    ['Save vs. death', 'Save vs. death'],
    ['"Not today!" you cry, and stand', 'Not today!'],
    ['The blow carries away the better part of an ear', 'The blow carries away the better part…'],
  ])('"%s" is named "%s"', (text, name) => expect(table(`1\t${text}`, '2\tWell').rows[0].name).toBe(name));
});

describe('dice', () => {
  test.each([
    ['2-6', '7-12', '2d6'],
    ['3-9', '10-18', '3d6'],
    ['11-36', '41-66', 'd66'],
    ['01-50', '51-00', '1d100'],
    ['1-10', '11-20', '1d20'],
    ['2-10', '11-20', '2d10'],
    ['1-3', '4-7', '1d7'],
  ])('%s and %s are %s', (low, high, expected) => {
    const read = table(`${low} Dead`, `${high} Well`);
    expect([read.dice, read.diceStated]).toEqual([expected, false]);
  });

  test('digits other than a d66 are not passed off as one large die', () => {
    const read = table('d88\tResult', '11-48\tDead', '51-88\tWell');
    expect([read.diceStated, read.doubts]).toEqual([false, [expect.stringContaining('cannot roll a d88')]]);
  });

  test('open ends take the dice that suit them best', () => {
    expect(table('2 or less Dead', '3-11 Hurt', '12+ Well').dice).toBe('2d6');
  });

  test.each([
    ['Roll 1d8 when you drop.', '1d8'],
    ['D12\tResult', '1d12'],
    ['Rest heals 1d6 hp. At 0, roll 2d4+1 here.', '2d4+1'],
    ['Wounds (d%)', '1d100'],
  ])('"%s" states %s', (heading, expected) => {
    const read = table(heading, '3 or less\tDead', '4-7\tOut for 1d6 rounds', '8+\tWell');
    expect([read.dice, read.diceStated]).toEqual([expected, true]);
  });

  test.each([
    ['Roll 1d12 + damage below 0 + open wounds', { below: 1, wounds: 1 }],
    ['2d6 + CON - excess damage', { con: 1, below: -1 }],
    ['Roll a d12 and add your level and Constitution modifier.', { level: 1, con: 1 }],
    ['Roll 1d12,\nadding the damage of the blow.', { damage: 1 }],
    ['Roll 2d6, at -2 for each injury you have.', { wounds: -2 }],
    ['Roll 2d6. Each further roll in a fight is at -1.', { earlierRolls: -1 }],
    ['Roll 2d6 at 0 to -10 hp, whatever the damage.', {}],
    ['Roll 2d6 - wounds are nasty here.', {}],
    ['Roll 2d6 + half your level.', {}],
    ['Roll 2d6. Do not add Con to the roll.', {}],
    ['Roll 2d6. Add your level to the saving roll.', {}],
  ])('"%s" adds %o', (heading, expected) => {
    const { added } = table(heading, '2-6 Dead', '7-12 Well');
    expect(Object.fromEntries(added.map(({ amount, times }) => [amount, times]))).toEqual(expected);
  });
});

describe('bad input', () => {
  const refusal = (text) => attempt(() => pasted(text)).error?.message;

  test('text with no table, or past a limit, is refused', () => {
    expect(refusal(' \n')).toContain('found no table');
    expect(refusal('Just a sentence.')).toContain('found no table');
    expect(refusal('x'.repeat(PASTE_LIMITS.characters + 1))).toContain('60,000 characters');
    expect(refusal('\n'.repeat(PASTE_LIMITS.lines))).toContain('2,000 lines');
    expect(refusal(Array.from({ length: 301 }, (_, row) => `${row + 1} Dead`).join('\n'))).toContain('300 rows');
    expect(refusal('1 Dead\n2 Hurt\n3 Scar\n'.repeat(61))).toContain('60 tables');
  });

  test('any text is read or refused, and each row has a name', () => {
    let found = 0;
    const piece = fc.constantFrom(
      ...'1|2|3-4|00|5+|-|\n|\n|\n\n|\t|,|"| |or less|Dead|roll 1d4:|d66|•|(|**|6-May|lose an eye|😀'.split('|'),
      '|',
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), (pieces) => {
        const { value } = attempt(() => pasted(pieces.join('')));
        for (const { rows, dice } of value?.tables ?? []) {
          found++;
          expect(dice).toMatch(/^(0$|\d*d\d)/);
          for (const { name } of rows) expect(name).toMatch(/^.{1,41}$/);
        }
      }),
      { seed: 1, numRuns: runs(2000) },
    );
    expect(found).toBeGreaterThan(runs(20));
  });
});
