import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLayer, writeLayer } from '../../../../core/games/raiders/map';
import { mapConverter } from '../../../../core/games/raiders/map-convert';
import { range } from '../../../../core/lists';
import { fromIndices } from '../../../../core/pictures/picture';
import { writePng } from '../../../../core/pictures/png';

const mapOf = (width, values) =>
  writeLayer({ width, height: values.length / width, cells: Uint16Array.from(values) });
const back = (name, bytes, like?) => mapConverter.import(name, bytes, { name: 'a.map', like });
const there = (name, map, kind) => mapConverter.export(name, map, kind, { name: `a.${kind}` }).bytes;
const MAP = mapOf(3, [1, 2, 3, 0, 10, 1200]);

test('any map comes back from a table as it was', () =>
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 5 }),
      fc.array(fc.nat(0xffff), { minLength: 60, maxLength: 60 }),
      (width, values) => {
        const map = mapOf(width, values);
        expect(back('a.csv', there('a.map', map, 'csv')).bytes).toEqual(map);
      },
    ),
  ));

test.each(['High.map', 'Surf.map'])('every value up to 255 comes back from a picture of %s', (name) => {
  const map = mapOf(16, range(0, 255));
  expect(back('a.png', there(name, map, 'png')).bytes).toEqual(map);
});

test.each([
  '1;2;3\r\n0;10;1200\r\n',
  '1\t2\t3\n0\t10\t1200',
  ' 1  2  3\n 0 10 1200\n',
  'sep=;\nLevel 5;;\n\n1,0;2,0;3,0\n;;\n0,0;10,0;1.200,0\n',
  '\uFEFF,,,,\n,"1","2","3",\n,0, 10,"1,200",\n',
])('the table %j is the same map', (text) => {
  expect(back('a.csv', Buffer.from(text)).bytes).toEqual(MAP);
});

test.each([
  ['1,2,3\n4,5\n', /:2:1.*2 values, and the first, on line 1, has 3/],
  ['1,x,3\n4,5,6\n', /:1:1.*Value 2 of this row is "x"/],
  ['1,2,3\n4,,6\n', /:2:1.*Value 2 of this row is empty/],
  ['1,2,3\n4,-5,6\n', /from 0 to 65535/],
  ['1,2,3\n4,5.5,6\n', /whole number/],
  ['Title\n', /no row of numbers/],
  [`${'1,'.repeat(1024)}1\n`, /1,025 by 1 cells/],
])('a bad table (%#) is refused at its place', (text, message) => {
  expect(() => back('a.csv', Buffer.from(text))).toThrow(message);
});

test('a picture cannot hold a large value, nor a map a strange colour', () => {
  expect(() => there('a.map', MAP, 'png')).toThrow(/Cell 2, 1 holds 1200.*CSV/);
  expect(() => back('a.png', writePng(fromIndices(2, 1, [0, 0x123456], Uint8Array.of(0, 1))))).toThrow(
    /pixel at 1, 0 is #123456/,
  );
});

test('the old map gives its odd header, or a warning if the size has changed', () => {
  const odd = Uint8Array.from([...MAP, 7]).fill(9, 4, 8);
  expect(back('a.csv', there('a.map', odd, 'csv'), odd)).toEqual({ bytes: odd, notes: [] });
  const { bytes, notes } = back('a.csv', Buffer.from('1,2'), odd);
  expect([readLayer('', bytes).width, notes[0].code]).toEqual([2, 'map-size']);
});
