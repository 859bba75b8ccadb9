import type { Envelope, Method, Result } from '@shared/protocol/api';
import type { Bridge, DesktopEnvelope, DesktopMethod, DesktopPush, DesktopRequests } from '@shared/protocol/bridge';
import type { Reply } from '@shared/errors';
import type { Push } from '@shared/protocol/push';

const UNREACHABLE =
  'Scarbook is not answering. Start it again and open its new address, and this page will carry on too.';

/** Types the JSON text that both hosts carry. No call rejects: a failure is a reply like any other. */
export class Client {
  constructor(
    private readonly bridge: Bridge,
    /** Whether native dialogs are to be had. */
    readonly isDesktop: boolean,
  ) {}

  ask<M extends Method>(envelope: Envelope<M>): Promise<Reply<Result<M>>> {
    return this.#exchange(envelope);
  }

  desktop<M extends DesktopMethod>(
    method: M,
    params: DesktopRequests[M]['params'],
  ): Promise<Reply<DesktopRequests[M]['result']>> {
    return this.#exchange({ method, params } satisfies DesktopEnvelope<M>);
  }

  subscribe(listener: (push: Push | DesktopPush) => void): () => void {
    return this.bridge.subscribe((json) => listener(JSON.parse(json) as Push | DesktopPush));
  }

  async #exchange<Value>(envelope: object): Promise<Reply<Value>> {
    try {
      return JSON.parse(await this.bridge.request(JSON.stringify(envelope))) as Reply<Value>;
    } catch {
      return { ok: false, error: { code: 'internal', message: UNREACHABLE } };
    }
  }
}
