import * as fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import {
  lazySource,
  concatenate,
  forEachChunk,
  fromBytes,
  sameContent,
  findGaps,
  windowOf,
} from '../../../core/binary/byte-source';
import { bytesOf, patched } from '../../support/archives';

const LARGE = new Uint8Array(2 * 2 ** 20 + 1);

it('joins windows, and windows on windows', () => {
  const source = fromBytes(bytesOf('brickyard'));
  expect(concatenate([windowOf(source, 5), windowOf(windowOf(source, 1), 1, 3)])).toEqual(bytesOf('yardick'));
});

it('computes once for each pass, and releases the bytes at its end', () => {
  const compute = vi.fn(() => LARGE);
  const source = lazySource(LARGE.length, compute);
  const lengths = [];
  forEachChunk(source, (chunk) => lengths.push(chunk.length));
  expect(lengths).toEqual([2 ** 20, 2 ** 20, 1]);
  expect(compute).toHaveBeenCalledTimes(1);
  source.read(0, 1);
  expect(compute).toHaveBeenCalledTimes(2);
});

it('compares contents to their last byte', () => {
  const others = [LARGE.slice(), patched(LARGE, LARGE.length - 1, 'x'), LARGE.subarray(1)];
  expect(others.map((other) => sameContent(fromBytes(LARGE), fromBytes(other)))).toEqual([
    true,
    false,
    false,
  ]);
});

it('finds each gap that no range covers', async () => {
  await fc.assert(
    fc.property(fc.array(fc.record({ offset: fc.nat(40), size: fc.nat(6) })), (ranges) => {
      const covers = (at: number) => ranges.some(({ offset, size }) => at >= offset && at < offset + size);
      const picture = Array.from({ length: 30 }, (_, at) => (covers(at) ? '#' : '.')).join('');
      const gaps = [...picture.matchAll(/\.+/g)].map((gap) => ({ offset: gap.index, size: gap[0].length }));
      expect(findGaps(ranges, 30)).toEqual(gaps);
    }),
  );
});
