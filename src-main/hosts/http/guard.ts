import { createHash, timingSafeEqual } from 'node:crypto';
import type { HttpBindings } from '@hono/node-server';
import type { Context, MiddlewareHandler } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { Reply } from '@shared/protocol/errors';
import { PUSH_PATH, TOKEN_PARAMETER } from '@shared/protocol/http';
import { CONTENT_SECURITY_POLICY } from '../content-security-policy';

export interface Env {
  Bindings: HttpBindings;
}

export const LOOPBACK = '127.0.0.1';

const HEADERS = {
  'Content-Security-Policy': CONTENT_SECURITY_POLICY,
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

export const refuse = (c: Context, status: ContentfulStatusCode, message: string) =>
  c.json({ ok: false, error: { code: 'invalid', message } } satisfies Reply<never>, status);

/** A foreign Host is a site that has pointed its own name at this machine; a foreign Origin is one calling across. */
export const ownPagesOnly: MiddlewareHandler<Env> = async (c, next) => {
  for (const [name, value] of Object.entries(HEADERS)) c.header(name, value);
  const port = c.env.incoming.socket.localPort;
  const own = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${port}`));
  const address = own.find(({ host }) => host === c.req.header('host'));
  if (!address) return refuse(c, 403, 'Scarbook answers only at its own address.');
  const origin = c.req.header('origin');
  if (origin !== undefined && origin !== address.origin) return refuse(c, 403, 'Scarbook answers only its own pages.');
  await next();
};

const digest = (text: string) => createHash('sha256').update(text).digest();

export const tokenHoldersOnly =
  (token: string): MiddlewareHandler<Env> =>
  async (c, next) => {
    // An EventSource cannot send headers.
    const inQuery = c.req.path === PUSH_PATH ? c.req.query(TOKEN_PARAMETER) : undefined;
    const given = inQuery ?? c.req.header('authorization')?.replace(/^Bearer /, '') ?? '';
    if (!timingSafeEqual(digest(given), digest(token))) {
      return refuse(c, 401, 'Open the address that Scarbook printed when it started: it holds the key to this page.');
    }
    c.header('Cache-Control', 'no-store');
    await next();
  };
