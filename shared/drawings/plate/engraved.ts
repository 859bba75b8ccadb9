import { BEARDS, HAIRS } from '../../physique';
import type { Detail } from '../figure';
import { JAW_SHAPES, skinOf } from './face';
import { beardOf, hairOf } from './hair';
import { MODELS } from './models';
import { piecesOf } from './plate';

// All that a figure is put together from. It is a second's work, so scripts/build-time.ts does it for the app.

/** Each is drawn when it is first read, so that a test pays only for those that it shows. */
function each<Name extends string, Drawn>(names: readonly Name[], draw: (name: Name) => Drawn) {
  const table = {} as Record<Name, Drawn>;
  for (const name of names) {
    let drawn: Drawn | undefined;
    Object.defineProperty(table, name, { enumerable: true, get: () => (drawn ??= draw(name)) });
  }
  return table;
}

const SHADES = ['dark', 'white'] as const;

const engravedIn = (detail: Detail) => ({
  pieces: each(Object.keys(MODELS) as (keyof typeof MODELS)[], (name) => piecesOf(MODELS[name], detail)),
  skin: each(JAW_SHAPES, (jaw) => skinOf(jaw, detail)),
  hair: each(SHADES, (shade) => each(HAIRS, (hair) => hairOf(hair, detail, shade === 'white'))),
  beard: each(SHADES, (shade) => each(BEARDS, (beard) => beardOf(beard, detail, shade === 'white'))),
});

export const ENGRAVED = { card: engravedIn('card'), plate: engravedIn('plate') };
