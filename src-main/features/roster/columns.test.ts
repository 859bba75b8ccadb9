import { expect, test } from 'vitest';
import { atOnce } from '@shared/slices';
import { Game } from '../../commands/testing/game';
import { planningRoster } from './plan';
import { readRosterText } from './read';

const planOf = (text: string, game = new Game()) => atOnce(planningRoster(game.campaign, readRosterText(text, 'It')));

function imported(text: string, game = new Game()) {
  game.play({ type: 'batch', commands: planOf(text, game).rows.flatMap(({ commands }) => commands ?? []) });
  return Object.fromEntries(game.campaign.characters.map((one) => [one.name, one]));
}

test('all six abilities are read, and exceptional strength is 18', () => {
  const { Ann, Bo } = imported('Name,STR,Intelligence,Wis,Dex,Con,Cha\nAnn,18/76,9,13 (+1),12,11,8\nBo,18(00),,,,,');
  expect(Ann.sheet).toMatchObject({ str: 18, int: 9, wis: 13, dex: 12, con: 11, cha: 8 });
  expect([Bo.sheet.str, Bo.sheet.int]).toEqual([18, undefined]);
});

test('sex and race choose the figure, and a name or an unknown word chooses nothing', () => {
  const all = imported('Name,Gender,Race\nAnn,F,Hill Dwarf\nBo,male,\nCy,?,Half-orc\nMary,,\nEd,,Gnome');
  expect(Object.values(all).map(({ given }) => given.physique)).toEqual([
    { sex: 'woman', kin: 'dwarf' },
    { sex: 'man' },
    undefined,
    undefined,
    { kin: 'halfling' },
  ]);
});

test('an update keeps the rest of the looks that the GM chose', () => {
  const game = new Game();
  game.play({ type: 'addCharacter', name: 'Ann', physique: { hair: 'bun', kin: 'elf' } });
  expect(planOf('Name,Sex\nAnn,F', game).rows).toMatchObject([{ verdict: 'update', text: 'Sex none → woman' }]);
  expect(imported('Name,Sex\nAnn,F', game).Ann.given.physique).toEqual({ hair: 'bun', kin: 'elf', sex: 'woman' });
});

test('a henchman may be listed above their employer', () => {
  const game = new Game();
  const roster = 'Name,Henchman of\nPip,wat\nWat,Íde\nBo,\nIde,';
  const { Pip, Wat, Ide, Bo } = imported(roster, game);
  expect([Pip, Wat, Ide, Bo].map(({ sheet }) => sheet.employer)).toEqual([Wat.id, Ide.id, undefined, undefined]);
  expect(planOf(roster, game).rows.map(({ verdict }) => verdict)).toEqual(['same', 'same', 'same', 'same']);
  expect(planOf('Name,Employer\nIde,Pip', game).problems).toMatchObject([
    { message: 'Row 2, column Employer: Pip serves Ide.' },
  ]);
});

test('an employer who is nowhere is named, and stops nothing', () => {
  expect(planOf('Name,Employer\nPip,The Duke').rows).toMatchObject([
    { verdict: 'add', text: expect.stringContaining('no employer called The Duke is here') },
  ]);
});

test('the dead and the retired of a spreadsheet are not brought to life', () => {
  const all = imported('Name,Status,Employer\nAnn,Dead,\nBo,retired,\nCy,in play,Ann\nDi,Poisoned,');
  expect(Object.keys(all)).toEqual(['Cy', 'Di']);
});

test('each is put in their own place, and an empty cell leaves them where they are', () => {
  const game = new Game();
  const places = (text) => Object.values(imported(`Name,Location,Employer\n${text}`, game)).map(({ place }) => place);
  expect(places('Ann,Hollin,\nBo,Hollin,Ann\nCy,The ferry,')).toEqual(['Hollin', 'Hollin', 'The ferry']);
  expect(planOf('Name,Place\nAnn,Saltmarket\nBo,Hollin', game).rows).toMatchObject([
    { verdict: 'update', text: 'Place Hollin → Saltmarket' },
    { verdict: 'same' },
  ]);
  expect(places('Ann,Saltmarket,\nBo,Hollin,Ann\nCy,,')).toEqual(['Saltmarket', 'Hollin', 'The ferry']);
  expect(planOf(`Name,Place\nAnn,${'x'.repeat(300)}`, game).problems).toMatchObject([{ row: 2, column: 1 }]);
});
