import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { groundLayer } from '../../../../core/games/raiders/drawing/ground-layer';
import { contentsOf } from '../../../../core/games/raiders/drawing/descriptions';
import { styleOf } from '../../../../core/games/raiders/drawing/level-picture';
import { TileCache } from '../../../../core/games/raiders/drawing/tiles';
import { copyArea, keptInside, moved, pasted, turned } from '../../../../core/games/raiders/editor/clips';
import { withHeights } from '../../../../core/games/raiders/editor/heights';
import { renumbersRecords, withChanged, without } from '../../../../core/games/raiders/mission/object-edits';
import {
  PALETTE,
  painted,
  paintNamed,
  pickPaint,
  pointerPaint,
  whyNotPainted,
} from '../../../../core/games/raiders/editor/paints';
import { objectsLost, resized } from '../../../../core/games/raiders/editor/resize';
import { readLayer } from '../../../../core/games/raiders/map';
import { footprintOf } from '../../../../core/games/raiders/mission/objects';
import { saveCave } from '../../../../core/games/raiders/mission/saving';
import { brushCells, cellsIn, lineBetween } from '../../../../core/games/raiders/terrain/areas';
import { monsterGroupsOf } from '../../../../core/games/raiders/terrain/encodings';
import { cellAt, LAYER_IDS, valuesAt } from '../../../../core/games/raiders/terrain/grid';
import { anyLevelEdit, edited } from '../../../support/level-edits';
import { BASE, MINE_FOLDER, mineGame, mineIn, withEdit } from '../../../support/raiders';
import { layerOf } from '../../../support/scripts';

const at = ({ grid }, x, y) => cellAt(grid, { x, y });
const textOf = (bytes) => Buffer.from(bytes).toString('latin1');
const plainObjects = (objects) =>
  objects.map(({ name, type, x, y, heading, health, driving }) => [
    name,
    type.name,
    x,
    y,
    heading,
    health,
    driving,
  ]);
const plainGrid = (grid) => [grid.width, ...LAYER_IDS.map((layer) => grid[layer].join())];

const CREW = [
  ...BASE,
  ['SmallDigger', 4, 4, 90],
  ['Pilot', 4, 4, 90, 'driving\tObject3'],
  ['Powerstation', 5, 6, 90],
];

test('whatever the edits, the files read back as what was shown', () =>
  fc.assert(
    fc.property(fc.array(anyLevelEdit, { minLength: 4, maxLength: 12 }), (edits) => {
      let contents = mineGame({ objects: CREW, keys: { TerrainMap: 'Levels\\Mine\\Surf.map:1' } });
      for (const edit of edits) {
        const mission = mineIn(contents);
        const cave = edited(mission, edit);
        contents = withEdit(contents, saveCave(mission, '', cave));
        const { grid, objects } = mineIn(contents);
        expect(plainGrid(grid)).toEqual(plainGrid(cave.grid));
        expect(plainObjects(objects)).toEqual(plainObjects(cave.objects));
      }
    }),
    { numRuns: 60 },
  ));

test('redrawing only the changed tiles gives the same picture as drawing all', () =>
  fc.assert(
    fc.property(fc.array(anyLevelEdit, { minLength: 3, maxLength: 6 }), (edits) => {
      const mine = mineIn(mineGame());
      let mission = { ...mine, ...resized(mine, { left: 10, top: 10, right: 4, bottom: 4 }) };
      const [tiles, style] = [new TileCache(groundLayer), styleOf(mission)];
      tiles.tilesOf(mission.grid, style);
      for (const edit of edits) {
        mission = { ...mission, ...edited(mission, edit) };
        const [some, all] = [tiles, new TileCache(groundLayer)].map((cache) =>
          JSON.stringify(cache.tilesOf(mission.grid, style)),
        );
        expect(some === all).toBe(true);
      }
    }),
    { numRuns: 25 },
  ));

