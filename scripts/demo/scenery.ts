// What is seen of the demo's track: its road and land, a kiln, a windmill, trees and the sky.
import { writeOneLeafBdb } from '../../core/games/racers/models/files/gdb-write';
import { readGdb } from '../../core/games/racers/models/files/gdb';
import { formatFloats, formatList, formatRecord } from '../../core/games/racers/tokens/entries';
import {
  flatDistance,
  lerp,
  scaleAndAdd,
  smoothstep,
  UP,
  type Vector,
  withZ,
} from '../../core/geometry/vector';
import { itemAt, range } from '../../core/lists';
import { type Colour, mixColours } from '../../core/pictures/picture';
import { animationFile, skeletonFile, turn } from './cars';
import { type DemoFiles, modelFile, noise, tokenFile } from './files';
import { halfWidth, isOn, MAIN, type Road, SHORTCUT, sideAt } from './roads';
import { ModelBuilder, type Uv } from '../../core/scene/model-builder';
import { bitmap, SEE_THROUGH } from './textures';

const GROUND = -0.6;
const PARAPET = { height: 3.5, thickness: 2 };
/** A raised road is a viaduct of this depth, on pillars. */
const DECK = 6;
const KILN: Vector = [120, 270, GROUND];
const WINDMILL: Vector = [-300, -110, GROUND];

const BRICKS = { material: 'wall', repeat: 16 };
const STONE = { material: 'paint', colour: 0xd9cfbd };

const up = (place: Vector, by: number): Vector => scaleAndAdd(place, UP, by);
const distanceToRoads = (place: Vector): number =>
  Math.min(...[...MAIN.line, ...SHORTCUT.line].map((point) => flatDistance(point, place)));

function addRoad(model: ModelBuilder, road: Road, other: Road): void {
  const at = (index: number, offset: number): Vector =>
    scaleAndAdd(itemAt(road.line, index), sideAt(road, index), offset);
  for (const index of range(1, road.line.length - 1)) {
    const strip = (right: number, left: number): Vector[] => [
      at(index - 1, left),
      at(index - 1, right),
      at(index, right),
      at(index, left),
    ];
    for (const [number, [left, material]] of road.strips.slice(1).entries()) {
      const [right] = itemAt(road.strips, number);
      const across = material === 'road' ? 1 : (left - right) / 24;
      // The shortcut lies over the verges, and must not flicker against them from afar.
      const corners = strip(right, left).map((corner) => up(corner, material === 'grass' ? -0.3 : 0));
      model.face(corners, { material }, [
        [0, 1],
        [across, 1],
        [across, 0],
        [0, 0],
      ]);
    }
    const [edge, outer] = [halfWidth(road), halfWidth(road) + PARAPET.thickness];
    const { 2: height } = itemAt(road.line, index);
    if (height > DECK)
      model.face(
        strip(-outer, outer)
          .toReversed()
          .map((corner) => up(corner, -DECK)),
        STONE,
      );
    for (const side of [-1, 1]) {
      if (isOn(other, lerp(at(index - 1, side * edge), at(index, side * edge), 0.5))) continue;
      const base = side > 0 ? strip(edge, outer) : strip(-outer, -edge);
      model.tube(
        base.map((corner) => up(corner, -DECK)),
        base.map((corner) => up(corner, PARAPET.height)),
        BRICKS,
        STONE,
      );
      const foot = at(index, side * (edge - 6));
      const isOverRoad = MAIN.line.some((point) => point[2] < height - 15 && flatDistance(point, foot) < 52);
      if (index % 3 === 0 && height > DECK + 2 && !isOverRoad)
        model.cylinder(withZ(foot, GROUND), 2, height - DECK, [7, 6], BRICKS, 4);
    }
  }
}

/** It is flat near the roads, and rises to hills that close off the view. */
function addLand(model: ModelBuilder): void {
  const [step, reach] = [125, 11];
  function corner(column: number, row: number): { place: Vector; colour: Colour } {
    const place: Vector = [column * step, row * step + 70, GROUND];
    const rise = smoothstep((distanceToRoads(place) - 330) / 380);
    return {
      place: up(place, rise * (40 + 130 * noise(column, row))),
      colour: mixColours(0xffffff, 0xc9dba8, noise(row, column)),
    };
  }
  for (const column of range(-reach, reach - 1)) {
    for (const row of range(1 - reach, reach - 2)) {
      const corners = [
        corner(column, row),
        corner(column + 1, row),
        corner(column + 1, row + 1),
        corner(column, row + 1),
      ];
      const uvs = corners.map(({ place }): Uv => [place[0] / 31.25, place[1] / 31.25]);
      model.face(
        corners.map(({ place }) => place),
        { material: 'grass', colour: corners.map(({ colour }) => colour) },
        uvs,
      );
    }
  }
}

function addStartLine(model: ModelBuilder): void {
  const [centre, edge] = [itemAt(MAIN.line, 0), halfWidth(MAIN) + 4];
  const at = (x: number, y: number, z: number): Vector => [centre[0] + x, centre[1] + y, z];
  model.face(
    [at(-3.5, 28, 0.15), at(-3.5, -28, 0.15), at(3.5, -28, 0.15), at(3.5, 28, 0.15)],
    { material: 'chequer' },
    [
      [0, 1],
      [8, 1],
      [8, 0],
      [0, 0],
    ],
  );
  for (const side of [-1, 1]) model.cylinder(at(0, side * edge, GROUND), 2, 33, [4, 3.5], BRICKS, 4, STONE);
  model.box(at(-1, -edge, 23), at(1, edge, 30), { material: 'chequer', repeat: 7 }, undefined, STONE);
  for (const y of [-8, 0, 8])
    model.cylinder(at(-2, y, 20.5), 0, 2, [2.2, 2.2], { material: 'paint', colour: 0x33353c }, 8, {
      material: 'lamp',
    });
}

