import type { Page } from '@playwright/test';
import { fill, press, type Paints } from './paints';

export interface Veteran {
  id: number;
  name: string;
}

const PALETTE = 'ControlOrMeta+k';
const UNDO = 'ControlOrMeta+z';

/** Visits every screen by keyboard, and leaves the campaign as it found it. Gives each key's name and its paints. */
export async function* tour(page: Page, veteran: Veteran): AsyncGenerator<[string, Paints]> {
  const main = page.getByRole('main');
  const timed = async (name: string, keys: string): Promise<[string, Paints]> => {
    const paints = await press(page, keys);
    if (Number.isNaN(paints.first)) throw new Error(`Nothing came of ${keys} (${name})`);
    return [name, paints];
  };

  yield await timed('go to the Ward', '1');
  yield await timed('Ward, advance a day', 'Shift+D');
  yield await timed('Ward, undo', UNDO);
  yield await timed('open the palette', PALETTE);
  await fill(page.getByRole('dialog').getByRole('combobox'), `${veteran.name} open their pag`);
  yield await timed('palette, type a letter', 'e');
  yield await timed('open the longest life', 'Enter');
  await press(page, PALETTE);
  await fill(page.getByRole('dialog').getByRole('combobox'), `${veteran.name} inflict a disease`);
  yield await timed('open the affliction form', 'Enter');
  await press(page, 'Escape');
  yield await timed('Character, step back', 'ArrowLeft');
  yield await timed('open the manual', 'F1');
  await press(page, 'Escape');

  yield await timed('go to Fight', '2');
  await fill(main.getByRole('textbox').first(), `${veteran.name} -1 cu`);
  yield await timed('Fight, type a letter', 't');
  yield await timed('Fight, enter a hit', 'Enter');
  await main.focus();

  yield await timed('go to Calendar', '3');
  yield await timed('Calendar, the month before', '[');
  yield await timed('go to Downtime', '4');
  yield await timed('go to Chronicle', '5');
  await fill(main.getByRole('searchbox'), 'left le');
  yield await timed('Chronicle, type a letter', 'g');
  await fill(main.getByRole('searchbox'), '');
  await main.focus();
  yield await timed('go to Scars', '6');
  yield await timed('go to Rules', '7');
  yield await timed('go to Export', '8');
  yield await timed('go to Roster', '9');
  await main.focus();
  // In the Roster, that key would undo an edit and not the hit.
  await press(page, '7');
  await press(page, UNDO);
}
