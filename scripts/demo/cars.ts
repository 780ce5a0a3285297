// The demo's drivers and their karts.
import { PELVIS } from '../../core/games/racers/models/cars';
import { formatFloats, formatList, formatRecord, writeTokens } from '../../core/games/racers/tokens/entries';
import { range } from '../../core/lists';
import { type Colour, mixColours } from '../../core/pictures/picture';
import { writePng } from '../../core/pictures/png';
import { type DemoFiles, modelFile } from './files';
import { ModelBuilder, type Paint } from '../../core/scene/model-builder';
import { bitmap, painted } from './textures';

/** In the order of the grid's slots from 1, which is the boss's. The last has the player's slot. */
export const DRIVERS = [
  { code: 'EM', name: 'EMBER', colour: 0xf0641e, trim: 0xfff3d6, figures: [55, 90, 60], mass: 4500 },
  { code: 'SL', name: 'SLATE', colour: 0x2f8fe0, trim: 0xf2f5f8, figures: [85, 60, 70], mass: 4100 },
  { code: 'MO', name: 'MOSS', colour: 0x14a573, trim: 0xf5d547, figures: [65, 55, 95], mass: 3800 },
  { code: 'OC', name: 'OCHRE', colour: 0xe8b020, trim: 0x4a3524, figures: [70, 75, 60], mass: 4300 },
  { code: 'PL', name: 'PLUM', colour: 0x9a4fd0, trim: 0xf8e4f4, figures: [90, 50, 75], mass: 3900 },
  { code: 'CH', name: 'CHALK', colour: 0xeceae4, trim: 0xd8342c, figures: [70, 70, 70], mass: 4000 },
];

const DARK = 0x33353c;
const METAL = 0xb9bec7;
const AXLES = [2.7, -2.6];
const WHEEL_RADIUS = 1.25;
const SEAT = [-1.2, 0, 1.9];

const plain = (colour: Colour, bone?: number): Paint => ({ material: 'plastic', colour, bone });

function body({ code, colour, trim }: (typeof DRIVERS)[number]): Uint8Array {
  const livery = { material: `${code.toLowerCase()}paint` };
  const kart = new ModelBuilder()
    .box([-3.8, -2.2, 0.5], [4.4, 2.2, 1.1], plain(DARK))
    .box([0.6, -1.8, 1.1], [4.6, 1.8, 2.3], plain(colour), [0, 1.1, 0.25], livery)
    .box([4.3, -3, 0.45], [5.1, 3, 0.95], plain(trim), [0, 0.35, 0])
    .box([-4, -1.8, 1.1], [-2.2, 1.8, 2.9], plain(colour), [0.3, 0.2, 0.1])
    .box([-5.2, -3, 4], [-3.5, 3, 4.3], plain(colour), [0, 0.3, 0], livery)
    .cylinder([0.35, 0, 2.9], 0, 0.2, [0.75, 0.75], plain(DARK));
  for (const side of [-1, 1]) {
    const span = (from: number, to: number): [number, number] => (side > 0 ? [from, to] : [-to, -from]);
    const [[podIn, podOut], [strutIn, strutOut]] = [span(1.4, 2.9), span(1.1, 1.4)];
    kart.box([-1.2, podIn, 0.8], [1.2, podOut, 1.9], plain(colour), [0, 0.3, 0]);
    kart.box([-4.4, strutIn, 2.6], [-3.8, strutOut, 4], plain(DARK));
    kart.cylinder([-4.9, 0.7 * side, 1.7], 0, 1, [0.4, 0.3], plain(METAL), 8, plain(DARK));
    for (const x of [-0.6, 0.4]) kart.cylinder([x, 2.15 * side, 1.9], 2, 0.22, [0.33, 0.33], plain(trim), 8);
    kart.cylinder([-3.05, 0.7 * side, 2.9], 2, 0.22, [0.36, 0.36], plain(colour), 8);
  }
  return modelFile(kart);
}

/** Bone 0 is the hips, 1 the chest and 2 the head. Each part is built round its own bone. */
function figure({ colour, trim }: (typeof DRIVERS)[number]): Uint8Array {
  const driver = new ModelBuilder()
    .box([-0.7, -0.95, -0.6], [1.7, 0.95, 0.2], plain(DARK, 0))
    .box([-0.6, -1, 0], [0.6, 1, 1.7], plain(trim, 1), [0, 0, 0.15])
    .cylinder([0, 0, 0], 2, 1.1, [0.95, 1], plain(colour, 2))
    .cylinder([0, 0, 1.1], 2, 0.45, [1, 0.55], plain(colour, 2))
    .box([0.55, -0.68, 0.35], [1.05, 0.68, 0.95], plain(0x1d2433, 2));
  for (const y of [-1.3, 0.85]) driver.box([-0.2, y, 0.7], [1.6, y + 0.45, 1.25], plain(colour, 1));
  return modelFile(driver);
}

