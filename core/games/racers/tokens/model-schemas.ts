// The schemas of the files that make up models, scenes and cars. See docs/formats/racers-models.md.
import {
  axes,
  block,
  braced,
  each,
  fields,
  type FileSchema,
  flag,
  float,
  int,
  keyed,
  type Keys,
  list,
  name,
  optional,
  position,
  records,
  repeat,
  rotation,
  type Schema,
  sequence,
} from './schema';

/** The game stops at a count of 0. */
const filled = (record: Schema): Schema => list(record, { min: 1 });
const namedRecords = (keys: Keys): FileSchema => records([name, block(keys)], { min: 1 });

const rgb = fields(int, 'red', 'green', 'blue');
const rgba = sequence(rgb, fields(int, 'alpha'));
const uv = fields(float, 'u', 'v');

const gdb: Keys = {
  0x27: filled(name),
  0x33: float,
  0x2a: filled(sequence(position, uv, rgba)),
  0x29: filled(sequence(position, uv, fields(float, 'normal x', 'normal y', 'normal z'))),
  0x28: filled(sequence(position, uv)),
  0x34: filled(position),
  0x2d: filled(fields(int, 'first slot', 'second slot', 'third slot')),
  0x2e: filled(
    keyed({
      0x27: fields(int, 'material'),
      ...each([0x2f, 0x32], fields(int, 'bone')),
      0x30: flag,
      0x31: fields(int, 'slot', 'first vertex', 'vertex count'),
      0x2d: fields(int, 'first triangle', 'triangle count'),
    }),
  ),
};

const blendFactor = keyed(each([0x39, 0x3a, 0x3b, 0x3c, 0x3d, 0x3e, 0x3f, 0x40, 0x41, 0x42, 0x43], flag));

const material: Keys = {
  ...each([0x2a, 0x2b, 0x2d, 0x2e, 0x44, 0x45, 0x47, 0x48, 0x49, 0x4a, 0x4b, 0x4c], flag),
  ...each([0x28, 0x29], rgba),
  ...each([0x46, 0x4d, 0x4e, 0x4f, 0x50], int),
  0x2c: name,
  0x2f: keyed({ ...each([0x30, 0x36], flag), ...each([0x31, 0x32, 0x33, 0x34, 0x35, 0x37], int) }),
  0x38: sequence(blendFactor, blendFactor),
};

const distance = fields(float, 'distance');
const clip: Schema = { ...int, label: 'clip', orString: true };

const anyModel: Keys = {
  0x31: position,
  0x32: axes,
  0x2b: fields(int, 'material table', 'level of detail'),
  0x3e: filled(fields(int, 'animation file', 'track', 'material', 'level of detail')),
  0x3f: uv,
  0x42: flag,
};
const movableModel: Keys = { ...anyModel, 0x36: float, 0x4c: flag };

const ENTITIES: Readonly<Record<number, Keys>> = {
  0x2e: { ...movableModel, 0x2a: sequence(fields(int, 'model'), distance) },
  0x30: { ...anyModel, 0x34: sequence(fields(int, 'model', 'visibility tree'), distance) },
  0x2f: {
    ...movableModel,
    0x33: sequence(fields(int, 'model', 'skeleton', 'animation'), distance),
    0x2c: sequence(fields(int, 'skeleton', 'animation'), distance),
    0x35: clip,
  },
  0x37: {
    0x39: name,
    0x2b: fields(int, 'material table', 'entry'),
    ...each([0x31, 0x38], position),
    ...each([0x3a, 0x3b, 0x3c], float),
    0x3e: fields(int, 'animation file', 'track'),
  },
  0x43: {
    ...each([0x31, 0x44], position),
    0x32: axes,
    ...each([0x45, 0x46, 0x47], float),
    0x2f: fields(int, 'jointed entity', 'bone'),
    0x35: clip,
  },
  0x48: { 0x4a: rgb },
  0x49: { 0x4a: rgb, 0x4b: position },
  0x41: { 0x40: int, 0x31: position, 0x32: axes, 0x2b: int },
};

