import { join } from 'node:path';
import type { libraryRequests } from '@shared/protocol/library';
import { exists } from '../../storage/disk';
import { CAMPAIGN_ENDING } from '../../storage/names';
import type { Context, Handlers } from '../../workspace/context';
import type { Workspace } from '../../workspace/workspace';
import { backedUpFiles, backupViews } from './backup-views';
import { browseFolder, typedPath } from './browse';
import { entriesFrom, whatIsLeft, wholeHistory } from './left-behind';
import { firstLinesOf } from './new-campaign';
import { workspaceView } from './view';

/** A handler that acts on the workspace, and replies with how it then stands. */
const onWorkspace =
  <Params>(act: (workspace: Workspace, params: Params, pause: Context['pause']) => void | Promise<void>) =>
  async (params: Params, { workspace, audience, pause }: Context) => {
    await act(workspace, params, pause);
    return workspaceView(workspace, audience);
  };

/** Without its ending, a new file would not show in the Open dialog. */
const newFile = (file: string | undefined) =>
  file && typedPath(file.toLowerCase().endsWith(CAMPAIGN_ENDING) ? file : file + CAMPAIGN_ENDING);

async function openSample(workspace: Workspace): Promise<void> {
  const file = join(workspace.folders.home, `Sample${CAMPAIGN_ENDING}`);
  if (exists(file)) return workspace.open(file);
  const { header, entries } = (await import('./sample/sample')).playSample(new Date());
  await workspace.create(header, entries, file);
}

export const libraryHandlers: Handlers<typeof libraryRequests> = {
  workspace: (_, { workspace, audience }) => workspaceView(workspace, audience),
  newCampaign: onWorkspace(async (workspace, { file, ...choices }, pause) => {
    const { header, entries } = await firstLinesOf(choices, new Date(), pause);
    await workspace.create(header, entries, newFile(file));
  }),
  openSample: onWorkspace(openSample),
  openCampaign: onWorkspace((workspace, { file }) => workspace.open(typedPath(file))),
  closeCampaign: onWorkspace((workspace) => workspace.close()),
  forgetCampaign: onWorkspace((workspace, { file }) => workspace.recent.forget(file)),
  browseFolder: ({ folder }, { workspace }) => browseFolder(folder, workspace.folders),
  dismissNotice: onWorkspace((workspace, { kind }) => workspace.ledger.dismiss(kind)),
  backups: async ({ file }, { workspace }) =>
    backupViews(await workspace.offersFor(file && typedPath(file)), workspace.backups),
  backUpNow: onWorkspace((workspace) => workspace.ledger.backUp()),
  backedUpFiles: (_, { workspace }) => backedUpFiles(workspace.backups),
  async entriesFrom({ file, first }, { workspace, audience }) {
    const open = file === undefined && !workspace.ledger.readOnly;
    const history = open
      ? wholeHistory(workspace.ledger.campaign)
      : await whatIsLeft(await workspace.offersFor(file && typedPath(file)), first);
    return history ? entriesFrom(history, first, audience) : [];
  },
  restoreBackup: onWorkspace((workspace, { backup, of, file }) =>
    workspace.restore(backup, of && typedPath(of), newFile(file)),
  ),
};
