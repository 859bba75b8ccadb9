import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { invalid } from '@shared/errors';
import { TOKEN_PARAMETER } from '@shared/protocol/http';
import type { Dispatcher } from '../../api/dispatcher';
import { errorCode } from '../../storage/patient-fs';
import { createApp } from './app';
import { LOOPBACK } from './guard';

/** A browser keeps drafts and layout by port, so the same ones are tried in the same order, and then any. */
const USUAL_PORTS = [7227, 7228, 7229, 7230, 0];

const unguessable = () => randomBytes(24).toString('base64url');

export interface HttpHost {
  /** With the token. */
  address: string;
  /** Without it, and so safe to show to other users. It leads this user's browser to `address`, on Linux. */
  invitation: string;
  close(): Promise<void>;
}

/** Serves the built window in `pages`, to this machine only. */
export async function startHttpHost(dispatcher: Dispatcher, pages: string, port?: number): Promise<HttpHost> {
  const keys = { token: unguessable(), invitationPath: `/invitation/${unguessable()}` };
  const listener = getRequestListener(createApp(dispatcher, keys, pages).fetch);
  const server = createServer((request, response) => void listener(request, response));
  await listen(server, port === undefined ? USUAL_PORTS : [port]);
  const origin = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
  return {
    address: `${origin}/?${TOKEN_PARAMETER}=${keys.token}`,
    invitation: origin + keys.invitationPath,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}

async function listen(server: Server, [port, ...others]: number[]): Promise<void> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (thrown) {
    if (others.length > 0) return listen(server, others);
    const cause = errorCode(thrown) === 'EADDRINUSE' ? 'is in use' : `cannot be used (${errorCode(thrown)})`;
    throw invalid(`Port ${port} ${cause}. Choose another, or leave out --port.`);
  }
}
