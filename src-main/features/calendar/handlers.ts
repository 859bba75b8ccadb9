import { calendarDefinitionSchema } from '@shared/calendar/schema';
import type { calendarRequests } from '@shared/protocol/calendar';
import { plainWording } from '@shared/protocol/wording';
import { inSlices } from '@shared/slices';
import { instant } from '@shared/time';
import type { Handlers } from '../../workspace/context';
import { calendarDays } from './days';

export const calendarHandlers: Handlers<typeof calendarRequests> = {
  calendarDays: ({ from, to }, { campaign, audience, pause }) =>
    inSlices(calendarDays(campaign, audience, instant(from), instant(to)), pause),

  checkCalendar({ definition }) {
    const { data, error } = calendarDefinitionSchema.safeParse(definition, { error: plainWording });
    const faults = (error?.issues ?? []).map(({ path, message }) => ({ field: path.join('.'), message }));
    return { definition: data, faults };
  },

  async readCalendarFile({ text, fileName }) {
    const { readCalendar } = await import('./import/read-calendar');
    return readCalendar(text, fileName);
  },
};
