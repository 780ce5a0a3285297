import fs from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readDesign, writeDesign } from '../../../../../core/games/racers/design/design-file';
import { folderNameFor, nameOfSource } from '../../../../../core/games/racers/design/names';
import { problemsOf } from '../../../../../core/problem';
import { validDesigns } from '../../../../support/designs';
import { ROOT } from '../../../../support/folders';

const SQUARE = [
  { x: 0, y: 0, width: 50 },
  { x: 400, y: 0, z: 10, bank: 5 },
  { x: 400, y: 400 },
  { x: 0, y: 400 },
];

const read = (source: object | string) =>
  readDesign(
    'a.track.json',
    new TextEncoder().encode(typeof source === 'string' ? source : JSON.stringify(source)),
  );

function errorsOf(source: object | string): string[] {
  try {
    read(source);
    return [];
  } catch (thrown) {
    return problemsOf(thrown).map(({ message }) => message);
  }
}

test('height and banking default to 0, and the width to the point before', () => {
  const { design, problems } = read({ version: 1, name: 'Harbour Loop', points: SQUARE });
  expect(design.points.map(({ z, width, bank }) => [z, width, bank])).toEqual([
    [0, 50, 0],
    [10, 50, 5],
    [0, 50, 0],
    [0, 50, 0],
  ]);
  expect([design.name, design.start, problems]).toEqual(['Harbour Loop', 0, []]);
});

test('a design comes back from its file', () =>
  fc.assert(
    fc.property(validDesigns, (design) => {
      expect(readDesign('a.track.json', writeDesign(design))).toEqual({ design, problems: [] });
    }),
    { numRuns: 15 },
  ));

test('each point has a line of its own', () => {
  const lines = new TextDecoder().decode(writeDesign(read({ points: SQUARE }).design)).split('\n');
  expect(lines.filter((line) => line.includes('"x"'))).toEqual([
    '    { "x": 0, "y": 0, "width": 50 },',
    '    { "x": 400, "y": 0, "z": 10, "width": 50, "bank": 5 },',
    '    { "x": 400, "y": 400, "width": 50 },',
    '    { "x": 0, "y": 400, "width": 50 }',
  ]);
});

describe('as people write it', () => {
  const clean = read({ name: 'A', theme: 'snow', points: SQUARE });
  const text = JSON.stringify({ name: 'A', theme: 'snow', points: SQUARE });

  test.each([
    ['with the first point again at the end', { name: 'A', theme: 'snow', points: [...SQUARE, SQUARE[0]] }],
    ['in capitals', text.toUpperCase()],
    ['with numbers in quotes', text.replace(/:(\d+)/g, ':"$1"')],
    ['with a byte order mark', `\uFEFF${text}`],
  ])('%s', (_, source) => expect(read(source)).toEqual(clean));

  test('a pasted name gets plain spaces and whole letters', () => {
    expect(read({ name: 'I\u0302le\u00A0 Noire', points: SQUARE }).design.name).toBe('Île Noire');
  });

  test('a misspelt field is named, with what was meant', () => {
    const { problems } = read({ points: SQUARE.with(2, { x: 400, y: 400, widht: 30 }) });
    expect(problems).toMatchObject([
      {
        severity: 'warning',
        message: 'Point 2 has the unknown field "widht", which is ignored.',
        remedy: 'Did you mean "width"?',
      },
    ]);
  });
});

test.each([
  ['"far"', 'Point 1 has "x": "far", which is not a number.'],
  ['null', 'Point 1 has "x": null, which is not a number.'],
  ['NaN', 'Point 1 has "x": "NaN", which is not a number.'],
  ['-Infinity', 'Point 1 has "x": "-Infinity", which is not a number.'],
  ['1e999', 'Point 1 has "x": Infinity, which is not a number.'],
  ['""', 'Point 1 has "x": "", which is not a number.'],
  ['90000', 'Point 1 has "x": 90000, which is out of range.'],
  ['"1,500"', 'Point 1 has "x": "1,500", which is ambiguous.'],
])('x of %s is refused with its point', (x, message) => {
  expect(errorsOf(`{ "points": [{ "x": 0, "y": 0 }, { "x": ${x}, "y": 0 }] }`)).toEqual([message]);
});

test('all that is wrong is said at once', () => {
  expect(
    errorsOf({
      theme: 'moon',
      points: [{ x: 0 }, [1, 2], { x: 5, y: 5, width: 0, walls: 'high' }],
      shortcuts: [{ from: 9, to: 1, points: [{ x: 1, y: true }] }],
    }),
  ).toEqual([
    'Point 0 has no "y".',
    'Point 1 is [1,2], and not a set of fields.',
    'Point 2 has "width": 0, which is out of range.',
    'Point 2 has "high" in "walls", which is unknown.',
    'Shortcut 0 has "from": 9, which is out of range.',
    'Point 0 of shortcut 0 has "y": true, which is not a number.',
    'The design has "moon" in "theme", which is unknown.',
  ]);
});

test('a newer version, and too many points, are refused', () => {
  expect(errorsOf({ version: 2, points: SQUARE })).toEqual([
    'The design has version 2, and this Brickyard reads version 1.',
  ]);
  expect(errorsOf({ points: Array(5001).fill(SQUARE[0]) })).toEqual([
    'The design has 5,001 items in "points".',
  ]);
});

test("a track's folder gets a free name that the game and Windows take", () => {
  expect(folderNameFor('Île Harbour Loop', [])).toBe('ILEHARBO');
  expect(folderNameFor('Kiln', ['kiln'])).toBe('KILN2');
  expect(folderNameFor('Common', [])).toBe('COMMON2');
  expect(folderNameFor('Aux', [])).toBe('AUX2');
  expect(folderNameFor('港', [])).toBe('TRACK');
  expect(nameOfSource('designs/harbour.track.json')).toBe('harbour');
});

test('a stored design of version 1 opens whole', () => {
  const bytes = new Uint8Array(fs.readFileSync(join(ROOT, 'tests/fixtures/designs/version-1.track.json')));
  const { design, problems } = readDesign('a.track.json', bytes);
  const stored = JSON.parse(new TextDecoder().decode(bytes));
  expect([{ version: 1, ...design }, problems]).toMatchObject([stored, []]);
  expect(design.points.map(({ grip }) => grip)).toEqual([100, 70, 40, 100]);
});
