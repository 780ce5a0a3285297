import { describe, expect, it } from 'vitest';
import { jamOf, joined, patched, u32 } from '../../support/archives';
import { open, rebuilt, repacked, textOf, textsOf } from './workbench';

/** A root with the files A, B, C and so on at the given ranges, counted from the end of its table. */
function jamWith(ranges: number[][], rest: string) {
  const start = 12 + 20 * ranges.length;
  const records = ranges.map(([offset, size], index) =>
    joined('ABCD'[index].padEnd(12, '\0'), u32(start + offset, size)),
  );
  return joined('LJAM', u32(ranges.length), ...records, u32(0), rest);
}

const afterTable = (bytes: Uint8Array) => textOf(bytes.subarray(12 + 20 * bytes[4]));

describe.each([
  ['rebuilding', rebuilt],
  ['extracting and packing', repacked],
])('%s', (_how, write) => {
  const whole = [0, 4];
  const sharing = open(jamWith([whole, whole], 'same'));

  it('changes only the bytes of a file whose size stays', () => {
    const bytes = jamWith(
      [
        [4, 2],
        [1, 2],
      ],
      '-bb-aa--',
    );
    expect(write(open(bytes), { A: 'xx' })).toEqual(patched(bytes, bytes.length - 4, 'xx'));
  });

  it('keeps the order of data, the gaps and the trailer when a file grows', () => {
    const archive = open(
      jamWith(
        [
          [4, 2],
          [1, 2],
        ],
        '<bb-aa>>',
      ),
    );
    expect(afterTable(write(archive, { B: 'longer' }))).toBe('<longer-aa>>');
  });

  it('drops the data of a removed file', () => {
    expect(write(open(jamOf({ A: 'secret', B: 'b' })), { A: null })).toEqual(jamOf({ B: 'b' }));
  });

  it.each([2, 4, 9])('adds data before the trailer, with an empty file pointing %i bytes in', (offset) => {
    const archive = open(
      jamWith(
        [
          [0, 2],
          [offset, 0],
        ],
        'aaTRAILER',
      ),
    );
    expect(afterTable(write(archive, { C: 'cc' }))).toBe('aaccTRAILER');
  });

  it('splits shared data when only one of the files changes', () => {
    expect(textsOf(open(write(sharing, { B: 'else' })))).toEqual([
      ['A', 'same'],
      ['B', 'else'],
    ]);
  });

  it('keeps sharing data when both files get the same content', () => {
    expect(afterTable(write(sharing, { A: 'other', B: 'other' }))).toBe('other');
  });

  it('keeps sharing data between the files on either side of a changed one', () => {
    const triplets = open(jamWith([whole, whole, whole], 'same'));
    expect(afterTable(write(triplets, { B: 'else' }))).toBe('sameelse');
  });

  it('splits overlapping files only when their common bytes change', () => {
    const archive = open(jamWith([whole, [2, 4]], 'abcdef'));
    expect(afterTable(write(archive, { A: 'XXcd' }))).toBe('XXcdef');
    expect(afterTable(write(archive, { A: 'abXX' }))).toBe('abXXcdef');
  });

  it('keeps a table that is in the padding of a name', () => {
    const bytes = joined('LJAM', u32(0, 1), 'D'.padEnd(12, '\0'), u32(14));
    expect(write(open(bytes))).toEqual(bytes);
    expect(textsOf(open(write(open(bytes), { 'D/A': 'a' })))).toEqual([['D/A', 'a']]);
  });
});
