/**
 * Ink on paper. Drawings carry these as attributes, so that they stand alone in a file; in the window their style
 * sheets put the theme's tokens over them.
 */
export const INK = '#28201a';
export const PAPER = '#fcf8ee';
export const PALLOR = '#dcd9d2';
export const BLOOD = '#9e1f1a';
export const SCAR = '#7a2f17';
export const FEVER = '#a86a00';
export const MEND = '#37603f';
export const WOOD = '#cfb382';