function kiln(): Uint8Array {
  const profile = [
    [0, 46],
    [34, 50],
    [66, 38],
    [96, 17],
    [132, 12],
  ] as const;
  const model = new ModelBuilder();
  for (const [index, [top, radius]] of profile.slice(1).entries()) {
    const [bottom, below] = itemAt(profile, index);
    model.cylinder([0, 0, bottom], 2, top - bottom, [below, radius], { ...BRICKS, repeat: 28 }, 14);
    model.cylinder([0, 0, top - 1.5], 2, 3, [radius + 1.5, radius + 1.5], STONE, 14, {
      material: 'paint',
      colour: 0x3a3430,
    });
  }
  return modelFile(model.box([-9, -51, 0], [9, -40, 22], { material: 'fire' }, [3, 3, 0], STONE));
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

function tree(x: number, y: number): Colour {
  const spread = 3 + y * 0.28 + (y % 14) * 0.75;
  if (y >= 56) return Math.abs(x - 31.5) < 3 ? 0x5a4030 : SEE_THROUGH;
  return Math.abs(x - 31.5) < spread && y > 0
    ? mixColours(0x3c8a48, 0x17492f, Math.round(3 * ((y % 14) / 28 + x / 128) + noise(x, y)) / 4)
    : SEE_THROUGH;
}

function trees(): string[] {
  return range(1, 260).flatMap((seed) => {
    const [place, height] = [
      [1500 * noise(seed, 1) - 750, 1150 * noise(seed, 2) - 500, GROUND] as const,
      34 + 24 * noise(seed, 3),
    ];
    const gap = Math.min(
      distanceToRoads(place),
      flatDistance(place, KILN) - 20,
      flatDistance(place, WINDMILL) - 20,
    );
    if (gap < 66 || gap > 150) return [];
    return `k_37 { k_39 "tree" k_31 ${formatFloats(up(place, height / 2))} k_3A ${formatFloats([0.75 * height])} k_3B ${formatFloats([height])} k_38 ${formatFloats(UP)} }`;
  });
}

const MATERIALS = {
  paint: '',
  chequer: 'k_2C "chequer" k_2D k_45',
  tree: 'k_2C "tree" k_49',
  smoke: 'k_2C "smoke" k_38 k_3F k_41 k_49',
  fire: 'k_2C "fire"',
  lamp: 'k_2C "lampoff"',
  lampon: 'k_2C "fire"',
};

export function sceneryFiles(): DemoFiles {
  const model = new ModelBuilder();
  addRoad(model, MAIN, SHORTCUT);
  addRoad(model, SHORTCUT, MAIN);
  addLand(model);
  addStartLine(model);
  const track = modelFile(model);
  const { commands, materials } = readGdb('TRACK.GDB', track);
  const always = formatFloats([-1]);
  const puffs = range(0, 2).map(
    (puff) =>
      `k_37 { k_39 "smoke" k_31 ${formatFloats([KILN[0] + 12 * puff ** 2, KILN[1], 146 + 26 * puff])} k_3A ${formatFloats([36 + 14 * puff])} k_3B ${formatFloats([36 + 14 * puff])} }`,
  );
  const textures = ['chequer', 'fire', 'lampoff'].map((name) => formatRecord(name, 'k_2A'));
  return {
    'TRACK.GDB': track,
    'TRACK.BDB': writeOneLeafBdb(commands.length),
    'TRACK.WDB':
      tokenFile(`k_27 [2] { "kiln" "scenery" } k_28 [2] { "kiln" "scenery" } k_29 [1] { "windmill" }
      k_2A [3] { "track" "oven" "windmill" } k_2C [1] { "windmill" } k_2D [1] { "track" } k_3D [1] { "lamps" }
      k_30 [1] { k_30 "track" { k_34 0 0 ${always} k_3E [1] { 0 0 ${materials.indexOf('lamp')} 0 } } }
      k_2E [1] { k_2E "kiln" { k_2A 1 ${always} k_31 ${formatFloats(KILN)} } }
      k_2F [1] { k_2F "windmill" { k_33 2 0 0 ${always} k_35 "turn" k_31 ${formatFloats(WINDMILL)} k_32 ${formatFloats([0.5, -1, 0, ...UP])} } }
      ${formatList(0x37, trees())}`),
    'SMOKE.WDB': tokenFile(formatList(0x37, puffs)),
    'SCENERY.TDB': tokenFile(formatList(0x27, [...textures, formatRecord('tree', 'k_2A k_2C 255 0 255')])),
    'SCENERY.MDB': tokenFile(
      formatList(
        0x27,
        Object.entries(MATERIALS).map(([name, keys]) => formatRecord(name, keys)),
      ),
    ),
    'CHEQUER.BMP': bitmap((x, y) => (x >> 5 === y >> 5 ? 0xf4f4f0 : 0x24252a)),
    'FIRE.BMP': bitmap((x, y) =>
      mixColours(0xf0641e, 0xffe066, Math.round(7 * smoothstep(y / 64 + 0.2 * Math.sin(x / 3))) / 7),
    ),
    'LAMPOFF.BMP': bitmap(() => 0x5a2a22),
    'TREE.BMP': bitmap(tree),
    'LAMPS.MAB': tokenFile('k_27 [2] { "lampon" 0 "lamp" 1 } k_28 [1] { k_28 { k_27 0 2 k_29 2 k_2A 2 } }'),
    'OVEN.GDB': kiln(),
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
    'SKY.SKB': tokenFile(
      'k_2C [1] { k_27 [1] "day" { k_27 { k_29 226 236 240 k_2A 126 182 240 k_2B 66 128 224 } } }',
    ),
  };
}
