import { Calendar } from '@shared/calendar/calendar';
import type { CalendarDefinition } from '@shared/calendar/definition';
import type { ImportedCalendar } from '@shared/calendar/file';
import { parseDate } from '@shared/calendar/typed/parse';
import { CALENDAR_PRESETS, calendarPreset } from '@shared/calendar/presets';
import { invalid } from '@shared/errors';
import type { NewCampaign } from '@shared/protocol/library';
import { parse } from '@shared/protocol/parse';
import { listOf } from '@shared/words';

export type ChosenCalendar = Omit<ImportedCalendar, 'source'>;

const bare = (definition: CalendarDefinition): ChosenCalendar => ({ definition, notes: [], skipped: [] });

/** A preset, a file or a definition. The checking of the last two is loaded only when needed. */
export async function chosenCalendar(choice: NewCampaign['calendar'] = 'gregorian'): Promise<ChosenCalendar> {
  if (typeof choice === 'string') {
    const preset = calendarPreset(choice);
    if (preset) return { ...bare(preset.definition), today: parseDate(new Calendar(preset.definition), preset.start) };
    const known = listOf([...Object.keys(CALENDAR_PRESETS), 'a calendar file'], 'or');
    throw invalid(`There is no calendar called "${choice}". Choose ${known}.`, 'calendar');
  }
  if ('text' in choice) {
    return (await import('../calendar/import/read-calendar')).readCalendar(choice.text, choice.fileName);
  }
  return bare(parse((await import('@shared/calendar/schema')).calendarDefinitionSchema, choice.definition));
}
