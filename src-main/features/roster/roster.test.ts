import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { atOnce } from '@shared/slices';
import writeWorkbook from 'write-excel-file/node';
import { Game } from '../../commands/testing/game';
import { planningRoster } from './plan';
import { readCells, readRosterFile, readRosterText } from './read';

const CLEAN = `Name,Class,Level,Max HP,Con,Helmet,Party
Brannoc,Fighter,3,22,16,yes,Vanguard
"Íde, the Grey",Magic-User,2,7,9,no,Vanguard
`;

const planOf = async (content, fileName = 'party.csv', game = new Game()) =>
  atOnce(planningRoster(game.campaign, await readRosterFile(Buffer.from(content), fileName)));
const commandsOf = ({ rows }) => rows.flatMap(({ commands }) => commands ?? []);

async function sheetsFrom(content, fileName) {
  const game = new Game();
  game.play({ type: 'batch', commands: commandsOf(await planOf(content, fileName, game)) });
  return game.campaign.characters.map(({ name, party, sheet }) => ({ name, party, ...sheet }));
}

test('a clean roster gives its characters', async () => {
  expect(await sheetsFrom(CLEAN)).toMatchObject([
    { name: 'Brannoc', class: 'fighter', level: 3, maxHp: 22, con: 16, helmet: true, party: 'Vanguard' },
    { name: 'Íde, the Grey', class: 'magic-user', level: 2, maxHp: 7, con: 9, helmet: false, party: 'Vanguard' },
  ]);
});

test.each([
  [
    'semicolons, a byte order mark and CRLF',
    '\uFEFFName;Class;Level;Max HP;Con;Helmet;Party\r\nBrannoc;Fighter;3;22;16;yes;Vanguard\r\nÍde, the Grey;Magic-User;2;7;9;no;Vanguard\r\n',
  ],
  [
    'tabs and synonyms',
    'CHARACTER\tcls\t Lvl \tHP\tConstitution\tHelm?\tGroup\nBrannoc\tFtr\t3rd\t19/22\t16 (+2)\tx\tVANGUARD\nÍde, the Grey\tMU\t2.0\t7\t9\t\tVanguard',
  ],
  [
    'a title, blank rows, more columns and a total',
    'Our party, 2nd age\n\nGold,Name,Class,HP,Max HP,Con,Helmet,Party,\n5,Brannoc,F3,1,22,16,TRUE,Vanguard,\n,,,\n9,"Íde, the Grey",mage 2,1,7,9,N,Vanguard.,\n14,Total,,,,,,',
  ],
  ['accents as separate characters', CLEAN.normalize('NFD')],
])('%s give the same characters', async (_, content) => {
  expect(await sheetsFrom(content)).toEqual(await sheetsFrom(CLEAN));
});

test('a workbook gives the same characters, from whichever sheet holds them', async () => {
  const roster = [
    ['The party'],
    ['Name', 'Class', 'Level', 'Max HP', 'Con', 'Helmet', 'Party'],
    ['Brannoc', 'Fighter', 3, 22, 16, true, 'Vanguard'],
    ['Íde, the Grey', 'M-U', 2, 7, 9, false, 'Vanguard'],
  ];
  const bytes = await writeWorkbook([
    { sheet: 'Loot', data: [['Item', 'Gold']] },
    { sheet: 'Party', data: roster },
  ]).toBuffer();
  expect(await sheetsFrom(bytes, 'Party.XLSX')).toEqual(await sheetsFrom(CLEAN));
});

test('a party’s name merged down beside its members is that of each', async () => {
  const rows = [
    ['Name', 'Party'],
    ['Ann', { value: 'Riders', rowSpan: 2, alignVertical: 'center' }],
    ['Bo', null],
    ['Cy', { alignVertical: 'center' }],
  ];
  const plan = await planOf(await writeWorkbook(rows).toBuffer(), 'party.xlsx');
  expect(commandsOf(plan).map(({ party }) => party)).toEqual(['Riders', 'Riders', undefined]);
});

/** A workbook with the headings Name and HP, and then these rows. */
async function workbookWith(rows: string) {
  const parts = unzipSync(await writeWorkbook([['Name', 'HP']]).toBuffer());
  const sheet = 'xl/worksheets/sheet1.xml';
  parts[sheet] = strToU8(strFromU8(parts[sheet]).replace('</sheetData>', `${rows}</sheetData>`));
  return zipSync(parts);
}

const annWith = (cell: string) => `<row r="2"><c r="A2" t="inlineStr"><is><t>Ann</t></is></c>${cell}</row>`;

