import { SAVES } from '@shared/body';
import { formatDate } from '@shared/calendar/format';
import { underEmployers } from '@shared/henchmen';
import { ROSTER_FIELDS, type RosterField } from '@shared/roster';
import { isInPlay } from '../../../model/character';
import { cellsOf } from '../../roster/changes';
import { standingOf } from '../board/board';
import type { History } from '../history/history';
import { headerText, rowsText, type Row } from '../writing/csv-text';
import { writeEach, type Progress } from '../writing/progress';

const WHO: RosterField[] = ['class', 'level', 'player', 'employer'];
const SHEET: RosterField[] = [
  'maxHp',
  'str',
  'int',
  'wis',
  'dex',
  'con',
  'cha',
  'helmet',
  'armoured',
  'mook',
  'sex',
  'kin',
];
/** Empty where they follow from the class, so that reading the file back does not fix them. */
const OVERRIDES = ['hitDie', 'conAdjustment', ...SAVES] as const;
const STANDING = ['Party', 'Status', 'Place', 'Can play', 'Free on', 'Free on (real date)', 'State', 'Date', 'HP now'];

const headingsOf = (fields: readonly RosterField[]) => fields.map((field) => ROSTER_FIELDS[field]);

/** A row for each character, under the Roster's own headings. */
export async function writeCharactersCsv(history: History, progress: Progress): Promise<string[]> {
  const { campaign, cast } = history;
  const { calendar } = campaign;
  const listed = underEmployers(
    cast.map((member) => ({ id: member.character.id, member })),
    ({ member: { character } }) => (isInPlay(character) ? character.sheet.employer : undefined),
  );
  const rows = await writeEach(listed, progress, ({ member }) => {
    const { name, party, death, retired, place, hp, below } = member.character;
    // Of their looks, only what the GM chose.
    const given = { ...member.character.given, physique: member.life.now.given.physique };
    const cells = cellsOf(campaign, given);
    const cell = (field: RosterField) => {
      const value = cells[field];
      return typeof value === 'boolean' ? (value ? 'yes' : 'no') : value;
    };
    const stated = { ...given, ...given.saves };
    const { answer, state, free } = standingOf(history, member);
    const about = free?.certain === false ? 'about ' : '';
    const row: Row = [
      name,
      ...WHO.map(cell),
      party,
      death ? 'dead' : retired ? 'retired' : 'in play',
      place,
      answer,
      free && about + formatDate(calendar, free.at),
      free?.realDate,
      state.join('; '),
      formatDate(calendar, member.until),
      hp - below,
      ...SHEET.map(cell),
      ...OVERRIDES.map((field) => stated[field]),
    ];
    return rowsText([row]);
  });
  return [headerText(['Name', ...headingsOf(WHO), ...STANDING, ...headingsOf([...SHEET, ...OVERRIDES])]), ...rows];
}
