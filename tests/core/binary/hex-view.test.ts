import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatFloat32, interpretBytes, isPrintable, parseOffset } from '../../../core/binary/hex-view';
import { bytesOf } from '../../support/archives';

const readings = (bytes: Uint8Array, littleEndian = true) =>
  Object.fromEntries(interpretBytes(bytes, littleEndian).map(({ label, value }) => [label, value]));

describe('the value inspector', () => {
  it('reads in either byte order, from the middle of a buffer', () => {
    const bytes = Uint8Array.of(9, 0, 0, 0x80, 0xbf).subarray(1);
    expect(readings(bytes)).toMatchObject({ uint32: '3212836864', int32: '-1082130432', float32: '-1' });
    expect(readings(bytes, false)).toMatchObject({ uint16: '0', uint32: '32959' });
  });

  it('offers only the types that fit', () => {
    expect(readings(Uint8Array.of(0x80))).toEqual({ Binary: '10000000', uint8: '128', int8: '-128' });
    expect(readings(new Uint8Array())).toEqual({});
  });

  it('shows text up to the first byte that cannot be printed', () => {
    expect(readings(bytesOf('©1999 Æ\0junk')).Text).toBe('©1999 Æ');
  });

  it('prints neither control characters nor invisible ones', () => {
    expect([0x1f, 0x20, 0x7e, 0x7f, 0x9f, 0xa0, 0xa1, 0xad, 0xff].filter(isPrintable)).toEqual([
      0x20, 0x7e, 0xa1, 0xff,
    ]);
  });

  it('writes a float with the fewest digits', () => {
    expect([Math.fround(0.1), 16777216, NaN, -0].map(formatFloat32)).toEqual([
      '0.1',
      '16777216',
      'NaN',
      '-0',
    ]);
  });

  it('writes any float so that it reads back the same', async () => {
    await fc.assert(
      fc.property(fc.float(), (value) => void expect(Math.fround(Number(formatFloat32(value)))).toBe(value)),
    );
  });
});

describe('a typed offset', () => {
  it.each(['0x1F40', '1F40h', '$1f40', '1F40', '8,000', ' 8000 ', '0000 1F40'])('may be %j', (typed) => {
    expect(parseOffset(typed)).toBe(8000);
  });

  it('is hexadecimal when padded with zeros', () => {
    expect(['0', '10', '0010'].map(parseOffset)).toEqual([0, 10, 16]);
  });

  it.each(['', '0x', '-1', '1.5', 'brick', '9'.repeat(20), 'F'.repeat(20)])('may not be %j', (typed) => {
    expect(parseOffset(typed)).toBeUndefined();
  });
});
