import type { Method, Params, Result } from '@shared/protocol/api';
import { valueOf, type Reply } from '@shared/errors';
import { Dispatcher } from '../../src-main/api/dispatcher';
import type { Campaign } from '../../src-main/model/campaign';
import { isInPlay } from '../../src-main/model/character';
import type { Campaigns } from './campaigns';
import { withLongestStall } from './timing';

/** A copy of a campaign, asked as the window asks it: JSON in, JSON out, and every command flushed to disk. */
export class CampaignCopy {
  /** The core's longest unbroken work in each request so far. */
  private readonly stalls: number[] = [];

  private constructor(readonly dispatcher: Dispatcher) {}

  static async open(campaigns: Campaigns, entries: number): Promise<CampaignCopy> {
    const { home, file } = campaigns.copy(entries);
    const copy = new CampaignCopy(new Dispatcher({ home }));
    await copy.ask('openCampaign', { file });
    // The backup on opening would otherwise land in the middle of a measurement.
    await copy.dispatcher.workspace.backUpIfDue();
    return copy;
  }

  /** The longest since it was last asked. */
  takeStall(): number {
    return Math.max(0, ...this.stalls.splice(0));
  }

  get campaign(): Campaign {
    return this.dispatcher.workspace.ledger.campaign;
  }

  async ask<M extends Method>(method: M, params: Params<M>): Promise<Result<M>> {
    const [text, stall] = await withLongestStall(() =>
      this.dispatcher.handle(JSON.stringify({ method, params, audience: 'gm' })),
    );
    this.stalls.push(stall);
    const reply = JSON.parse(text) as Reply<Result<M>>;
    return !reply.ok && reply.error.code === 'not-yet' ? this.ask(method, params) : valueOf(reply);
  }
}

/** Of those still playing, the one with the most to replay. */
export function veteranOf({ lives }: Campaign): number {
  const playing = [...lives.values()].filter(({ now }) => isInPlay(now));
  return playing.reduce((most, life) => (life.happenings.length > most.happenings.length ? life : most)).id;
}
