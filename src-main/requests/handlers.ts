import type { Requests } from '@shared/protocol/api';
import type { Handlers } from './context';
import { calendarHandlers } from './calendar';
import { chronicleHandlers } from './chronicle';
import { downtimeHandlers } from './downtime';
import { exportHandlers } from './export';
import { fightHandlers } from './fight';
import { ledgerHandlers } from './ledger';
import { libraryHandlers } from './library';
import { replayHandlers } from './replay';
import { rosterHandlers } from './roster';
import { rulesHandlers } from './rules';
import { wardHandlers } from './ward';

export const handlers: Handlers<Requests> = {
  ...libraryHandlers,
  ...ledgerHandlers,
  ...wardHandlers,
  ...fightHandlers,
  ...rulesHandlers,
  ...calendarHandlers,
  ...downtimeHandlers,
  ...replayHandlers,
  ...chronicleHandlers,
  ...exportHandlers,
  ...rosterHandlers,
};