test('a formula gives its result, and formatting down to the last row is no matter', async () => {
  const rows = `${annWith('<c r="B2"><f>3*4</f><v>12</v></c>')}<row r="1048576"><c r="XFD1048576" s="0"/></row>`;
  expect(await sheetsFrom(await workbookWith(rows), 'party.xlsx')).toMatchObject([{ name: 'Ann', maxHp: 12 }]);
});

test.each([
  ['<c r="B2" t="e"><f>Gone!A1</f><v>#REF!</v></c>', 'its formula gives #REF!'],
  ['<c r="B2"><f>3*4</f><v></v></c>', 'its formula has no result'],
  ['<c r="B2" t="d"><v>2026-03-04</v></c>', 'the spreadsheet has made it a date, 2026-03-04'],
])('a workbook’s cell with no number in it is named, and not taken for empty (%#)', async (cell, cause) => {
  const { problems } = await planOf(await workbookWith(annWith(cell)), 'party.xlsx');
  expect(problems).toMatchObject([{ message: expect.stringContaining(`Row 2, column HP: ${cause}`) }]);
});

test.each([
  ['<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>', 'as far off as XFD1048576'],
  ['<row r="999999999999"><c r="A2"><v>1</v></c></row>', 'as far off as 999999999999'],
  ['<row r="9e9"><c r="ZZZZZZZ2"><v>1</v></c></row>', 'cannot be read'],
])('a far-off cell is refused before the gap is filled in (%#)', async (row, message) => {
  await expect(planOf(await workbookWith(row), 'party.xlsx')).rejects.toThrow(message);
});

test('a pasted name may begin with a nickname in quotation marks', () => {
  const { rows } = readRosterText('Name\tHP\n"Lucky" Pete\t4\nBo\t5\nAnn "the Red"\t6', 'It');
  expect(rows.map(({ cells }) => cells[0])).toEqual(['"Lucky" Pete', 'Bo', 'Ann "the Red"']);
});

test('everything wrong is named by row and column, and nothing is imported by halves', async () => {
  const plan = await planOf(
    'Name,Class,Level,Helmet\nAnn,M,1,y\nBo,thief,two,maybe\nann,bard,1,n\n,thief,1,n\nCy,thief,400,n\nDee,thief,1,n\nDEE,thief,1,n',
  );
  expect(plan.problems.map(({ message }) => message)).toEqual([
    'Row 2, column Class: "M" could be magic-user or monk.',
    'Row 3, column Level: "two" is not a whole number.',
    'Row 3, column Helmet: "maybe" is neither yes nor no.',
    'Row 4, column Name: ann is also in row 2.',
    'Row 5, column Name: Give a name.',
    'Row 6, column Level: Give a number of at most 99.',
    'Row 8, column Name: DEE is also in row 7.',
  ]);
  expect(commandsOf(plan)).toEqual([]);
});

test.each([
  ['', 'party.csv', /no row of headings/],
  ['Name,Class\n', 'party.csv', /no characters/],
  ['Name,Class\nWat, son of Hob,Thief', 'party.csv', /row 2: there are more cells than headings/],
  ['Name,Class\n"Wat,Thief\nBo,Thief', 'party.csv', /row 2: a quotation mark/],
  ['Name,Class\n"Lucky" Pete,Thief\n"Wat, son of Hob",Thief', 'party.csv', /row 2: a quotation mark/],
  [Buffer.from('Name\nÍde', 'latin1'), 'party.csv', /not UTF-8/],
  [`Name\n${'Bo\n'.repeat(1001)}`, 'party.csv', /more than 1,000/],
  [CLEAN, 'party.xlsx', /cannot be read as an xlsx/],
  [zipSync({ 'xl/workbook.xml': new Uint8Array(51 * 2 ** 20) }, { level: 1 }), 'party.xlsx', /unpacks to more/],
])('a file that cannot be a roster says why (%#)', async (content, fileName, message) => {
  await expect(planOf(content, fileName)).rejects.toThrow(message);
});

test('armour may be named', async () => {
  const sheets = await sheetsFrom('Name,Armour\nAnn,Chain mail\nBo,Robes\nCy,unarmored');
  expect(sheets.map(({ armoured }) => armoured)).toEqual([true, false, false]);
});

test('two columns for one thing are asked about', async () => {
  expect((await planOf('Name,Lvl,Level\nAnn,1,2')).problems[0].message).toBe(
    'Columns "Lvl" and "Level" could both be Level. Keep one.',
  );
});

test('importing again offers what has changed, and makes no duplicates', async () => {
  const game = new Game();
  game.play({ type: 'batch', commands: commandsOf(await planOf(CLEAN, 'a.csv', game)) });
  const again = await planOf(CLEAN.replace('Brannoc,Fighter,3,22', 'BRANNOC,Fighter,4,29'), 'a.csv', game);
  expect(again.rows).toMatchObject([
    { verdict: 'update', text: 'Level 3 → 4 and Max HP 22 → 29' },
    { verdict: 'same' },
  ]);
  game.play(...commandsOf(again));
  expect(game.status().characters).toMatchObject([{ name: 'Brannoc', maxHp: 29 }, { maxHp: 7 }]);
});

