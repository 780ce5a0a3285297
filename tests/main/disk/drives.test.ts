import fs from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { NO_PROGRESS } from '../../../core/progress';
import { canonical } from '../../../main/disk/stat';
import { walk } from '../../../main/disk/walk';
import { scratch } from '../../support/scratch';

test('a drive that cannot tell final names, as a RAM disk cannot, is still listed and written to', () => {
  const folder = scratch({ 'in/a.txt': 'a' });
  const native = vi.spyOn(fs.realpathSync, 'native').mockImplementation(() => {
    throw Object.assign(new Error('illegal operation on a directory'), {
      code: 'EISDIR',
      syscall: 'realpath',
    });
  });
  onTestFinished(() => native.mockRestore());
  expect(canonical(join(folder, 'in/new.txt'))).toBe(join(folder, 'in/new.txt'));
  expect([...walk(folder, NO_PROGRESS, () => false).entries.keys()]).toEqual(['in', 'in/a.txt']);
});

test("Windows' own folders at a drive's root are no part of it", () => {
  const folder = scratch({ '$RECYCLE.BIN/a': '', 'System Volume Information/b': '', 'a.txt': '' });
  expect([...walk(folder, NO_PROGRESS, () => false).entries.keys()]).toEqual(['a.txt']);
});
