import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withLock } from '../../../main/disk/lock';
import { scratch } from '../../support/scratch';

const lockHeldBy = (pid: number) => join(scratch({ lock: String(pid) }), 'lock');

test('the lock of a running process is respected', () => {
  expect(() => withLock(lockHeldBy(process.ppid), () => 'done')).toThrow(/Another Brickyard is writing/);
});

test('the lock of a process that has ended is taken over, and let go', () => {
  const lock = lockHeldBy(spawnSync(process.execPath, ['-e', '0']).pid);
  expect(withLock(lock, () => fs.readFileSync(lock, 'utf8'))).toBe(String(process.pid));
  expect(fs.existsSync(lock)).toBe(false);
});

test('a lock from before the machine started is stale, whoever has that number now', () => {
  const lock = lockHeldBy(process.ppid);
  fs.utimesSync(lock, 1, 1);
  expect(withLock(lock, () => 'done')).toBe('done');
});
