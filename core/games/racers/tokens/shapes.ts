// What the game's loaders ask for, where that is established: docs/formats/racers-paths.md and racers-track.md.
import { extensionOf } from '../../../paths';
import {
  block,
  braced,
  each,
  fileName,
  type FileShape,
  flag,
  float,
  int,
  keyed,
  labelled,
  list,
  name,
  openBlock,
  optional,
  repeated,
  scaled,
  sequence,
  type Shape,
  text,
  type Value,
} from './shape';

const position = labelled(float, 'x', 'y', 'z');
const rotation = labelled(float, 'x', 'y', 'z', 'w');
const axes = labelled(float, 'forward x', 'forward y', 'forward z', 'up x', 'up y', 'up z');
const packedRotation = labelled(scaled(8, 127), 'rotation x', 'rotation y', 'rotation z', 'rotation w');

/** The commonest file: `27 [n] { (27 …)×n }`. */
function records(parts: Shape[], limits?: Parameters<typeof list>[1]): FileShape {
  return { keys: { 0x27: list(keyed({ 0x27: sequence(...parts) }), limits) }, required: 0x27 };
}

const timing: Value = {
  ...int,
  label: 'time and wheels',
  reading: (stored) =>
    `${(stored & 0x3f) * 32} ms, ${[0, 1, 2, 4][(stored >> 6) & 3] ?? 0} wheels on the ground`,
};

const pathNode = sequence(
  labelled(scaled(16, 256, ' units'), 'step in x', 'step in y'),
  labelled(scaled(8, 16, ' units'), 'step in z'),
  packedRotation,
  labelled(scaled(8, 8, ' units'), 'room to the right', 'room to the left'),
  timing,
);

const ghostSample = sequence(labelled(scaled(16, 32), 'x', 'y', 'z'), packedRotation);

const trackManifest = block({
  ...each([0x27, 0x2c, 0x2d, 0x2e, 0x2f, 0x30, 0x31, 0x32, 0x34, 0x37, 0x38, 0x39, 0x3b], fileName),
  ...each([0x3c, 0x3d, 0x3f, 0x40, 0x41, 0x42, 0x43, 0x44, 0x45, 0x4a], fileName),
  0x28: repeated(float, 6),
  0x29: position,
  0x2b: labelled(fileName, 'collision scene', 'main entity', 'start line entity'),
  0x33: labelled(fileName, 'bricks', 'their animation', 'their scene'),
  0x3a: labelled(fileName, 'shared emitters', "the track's emitters"),
  0x46: labelled(float, 'least x', 'greatest y', 'greatest x', 'least y'),
  0x48: sequence(labelled(fileName, 'checkpoints'), optional({ ...fileName, label: 'gate entity' })),
  0x49: name,
});

const treeChildren = (child: Value): Shape => labelled(child, 'front child', 'back child');
const treeTriangles = labelled(int, 'first triangle', 'triangle count');
const some = { fewest: 1 };

const collisionMesh: FileShape = {
  keys: {
    0x27: list(name, some),
    0x34: list(position, some),
    0x2d: list(labelled(int, 'first vertex', 'second vertex', 'third vertex', 'surface'), some),
    0x8e: list(
      sequence(
        treeChildren(int),
        labelled(scaled(32, 2 ** 30), 'normal x', 'normal y', 'normal z'),
        treeTriangles,
      ),
      some,
    ),
    0x8b: list(
      sequence(
        treeChildren({ ...int, orKeywords: [0x8c, 0x8d] }),
        labelled(float, 'normal x', 'normal y', 'normal z', 'ignored'),
        treeTriangles,
      ),
      some,
    ),
  },
};

const collisionEntity = sequence(optional(name), block({ 0x40: int, 0x31: position, 0x32: axes, 0x2b: int }));

const surface = block({
  ...each([0x37, 0x38, 0x39], flag),
  ...each([0x28, 0x29, 0x2a, 0x2b, 0x2e, 0x2f, 0x30], int),
  ...each([0x32, 0x33, 0x34, 0x35, 0x36], float),
  ...each([0x2c, 0x2d], position),
  0x31: text,
});

