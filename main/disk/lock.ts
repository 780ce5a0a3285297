import fs from 'node:fs';
import { uptime } from 'node:os';
import { basename, dirname } from 'node:path';
import { refuse } from '../../core/problem';
import { codeOf, bestEffort } from './os-errors';
import { removeFile } from './removing';
import { namesIn, statOf } from './stat';
import { pause } from './writing';

const TIMEOUT_MS = 5000;
const RETRY_MS = 25;
const RELEASE_TRIES = 40;

/** A live lock file is empty only for the moment between being created and being written. */
const EMPTY_FOR_MS = 1000;

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (thrown) {
    return codeOf(thrown) === 'EPERM';
  }
}

/** Process ids are reused, so a lock is also stale if it is older than its holder could be. */
function isStale(path: string): boolean {
  const age = Date.now() - (statOf(path)?.mtimeMs ?? 0);
  const pid = Number(fs.readFileSync(path, 'utf8'));
  if (!(pid > 0)) return age > EMPTY_FOR_MS;
  const longestLife = pid === process.pid ? process.uptime() : uptime();
  return age > longestLife * 1000 || !isRunning(pid);
}

function create(path: string): void {
  const descriptor = fs.openSync(path, 'wx');
  try {
    fs.writeSync(descriptor, String(process.pid));
  } catch (thrown) {
    // On a full disk the file is created, but cannot be written.
    removeFile(path);
    throw thrown;
  } finally {
    fs.closeSync(descriptor);
  }
}

function tryToTake(path: string): boolean {
  try {
    create(path);
    return true;
  } catch (thrown) {
    // Windows reports EPERM for a file that is being deleted.
    if (codeOf(thrown) === 'EPERM' && namesIn(dirname(path)).includes(basename(path))) return false;
    if (codeOf(thrown) !== 'EEXIST') throw thrown;
  }
  try {
    if (isStale(path)) fs.unlinkSync(path);
  } catch (thrown) {
    // The holder has just released the lock.
    if (codeOf(thrown) !== 'ENOENT') throw thrown;
  }
  return false;
}

/** Retries on failure, since a lock left behind would block every writer while this process lives. */
function release(path: string): void {
  for (let tries = 0; tries < RELEASE_TRIES; tries++) {
    try {
      removeFile(path);
      return;
    } catch {
      pause(RETRY_MS);
    }
  }
}

export function releaseIfOwn(path: string): void {
  bestEffort(() => {
    if (fs.readFileSync(path, 'utf8') === String(process.pid)) release(path);
  });
}

export function withLock<T>(path: string, work: () => T): T {
  for (let waited = 0; !tryToTake(path); waited += RETRY_MS) {
    if (waited >= TIMEOUT_MS) {
      const message = 'Another Brickyard is writing here.';
      const remedy = 'Wait for it. If none is running, delete this file.';
      refuse({ code: 'locked', file: path, message, remedy });
    }
    pause(RETRY_MS);
  }
  try {
    return work();
  } finally {
    release(path);
  }
}
