import fs from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fromBytes } from '../../../core/binary/byte-source';
import { LIMITS } from '../../../core/limits';
import { writeOutput } from '../../../main/vault/output-file';
import { scratch } from '../../support/scratch';
import { withTools } from '../../support/tools';

function store() {
  vi.stubEnv('BRICKYARD_HOME', scratch());
  onTestFinished(() => void vi.unstubAllEnvs());
  const file = join(scratch(), 'out.bin');
  /** Gives where a file of that size is kept. It has no data, so it takes no room. */
  return function replace(size: number): string {
    fs.writeFileSync(file, 'x');
    fs.truncateSync(file, size);
    return withTools((tools) => writeOutput(file, [fromBytes(Buffer.from('new'))], tools))[0].keptAt;
  };
}

const areThere = (...files: string[]) => files.map((file) => fs.existsSync(file));

test('what is older than the limit goes at the next replacement', () => {
  const replace = store();
  const [old, recent] = [replace(1), replace(1)];
  const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000);
  fs.utimesSync(join(old, '..'), new Date(), daysAgo(LIMITS.replacedDays + 1));
  fs.utimesSync(join(recent, '..'), new Date(), daysAgo(LIMITS.replacedDays - 1));
  const latest = replace(1);
  expect(areThere(old, recent, latest)).toEqual([false, true, true]);
});

test('the oldest go once there is too much, but never the latest', ({ skip }) => {
  skip(process.platform === 'win32', 'Windows fills a lengthened file with zeros.');
  const replace = store();
  const third = Math.ceil(LIMITS.replacedBytes / 3);
  const kept = [replace(third), replace(third), replace(third)];
  expect(areThere(...kept)).toEqual([false, true, true]);
  const huge = replace(LIMITS.replacedBytes + 1);
  expect(areThere(...kept, huge)).toEqual([false, false, false, true]);
});

test('a file that has another name is copied, since that one could still change it', () => {
  store();
  const folder = scratch({ a: 'first' });
  fs.linkSync(join(folder, 'a'), join(folder, 'b'));
  const [{ keptAt }] = withTools((tools) => writeOutput(join(folder, 'a'), [], tools));
  fs.writeFileSync(join(folder, 'b'), 'second');
  expect(fs.readFileSync(keptAt, 'utf8')).toBe('first');
});