const wdb: Keys = {
  ...each([0x27, 0x28, 0x29, 0x2a, 0x2b, 0x2c, 0x2d, 0x3d, 0x40], filled(name)),
  ...Object.fromEntries(
    Object.entries(ENTITIES).map(([key, keys]) => [
      key,
      filled(keyed({ [key]: sequence(optional(name), block(keys)) })),
    ]),
  ),
};

const bdb: Keys = {
  0x27: filled(
    keyed({
      0x28: sequence(
        fields(int, 'parent', 'front child', 'back child'),
        fields(float, 'normal x', 'normal y', 'normal z', 'distance'),
      ),
      0x29: fields(
        int,
        'parent',
        'first command',
        'command count',
        'box',
        'first visible leaf',
        'visible leaves',
      ),
    }),
  ),
  0x2a: filled(fields(float, 'min x', 'min y', 'min z', 'max x', 'max y', 'max z')),
  0x2b: filled(int),
};

const adb: Keys = {
  0x27: block({ 0x28: filled(position), 0x29: filled(rotation), 0x2a: filled(int) }),
  0x2b: filled(
    fields(
      int,
      'first rotation',
      'its first frame number',
      'rotation count',
      'first position',
      'its first frame number',
      'position count',
    ),
  ),
  0x2c: filled(
    keyed({
      0x2c: sequence(
        name,
        block({ ...each([0x2b, 0x2d, 0x2e, 0x2f], int), 0x30: position, 0x31: repeat(float, 4) }),
      ),
    }),
  ),
};

const mab: Keys = {
  0x27: filled(sequence(name, fields(int, 'start frame'))),
  0x28: filled(keyed({ 0x28: block({ 0x27: fields(int, 'first key', 'key count'), 0x29: int, 0x2a: int }) })),
};

const skyKey = keyed({ 0x27: block({ 0x28: int, ...each([0x29, 0x2a, 0x2b], rgb) }) });
const skb: Keys = { 0x2c: filled(keyed({ 0x27: list(skyKey, { min: 1, name }) })), 0x2d: name, 0x2e: float };

const modelFiles = each([0x28, 0x29, 0x2a, 0x2b], name);

export const MODEL_SCHEMAS: Readonly<Record<string, FileSchema>> = {
  gdb: { keys: gdb },
  mdb: namedRecords(material),
  tdb: records([name, block({ ...each([0x28, 0x2a, 0x2b, 0x2d, 0x2e], flag), 0x29: int, 0x2c: rgb })]),
  wdb: { keys: wdb },
  bdb: { keys: bdb, required: 0x27 },
  sdb: namedRecords({ 0x28: position, 0x29: rotation, 0x2a: name }),
  adb: { keys: adb },
  mab: { keys: mab },
  skb: { keys: skb, required: 0x2c },
  ddb: namedRecords({
    ...modelFiles,
    ...each([0x2c, 0x2d, 0x2e, 0x2f, 0x30, 0x31, 0x33, 0x34, 0x35, 0x36, 0x37, 0x38, 0x39], int),
    0x3a: repeat(int, 2),
  }),
  ccb: namedRecords({ ...modelFiles, 0x2c: float, 0x2d: position }),
  cmb: namedRecords({
    ...each([0x28, 0x29], block(each([0x34, 0x35, 0x36, 0x37, 0x38], name))),
    ...each([0x2a, 0x2b], position),
    ...each([0x2c, 0x2f], float),
    ...each([0x2d, 0x2e], repeat(float, 2)),
    0x30: braced(repeat(float, 14)),
    0x31: braced(repeat(float, 12)),
    0x39: name,
    ...each([0x32, 0x33, 0x3a, 0x3b, 0x3c], int),
  }),
};
