import { randomUUID } from 'node:crypto';
import type { CalendarDefinition } from '@shared/calendar/definition';
import type { OptionValues } from '@shared/protocol/commands';
import type { Instant } from '@shared/time';
import { adopt } from '../rules/options';
import type { Ruleset } from '../rules/schema';
import type { Header } from './journal';

interface CampaignStart {
  name: string;
  calendar: CalendarDefinition;
  start: Instant;
  ruleset: Ruleset;
  options?: OptionValues;
  seed?: string;
  now: Date;
}

export const beginCampaign = ({ name, calendar, start, ruleset, options, seed, now }: CampaignStart): Header => ({
  id: randomUUID(),
  name,
  seed: seed ?? randomUUID(),
  created: now.toISOString(),
  calendar,
  start,
  rules: adopt(ruleset, options),
});
