import { placeName } from '@shared/body';
import { formatDate, formatTime } from '@shared/calendar/format';
import { capitalise } from '@shared/words';
import { lifeKnownTo } from '../../../model/audience';
import { cachePerLife } from '../../../model/cache-per-life';
import type { Life } from '../../../model/life';
import { woundName } from '../../../model/names';
import { partText } from '../../../wording/ailments';
import { penaltiesText } from '../../../wording/character-phrases';
import { linesOf } from '../../../wording/chronology';
import { treatmentOf } from '../../replay/scars';
import { woundHistoriesOf, type WoundHistory } from '../../replay/wound-histories';
import type { History } from '../history/history';
import { headerText, rowsText, type Row } from '../writing/csv-text';
import { writeEach, type Progress } from '../writing/progress';

const yes = (fact: boolean | undefined) => (fact ? 'yes' : undefined);

const KINDS = { plain: undefined, harm: 'harm', heal: 'healing', death: 'death', note: 'note' };
const JOURNAL_COLUMNS = ['Date', 'Time', 'Day', 'Game night', 'Character', 'What happened', 'Kind', 'Routine', 'HP'];
const GM_COLUMNS = ['Entry', 'Secret', 'Struck out', 'Dice'];

/** A spreadsheet cannot sort an invented calendar's dates, so each row also counts days from the campaign's first. */
const dayOf = ({ campaign: { calendar, start } }: History, at: typeof start) =>
  calendar.dayNumber(at) - calendar.dayNumber(start) + 1;

export async function writeJournalCsv(history: History, progress: Progress): Promise<string[]> {
  const { campaign, edition, chapters } = history;
  const forGm = edition === 'gm';
  const options = { working: forGm };
  const pieces = await writeEach(chapters, progress, ({ night, items }) => {
    const rows: Row[] = [];
    for (const item of items) {
      for (const { at, date, time, character, text, tone, routine, secret, working } of linesOf(
        campaign,
        item,
        edition,
        options,
      )) {
        const who = item.step?.after ?? campaign.lives.get(character ?? 0)?.stateAt({ at });
        const row = [
          date,
          time,
          dayOf(history, at),
          night?.number,
          who?.name,
          text,
          KINDS[tone],
          yes(routine),
          item.step && item.step.after.hp - item.step.after.below,
        ];
        if (forGm) row.push(item.entry, yes(secret), yes(item.struck), working.map((die) => die.text).join('; '));
        rows.push(row);
      }
    }
    return rowsText(rows);
  });
  return [headerText(forGm ? [...JOURNAL_COLUMNS, ...GM_COLUMNS] : JOURNAL_COLUMNS), ...pieces];
}

const WOUND_COLUMNS = [
  'Character',
  'Date',
  'Time',
  'Day',
  'Game night',
  'Wound',
  'Location',
  'Grade',
  'Weapon',
  'By',
  'Broken bone',
  'Treatment',
  'Outcome',
  'Closed on',
  'Days open',
  'Scar',
  'Lost',
  'Lasting effect',
];

const courses = cachePerLife<Map<number, WoundHistory>>();
const coursesOf = (life: Life) => courses(life, '', () => woundHistoriesOf(life));

/** A row for each wound taken within the scope, with its course up to the scope's end. */
export async function writeWoundsCsv(history: History, progress: Progress): Promise<string[]> {
  const { campaign, edition, chapters, cast } = history;
  const { calendar } = campaign;
  const patients = new Map(cast.map((member) => [member.life.id, member]));
  const pieces = await writeEach(chapters, progress, ({ night, items }) => {
    const rows: Row[] = [];
    for (const { step, struck, at } of items) {
      const patient = step && !struck && patients.get(step.happening.character);
      if (!patient) continue;
      for (const event of step.happening.events) {
        const course =
          event.type === 'woundOpened' && coursesOf(lifeKnownTo(edition, patient.life)).get(event.wound.number);
        if (!course) continue;
        const { wound, closed } = course;
        const { name, death, scars } = patient.character;
        const scar = scars.find((one) => one.wound === wound.number);
        const took = scar?.lost ?? wound.took;
        const { effect, penalties = {} } = scar ?? wound.leaves ?? {};
        rows.push([
          name,
          formatDate(calendar, at),
          formatTime(calendar, at),
          dayOf(history, at),
          night?.number,
          capitalise(woundName(wound)),
          placeName(wound.location),
          wound.grade,
          wound.damageType,
          wound.by,
          yes(wound.brokenBone),
          treatmentOf(course),
          closed === undefined ? (death ? 'died with it' : 'open') : 'closed',
          closed === undefined ? undefined : formatDate(calendar, closed),
          Math.ceil(((closed ?? death?.at ?? patient.until) - at) / calendar.units.day),
          yes(scar !== undefined),
          took && partText(took, scar?.count),
          [effect ?? [], penaltiesText(penalties)].flat().join('; '),
        ]);
      }
    }
    return rowsText(rows);
  });
  return [headerText(WOUND_COLUMNS), ...pieces];
}
