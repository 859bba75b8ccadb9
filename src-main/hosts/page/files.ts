import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { getMimeType } from 'hono/utils/mime';

export interface PageFile {
  body: string | Buffer<ArrayBuffer>;
  type: string;
}

/** The built window's file at an address's path, for both hosts. Nothing outside its folder is given. */
export async function pageFile(folder: string, pathname: string): Promise<PageFile | undefined> {
  const file = join(folder, pathname === '/' ? 'index.html' : pathname);
  const body = file.startsWith(folder + sep) ? await readFile(file).catch(() => undefined) : undefined;
  return body && { body, type: getMimeType(file) ?? 'application/octet-stream' };
}
