import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { invalid } from '@shared/errors';
import { exists, bestEffort, withFile, writeBytes } from './disk';
import { withLock } from './lock';
import { realPath } from './names';
import { patientFs } from './patient-fs';

export const PARTIAL_ENDING = '.partial';

type Blocks = Iterable<Buffer | string>;

export function refuseExisting(path: string): void {
  if (exists(path)) {
    throw invalid(`${basename(path)} is already there, and Scarbook never overwrites a file.`, 'file');
  }
}

/** Makes a file whole or not at all, and never in place of another. `check` may reject it before it gets its name. */
export async function createFile(
  path: string,
  blocks: Blocks,
  check?: (draft: string) => Promise<void>,
): Promise<void> {
  refuseExisting(path);
  await throughDraft(path, blocks, async (draft) => {
    await check?.(draft);
    // A rename overwrites, so the name is looked at again under its lock.
    await withLock(path, () => {
      refuseExisting(path);
      patientFs.renameSync(draft, path);
    });
  });
}

/**
 * Writes a file whole or not at all, in place of any that is there and no more widely readable.
 * write-file-atomic would not do: when the disk fills half-way, it takes the short write for a whole one.
 */
export async function replaceFile(path: string, contents: Buffer | string): Promise<void> {
  const real = realPath(path);
  const mode = patientFs.statSync(real, { throwIfNoEntry: false })?.mode;
  await throughDraft(real, [contents], (draft) => patientFs.renameSync(draft, real), mode);
}

async function throughDraft(
  path: string,
  blocks: Blocks,
  giveName: (draft: string) => void | Promise<void>,
  mode?: number,
): Promise<void> {
  // Not named after the file, whose own name may be as long as a name can be.
  const draft = join(
    dirname(path),
    `scarbook-${process.pid}-${Math.random().toString(36).slice(2, 8)}${PARTIAL_ENDING}`,
  );
  try {
    await withFile(draft, 'wx', (fd) => writeAndFlush(fd, blocks), mode);
    await giveName(draft);
  } catch (thrown) {
    bestEffort(() => patientFs.unlinkSync(draft));
    throw thrown;
  }
  flushFolder(dirname(path));
}

async function writeAndFlush(fd: number, blocks: Blocks): Promise<void> {
  let size = 0;
  for (const block of blocks) {
    const bytes = typeof block === 'string' ? Buffer.from(block) : block;
    writeBytes(fd, size, bytes);
    size += bytes.length;
    await letOthersRun();
  }
  patientFs.fsyncSync(fd);
}

/** Makes a new name durable. Windows always refuses this, so its refusal is not waited out. */
function flushFolder(folder: string): void {
  bestEffort(() => {
    const fd = fs.openSync(folder, 'r');
    bestEffort(() => fs.fsyncSync(fd));
    fs.closeSync(fd);
  });
}
