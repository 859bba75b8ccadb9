// Commands for tests. Unless one names someone else, it is about Ann.

const SHEET = { level: 3, maxHp: 30, con: 10, dex: 10, hitDie: 8, saves: { poison: 12, paralysis: 12, death: 12 } };
const TABLE = { light: 10, serious: 13, critical: 16 };
const LOCATIONS = ['right-leg', 'left-leg', 'body', 'right-arm', 'left-arm', 'head'];
const SAVES_MADE = { infection: 20, deathSave: 20, boneSave: 20, blindSave: 20, sever: 20, grip: 20 };

export const enrol = (fields = {}) => ({ type: 'addCharacter', name: 'Ann', ...SHEET, ...fields });
export const on = (type: string, fields = {}) => ({ type, character: 'Ann', ...fields });
export const pass = (span: object) => ({ type: 'advance', ...span });
export const days = (count: number, fields = {}) => pass({ days: count, ...fields });
export const hours = (count: number) => pass({ hours: count });
export const move = (character: string, party: string | null) => ({ type: 'moveCharacter', character, party });
export const merge = (party: string, into: string) => ({ type: 'mergeParties', party, into });
export const inflicted = (grade: string, fields = {}) => on('inflict', { location: 'head', grade, ...fields });
export const fever = (severity: string, fields = {}) => on('infect', { severity, ...fields });
export const afflict = (name: string, fields = {}) => on('afflict', { name, ...fields });
export const project = (kind: string, length: number, fields = {}) =>
  on('startProject', { kind, days: length, ...fields });
export const plan = (what: string, from: string, to: string) => on('plan', { what, from, to });
export const order = (spell = 'cure-light-wounds', perDay = 1) => on('giveOrder', { character: 'Osk', spell, perDay });
export const cure = (level: string, wounds?: number[], fields = {}) =>
  on('cast', { spell: `cure-${level}-wounds`, wounds, ...fields });

/** A middle-sea blow that lands on one cell, with every save made unless `rolls` says otherwise. */
export const wound = (grade: string, location: string, damageType: string, rolls = {}, fields = {}) =>
  on('hit', {
    damageType,
    rolls: { ...SAVES_MADE, table: TABLE[grade], location: LOCATIONS.indexOf(location) + 1, ...rolls },
    ...fields,
  });
