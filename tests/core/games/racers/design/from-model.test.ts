// Tracks from a glTF, as Blender exports one.
import { describe, expect, test } from 'vitest';
import { planModel } from '../../../../../core/games/racers/design/build/from-model';
import { Surface } from '../../../../../core/geometry/surface';
import { distance } from '../../../../../core/geometry/vector';
import { range } from '../../../../../core/lists';
import { readModelFile } from '../../../../../core/model-files/model-files';
import { writePng } from '../../../../../core/pictures/png';
import { Game } from '../../../../support/designs';
import { gradient } from '../../../../support/media';
import { gltfOf } from '../../../../support/models';
import { expectCleanCheck } from '../../../../support/sound-track';

const STEPS = 48;
const LINES = 1;

/** A point of a ring that rises to the north, in glTF's axes. */
const onRing = (radius: number, step: number, up = 0) => {
  const angle = (2 * Math.PI * step) / STEPS;
  return [radius * Math.cos(angle), 10 * Math.sin(angle) + up, -radius * Math.sin(angle)];
};

function band({ primitive }, [near, far], material = null, up = 0) {
  const steps = range(0, STEPS - 1);
  return primitive({
    positions: range(0, STEPS).flatMap((step) => [...onRing(near, step), ...onRing(far, step, up)]),
    indices: steps.flatMap((step) => [0, 1, 3, 0, 3, 2].map((corner) => 2 * step + corner)),
    uvs: range(0, STEPS).flatMap((step) => [0, step, 1, step]),
    material,
  });
}

const edges = ({ primitive }, radius = 300, more: number[] = []) =>
  primitive({
    positions: [...range(0, STEPS - 1).flatMap((step) => onRing(radius, step)), 0, 0, 0],
    indices: [...range(0, STEPS - 1).flatMap((step) => [step, (step + 1) % STEPS]), ...more],
  }).setMode(LINES);

async function plan(build) {
  const { 'in.glb': bytes } = await gltfOf(build);
  return planModel(await readModelFile({ name: 'in.glb', bytes }), 'Ring', 'snow');
}

async function built(build) {
  const game = new Game();
  game.build(await plan(build));
  return game;
}

test("a road and a centre line are enough, and the road gets the theme's texture", async () => {
  const game = await built((kit) => {
    kit.node('Road', band(kit, [270, 330], kit.document.createMaterial('Ice.001')));
    kit.node('Centre line', edges(kit));
  });
  expectCleanCheck(game);
  const { course, routes } = game.track;
  expect(distance(course.line.position, [300, 0, 0])).toBeLessThan(3);
  expect(course.line.forward[1]).toBeGreaterThan(0.9);
  expect(course.ground.floorAt([0, 300, 12]).z).toBeCloseTo(10, 1);
  expect([routes.length, course.ground.collision.materials.toSorted()]).toEqual([5, ['ice', 'wall']]);
  expect(game.names).toEqual(expect.arrayContaining(['NTICE.BMP', 'NTGROUND.BMP', 'GHOST.GHB']));
});

test('its own texture, walls and start are used, and empties can mark the line', async () => {
  const game = await built((kit) => {
    const { node, document, textured } = kit;
    node('ROAD', band(kit, [270, 330], textured('tiles', writePng(gradient(8)))));
    node('Walls', band(kit, [330, 330], null, 9));
    const line = node('CenterLine');
    for (const step of range(0, 11))
      line.addChild(document.createNode(`p${step}`).setTranslation(onRing(310, 4 * step)));
    // Unturned, it points along +X: at the north of the ring, that is clockwise.
    node('Start').setTranslation(onRing(300, STEPS / 4));
  });
  expectCleanCheck(game);
  const { line, ground } = game.track.course;
  expect(distance(line.position, [0, 300, 10])).toBeLessThan(3);
  expect(line.forward[0]).toBeGreaterThan(0.9);
  const mesh = new Surface(ground.collision.triangles);
  expect([340, 250].map((y) => mesh.crossed([5, 300, 14], [5, y, 14]).length)).toEqual([2, 0]);
  expect(game.names).toContain('NTTILES.BMP');
});

describe('is refused', () => {
  test.each([
    ['without a road', 'Street', [270, 330], edges, 'no mesh called "Road"'],
    ['with a road that faces down', 'Road', [330, 270], edges, 'point down'],
    ['without a line', 'Road', [270, 330], undefined, 'no object called "Centre line"'],
    [
      'with a line beside the road',
      'Road',
      [270, 330],
      (kit) => edges(kit, 400),
      'leaves the road at x 400, y 0',
    ],
    [
      'with a line that forks',
      'Road',
      [270, 330],
      (kit) => edges(kit, 300, [0, STEPS]),
      'forks at x 300, y 0',
    ],
    ['at too small a scale', 'Road', [297, 303], edges, 'only 6.0 wide'],
  ])('%s', async (_, name, radii, line, message) => {
    const planned = plan((kit) => {
      kit.node(name, band(kit, radii));
      if (line) kit.node('Centre line', line(kit));
    });
    await expect(planned).rejects.toThrow(message);
  });
});
