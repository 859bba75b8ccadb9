import type { AddCharacter } from '@shared/protocol/acts';
import type { Character } from '../../model/character';
import { characterCalled, foldedName } from '../../model/lookup';

interface Row {
  character: AddCharacter;
  known?: Character;
  gone?: string;
}

interface Placed<Of> {
  row: Of;
  /** Spelt as the employer's own name is. */
  employer?: string;
  /** The employer that the row names, if they are in neither the roster nor the campaign. */
  stranger?: string;
  /** Why the row cannot stand, if it makes someone their own employer. */
  loop?: string;
}

/**
 * The rows in their own order, except that each follows those of all whom it serves, who must be entered first.
 * They are given by folded name.
 */
export function employersFirst<Of extends Row>(here: readonly Character[], rows: Map<string, Of>): Placed<Of>[] {
  const rowOf = (name: string) => rows.get(foldedName(name));
  const nameOf = (row?: Of) => row?.known?.name ?? (row?.gone ? undefined : row?.character.name);
  const spelt = (name: string) => characterCalled(here, name)?.name ?? nameOf(rowOf(name));

  const names = new Map<unknown, string>(here.map(({ id, name }) => [id, name]));
  const employers = new Map(here.map(({ name, sheet }) => [name, names.get(sheet.employer)]));
  const placed = new Map(
    Array.from(rows.values(), (row): [Of, Placed<Of>] => {
      const [name, named] = [nameOf(row), row.character.employer?.toString()];
      const employer = named && spelt(named);
      if (name && employer) employers.set(name, employer);
      return [row, { row, employer, stranger: employer ? undefined : named }];
    }),
  );

  const ordered = new Set<Placed<Of>>();
  for (const [row, one] of placed) {
    const own = nameOf(row);
    const above = new Set<string>();
    for (let next = own && employers.get(own); next && !above.has(next); next = employers.get(next)) above.add(next);
    if (own && one.employer && above.has(own))
      one.loop = one.employer === own ? `${own} cannot be their own employer` : `${one.employer} serves ${own}`;
    const rowsAbove = [...above].reverse().flatMap((name) => rowOf(name) ?? []);
    for (const next of [...rowsAbove.flatMap((theirs) => placed.get(theirs) ?? []), one]) ordered.add(next);
  }
  return [...ordered];
}
