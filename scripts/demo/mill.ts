// A small scene with what a built track lacks: an animated model, a cut-out texture and a blended one.
import { formatFloats, formatList, formatRecord, writeTokens } from '../../core/games/racers/tokens/entries';
import { smoothstep } from '../../core/geometry/vector';
import { itemAtWrapped, range } from '../../core/lists';
import type { Colour } from '../../core/pictures/picture';
import { writeTga } from '../../core/pictures/tga';
import { ModelBuilder } from '../../core/scene/model-builder';
import { animationFile, skeletonFile, turn } from './cars';
import { type DemoFiles, modelFile, noise } from './files';
import { bitmap, painted, type Painter, shaded } from './textures';

const SEE_THROUGH = 0xff00ff;
const YARD = { half: 64, fence: 16 };
const CLOUDS = [
  [-50, -45, 105],
  [-40, 55, 120],
];

const TEXTURES = { grass: 'k_2A', fence: 'k_2A k_2C 255 0 255', cloud: 'k_2B' };
const MATERIALS = {
  paint: '',
  grass: 'k_2C "grass" k_2D',
  fence: 'k_2C "fence" k_2D',
  cloud: 'k_2C "cloud" k_38 k_3F k_41 k_49',
};

const fence: Painter = (x, y) =>
  x % 16 < 10 && y > Math.abs((x % 16) - 4.5) + 4 ? shaded(0xdcd3c0, 3 * noise(x, y >> 3)) : SEE_THROUGH;

const PUFFS = [
  [14, 36, 12],
  [31, 30, 17],
  [49, 36, 13],
] as const;

const cloud = painted(
  (x, y) => shaded(0xe0e4ec, 3 * noise(x >> 2, y >> 2)),
  (x, y) =>
    Math.max(
      ...PUFFS.map(([left, top, radius]) => 255 * smoothstep((radius - Math.hypot(x - left, y - top)) / 5)),
    ),
);

function yard(): Uint8Array {
  const { half, fence: height } = YARD;
  const model = new ModelBuilder().cylinder(
    [0, 0, -4],
    2,
    4,
    [1.6 * half, 1.6 * half],
    { material: 'paint', colour: 0x8a5a34 },
    4,
    { material: 'grass' },
  );
  const posts = [
    [half, half],
    [-half, half],
    [-half, -half],
    [half, -half],
  ] as const;
  const copies = (2 * half) / height;
  for (const [index, from] of posts.entries()) {
    const to = itemAtWrapped(posts, index + 1);
    // The game draws no backs, so each side has a face of its own.
    for (const [left, right] of [
      [from, to],
      [to, from],
    ] as const)
      model.face(
        [
          [...left, 0],
          [...right, 0],
          [...right, height],
          [...left, height],
        ],
        { material: 'fence' },
        [
          [0, 1],
          [copies, 1],
          [copies, 0],
          [0, 0],
        ],
      );
  }
  return modelFile(model);
}

/** Bone 1 is the hub of the sails. */
function windmill(): Uint8Array {
  const paint = (colour: Colour, bone: number) => ({ material: 'paint', colour, bone });
  const model = new ModelBuilder()
    .cylinder([0, 0, 0], 2, 70, [22, 13], paint(0xf4efe4, 0), 8)
    .cylinder([0, 0, 70], 2, 20, [17, 1], paint(0xa8462a, 0), 8)
    .cylinder([-10, 0, 0], 0, 12, [3, 3], paint(0x5a4030, 1), 6);
  for (const sign of [-1, 1]) {
    const [near, far] = sign > 0 ? [8, 52] : [-52, -8];
    const [low, high] = sign > 0 ? [-1, 11] : [-11, 1];
    model
      .box([0, near, low], [1, far, high], paint(0xe8d9a8, 1))
      .box([0, -high, near], [1, -low, far], paint(0xe8d9a8, 1));
  }
  model
    .box([-0.5, -52, -1], [1.5, 52, 1], paint(0x5a4030, 1))
    .box([-0.5, -1, -52], [1.5, 1, 52], paint(0x5a4030, 1));
  return modelFile(model);
}

export function millFiles(): DemoFiles {
  const listOf = (records: Record<string, string>): Uint8Array =>
    writeTokens(
      formatList(
        0x27,
        Object.entries(records).map(([name, keys]) => formatRecord(name, keys)),
      ),
    );
  const always = formatFloats([-1]);
  const clouds = CLOUDS.map(
    (place) =>
      `k_37 { k_39 "cloud" k_31 ${formatFloats(place)} k_3A ${formatFloats([64])} k_3B ${formatFloats([56])} }`,
  );
  return {
    'MILL.WDB': writeTokens(`k_27 [1] { "mill" } k_28 [1] { "mill" } k_29 [1] { "windmill" }
      k_2A [2] { "yard" "windmill" } k_2C [1] { "windmill" }
      k_2E [1] { k_2E "yard" { k_2A 0 ${always} } }
      k_2F [1] { k_2F "windmill" { k_33 1 0 0 ${always} k_35 "turn" } }
      ${formatList(0x37, clouds)}`),
    'MILL.TDB': listOf(TEXTURES),
    'MILL.MDB': listOf(MATERIALS),
    'GRASS.BMP': bitmap((x, y) => shaded(0x4f9a3a, 5 * noise(x, y >> 1))),
    'FENCE.BMP': bitmap(fence),
    'CLOUD.TGA': writeTga(cloud, 32),
    'YARD.GDB': yard(),
    'WINDMILL.GDB': windmill(),
    'WINDMILL.SDB': skeletonFile([
      ['tower', [0, 0, 0]],
      ['sails', [20, 0, 66], 'tower'],
    ]),
    'WINDMILL.ADB': animationFile(
      range(0, 3).map((quarter) => turn(0, 90 * quarter)),
      [0, 60, 120, 180],
      ['0 0 0 0 0 0', '0 0 4 0 0 0'],
      [['turn', 0, 240]],
    ),
  };
}