function wheels(): Uint8Array {
  const model = new ModelBuilder();
  for (const bone of [1, 2]) {
    for (const y of [-3.6, 2.3])
      model.cylinder([0, y, 0], 1, 1.3, [WHEEL_RADIUS, WHEEL_RADIUS], plain(0x2a2b30, bone), 12, {
        material: 'hub',
        bone,
      });
  }
  return modelFile(model);
}

/** The game's rotation by an angle about one axis. */
export const turn = (axis: 0 | 1 | 2, degrees: number): string =>
  formatFloats(
    [0, 1, 2, 3].map((part) =>
      (part === 3 ? Math.cos : part === axis ? Math.sin : () => 0)((-degrees * Math.PI) / 360),
    ),
  );

const STILL = '0 0 0 0 0 0';

const clip = (name: string, channel: number, frames: number): string =>
  `k_2C "${name}" { k_2B ${channel} k_2D ${frames + 1} k_2E ${frames} k_2F 30 k_31 ${formatFloats([0, 0, 0, 60])} }`;

export const animationFile = (
  rotations: string[],
  frames: number[],
  channels: string[],
  clips: [string, number, number][],
): Uint8Array =>
  writeTokens(
    `k_27 { ${formatList(0x29, rotations)} ${formatList(0x2a, frames.map(String))} } ${formatList(0x2b, channels)} ${formatList(
      0x2c,
      clips.map((each) => clip(...each)),
    )}`,
  );

/** Each bone is the child of the one whose name is given. */
export const skeletonFile = (bones: [name: string, position: number[], parent?: string][]): Uint8Array =>
  writeTokens(
    formatList(
      0x27,
      bones.map(([name, position, parent]) =>
        formatRecord(name, `k_28 ${formatFloats(position)} ${parent ? `k_2A "${parent}"` : ''}`),
      ),
    ),
  );

function rigFiles(): DemoFiles {
  const spin = (sign: number): string[] => range(0, 3).map((quarter) => turn(1, sign * 90 * quarter));
  const spinning = (first: number): string[] => [STILL, `${first} 0 4 0 0 0`, `${first} 0 4 0 0 0`];
  const poses = new Map<number, [string, number, number]>([
    [5, ['left', 3, 1]],
    [6, ['right', 6, 1]],
    [PELVIS.sittingClip, ['sit', 9, 90]],
  ]);
  const leaning = (rotation: number): string[] => [STILL, `${rotation} 0 1 0 0 0`, STILL];
  return {
    'WHEELS.SDB': skeletonFile([
      ['root', [0, 0, 0]],
      ...AXLES.map((x, axle): [string, number[], string] => [
        axle ? 'rear' : 'front',
        [x, 0, WHEEL_RADIUS - 0.2],
        'root',
      ]),
    ]),
    'WHEELS.ADB': animationFile(
      [...spin(1), ...spin(-1)],
      [0, 5, 10, 15],
      [...spinning(0), ...spinning(4)],
      [
        ['forward', 0, 20],
        ['reverse', 3, 20],
      ],
    ),
    'PELVIS.SDB': skeletonFile([
      ['hips', [0, 0, 0]],
      ['chest', [0, 0, 0.2], 'hips'],
      ['head', [0, 0, 1.75], 'chest'],
    ]),
    'PELVIS.ADB': animationFile(
      [turn(0, -14), turn(0, 14), turn(2, 0), turn(2, 25), turn(2, -25)],
      [0, 30, 60],
      [STILL, STILL, STILL, ...leaning(0), ...leaning(1), STILL, STILL, '2 0 3 0 0 0'],
      range(0, PELVIS.clipCount - 1).map((index) => poses.get(index) ?? [`spare${index}`, 0, 1]),
    ),
  };
}

