import { Calendar } from '@shared/calendar/calendar';
import { noteCommands } from '@shared/calendar/file';
import { parseDate } from '@shared/calendar/typed/parse';
import { commandSchema } from '@shared/protocol/commands';
import { attempt, invalid, valueOf } from '@shared/errors';
import type { NewCampaign } from '@shared/protocol/library';
import { parse } from '@shared/protocol/parse';
import { inSlices, type Progress } from '@shared/slices';
import { decide } from '../../commands/decide';
import { beginCampaign } from '../../model/begin';
import { Campaign } from '../../model/campaign';
import type { Entry, Header } from '../../model/journal';
import { realDateOf } from '../../model/real-time';
import { loadingRuleset } from '../../rules/load';
import { chosenCalendar } from './chosen-calendar';

export interface FirstLines {
  header: Header;
  /** How it keeps time, and the notes that came with the calendar. */
  entries: Entry[];
  /** What the calendar's file held that could not be brought. */
  skipped: string[];
}

/** Turns the GM's choices into the first lines of a campaign. It writes nothing. */
export async function firstLinesOf(
  choices: Omit<NewCampaign, 'file'>,
  now: Date,
  pause: Progress = () => undefined,
): Promise<FirstLines> {
  const { name, rules = 'middle-sea', options, seed } = choices;
  const ruleset = await inSlices(loadingRuleset(rules), pause);
  const { definition, today, notes, skipped } = await chosenCalendar(choices.calendar);
  const calendar = new Calendar(definition);
  const usual = today ?? calendar.instantOf({ year: 1, month: 0, day: 1 });
  const start = attempt(() => (choices.start?.trim() ? parseDate(calendar, choices.start, usual) : usual));
  if (!start.ok) throw invalid(start.error.message, 'start');

  const header = beginCampaign({ name, calendar: definition, start: start.value, ruleset, options, seed, now });
  const firstCommands = [
    choices.time === 'by-hand' && { type: 'changeSettings', byHand: true },
    choices.time === 'anchored' && { type: 'changeSettings', anchor: { real: realDateOf(now), game: start.value } },
    notes.length > 0 && { type: 'batch', commands: noteCommands(calendar, notes, start.value) },
  ];
  const campaign = new Campaign(header);
  for (const command of firstCommands.filter(Boolean)) {
    const { entry } = valueOf(decide(campaign, parse(commandSchema, command), now));
    if (entry) campaign.apply(entry);
  }
  return { header, entries: campaign.entries, skipped };
}