describe('painting', () => {
  const mission = mineIn(mineGame({ cells: { cryOre: [[3, 3, 1]], path: [[5, 5, 2]] } }));
  const after = (paint, x, y) =>
    valuesAt(painted(mission.grid, [at(mission, x, y)], paintNamed(paint)), at(mission, x, y));

  test('one stroke sets every layer that its meaning takes', () => {
    expect(after('hidden floor', 3, 3)).toMatchObject({ terrain: 5, predug: 2, cryOre: 0 });
    expect(after('water', 3, 3)).toMatchObject({ terrain: 9, predug: 1, cryOre: 0 });
    expect(after('hard rock', 3, 3)).toMatchObject({ terrain: 2, predug: 0, cryOre: 1 });
    expect(after('solid rock', 5, 5)).toMatchObject({ terrain: 1, predug: 0, path: 0 });
    expect(
      ['1 crystal', '3 crystals', '25 crystals', '1 ore', '10 ore'].map((id) => after(id, 3, 3).cryOre),
    ).toEqual([1, 5, 17, 2, 14]);
  });

  test('the picker gives back each paint', () => {
    for (const paint of Object.values(PALETTE).flat()) {
      const grid = painted(mission.grid, [at(mission, 2, 2)], paint);
      expect(pickPaint(grid, at(mission, 2, 2), PALETTE.Buried.includes(paint))).toBe(paint);
    }
  });

  test('what cannot go somewhere changes nothing, and says why', () => {
    for (const [id, x, y, why] of [
      ['3 crystals', 5, 5, /only go on a wall that can be dug/],
      ['floor', 0, 4, /border/],
      ['floor', 10, 4, /border/],
    ]) {
      expect(painted(mission.grid, [at(mission, x, y)], paintNamed(id))).toBe(mission.grid);
      expect(whyNotPainted(mission.grid, [at(mission, x, y)], paintNamed(id))).toMatch(why);
    }
  });

  test('a line can be walked, and a brush is as wide as it says', () => {
    const line = lineBetween({ x: 9, y: 1 }, { x: 2, y: 5 });
    expect(line.at(-1)).toEqual({ x: 2, y: 5 });
    expect(
      line.slice(1).map(({ x, y }, index) => Math.abs(x - line[index].x) + Math.abs(y - line[index].y)),
    ).toEqual(Array(11).fill(1));
    expect([1, 2, 3, 5].map((width) => brushCells(mission.grid, { x: 5, y: 5 }, width).length)).toEqual([
      1, 4, 9, 21,
    ]);
  });

  test('a missing layer is made beside the others when first painted, and no spare file is replaced', () => {
    const contents = mineGame({ files: { 'TUTO.MAP': 'a spare' } });
    const before = mineIn(contents);
    const edit = saveCave(before, '', { grid: painted(before.grid, [at(before, 3, 3)], pointerPaint(9)) });
    expect([...edit.files.keys()]).toEqual(['Data/Lego.cfg', `${MINE_FOLDER}/Tuto_2.map`]);
    const added = '\t\t\tBlockPointersMap\tLevels\\Mine\\Tuto_2.map\r\n';
    expect(textOf(edit.files.get('Data/Lego.cfg')).split(added).join('')).toBe(
      textOf(contents.get('Data/Lego.cfg')),
    );
    expect(mineIn(withEdit(contents, edit)).grid.blockPointers[at(before, 3, 3)]).toBe(9);
  });

  test('a mis-sized layer costs only itself, and is not painted over', () => {
    const broken = mineIn(
      mineGame({ cells: { cryOre: [[3, 3, 1]] }, files: { 'Cror.map': layerOf([[1, 2]]) } }),
    );
    const paint = (id) =>
      saveCave(broken, '', { grid: painted(broken.grid, [at(broken, 3, 3)], paintNamed(id)) });
    expect([...paint('hard rock').files.keys()]).toEqual([`${MINE_FOLDER}/Surf.map`]);
    expect(() => paint('1 crystal')).toThrow(/Cror\.map.*another size/);
  });

  test('values of no known meaning are shown, and kept through other edits', () => {
    const odd = mineIn(
      mineGame({ cells: { terrain: [[2, 2, 7]], surface: [[5, 5, 0x108]], fallin: [[2, 2, 99]] } }),
    );
    expect(contentsOf(odd.grid, at(odd, 2, 2))).toEqual(['wall with terrain 7', 'landslide value 99']);
    const grid = withHeights(
      painted(odd.grid, [at(odd, 3, 3)], paintNamed('floor')),
      odd.grid,
      [at(odd, 5, 5)],
      'raise',
      0,
    );
    const { files } = saveCave(odd, '', { grid });
    const stored = (name, x, y) =>
      readLayer('', files.get(`${MINE_FOLDER}/${name}.map`)).cells[at(odd, x, y)];
    expect([stored('Surf', 2, 2), stored('High', 5, 5), stored('High', 6, 6), stored('High', 7, 7)]).toEqual([
      7, 0x109, 9, 8,
    ]);
  });
});

