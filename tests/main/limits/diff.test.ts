import { expect, test } from 'vitest';
import { LIMITS } from '../../../core/limits';
import { scratch } from '../../support/scratch';
import { capped } from './capped';

test.each([
  ['every line', 'b\nb\n', 4_000_000, 8_000_000],
  ['every other line', 'a\nb\n', 2_000_000, 2_000_000],
])(
  'diff --json lists only so much of long files that differ in %s, and says so',
  async (_how, pair, lines, all) => {
    const folder = scratch({ 'a.txt': 'a\n'.repeat(lines), 'b.txt': pair.repeat(lines / 2) });
    const { status, stdout, stderr } = await capped(folder, ['diff', 'a.txt', 'b.txt', '--json']);
    const [{ changes, linesOmitted }] = JSON.parse(stdout).files;
    const listed = changes.reduce((sum, each) => sum + each.before.length + each.after.length, 0);
    expect([status, listed, linesOmitted]).toEqual([0, LIMITS.diffLinesListed, all - listed]);
    expect(stderr).toMatch(/lines are not listed/);
  },
  60_000,
);
