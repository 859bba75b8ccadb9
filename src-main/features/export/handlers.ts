import { dirname, resolve } from 'node:path';
import { invalid, Refusal } from '@shared/errors';
import { exportOrderSchema, type ExportOrder, type exportRequests } from '@shared/protocol/export';
import { inSlices, oneByOne } from '@shared/slices';
import type { Campaign } from '../../model/campaign';
import { nightTitle } from '../../wording/narrate';
import type { Context, Handlers } from '../../workspace/context';
import { typedPath } from '../library/browse';
import { workspaceView } from '../library/view';
import { editionOf, exportCampaign, isDamaged, prepareExport, type Circumstances } from './export';
import { partiesEver, partiesOf } from './history/scope';
import { Unsent } from './unsent';

function refuseSecrets(order: ExportOrder, { audience }: Context): void {
  if (audience !== 'gm' && editionOf(order) === 'gm')
    throw invalid('That holds the GM’s secrets, and players are looking.', 'edition');
}

/** Refuses an order that may not be carried out. */
function circumstancesOf(order: ExportOrder, context: Context): Circumstances {
  refuseSecrets(order, context);
  const { ledger } = context.workspace;
  ledger.refuseIfNewer();
  return { damaged: isDamaged(ledger), progress: (fraction) => context.progress(fraction, 'Exporting') };
}

/** Only the latest, so that a window which was closed halfway leaves no more than one behind. */
const longFiles = new WeakMap<Campaign, Unsent>();

export const exportHandlers: Handlers<typeof exportRequests> = {
  async export(order, context) {
    const circumstances = circumstancesOf(order, context);
    if (order.purpose === 'preview') return exportCampaign(context.campaign, order, circumstances);
    const prepared = await prepareExport(context.campaign, order, circumstances);
    const unsent = new Unsent(order, prepared.pieces);
    const exported = { ...prepared, pieces: (await inSlices(unsent.nextPart(), context.pause)).pieces };
    if (exported.pieces.length === prepared.pieces.length) return exported;
    longFiles.set(context.campaign, unsent);
    return { ...exported, rest: { ticket: unsent.ticket, total: prepared.pieces.length } };
  },

  exportPart({ ticket }, context) {
    const unsent = longFiles.get(context.campaign);
    if (unsent?.ticket !== ticket) throw new Refusal('not-found', 'That export was interrupted. Save it again.');
    refuseSecrets(unsent.order, context);
    return inSlices(unsent.nextPart(), context.pause);
  },

  async saveVault({ folder, ...wanted }, context) {
    const order = exportOrderSchema.parse({ ...wanted, format: 'vault' });
    const circumstances = circumstancesOf(order, context);
    const folderFor = (name: string) =>
      folder?.startsWith('~') ? typedPath(folder) : resolve(dirname(context.workspace.ledger.file), folder || name);
    return (await import('./save-vault')).saveVault(context.campaign, order, folderFor, circumstances);
  },

  async restoreArchive({ fileName, text }, context) {
    const { workspace, audience } = context;
    const reading = (await import('./formats/json/read')).readingArchive(text, fileName);
    const { header, entries } = await inSlices(reading, (done) => context.progress(done, 'Restoring'));
    await workspace.create(header, entries);
    return workspaceView(workspace, audience);
  },

  async exportChoices(_, { campaign, pause }) {
    // Each life's parties are kept once found.
    await inSlices(oneByOne([...campaign.lives.values()], partiesOf), pause);
    return {
      parties: partiesEver(campaign),
      nights: campaign.nights.map((night) => ({ number: night.number, title: nightTitle(night) })),
    };
  },
};
