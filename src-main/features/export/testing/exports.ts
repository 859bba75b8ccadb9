import Papa from 'papaparse';
import { exportOrderSchema } from '@shared/protocol/export';
import { campaignOf, NOW } from '../../../commands/testing/game';
import type { Campaign } from '../../../model/campaign';
import { playSample } from '../../library/sample/sample';
import { exportCampaign } from '../export';

export const exported = (campaign: Campaign, order: object) => exportCampaign(campaign, exportOrderSchema.parse(order));
export const textOf = async (campaign: Campaign, order: object) => (await exported(campaign, order)).pieces.join('');

export const rowsOf = async (campaign: Campaign, order: object) =>
  Papa.parse<Record<string, string>>(await textOf(campaign, { format: 'csv', ...order }), {
    header: true,
    skipEmptyLines: true,
  }).data;

export const sample = () => campaignOf(playSample(NOW));

/** Every format that has a players' edition. */
export const everyFormat = (character: string) => [
  { format: 'html' },
  { format: 'markdown' },
  { format: 'chat' },
  { format: 'csv', table: 'journal' },
  { format: 'csv', table: 'wounds' },
  { format: 'csv', table: 'characters' },
  { format: 'svg', scope: { character } },
  { format: 'board' },
  { format: 'board-svg' },
  { format: 'vault' },
];
