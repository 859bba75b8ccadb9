import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { CustomScheme } from 'electron';
import { CONTENT_SECURITY_POLICY } from '../page/content-security-policy';
import { pageFile, type PageFile } from '../page/files';

/** IndexedDB and relative addresses need a standard scheme, and `file:` would let the page read the disk. */
export const SCHEME = {
  scheme: 'scarbook',
  privileges: { standard: true, secure: true, supportFetchAPI: true },
} satisfies CustomScheme;

const DEV_SERVER = import.meta.env.MODE === 'development' ? process.env.ELECTRON_RENDERER_URL : undefined;
export const APP_ADDRESS = DEV_SERVER ?? 'scarbook://app/';

const APP_FOLDER = join(import.meta.dirname, '../renderer');
const PRINT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:";

/** Compares the parts, since Node gives every custom scheme the same origin, "null". */
export function isAppPage(address: string | undefined): boolean {
  const url = URL.parse(address ?? '');
  const app = new URL(APP_ADDRESS);
  return url?.protocol === app.protocol && url.host === app.host;
}

const respond = ({ body, type }: PageFile, policy: string) =>
  new Response(body, { headers: { 'content-type': type, 'content-security-policy': policy } });

/** What the scheme serves: the app's own files, and each page while it is being printed. */
export class Pages {
  private readonly printing = new Map<string, string>();

  async serve(address: string): Promise<Response> {
    const html = this.printing.get(address);
    if (html !== undefined) return respond({ body: html, type: 'text/html; charset=utf-8' }, PRINT_POLICY);

    const file = isAppPage(address) && (await pageFile(APP_FOLDER, new URL(address).pathname));
    return file ? respond(file, CONTENT_SECURITY_POLICY) : new Response(null, { status: 404 });
  }

  /** Gives `html` an address for as long as `use` takes. A `data:` address would stop at 2 MB. */
  async lend<Result>(html: string, use: (address: string) => Promise<Result>): Promise<Result> {
    const address = `scarbook://print/${randomUUID()}`;
    this.printing.set(address, html);
    try {
      return await use(address);
    } finally {
      this.printing.delete(address);
    }
  }
}
