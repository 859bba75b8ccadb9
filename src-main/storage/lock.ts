import fs from 'node:fs';
import { hostname } from 'node:os';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import { Refusal } from '@shared/protocol/errors';
import { errorCode, tidy } from './disk';

/** A claim whose owner cannot be asked (another machine, a reused process number) is believed this long. */
export const STALE_MS = 5_000;
const PATIENCE_MS = 20_000;

export interface Lock {
  /** False if the holder took so long that another writer took it for dead. */
  held(): boolean;
}

/**
 * Runs `work` as the only writer of `file`.
 *
 * The lock is a folder beside the file. Each writer puts a claim of its own name in it, and goes ahead only if that
 * is the sole claim. proper-lockfile would not do: it finds a lock stale and then removes whatever has that name, so
 * of two writers who come upon a dead lock the second can remove the first's new one, and both go ahead.
 */
export async function withLock<Value>(file: string, work: (lock: Lock) => Promise<Value>): Promise<Value> {
  const folder = `${file}.lock`;
  const name = `${process.pid}-${machine()}-${Math.random().toString(36).slice(2)}`;
  const claim = join(folder, name);
  const withdraw = () => tidy(() => fs.unlinkSync(claim));
  const deadline = Date.now() + PATIENCE_MS;
  try {
    while (!stake(folder, name)) {
      withdraw();
      if (Date.now() > deadline) throw new Refusal('storage', `Another program keeps ${basename(file)} locked.`);
      await sleep(1 + Math.random() * 4);
    }
    return await work({ held: () => fs.existsSync(claim) });
  } finally {
    withdraw();
    tidy(() => fs.rmdirSync(folder));
  }
}

const machine = () => crc32(hostname()).toString(16);

function stake(folder: string, name: string): boolean {
  unless('EEXIST', () => fs.mkdirSync(folder));
  // The last holder may take the folder away in between.
  if (!unless('ENOENT', () => fs.writeFileSync(join(folder, name), ''))) return false;
  const rivals = fs.readdirSync(folder).filter((other) => other !== name);
  // Whatever else the system drops in a folder (.DS_Store, desktop.ini) is no claim.
  return rivals.every((rival) => !/^\d+-/.test(rival) || clearIfDead(folder, rival));
}

function clearIfDead(folder: string, name: string): boolean {
  const claim = join(folder, name);
  const made = fs.statSync(claim, { throwIfNoEntry: false })?.mtimeMs;
  if (made === undefined) return false;
  const [pid, owner] = name.split('-');
  const dead = Math.abs(Date.now() - made) > STALE_MS || (owner === machine() && !isRunning(Number(pid)));
  if (dead) unless('ENOENT', () => fs.unlinkSync(claim));
  return dead;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (thrown) {
    return errorCode(thrown) !== 'ESRCH';
  }
}

/** Whether `work` ran without meeting the one failure that is expected of it. */
function unless(code: string, work: () => void): boolean {
  try {
    work();
    return true;
  } catch (thrown) {
    if (errorCode(thrown) === code) return false;
    throw thrown;
  }
}
