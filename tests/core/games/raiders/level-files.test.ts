import { expect, test } from 'vitest';
import { filesBeside } from '../../../../core/games/raiders/level-files';
import { levelIn } from '../../../../core/games/raiders/level-list';
import { filesFrom } from '../../../support/scripts';

const folderOf = (names: string[]) => filesFrom(Object.fromEntries(names.map((name) => [`L/${name}`, ''])));

test.each([
  ['OListFile', 'POND.OL', ['Pond_old.ol', 'ObjectList.ol']],
  ['OListFile', 'ObjectList.ol', ['ObjectList - Copy.ol']],
  ['OListFile', 'Anything.ol', []],
  ['SurfaceMap', 'high_pond.map', ['High.map', 'High_Pond_old.map']],
  ['TerrainMap', 'Surf.map', ['Surf (2).map']],
  ['PredugMap', 'DuggPond.map', ['Dugg_old.map']],
  ['PathMap', 'Path.map', ['Path.bak.map']],
  ['BlockPointersMap', 'Tuto_Pond.map', ['Tuto_Lake.map']],
  ['NERPMessageFile', 'pond.txt', ['Pond_old.txt']],
])('the %s is %s, not %j', (key, own, spares) => {
  expect(filesBeside(folderOf([...spares, own]), 'L/Pond.npl')).toEqual({
    paths: new Map([[key, `L/${own}`]]),
    warnings: [],
  });
});

test('where none can be chosen, none is taken, and a warning names them', () => {
  const { paths, warnings } = filesBeside(
    folderOf(['B.ol', 'A.ol', 'Dugg_1.map', 'Dugg_2.map']),
    'L/Pond.npl',
  );
  expect(paths.size).toBe(0);
  expect(warnings).toMatchObject([
    {
      message: expect.stringContaining('Dugg_1.map or Dugg_2.map'),
      remedy: expect.stringContaining('Dugg_Pond.map'),
    },
    { code: 'ambiguous-level-file', file: 'L/Pond.npl', message: expect.stringContaining('A.ol or B.ol') },
  ]);
});

test('a spare script does not stop a folder from being one level', () => {
  expect(levelIn(folderOf(['Pond_old.npl', 'Pond.nrn', 'Pond.npl']), 'L')?.title).toBe('Pond.npl');
  expect(levelIn(folderOf(['Pond2.npl', 'Pond.npl']), 'L')).toBeUndefined();
});
