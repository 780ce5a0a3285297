import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { unpackRnc } from '../../../../core/games/raiders/rnc';
import { bytesOf, joined, patched } from '../../../support/archives';
import { RncBits, rncOf, rncStream } from '../../../support/rnc-builder';
import { codesOf, refusalOf, textOf } from '../../archive/workbench';

const unpack = (packed: Uint8Array) => textOf(unpackRnc('TEST', packed));
const errorCodesOf = (packed: Uint8Array) => codesOf(refusalOf(() => unpack(packed)));

const repetitive = fc
  .array(
    fc.tuple(fc.oneof(fc.uint8Array({ max: 2 }), fc.uint8Array({ maxLength: 90, size: 'max' })), fc.nat(5)),
  )
  .map((runs) =>
    runs
      .map(([bytes, times]) => textOf(bytes).repeat(times))
      .join('')
      .slice(0, 1000),
  );

const noise = (length: number) =>
  textOf(Uint8Array.from(fc.sample(fc.noBias(fc.nat(255)), { numRuns: length, seed: 1 })));

it.each([
  '524E4301 0000000D 00000010 4144 C4D3 00 01 0C8818004100200400C6616263000021',
  '524E4302 0000000D 00000009 4144 31BA 00 01 076162639E01022100',
])('unpacks the example %s', (hex) => {
  expect(unpack(Buffer.from(hex.replaceAll(' ', ''), 'hex'))).toBe('abcabcabcabc!');
});

it('takes the data of method 0 as it is, up to the unpacked size', () => {
  expect(unpack(rncStream(0, 5, bytesOf('plain and more')))).toBe('plain');
});

describe.each([1, 2])('method %i', (method) => {
  it('unpacks whatever is packed, in any number of chunks', async () => {
    await fc.assert(
      fc.property(repetitive, fc.constantFrom(1, 3, 1000), (text, stepsPerChunk) => {
        expect(unpack(rncOf(bytesOf(text), method, stepsPerChunk))).toBe(text);
      }),
    );
  });

  it('makes long copies that overlap what they write', () => {
    const text = 'ab'.repeat(40_000);
    const packed = rncOf(bytesOf(text), method);
    expect(packed.length).toBeLessThan(1000);
    expect(unpack(packed)).toBe(text);
  });

  it('copies from every distance up to 4096', () => {
    const start = noise(4096);
    const echoes = Array.from({ length: 16 }, (_, high) => start.slice(high * 240, high * 240 + 10));
    const text = start + echoes.join('') + start.slice(3990, 4000);
    expect(unpack(rncOf(bytesOf(text), method))).toBe(text);
  });

  it('stops in the middle of a copy when the output is full', () => {
    expect(unpack(patched(rncOf(bytesOf('abababababab'), method), 7, '\x05'))).toBe('ababa');
  });

  it('refuses a stream that is cut short', () => {
    const packed = rncOf(bytesOf('abcabcabcabc, and a tail'), method);
    // The last two bytes may only mark the end, which is never read.
    for (let length = 0; length < packed.length - 2; length++) {
      expect(errorCodesOf(packed.subarray(0, length)), `cut at ${length}`).toEqual(['past-end']);
    }
  });

  it('unpacks any bytes to the stated size, or refuses them', async () => {
    await fc.assert(
      fc.property(fc.uint8Array({ maxLength: 200, size: 'max' }), fc.nat(300), (junk, size) => {
        const problems = refusalOf(() => expect(unpack(rncStream(method, size, junk))).toHaveLength(size));
        for (const problem of problems)
          expect(problem).toMatchObject({ file: 'TEST', offset: expect.any(Number) });
      }),
    );
  });
});

it.each([
  ['a wrong magic', joined('RNX', new Uint8Array(20)), 'bad-rnc'],
  ['an unknown method', rncStream(3, 1, [0]), 'bad-rnc'],
  ['17 symbols', rncStream(1, 1, new RncBits(1).number(17, 5).bytes), 'bad-rnc'],
  [
    'a code without a table',
    rncStream(1, 1, new RncBits(1).number(0, 15).number(1, 16).number(0, 16).bytes),
    'bad-rnc',
  ],
  ['nothing but empty chunks', rncStream(1, 1, new Uint8Array(1000)), 'past-end'],
  [
    'a copy from before the start',
    rncStream(2, 3, new RncBits(2).code('0').whole(65).code('110').whole(1).bytes),
    'bad-rnc',
  ],
  ['a size of 4 GB', rncStream(2, 2 ** 32 - 1, [0]), 'bomb'],
])('refuses a stream with %s', (_damage, packed, code) => {
  expect(errorCodesOf(packed)).toEqual([code]);
});
