import { parseDate } from '@shared/calendar/typed/parse';
import { statusOf } from '../../../features/campaign/status';
import { readCampaign } from '../io/campaign';
import { statusText } from '../io/status-text';
import { print } from '../io/terminal';

interface StatusFlags {
  at?: string;
  json?: boolean;
}

/** It goes round the dispatcher, whose schemas take longer to load than a small campaign does. */
export async function run(file: string, flags: StatusFlags): Promise<void> {
  const { campaign } = await readCampaign(file);
  const { calendar, today } = campaign;
  const at = flags.at === undefined ? undefined : parseDate(calendar, flags.at, today, 'past');
  print(flags.json ? JSON.stringify(statusOf(campaign, at)) : statusText(campaign, at));
}