test('a class that the rules lack is entered as written, with a stand-in that is shown and can be chosen', async () => {
  const roster = 'Name,Class,Level,Counts as\nGrim,Dwarf,3,\nLia,MU/T,3,\nPip,Halfling,3,thief\nRef,Thief,3,';
  expect((await planOf(roster)).rows.map(({ countsAs }) => countsAs)).toEqual([
    'fighter',
    'magic-user',
    'thief',
    undefined,
  ]);
  const [grim, lia, pip, thief] = await sheetsFrom(roster);
  expect([grim, lia]).toMatchObject([
    { class: 'Dwarf', hitDie: 10 },
    { class: 'MU/T', hitDie: 4 },
  ]);
  expect(pip).toEqual({ ...thief, name: 'Pip', class: 'Halfling' });
  expect((await planOf('Name,Class,Counts as\nGrim,Dwarf,gnome')).problems[0].message).toContain('no class "gnome"');
});

test.each([
  ['Name,HD\nOgre,4', { level: 4, hitDie: 10 }],
  ['Name,HD\nOgre,4+1', { level: 4, hitDie: 10 }],
  ['Name,Hit dice\nOgre,4d8', { level: 4, hitDie: 8 }],
  ['Name,Class\nOgre,HD 4', { level: 4, class: null }],
  ['Name,Level,HD\nOgre,4,4', { level: 4, hitDie: 10 }],
  ['Name,Level,HD\nOgre,3,8', { level: 3, hitDie: 8 }],
  ['Name,Hit die\nOgre,4', { level: 1, hitDie: 4 }],
])('hit dice are counted, and are a die only where they can be nothing else: %j', async (roster, sheet) =>
  expect(await sheetsFrom(roster)).toMatchObject([sheet]),
);

test.each(['Aldric\tPC\nBo\tNPC', 'Ann\tThief\t2\nBo\tAdventurer\t1\nCy\tThief\t3', 'Ann\nHero\nCy'])(
  'a character’s row is not taken for headings: %j',
  (pasted) => {
    expect(() => readRosterText(pasted, 'It')).toThrow('no row of headings');
    expect(readCells(pasted, 'It')).toHaveLength(pasted.split('\n').length);
  },
);

test('a cell of two lines is one character, with headings or without', () => {
  const cells = '"Aldric\r\nthe ""Bold"""\tFighter\r\n"Lucky" Pete\tThief\r\n';
  const rows = [
    ['Aldric the "Bold"', 'Fighter'],
    ['"Lucky" Pete', 'Thief'],
  ];
  expect(readCells(cells, 'It')).toEqual(rows);
  expect(readRosterText(`PC\tClass\r\n${cells}`, 'It').rows.map((row) => row.cells)).toEqual(rows);
});

test('names match whatever their accents and apostrophes, and the dead are left as they were', async () => {
  const game = new Game();
  game.play(...['O’Neil', 'Éowyn', 'Bo'].map((name) => ({ type: 'addCharacter', name })), {
    type: 'kill',
    character: 'Bo',
  });
  const { rows } = await planOf("Name,Level\nO'Neil,2\nEowyn,2\nBo,5", 'party.csv', game);
  expect(rows.map(({ name, verdict }) => `${name} ${verdict}`)).toEqual(['O’Neil update', 'Éowyn update', 'Bo same']);
  expect(rows[2].text).toContain('is dead');
  expect(game.send({ type: 'addCharacter', name: "O'Neil" }).error.message).toContain(
    'already a character called O’Neil',
  );
  expect(game.send({ type: 'adjustHp', character: 'eowyn', amount: -1 }).ok).toBe(true);
});

test.each([
  ['F/MU,3/2', { class: 'F/MU', level: 3, hitDie: 10 }],
  ['F2/MU3,', { class: 'F2/MU3', level: 3, hitDie: 10 }],
  ['Half-Elf Ranger,2', { class: 'Half-Elf Ranger', level: 2, hitDie: 8 }],
  ['Elf Magic User,2', { class: 'Elf Magic User', level: 2, hitDie: 4 }],
])('several classes, or a race and a class, are read as written: %s', async (cells, sheet) =>
  expect(await sheetsFrom(`Name,Class,Level\nLia,${cells}`)).toMatchObject([sheet]),
);

test('a row that says “Character” beside its numbers is not taken for headings', () =>
  expect(() => readRosterText('Who,Role,HP\nAnn,Character,4\nBo,Hireling,3', 'It')).toThrow('no row of headings'));
