import fs from 'node:fs';
import { basename, dirname } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { Refusal } from '@shared/protocol/errors';

export const BLOCK_BYTES = 2 ** 20;
export const PARTIAL_ENDING = '.partial';

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EROFS: 'the disk is read-only',
  EACCES: 'the file or its folder is read-only, or belongs to someone else',
  EPERM: 'the file or its folder is read-only, or belongs to someone else',
  ENOENT: 'the file or its folder is not there',
  ENOTDIR: 'part of the path is not a folder',
  EISDIR: 'it is a folder',
  EEXIST: 'a file of that name is already there, and Scarbook never overwrites one',
  EBUSY: 'another program is using it',
  ENAMETOOLONG: 'the name is too long',
  EIO: 'the disk reported a fault',
};

export const errorCode = (thrown: unknown) =>
  thrown instanceof Error && 'code' in thrown && typeof thrown.code === 'string' ? thrown.code : undefined;

/** Runs file operations, and puts a failure into a GM's words. `doing` follows "Could not". */
export async function onDisk<Value>(doing: string, work: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (thrown) {
    const code = errorCode(thrown);
    if (code === undefined) throw thrown;
    throw new Refusal('storage', `Could not ${doing}: ${CAUSES[code] ?? `the system answered ${code}`}.`);
  }
}

/** For tidying up, where a failure loses nothing and must not hide the outcome of the work itself. */
export function tidy(work: () => void): void {
  try {
    work();
  } catch (thrown) {
    if (errorCode(thrown) === undefined) throw thrown;
  }
}

export async function withFile<Value>(
  path: string,
  flags: string,
  work: (fd: number) => Value | Promise<Value>,
): Promise<Value> {
  const fd = fs.openSync(path, flags);
  try {
    return await work(fd);
  } finally {
    tidy(() => fs.closeSync(fd));
  }
}

/** Shorter than asked only at the end of the file. */
export function readBytes(fd: number, from: number, length: number, into = Buffer.allocUnsafe(length)): Buffer {
  let filled = 0;
  for (let count = -1; count !== 0 && filled < length; filled += count) {
    count = fs.readSync(fd, into, filled, length - filled, from + filled);
  }
  return into.subarray(0, filled);
}

export function* blocksOf(fd: number, from: number, to: number): Generator<Buffer> {
  for (let at = from; at < to; at += BLOCK_BYTES) yield readBytes(fd, at, Math.min(BLOCK_BYTES, to - at));
}

export function refuseExisting(path: string): void {
  if (fs.existsSync(path)) {
    throw new Refusal('invalid', `${basename(path)} is already there, and Scarbook never overwrites a file.`, {
      field: 'file',
    });
  }
}

/** Makes a file whole or not at all, and never in place of another. `check` may reject it before it gets its name. */
export async function createFile(
  path: string,
  blocks: Iterable<Buffer | string>,
  check?: (draft: string) => Promise<void>,
): Promise<void> {
  refuseExisting(path);
  const draft = `${path}.${process.pid}-${Math.random().toString(36).slice(2, 8)}${PARTIAL_ENDING}`;
  try {
    await withFile(draft, 'wx', async (fd) => {
      for (const block of blocks) {
        fs.writeFileSync(fd, block);
        await breathe();
      }
      fs.fsyncSync(fd);
    });
    await check?.(draft);
    await giveName(draft, path);
  } catch (thrown) {
    tidy(() => fs.unlinkSync(draft));
    throw thrown;
  }
  // Makes the name durable too, where the system lets a folder be flushed (Windows does not).
  await withFile(dirname(path), 'r', fs.fsyncSync).catch(() => undefined);
}

/** A rename overwrites, so the name is claimed first. A hard link would do both, but memory sticks have none. */
async function giveName(draft: string, path: string): Promise<void> {
  await withFile(path, 'wx', () => undefined);
  try {
    fs.renameSync(draft, path);
  } catch (thrown) {
    tidy(() => fs.unlinkSync(path));
    throw thrown;
  }
}
