import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, it, vi } from 'vitest';
import { STALE_MS, withLock } from './lock';
import { scratchFolder } from './testing/files';

afterEach(() => void vi.useRealTimers());

async function lockLeftBy(rename: (claim: string) => string) {
  const folder = scratchFolder();
  const file = join(folder, 'a.scarbook');
  const own = await withLock(file, async () => fs.readdirSync(`${file}.lock`)[0]!);
  fs.mkdirSync(`${file}.lock`);
  fs.writeFileSync(join(`${file}.lock`, rename(own)), '');
  // Time stands still, so no claim grows stale unless the test says so.
  vi.useFakeTimers({ toFake: ['Date'] });
  return { folder, file };
}

it('lets one writer in at a time, and leaves nothing behind', async () => {
  const folder = scratchFolder();
  let count = 0;
  const addOne = async () => {
    const seen = count;
    await sleep(1);
    count = seen + 1;
  };
  await Promise.all(Array.from({ length: 20 }, () => withLock(join(folder, 'a.scarbook'), addOne)));
  expect(count).toBe(20);
  expect(fs.readdirSync(folder)).toEqual([]);
});

it('clears at once the lock of a process that has died', async () => {
  const { pid } = spawnSync(process.execPath, ['-e', '0']);
  const { folder, file } = await lockLeftBy((claim) => claim.replace(/^\d+/, String(pid)));
  expect(await withLock(file, async () => 'written')).toBe('written');
  expect(fs.readdirSync(folder)).toEqual([]);
});

it('waits for the lock of another machine, but only for seconds', async () => {
  const { file } = await lockLeftBy(() => '1-elsewhere-x');
  const work = vi.fn(async () => {});
  const done = withLock(file, work);
  await sleep(50);
  expect(work).not.toHaveBeenCalled();
  vi.setSystemTime(Date.now() + STALE_MS + 1000);
  await done;
  expect(work).toHaveBeenCalledOnce();
});

it('is not held up by what a file manager leaves in the folder', async () => {
  const { file } = await lockLeftBy(() => '.DS_Store');
  expect(await withLock(file, async () => 'written')).toBe('written');
});

it('tells a writer that was taken for dead', async () => {
  const file = join(scratchFolder(), 'a.scarbook');
  await withLock(file, async (slow) => {
    expect(slow.held()).toBe(true);
    const [claim] = fs.readdirSync(`${file}.lock`);
    fs.utimesSync(join(`${file}.lock`, claim!), 0, 0);
    await withLock(file, async () => {});
    expect(slow.held()).toBe(false);
  });
});