describe('selections', () => {
  const mission = mineIn(
    mineGame({
      objects: CREW,
      cells: {
        surface: [[4, 2, 20]],
        emerge: [
          [5, 4, 1],
          [5, 3, 2],
        ],
      },
    }),
  );
  const area = { x: 4, y: 2, width: 3, height: 6 };
  const clip = copyArea(mission, area);

  test.each([
    ['rotate', 4],
    ['flip across', 2],
    ['flip down', 2],
  ])('%s, %i times over, changes nothing', (turn, times) => {
    const once = turned(clip, turn);
    expect(plainGrid(once.grid)).not.toEqual(plainGrid(clip.grid));
    const back = Array(times - 1)
      .fill(turn)
      .reduce(turned, once);
    const cellsOf = ({ grid }) => cellsIn(grid, { ...area, x: 0, y: 0 }).map((cell) => valuesAt(grid, cell));
    expect([cellsOf(back), back.grid.surface, plainObjects(back.objects)]).toEqual([
      cellsOf(clip),
      clip.grid.surface,
      plainObjects(clip.objects),
    ]);
  });

  test('a rotation takes cells, corners and footprints clockwise together', () => {
    const { grid, objects } = turned(clip, 'rotate');
    expect([grid.terrain[cellAt(grid, { x: 5, y: 1 })], grid.surface[cellAt(grid, { x: 6, y: 0 })]]).toEqual([
      10, 20,
    ]);
    const expected = footprintOf(clip.objects[4]).map(({ x, y, kind }) => ({
      x: area.height - 1 - y,
      y: x,
      kind,
    }));
    expect(footprintOf(objects[4])).toEqual(expected);
  });

  test('a paste has names and monster groups of its own, a driver in the copied vehicle, and no camera', () => {
    const { grid, objects } = pasted(mission, clip, { x: 7, y: 2 });
    expect(objects.slice(5).map(({ name, type, driving }) => [name, type.name, driving])).toEqual([
      ['Object6', 'Toolstation', undefined],
      ['Object7', 'SmallDigger', undefined],
      ['Object8', 'Pilot', 'Object7'],
      ['Object9', 'Powerstation', undefined],
    ]);
    expect(monsterGroupsOf(grid).map(({ cells, ignored }) => [cells.size, ignored.length])).toEqual([
      [2, 0],
      [2, 0],
    ]);
  });

  test('a move leaves solid rock, and keeps the order of the objects', () => {
    const { grid, objects } = moved(mission, area, { x: 7, y: 2 });
    expect([contentsOf(grid, at(mission, 5, 5)), contentsOf(grid, at(mission, 8, 2))]).toEqual([
      ['solid rock'],
      ['crystal seam'],
    ]);
    expect(objects.map(({ name, x }) => [name, x])).toEqual(
      mission.objects.map(({ name, x }) => [name, x + 3]),
    );
  });
});

describe('objects', () => {
  const contents = mineGame({ objects: CREW });
  const mission = mineIn(contents);
  const [, store, digger] = mission.objects;

  test('a driver follows his vehicle, and is left on foot when it is deleted', () => {
    expect(withChanged(mission.objects, digger, { x: 6.5 })[3].x).toBe(6.5);
    const edit = saveCave(mission, '', { objects: without(mission.objects, (each) => each === digger) });
    const text = textOf(edit.files.get(`${MINE_FOLDER}/Mine.ol`));
    expect([
      text.includes('driving'),
      text.includes('Object3'),
      text.match(/; a remark\r\n/g).length,
    ]).toEqual([false, false, 4]);
  });

  test('deleting renumbers the record objects only if later ones move up', () => {
    const deleting = (object) =>
      renumbersRecords(mission, { ...mission, objects: without(mission.objects, (each) => each === object) });
    expect([deleting(store), deleting(mission.objects.at(-1))]).toEqual([true, false]);
  });
});

describe('resizing', () => {
  // The stray floor in the last row, and the dirt on the border, must not become real.
  const mission = mineIn(mineGame({ objects: CREW, cells: { predug: [[5, 11, 1]], terrain: [[10, 5, 4]] } }));

  test('objects stay on their cells, and the old border stays solid', () => {
    const cave = resized(mission, { left: 2, top: 3, right: 4, bottom: 5 });
    expect([cave.grid.width, cave.grid.height, cave.objects[1].x, cave.objects[1].y]).toEqual([
      18, 20, 7.5, 8.5,
    ]);
    expect(
      [
        [7, 5],
        [7, 14],
        [12, 8],
      ].map(([x, y]) => contentsOf(cave.grid, at(cave, x, y))[0]),
    ).toEqual(['crystal seam', 'solid rock', 'solid rock']);
    expect(new Set(cave.grid.surface)).toEqual(new Set([8]));
  });

  test('cropping names what it loses, and a size out of range is refused', () => {
    const margins = { left: -4, top: 0, right: 0, bottom: 0 };
    expect(objectsLost(mission, margins).map(({ name }) => name)).toEqual(['Object3', 'Object4']);
    expect(resized(mission, margins).objects).toHaveLength(3);
    expect(() => resized(mission, { ...margins, right: -1 })).toThrow(/7 by 12/);
    expect(() => resized(mission, { ...margins, bottom: 117 })).toThrow(/8 by 129/);
  });
});

test('cells that are moved stop short of the border, and a frame does not', () => {
  const [size, area] = [
    { width: 12, height: 12 },
    { x: 4, y: 4, width: 3, height: 2 },
  ];
  const far = { ...area, x: -5, y: 20 };
  expect(keptInside(size, far, area)).toEqual({ ...area, x: 1, y: 8 });
  expect(keptInside(size, far)).toEqual({ ...area, x: 0, y: 9 });
});
