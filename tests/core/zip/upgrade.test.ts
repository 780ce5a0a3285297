import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromBytes } from '../../../core/binary/byte-source';
import { planZipUpgrade } from '../../../core/edits/zip-upgrade';
import { ancestorsOf, foldCase } from '../../../core/paths';
import { entryPathsOf } from '../../../core/zip/legacy-paths';
import { zipOfEntries } from '../../support/zip-builder';

const entriesOf = (names: string[]) =>
  entryPathsOf('z', fromBytes(zipOfEntries(names.map((name) => ({ name })))));

/** `states` are the project's edits, by their paths in the ZIP. */
function upgraded(names: string[], states: Record<string, string>) {
  const edits = new Map(
    Object.entries(states).map(([path, state]) => [`z/${path}`, { state, size: 0, base: '' }]),
  );
  const files = new Set([...edits.keys()].filter((path) => path.endsWith('.txt')));
  const { moves, merged } = planZipUpgrade(
    'z',
    { onDisk: entriesOf(names), original: [] },
    { all: [...edits.keys()], files, edits },
  );
  return Object.keys(states).map((path) =>
    merged.includes(`z/${path}`) ? 'merged' : (moves.get(`z/${path}`) ?? `z/${path}`).slice(2),
  );
}

test('a file that the project added gives way to an entry that now has its name', () => {
  expect(upgraded(['/a.txt'], { 'a.txt': 'mine', '%00/a.txt': 'edited' })).toEqual(['a~2.txt', 'a.txt']);
});

test('but not to one that the project has moved there', () => {
  expect(upgraded(['/a.txt'], { '%00/a.txt': 'absent', 'a.txt': 'moved' })).toEqual(['a~2.txt', 'a.txt']);
});

test('deleting %00 deletes neither the ZIP nor a folder that other entries are in', () => {
  const deleted = { '%00': 'absent', '%00/d': 'absent', '%00/d/a.txt': 'absent' };
  expect(upgraded(['/d/a.txt', 'd/b.txt'], deleted)).toEqual(['merged', 'merged', 'd/a.txt']);
});

test('a rename of letter case alone is preserved', () => {
  const states = { '%00/a.txt': 'absent', '%00/A.txt': 'x', 'b.txt': 'absent', 'B.txt': 'x' };
  expect(upgraded(['/a.txt', 'b.txt'], states)).toEqual(['a.txt', 'A.txt', 'b.txt', 'B.txt']);
});

test('each edited entry goes to its own new path, and no two files share one', () => {
  const name = fc
    .tuple(
      fc.constantFrom('', '/', '//', './', '././'),
      fc.constantFrom('', 'd/', 'D/', '%00/'),
      fc.constantFrom('a.txt', 'A.txt', 'b.txt'),
    )
    .map((parts) => parts.join(''));
  return fc.assert(
    fc.property(fc.array(name, { minLength: 1 }), (names) => {
      const files = entriesOf(names).filter(({ isFolder }) => !isFolder);
      const firsts = files.map(({ first }) => first);
      const added = firsts.flatMap(ancestorsOf).map((folder) => `${folder}/new.txt`);
      const paths = upgraded(names, Object.fromEntries([...firsts, ...added].map((path) => [path, 'x'])));
      expect(paths.slice(0, files.length)).toEqual(files.map(({ current }) => current));
      expect(new Set(paths.map(foldCase)).size).toBe(paths.length);
    }),
  );
});
