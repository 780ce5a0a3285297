import { describe, expect, test } from 'vitest';
import { ALL_HEIGHTS } from '../../../../core/drawing/drawing';
import { gameplayProblems } from '../../../../core/games/battlefield/checks/gameplay-checks';
import {
  endsOn,
  markersOf,
  routeEndAt,
  withClickedEnd,
} from '../../../../core/games/battlefield/map/route-ends';
import { Mesh } from '../../../../core/geometry/mesh';
import { gameLayer, gridMesh, navmeshOf } from '../../../support/navmeshes';

/** Floors of 9 × 9 m. Those in `holed` have the hole that a flag's pole leaves, from 4 to 5 m. */
function house(heights: number[], holed: number[]) {
  const floors = heights.map((height) =>
    gridMesh(
      9,
      9,
      (column, row) => (holed.includes(height) && column === 4 && row === 4 ? 0 : 1),
      () => height,
    ),
  );
  const faces = floors.flatMap((floor, index) =>
    floor.faces().map((face) => ({ ...face, corners: face.corners.map((vertex) => vertex + 100 * index) })),
  );
  return navmeshOf(
    Mesh.of(
      floors.flatMap(({ vertices }) => [...vertices]),
      faces,
    ),
  );
}

const flagAt = (y: number) => ({ name: 'Flag', position: [4.25, y, 4.5], radius: 5 });

function click(navmesh, objects, [x, z], { heights = ALL_HEIGHTS, hidden = [] } = {}) {
  const markers = markersOf(navmesh, gameLayer(objects), new Set(hidden));
  return routeEndAt(navmesh, markers, [x, z, 0], { scale: 10, heights });
}

describe('a click on a flag', () => {
  test.each([
    ['in a hole', [0], [0], 0, [4, 0, 4.5]],
    ['under a roof', [0, 4], [], 0, [4.25, 0, 4.5]],
    ['in a hole under a roof', [0, 4], [0], 0, [4, 0, 4.5]],
    ['in a hole between two floors', [0, 2, 4], [2], 2, [4, 2, 4.5]],
    ['high on a pole', [0, 20], [], 7, [4.25, 0, 4.5]],
  ])('%s goes to the nearest face at its height', (_, heights, holed, y, point) => {
    expect(click(house(heights, holed), { flags: [flagAt(y)] }, [4.6, 4.2])).toMatchObject({
      point,
      marker: { name: 'Flag' },
    });
  });

  test('is a click on the top face if the flag is hidden, filtered out or too far', () => {
    const [navmesh, objects] = [house([0, 4], []), { flags: [flagAt(0)] }];
    for (const end of [
      click(navmesh, objects, [4.6, 4.2], { hidden: ['flags'] }),
      click(navmesh, objects, [4.6, 4.2], { heights: [3, 5] }),
      click(navmesh, objects, [5.6, 4.2]),
    ])
      expect([end.point[1], end.marker]).toEqual([4, undefined]);
  });

  test('takes the flag before a spawn that it covers, and a spawn that shows', () => {
    const spawns = [
      { name: 'Under', position: [4.35, 0, 4.5] },
      { name: 'Beside', position: [4.25, 0, 5] },
    ];
    const nameAt = (place) => click(house([0], []), { flags: [flagAt(0)], spawns }, place).marker.name;
    expect([nameAt([4.35, 4.5]), nameAt([4.25, 5])]).toEqual(['Flag', 'Beside']);
  });

  test('finds nothing where no face is walkable', () => {
    const wall = Mesh.of([0, 0, 0, 0, 1, 0, 1, 0, 0], [{ corners: [0, 1, 2], material: 1 }]);
    expect(click(navmeshOf(wall), { flags: [flagAt(0)] }, [4.25, 4.5])).toBeUndefined();
  });
});

test('the reachability check puts a flag on the floor that the route tool does', () => {
  const spawns = [1, 2].map((x) => ({ name: 'Spawn', position: [x, 0, 1.5], isForBots: true }));
  const problems = gameplayProblems(house([0, 2], [2]), gameLayer({ flags: [flagAt(2)], spawns }));
  expect(problems).toMatchObject([{ code: 'unreachable', message: expect.stringMatching(/: Flag\.$/) }]);
});

test('a click fills the end that is missing, or starts again', () => {
  const [a, b, c] = [1, 2, 3].map((face) => ({ face, point: [0, 0, 0] }));
  expect([[], [a], [undefined, b], [a, b]].map((ends) => withClickedEnd(ends, c))).toEqual([
    [c, undefined],
    [a, c],
    [c, b],
    [c, undefined],
  ]);
});

test('after an edit each end keeps its role, and one at a flag is snapped again', () => {
  const atFlag = click(house([0], []), { flags: [flagAt(0)] }, [4.25, 4.5]);
  const gone = { face: 0, point: [20, 0, 20] };
  expect(endsOn(house([0], [0]), [gone, atFlag])).toMatchObject([undefined, { point: [4, 0, 4.5] }]);
});

test('with no face near at its height, a flag goes to the nearest of all, at the distance that the check gives', () => {
  // A strip that is 14 m below the flag at one end, and climbs to its height 26 m away.
  const navmesh = navmeshOf(
    gridMesh(
      27,
      1,
      () => 1,
      (x) => (x > 25 ? 14 : 0),
    ),
  );
  const flag = { name: 'Flag', position: [0, 14, -4], radius: 5 };
  expect(click(navmesh, { flags: [flag] }, [0, -4]).point).toEqual([0, 0, 0]);
  expect(gameplayProblems(navmesh, gameLayer({ flags: [flag] }))[0].message).toContain('Flag (14.6 m)');
});
