// The schemas of the token files whose loaders are known. See docs/formats/racers-paths.md and racers-track.md.
import { extensionOf } from '../../../paths';
import { MODEL_SCHEMAS } from './model-schemas';
import {
  axes,
  block,
  braced,
  each,
  fileName,
  type FileSchema,
  flag,
  float,
  int,
  keyed,
  fields,
  list,
  name,
  optional,
  position,
  records,
  repeat,
  rotation,
  scaled,
  sequence,
  type Schema,
  text,
  type Value,
} from './schema';

const packedRotation = fields(scaled(8, 127), 'rotation x', 'rotation y', 'rotation z', 'rotation w');

const timing: Value = {
  ...int,
  label: 'time and wheels',
  explain: (stored) =>
    `${(stored & 0x3f) * 32} ms, ${[0, 1, 2, 4][(stored >> 6) & 3] ?? 0} wheels on the ground`,
};

const pathNode = sequence(
  fields(scaled(16, 256, ' units'), 'step in x', 'step in y'),
  fields(scaled(8, 16, ' units'), 'step in z'),
  packedRotation,
  fields(scaled(8, 8, ' units'), 'right clearance', 'left clearance'),
  timing,
);

const ghostSample = sequence(fields(scaled(16, 32), 'x', 'y', 'z'), packedRotation);

const trackManifest = block({
  ...each([0x27, 0x2c, 0x2d, 0x2e, 0x2f, 0x30, 0x31, 0x32, 0x34, 0x37, 0x38, 0x39, 0x3b], fileName),
  ...each([0x3c, 0x3d, 0x3f, 0x40, 0x41, 0x42, 0x43, 0x44, 0x45, 0x4a], fileName),
  0x28: repeat(float, 6),
  0x29: position,
  0x2b: fields(fileName, 'collision scene', 'main entity', 'start line entity'),
  0x33: fields(fileName, 'bricks', 'their animation', 'their scene'),
  0x3a: fields(fileName, 'shared emitters', "the track's emitters"),
  0x46: fields(float, 'min x', 'max y', 'max x', 'min y'),
  0x48: sequence(fields(fileName, 'checkpoints'), optional({ ...fileName, label: 'gate entity' })),
  0x49: name,
});

const nonEmpty = { min: 1 };

function treeNodes(child: Value, plane: Schema): Schema {
  const children = fields(child, 'front child', 'back child');
  return list(sequence(children, plane, fields(int, 'first triangle', 'triangle count')), nonEmpty);
}

const normal = ['normal x', 'normal y', 'normal z'];

const collisionMesh: FileSchema = {
  keys: {
    0x27: list(name, nonEmpty),
    0x34: list(position, nonEmpty),
    0x2d: list(fields(int, 'first vertex', 'second vertex', 'third vertex', 'surface'), nonEmpty),
    0x8e: treeNodes(int, fields(scaled(32, 2 ** 30), ...normal)),
    0x8b: treeNodes({ ...int, orKeywords: [0x8c, 0x8d] }, fields(float, ...normal, 'ignored')),
  },
};

const checkpoint = block({
  0x28: fields(float, ...normal, 'distance'),
  0x29: fields(int, 'next on the main route', 'first branch', 'second branch', 'third branch'),
  0x2a: position,
});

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
const launcherPoints = list(sequence(position, fields(int, 'event')));

const hazard = keyed({
  ...each([0x28, 0x29, 0x2a, 0x2b, 0x2c, 0x2d, 0x2e, 0x2f, 0x30, 0x32, 0x3f, 0x49], flag),
  0x33: launcher,
  0x34: block({ 0x3b: int, 0x41: text, 0x42: text }),
  0x36: sequence(text, float, float),
  0x3d: block({ 0x37: launcherPoints, 0x38: launcherPoints, 0x33: launcher }),
  0x3e: braced(text, int, repeat(float, 4)),
  0x40: block({ 0x42: text, 0x37: position, 0x46: int, 0x3b: int, 0x47: position }),
  0x43: block({ 0x45: text, 0x42: text, 0x3b: int, 0x44: int }),
  0x48: block({ 0x3b: int, 0x42: sequence(text, repeat(float, 3)) }),
});

const SCHEMAS: Readonly<Record<string, FileSchema>> = {
  rrb: {
    keys: {
      0x27: list(pathNode, nonEmpty),
      ...each([0x28, 0x2b], rotation),
      ...each([0x29, 0x2a], position),
      ...each([0x2c, 0x2d], int),
    },
    required: 0x27,
  },
  ghb: {
    keys: {
      0x2c: block({
        0x27: list(ghostSample, { max: 961 }),
        0x28: position,
        0x29: rotation,
        0x2a: fields(int, 'first lap in ms', 'second lap in ms', 'third lap in ms'),
        0x2b: int,
      }),
    },
    required: 0x2c,
  },
  rcb: records([name, block({ ...each([0x29, 0x2a, 0x2d, 0x2e], text), 0x28: int, 0x2b: int, 0x2c: flag })]),
  crb: records([text, block({ 0x28: list(text), 0x29: int, 0x2a: int, 0x2b: text })]),
  rab: { keys: { 0x35: sequence(text, trackManifest) }, required: 0x35 },
  bvb: collisionMesh,
  tmb: records([name, surface]),
  spb: records([{ ...int, label: 'slot' }, block({ 0x28: position, 0x29: axes })]),
  cpb: records([checkpoint], { min: 1, max: 254 }),
  pwb: { keys: { 0x27: list(keyed({ 0x27: colouredBrick })), 0x2f: list(keyed({ 0x2f: block(anyBrick) })) } },
  trb: records([
    block({ 0x29: position, 0x2a: float, 0x2b: int, 0x2c: flag, 0x2d: name, 0x2e: int, 0x2f: flag }),
  ]),
  tgb: records([block({ 0x28: position, 0x29: int })]),
  hzb: { keys: { 0x27: list(hazard) }, required: 0x27 },
  ...MODEL_SCHEMAS,
};

export function schemaOf(path: string): FileSchema | undefined {
  const extension = extensionOf(path);
  return Object.hasOwn(SCHEMAS, extension) ? SCHEMAS[extension] : undefined;
}
