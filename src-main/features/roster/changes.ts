import { SAVES } from '@shared/body';
import type { GivenSheet } from '@shared/protocol/acts';
import { keysIn } from '@shared/records';
import { ROSTER_FIELDS, type RosterField } from '@shared/roster';
import type { Campaign } from '../../model/campaign';
import { deriveSheet } from '../../rules/sheet';
import type { CellValue } from './cells';

type Cell = CellValue | null | undefined;

/** A sheet by a roster's columns. What a hurt has taken from a score for a while is no part of it. */
export function cellsOf(campaign: Campaign, given: GivenSheet): Partial<Record<RosterField, Cell>> {
  const { saves, ...sheet } = deriveSheet(campaign.rules(), given);
  const employer = typeof given.employer === 'number' ? campaign.lives.get(given.employer)?.now.name : given.employer;
  return { ...sheet, ...saves, employer: employer || undefined, sex: given.physique?.sex, kin: given.physique?.kin };
}

/** "Level 3 → 4", for each column that differs. */
export function changesBetween(campaign: Campaign, before: GivenSheet, after: GivenSheet): string[] {
  const show = (value: Cell) => (typeof value === 'boolean' ? (value ? 'yes' : 'no') : (value ?? 'none'));
  const [was, is] = [cellsOf(campaign, before), cellsOf(campaign, after)];
  const changed = keysIn(ROSTER_FIELDS).filter((field) => was[field] !== is[field]);
  const told = changed.includes('level') ? changed.filter((field) => !SAVES.some((save) => save === field)) : changed;
  return told.map((field) => `${ROSTER_FIELDS[field]} ${show(was[field])} → ${show(is[field])}`);
}
