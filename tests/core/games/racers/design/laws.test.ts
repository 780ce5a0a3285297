// What must hold of every track that is built. Each law is tested on the files, as the game would read them.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { layoutOf } from '../../../../../core/games/racers/design/road/layout';
import { approachOf, spacingOf } from '../../../../../core/games/racers/design/road/road';
import { timesOf } from '../../../../../core/games/racers/paths/path';
import { poseAt } from '../../../../../core/games/racers/paths/playback';
import { Surface } from '../../../../../core/geometry/surface';
import { add, distance, dot, lerp, subtract } from '../../../../../core/geometry/vector';
import { range } from '../../../../../core/lists';
import { Game, validDesigns } from '../../../../support/designs';
import { castInTree } from '../../../../support/models';
import { expectCleanCheck } from '../../../../support/sound-track';

const CORNER_HEIGHT = [0, 0, 3.5] as const;

/** Probes as the game makes them: a wheel's, straight down, and a corner's or a shot's, nearly level. */
function expectTreeLikeBruteForce(mesh, chance: number[]) {
  const everything = mesh.triangles.map((triangle) => new Surface([triangle]));
  const nodes = mesh.top.child(0x8e).numbersInside;
  const tree = { top: { child: () => ({ numbersInside: nodes }) }, triangles: mesh.triangles };
  let hits = 0;
  for (const probe of range(0, 199)) {
    const [a, b, c, d, e] = range(0, 4).map(
      (salt) => (chance[(probe + 7 * salt) % chance.length] * (probe + 1) * 0.618) % 1,
    );
    const { corners } = mesh.triangles[Math.floor(a * mesh.triangles.length)];
    const middle = add(lerp(lerp(corners[0], corners[1], b), corners[2], c), [
      8 * d - 4.1,
      8 * e - 3.9,
      0.37,
    ]);
    const reach = probe % 2 ? [0, 0, 5] : [14 * Math.cos(9 * d), 14 * Math.sin(9 * d), e - 0.5];
    const [from, to] = [add(middle, reach), subtract(middle, reach)];
    const all = everything.flatMap((one) => one.crossed(from, to)).map(({ t }) => lerp(from, to, t));
    const found = castInTree(tree, from, to);
    expect(found !== undefined).toBe(all.length > 0);
    // A node's triangles are only within 0.002 of its plane, which a probe may meet at a very low angle.
    if (found) expect(Math.min(...all.map((point) => distance(point, found.point)))).toBeLessThan(0.1);
    hits += Number(found !== undefined);
  }
  expect(hits).toBeGreaterThan(30);
}

/** Plays three laps. The car must stay on the deck that it has come along, and clear of the walls. */
function expectSoundRace({ course, routes }, design) {
  const { loop } = layoutOf(design);
  const sheets = new Surface(course.gates.mesh.value.triangles);
  const names = course.gates.mesh.value.materials;
  const gates = course.checkpoints.value.mainRoute.map(String);
  for (const {
    value: { path },
  } of routes) {
    const passed = [];
    const end = timesOf(path).at(-1) + (timesOf(path).at(-1) - path.loop.time) + 50;
    let [before, along, worstHeight, worstSide] = [poseAt(path, 0).position, -60, 0, -Infinity];
    for (let ms = 100; ms < end + 100; ms += 100) {
      const { position } = poseAt(path, Math.min(ms, end));
      const section = Math.floor(along / spacingOf(loop));
      const approach = approachOf(loop, position, section - 1, section + 5);
      const floor = course.ground.floorAt(position, 2);
      along = approach.distance;
      worstHeight = Math.max(
        worstHeight,
        Math.abs(position[2] - 0.2 - floor.z),
        Math.abs(floor.z - approach.z) / 2,
      );
      worstSide = Math.max(worstSide, approach.outside);
      const met = sheets.crossed(add(before, CORNER_HEIGHT), add(position, CORNER_HEIGHT));
      for (const { triangle } of met.filter(
        (hit) => dot(hit.triangle.normal, subtract(position, before)) < 0,
      ))
        if (passed.at(-1) !== names[triangle.material]) passed.push(names[triangle.material]);
      before = position;
    }
    expect(worstHeight).toBeLessThan(1.2);
    expect(worstSide).toBeLessThan(-8);
    const lap = ['lapline', 'lapafter', 'laprest'];
    expect(passed.filter((name) => name.startsWith('lap'))).toEqual([...lap, ...lap, ...lap, 'lapline']);
    expect(passed.filter((name) => !name.startsWith('lap'))).toEqual([...gates, ...gates, ...gates]);
    expect(passed.slice(0, 2)).toEqual(['lapline', '0']);
  }
}

function expectGridBehindLine({ course: { grid, line, ground } }) {
  expect(grid.value.all.map(({ slot }) => slot)).toEqual(range(0, 5));
  for (const { position, forward } of grid.value.all) {
    expect(dot(subtract(position, line.position), line.forward)).toBeLessThan(-9);
    expect(dot(forward, line.forward)).toBeGreaterThan(0.3);
    expect(position[2] - ground.floorAt(position, 0).z).toBeCloseTo(0.5, 2);
  }
}

test('every valid design makes a sound race', { timeout: 600_000 }, async () => {
  const chances = fc.array(
    fc.noBias(fc.integer({ min: 1, max: 99_999 })).map((value) => value / 99_991),
    { minLength: 41, maxLength: 41 },
  );
  await fc.assert(
    fc.property(validDesigns, chances, (design, chance) => {
      const game = new Game();
      game.build(design);
      const { track } = game;
      expectCleanCheck(game);
      expectTreeLikeBruteForce(track.course.ground.collision, chance);
      expectTreeLikeBruteForce(track.course.gates.mesh.value, chance);
      expect(track.routes).toHaveLength(5);
      expectSoundRace(track, design);
      expectGridBehindLine(track);
    }),
    { numRuns: Number(process.env.BRICKYARD_DESIGNS ?? 10), endOnFailure: true },
  );
});
