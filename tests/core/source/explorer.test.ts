import { expect, test } from 'vitest';
import { filterPaths, indexTree, visibleRows } from '../../../core/source/explorer';

const ENTRIES = ['b10.txt', 'B2.txt', 'z/', 'z/(a).bmp', 'z/deep/', 'z/deep/c.bmp.txt', 'a.txt'].map(
  (path) => ({
    path: path.replace(/\/$/, ''),
    kind: path.endsWith('/') ? 'folder' : 'file',
    size: 0,
  }),
);

test('folders come first, then files in natural order, and closed folders hide what they hold', () => {
  const rows = visibleRows(
    indexTree(ENTRIES, '').children,
    '',
    (path) => path === 'z',
    () => true,
  );
  expect(rows.map(({ depth, path }) => `${depth} ${path}`)).toEqual([
    '0 z',
    '1 z/deep',
    '1 z/(a).bmp',
    '0 a.txt',
    '0 B2.txt',
    '0 b10.txt',
  ]);
});

test.each([
  ['*.BMP', ['z', 'z/(a).bmp']],
  ['(A', ['z', 'z/(a).bmp']],
  ['b?.*', ['B2.txt']],
  ['  txt  Z\\deep ', ['z', 'z/deep', 'z/deep/c.bmp.txt']],
  ['[*', []],
])('the filter "%s" finds its files and their folders', (filter, expected) => {
  expect([...filterPaths(ENTRIES, '', filter)].sort()).toEqual(expected);
});
