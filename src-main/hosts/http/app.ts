import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { streamSSE } from 'hono/streaming';
import { PUSH_PATH, REQUEST_PATH, SEVERAL } from '@shared/protocol/http';
import type { Dispatcher } from '../../api/dispatcher';
import { MAX_REQUEST_BYTES, tooLarge } from '../../api/envelope';
import { pageFile } from '../page/files';
import { invitationTo, ownPagesOnly, refuse, tokenHoldersOnly, type Env } from './guard';

export interface Keys {
  token: string;
  invitationPath: string;
}

/** The wire is described in shared/protocol/http.ts. The app's own files hold no secret, and need no token. */
export function createApp(dispatcher: Dispatcher, { token, invitationPath }: Keys, pages: string): Hono<Env> {
  const app = new Hono<Env>();
  app.use(ownPagesOnly);
  app.use('/api/*', tokenHoldersOnly(token));
  app.get(invitationPath, invitationTo(token));

  app.post(
    REQUEST_PATH,
    bodyLimit({ maxSize: MAX_REQUEST_BYTES, onError: (c) => refuse(c, 413, tooLarge(MAX_REQUEST_BYTES).message) }),
    async (c) => {
      const body = await c.req.text();
      const several = c.req.header('content-type') === SEVERAL;
      const replies = [];
      for (const envelope of several ? body.split('\n') : [body]) replies.push(await dispatcher.handle(envelope));
      return c.body(replies.join('\n'), 200, { 'Content-Type': several ? SEVERAL : 'application/json' });
    },
  );

  app.get(PUSH_PATH, (c) =>
    streamSSE(c, async (stream) => {
      const gone = new Promise<void>((resolve) => stream.onAbort(resolve));
      const send = (data: string) => void stream.writeSSE({ data });
      send(JSON.stringify(dispatcher.currentState));
      const unsubscribe = dispatcher.subscribe(send);
      await gone;
      unsubscribe();
    }),
  );

  app.get('*', async (c) => {
    const file = await pageFile(pages, c.req.path);
    if (!file) return c.notFound();
    // The build names each asset after its contents.
    const caching = c.req.path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache';
    return c.body(file.body, 200, { 'Content-Type': file.type, 'Cache-Control': caching });
  });
  app.notFound((c) => refuse(c, 404, 'There is no such page.'));
  return app;
}