/** Two stripes, and a roundel with one pip for each place in the list. */
function livery({ colour, trim }: (typeof DRIVERS)[number], pips: number): Uint8Array {
  return bitmap((x, y) => {
    const fromCentre = Math.hypot(x - 31.5, y - 31.5);
    const isPip = range(0, pips - 1).some((pip) => {
      const [angle, reach] = [(2 * Math.PI * pip) / pips, pips > 1 ? 8 : 0];
      return Math.hypot(x - 31.5 - reach * Math.cos(angle), y - 31.5 - reach * Math.sin(angle)) < 3.2;
    });
    if (fromCentre < 15) return isPip ? DARK : trim;
    if (fromCentre < 17) return mixColours(colour, 0, 0.35);
    return Math.abs(Math.abs(x - 31.5) - 6) < 3.5 ? trim : colour;
  });
}

function flames(x: number, y: number): Colour {
  const tip = 4 + 0.35 * Math.abs(x - 31.5) + 20 * Math.abs(Math.sin(((x - 31.5) * Math.PI) / 21)) ** 0.7;
  if (y < tip) return 0x16181f;
  return y < tip + 10 ? 0xe0301e : y < tip + 22 ? 0xff8c1a : 0xffe04a;
}

const chequers = (x: number, y: number): Colour => (((x >> 4) + (y >> 4)) % 2 ? 0x16181f : 0xf5f5f0);

/** Pictures to import, so that a car can be reskinned without a paint program. */
export const spareLiveries = (): DemoFiles => ({
  'Flames.png': writePng(painted(flames)),
  'Chequers.png': writePng(painted(chequers)),
});

function hub(x: number, y: number): Colour {
  const [radius, angle] = [Math.hypot(x - 31.5, y - 31.5), Math.atan2(y - 31.5, x - 31.5)];
  if (radius > 20) return radius > 28 ? 0x2a2b30 : 0x383a41;
  return radius > 6 && radius < 16 && Math.sin(5 * angle) > 0.1 ? 0x4b4e57 : 0xe4e6ea;
}

export function carFiles(): DemoFiles {
  const list = (records: string[]): Uint8Array => writeTokens(formatList(0x27, records));
  const lists = (name: string, texture?: string): DemoFiles => ({
    [`${name.toUpperCase()}.TDB`]: list(texture ? [formatRecord(texture, 'k_2A')] : []),
    [`${name.toUpperCase()}.MDB`]: list([
      formatRecord('plastic', ''),
      ...(texture ? [formatRecord(texture, `k_2C "${texture}" k_2D`)] : []),
    ]),
  });
  const files = (lists: string, model: string): string => `k_28 "${lists}" k_29 "${lists}" k_2A "${model}"`;
  const own = DRIVERS.map((driver, index) => {
    const id = driver.code.toLowerCase();
    const [handling, topSpeed, acceleration] = driver.figures.map(String);
    const wheelFiles = [0x34, 0x35, 0x36, 0x37, 0x38]
      .map((key) => `k_${key.toString(16)} "wheels"`)
      .join(' ');
    return {
      driver: formatRecord(
        driver.code,
        `k_33 ${index} ${files('figure', `${id}figure`)} k_2B "${id}" k_2C ${80 - 10 * index} k_2D 50 k_2E ${40 + 10 * index} k_2F 60`,
      ),
      car: formatRecord(
        id,
        `${files(`${id}cm`, `${id}cm`)} k_2B "${id}chas0" k_2C ${formatFloats([driver.mass])}`,
      ),
      chassis: formatRecord(
        `${id}chas0`,
        `k_28 { ${wheelFiles} } k_2B ${formatFloats(SEAT)} k_3A ${handling ?? ''} k_3B ${topSpeed ?? ''} k_3C ${acceleration ?? ''}`,
      ),
      files: {
        ...lists(`${id}cm`, `${id}paint`),
        [`${driver.code}CM.GDB`]: body(driver),
        [`${driver.code}PAINT.BMP`]: livery(driver, index + 1),
        [`${driver.code}FIGURE.GDB`]: figure(driver),
      },
    };
  });
  return {
    ...Object.fromEntries(own.flatMap((each) => Object.entries(each.files))),
    ...lists('figure'),
    ...lists('wheels', 'hub'),
    ...rigFiles(),
    'WHEELS.GDB': wheels(),
    'HUB.BMP': bitmap(hub),
    'DRIVERS.DDB': list(own.map(({ driver }) => driver)),
    'CHAMPS.CCB': list(own.map(({ car }) => car)),
    'CHASSIS.CMB': list(own.map(({ chassis }) => chassis)),
  };
}
