import { describe, expect, it } from 'vitest';
import { readLayout, writeLayout } from '../../../core/archive/layout-file';
import { fromBytes, readAll } from '../../../core/binary/byte-source';
import { bytesOf, jamOf, joined } from '../../support/archives';
import { codec, open, refusalOf, repacked, sha256, textOf } from './workbench';

const { json } = writeLayout(open(joined(jamOf({ CON: 'data', 'D/A': 'more' }), 'end')), codec);
const layout = JSON.parse(textOf(json));

const read = (bytes: Uint8Array) =>
  readLayout('layout.json', bytes, () => fromBytes(new Uint8Array()), codec);
const changed = (fields: object) => JSON.stringify({ ...layout, ...fields });

describe('a layout file', () => {
  it('holds the archive with zeros for its data', () => {
    expect(readAll(read(json))).toEqual(joined(jamOf({ CON: '\0\0\0\0', 'D/A': '\0\0\0\0' }), 'end'));
  });

  it('records the names that were escaped', () => {
    expect(layout.escaped).toEqual([{ path: '%43ON', storedPath: 'CON' }]);
  });

  it('survives an editor that adds a BOM and CRLF', () => {
    const saved = joined('\xef\xbb\xbf', textOf(json).replaceAll('\n', '\r\n'));
    expect(readAll(read(saved))).toEqual(readAll(read(json)));
  });

  it('puts a large trailer in a file of its own', () => {
    const bytes = joined(jamOf({ A: 'a' }), new Uint8Array(9 * 2 ** 20).fill(7));
    expect(writeLayout(open(bytes), codec).json.length).toBeLessThan(1000);
    expect(sha256(repacked(open(bytes)))).toBe(sha256(bytes));
  });

  const [tables, [trailerOffset, trailerSize]] = layout.ranges;
  it.each([
    ['is cut short', textOf(json).slice(0, 40), 'not JSON'],
    ['is null', 'null', 'missing'],
    ['is from a newer version', changed({ version: 2 }), 'newer'],
    ['has a negative size', changed({ size: -1 }), 'missing'],
    ['has another size', changed({ size: 2 ** 50 }), 'changed'],
    ['has a range moved', changed({ ranges: [tables, [trailerOffset - 1, trailerSize]] }), 'changed'],
    ['has its ranges out of order', changed({ ranges: layout.ranges.toReversed() }), 'changed'],
    ['has other bytes', changed({ bytes: `AAAA${layout.bytes.slice(4)}` }), 'changed'],
    ['has bytes that are not base64', changed({ bytes: '?!' }), 'changed'],
    ['has lost the file beside it', changed({ bytes: null }), 'changed'],
  ])('is refused when it %s', (_fault, text, why) => {
    expect(refusalOf(() => read(bytesOf(text)))).toMatchObject([
      { code: 'bad-layout', file: 'layout.json', message: expect.stringContaining(why) },
    ]);
  });
});
