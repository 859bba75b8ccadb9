import { z } from 'zod';
import { Calendar } from '@shared/calendar/calendar';
import { CALENDAR_LIMITS } from '@shared/calendar/definition';
import { CALENDAR_FILE, type ImportedCalendar } from '@shared/calendar/file';
import { calendarDefinitionSchema } from '@shared/calendar/schema';
import { attempt, invalid } from '@shared/errors';
import { parseJson } from '@shared/json';
import { parse } from '@shared/protocol/parse';
import { instant } from '@shared/time';
import { fromCalendaria, fromCalendariaSettings } from './calendaria';
import { fromCalendarium } from './calendarium';
import { fromDonjon } from './donjon';
import { fromFantasyCalendar } from './fantasy-calendar';
import { fromSeasonsAndStars } from './seasons-and-stars';
import { fromSimpleCalendarExport, fromSimpleCalendarPreset, fromSimpleCalendarV1 } from './simple-calendar';
import type { Translation } from './translation';

type Json = Record<string, unknown>;

/** Each format, by the keys that only it has. */
const FORMATS: [keys: string[], translate: (json: Json, name: string) => Translation][] = [
  [['exportVersion'], fromSimpleCalendarExport],
  [['calendar'], fromSimpleCalendarPreset],
  [['monthSettings'], fromSimpleCalendarV1],
  [['id', 'translations'], fromSeasonsAndStars],
  [['id', 'baseCalendar'], fromSeasonsAndStars],
  [['years', 'days'], fromCalendaria],
  [['settings', 'exportedAt'], fromCalendariaSettings],
  [['calendarData'], fromCalendariaSettings],
  [['static'], fromCalendarium],
  [['static_data'], fromFantasyCalendar],
  [['year_len', 'month_len'], fromDonjon],
];

const ownSchema = z.object({
  version: z.literal(CALENDAR_FILE.version, 'It was saved by a newer Scarbook'),
  definition: calendarDefinitionSchema,
  today: z.object({ day: z.int(), seconds: z.int().min(0) }).optional(),
});

function fromScarbook(json: Json): ImportedCalendar {
  const file = parse(ownSchema, json);
  const definition = { ...file.definition, dayShift: undefined };
  const calendar = new Calendar(definition);
  const today = file.today && instant(file.today.day * calendar.units.day + file.today.seconds);
  if (today !== undefined) calendar.checkInReach(today);
  return { source: 'Scarbook', definition, today, notes: [], skipped: [] };
}

function jsonOf(text: string): unknown {
  if (text.length > CALENDAR_FILE.mostBytes) throw invalid(`It is larger than ${CALENDAR_FILE.mostBytes / 1e6} MB.`);
  if (text.trim() === '') throw invalid('It is empty.');
  // Some formats refer to a month by its name, so an accent must be spelt one way throughout.
  return parseJson(text.trim().normalize(), 'It is cut off, or is not JSON in UTF-8');
}

function translate(text: string, name: string): ImportedCalendar {
  const json = z.record(z.string(), z.unknown()).safeParse(jsonOf(text)).data ?? {};
  if (json.format === CALENDAR_FILE.format) return fromScarbook(json);
  const format = FORMATS.find(([keys]) => keys.every((key) => key in json));
  if (format) return format[1](json, name).finish();
  throw invalid(
    'It is not from Scarbook, Simple Calendar, Seasons & Stars, Calendaria, Calendarium, Fantasy-Calendar or donjon.',
  );
}

/** Reads a calendar file of any known format, recognised by its content. Nothing in it is ever run. */
export function readCalendar(text: string, fileName: string): ImportedCalendar {
  const file = fileName.split(/[\\/]/).at(-1) ?? fileName;
  const name =
    file
      .replace(/\.\w+$/, '')
      .slice(0, CALENDAR_LIMITS.nameLength)
      .trim() || 'Imported calendar';
  const reply = attempt(() => translate(text, name));
  if (reply.ok) return reply.value;
  throw invalid(`${file} cannot be read as a calendar. ${reply.error.message}`, reply.error.field);
}