const anyBrick = { 0x28: position, 0x30: sequence(text, int), 0x31: int };
const colouredBrick = block({ ...anyBrick, ...each([0x2a, 0x2b, 0x2c, 0x2d], flag), 0x2e: int });

const launcher = block({ ...each([0x37, 0x38, 0x39], position), 0x3a: float, 0x3b: int });
const launcherPoints = list(sequence(position, labelled(int, 'event')));

const hazard = keyed({
  ...each([0x28, 0x29, 0x2a, 0x2b, 0x2c, 0x2d, 0x2e, 0x2f, 0x30, 0x32, 0x3f, 0x49], flag),
  0x33: launcher,
  0x34: block({ 0x3b: int, 0x41: text, 0x42: text }),
  0x36: sequence(text, float, float),
  0x3d: block({ 0x37: launcherPoints, 0x38: launcherPoints, 0x33: launcher }),
  0x3e: braced(text, int, repeated(float, 4)),
  0x40: block({ 0x42: text, 0x37: position, 0x46: int, 0x3b: int, 0x47: position }),
  0x43: block({ 0x45: text, 0x42: text, 0x3b: int, 0x44: int }),
  0x48: block({ 0x3b: int, 0x42: sequence(text, repeated(float, 3)) }),
});

const SHAPES: Readonly<Record<string, FileShape>> = {
  rrb: {
    keys: {
      0x27: list(pathNode, some),
      0x28: rotation,
      0x29: position,
      0x2a: position,
      0x2b: rotation,
      0x2c: int,
      0x2d: int,
    },
    required: 0x27,
  },
  ghb: {
    keys: {
      0x2c: block({
        0x27: list(ghostSample, { max: 961 }),
        0x28: position,
        0x29: rotation,
        0x2a: labelled(int, 'first lap in ms', 'second lap in ms', 'third lap in ms'),
        0x2b: int,
      }),
    },
    required: 0x2c,
  },
  rcb: records([name, block({ ...each([0x29, 0x2a, 0x2d, 0x2e], text), 0x28: int, 0x2b: int, 0x2c: flag })]),
  crb: records([text, block({ 0x28: list(text), 0x29: int, 0x2a: int, 0x2b: text })]),
  rab: { keys: { 0x35: sequence(text, trackManifest) }, required: 0x35 },
  wdb: {
    keys: { ...each([0x27, 0x28, 0x40], list(fileName)), 0x41: list(keyed({ 0x41: collisionEntity })) },
  },
  bvb: collisionMesh,
  tmb: records([name, surface]),
  spb: records([{ ...int, label: 'slot' }, block({ 0x28: position, 0x29: axes })]),
  cpb: records(
    [
      block({
        0x28: labelled(float, 'normal x', 'normal y', 'normal z', 'distance'),
        0x29: labelled(int, 'next on the main route', 'first branch', 'second branch', 'third branch'),
        0x2a: position,
      }),
    ],
    { fewest: 1, max: 254 },
  ),
  pwb: { keys: { 0x27: list(keyed({ 0x27: colouredBrick })), 0x2f: list(keyed({ 0x2f: block(anyBrick) })) } },
  trb: records([
    block({ 0x29: position, 0x2a: float, 0x2b: int, 0x2c: flag, 0x2d: name, 0x2e: int, 0x2f: flag }),
  ]),
  tgb: records([block({ 0x28: position, 0x29: int })]),
  hzb: { keys: { 0x27: list(hazard) }, required: 0x27 },
  mdb: records([name, openBlock({ 0x2c: name })]),
  tdb: records([
    name,
    openBlock({ ...each([0x28, 0x2a, 0x2b], flag), 0x29: int, 0x2c: labelled(int, 'red', 'green', 'blue') }),
  ]),
};

export function shapeOf(path: string): FileShape | undefined {
  const extension = extensionOf(path);
  return Object.hasOwn(SHAPES, extension) ? SHAPES[extension] : undefined;
}
