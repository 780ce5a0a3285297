import { describe, expect, it } from 'vitest';
import { Cursor } from '../../../core/binary/cursor';
import { Writer } from '../../../core/binary/writer';
import { bytesOf, joined, u32 } from '../../support/archives';
import { refusalOf, strictSource } from '../archive/workbench';

const cursorOn = (bytes: Uint8Array, offset = 0) => new Cursor('TEST', strictSource(bytes), offset);

describe('a cursor', () => {
  it('reads fields in order', () => {
    const cursor = cursorOn(joined('\x01\x02\x03\x02\x03\x04\x05', u32(-1, 1, 2), 'AB\0x\xe9\0'));
    const numbers = [cursor.u8(''), cursor.u16(''), cursor.u32BigEndian(''), cursor.u32(''), cursor.u64('')];
    expect(numbers).toEqual([1, 0x302, 0x2030405, 2 ** 32 - 1, 2 ** 33 + 1]);
    expect([cursor.paddedText('', 4), cursor.terminatedText('', 1), cursor.remaining]).toEqual([
      'AB',
      'é',
      0,
    ]);
  });

  it('reads across the edges of its window, and backwards', () => {
    const numbers = [...Array(3000).keys()];
    const cursor = cursorOn(joined('x', u32(...numbers)), 1);
    expect(numbers.map(() => cursor.u32(''))).toEqual(numbers);
    cursor.offset = 5;
    expect(cursor.u32('')).toBe(1);
  });

  it('says which field runs past the end, and where', () => {
    expect(refusalOf(() => cursorOn(bytesOf('abc'), 1).u32('The width'))).toMatchObject([
      {
        code: 'past-end',
        file: 'TEST',
        offset: 1,
        message: expect.stringMatching(/The width needs 4 bytes.*only 2/),
      },
    ]);
  });

  it('accepts only a count that fits both the bytes left and its limit', () => {
    const count = (itemSize: number, max: number) =>
      cursorOn(joined(u32(2), 'abcd')).count('N', itemSize, max);
    expect(count(2, 2)).toBe(2);
    expect(refusalOf(() => count(3, 2))).toMatchObject([{ code: 'bad-count', offset: 0 }]);
    expect(refusalOf(() => count(2, 1))).toMatchObject([{ code: 'bad-count', offset: 0 }]);
  });
});

it('writes little-endian fields and padded text', () => {
  const writer = new Writer(10);
  writer.u16(0x102);
  writer.text('é', 3);
  writer.u32(2 ** 32 - 2);
  writer.bytes(Uint8Array.of(7));
  expect(writer.result).toEqual(Uint8Array.of(2, 1, 0xe9, 0, 0, 0xfe, 0xff, 0xff, 0xff, 7));
});
