// What is seen of the roads: their surface, walls, bridges and the start line. The game draws no backs, so every
// side that can be seen has a face of its own.
import type { Corners } from '../../../../geometry/surface';
import {
  distance,
  dot,
  leftOf,
  lerp,
  scaleAndAdd,
  subtract,
  UP,
  type Vector,
  withZ,
} from '../../../../geometry/vector';
import { itemAtWrapped, minBy } from '../../../../lists';
import { ModelBuilder, type Paint, type Uv } from '../../../../scene/model-builder';
import type { SurfaceName } from '../design';
import {
  clearancesOf,
  type Edge,
  type Floor,
  type Layout,
  type Span,
  stretchOf,
  stripsOf,
} from '../road/layout';
import {
  approachOf,
  type CrossSection,
  isRough,
  pointAcross,
  sectionAt,
  sectionOf,
  spacingOf,
  widthOf,
} from '../road/road';
import type { Land } from './land';
import type { Theme } from './themes/theme';

const WALL = { height: 5, thickness: 2, repeat: 20 };
const ROAD_REPEAT = 64;
const STONE = { material: 'stone', repeat: 24 };
/** A road that is higher above the ground than `from` is a bridge. */
const BRIDGE = { from: 11, depth: 3, spansPerPillar: 3, pillarRadius: 3 };
/** Anticlockwise. */
const SQUARE: readonly Vector[] = [
  [1, 1, 0],
  [-1, 1, 0],
  [-1, -1, 0],
  [1, -1, 0],
];
const GANTRY = { height: 26, banner: 7, post: 2, colour: 0x3c4250 };

const raise = (place: Vector, by: number): Vector => scaleAndAdd(place, UP, by);

/** The repeats of a texture from one section to the next. They come out whole, so that the loop has no seam. */
const repeatsPerSpan = ({ road }: Span, repeat: number): number =>
  Math.max(1, Math.round(road.length / repeat)) / (road.sections.length - 1);

function addFloor(model: ModelBuilder, floor: Floor): void {
  const { road, index, corners } = floor;
  const step = repeatsPerSpan(floor, ROAD_REPEAT);
  const places = corners.map(({ place }) => place);
  if (road.isLoop && index === 0) {
    // The start line is the first span's whole surface, since paint laid over it would flicker.
    const squares = Math.round(widthOf(sectionOf(road, 0)) / 9);
    model.face(
      places,
      { material: 'flag' },
      corners.map(({ across, along }): Uv => [squares * across, 2 * along]),
    );
    return;
  }
  const start = 1 - ((index * step) % 1);
  model.face(
    places,
    { material: stretchOf(floor).surface },
    corners.map(({ across, along }): Uv => [across, start - along * step]),
  );
}

export function roadSurface({ floors }: Layout): ModelBuilder {
  const model = new ModelBuilder();
  for (const floor of floors) addFloor(model, floor);
  return model;
}

/** Lays the surfaces' textures along the loop, on triangles that come from a 3D program. */
export function surfaceAlong(
  { loop, surface }: Layout,
  triangles: readonly { corners: Corners; surface: SurfaceName }[],
): ModelBuilder {
  const model = new ModelBuilder();
  const repeats = repeatsPerSpan({ road: loop, index: 0 }, ROAD_REPEAT) / spacingOf(loop);
  for (const { corners, surface: material } of triangles) {
    const middle = lerp(lerp(corners[0], corners[1], 1 / 2), corners[2], 1 / 3);
    const index =
      minBy(surface.over(middle[0], middle[1]), ({ z }) => Math.abs(z - middle[2]))?.triangle.span.index ??
      minBy(loop.sections.keys(), (each) => distance(sectionOf(loop, each).centre, middle)) ??
      0;
    const uvs = corners.map((corner): Uv => {
      const reach = 2 + Math.ceil(distance(corner, middle) / spacingOf(loop));
      const along = approachOf(loop, corner, index - reach, index + reach).distance;
      const section = sectionAt(loop, along);
      const offset = dot(subtract(corner, section.centre), leftOf(section.forward));
      return [
        0.5 - offset / widthOf(section),
        Math.ceil(index * spacingOf(loop) * repeats) - along * repeats,
      ];
    });
    model.face(corners, { material }, uvs);
  }
  return model;
}

class Structures {
  readonly model = new ModelBuilder();
  readonly #bridges = new Map<Span['road'], boolean[]>();
  readonly #below: (span: Span) => number;
  readonly #trim: Paint;

  constructor(
    private readonly layout: Layout,
    private readonly land: Pick<Land, 'heightAt'>,
    theme: Theme,
  ) {
    this.#below = clearancesOf(layout, -1);
    this.#trim = { material: 'paint', colour: theme.trim };
    for (const road of layout.roads) {
      const isHigh = ({ left, right }: CrossSection): boolean =>
        Math.min(left[2] - this.#groundAt(left), right[2] - this.#groundAt(right)) > BRIDGE.from;
      this.#bridges.set(
        road,
        road.sections.map((section, index) => isHigh(section) || this.#below({ road, index }) < Infinity),
      );
    }
  }

  #groundAt([x, y]: Vector): number {
    return this.land.heightAt(x, y);
  }

  #isBridge({ road, index }: Span): boolean {
    return this.#bridges.get(road)?.at(index) === true;
  }

  /** An upright face of stone, from a line down to two heights. It is seen with `from` on the left. */
  #addStonework(
    from: Vector,
    to: Vector,
    lows: readonly [number, number],
    along: readonly [number, number],
  ): void {
    const v = (z: number): number => -z / STONE.repeat;
    this.model.face([withZ(from, lows[0]), withZ(to, lows[1]), to, from], STONE, [
      [along[0], v(lows[0])],
      [along[1], v(lows[1])],
      [along[1], v(to[2])],
      [along[0], v(from[2])],
    ]);
  }

  addEdge(edge: Edge): void {
    const { from, to, outward, hasWall, index } = edge;
    const [height, thickness] = hasWall ? [WALL.height, WALL.thickness] : [0, 0];
    const [fromTop, toTop] = [raise(from, height), raise(to, height)];
    const [fromOuter, toOuter] = [
      scaleAndAdd(fromTop, outward[0], thickness),
      scaleAndAdd(toTop, outward[1], thickness),
    ];
    const along = (repeat: number): [number, number] => {
      const step = repeatsPerSpan(edge, repeat);
      const start = ((edge.side === 'left' ? index : -index - 1) * step) % 1;
      return [start, start + step];
    };
    if (hasWall) {
      const [start, end] = along(WALL.repeat);
      this.model
        .face([from, to, toTop, fromTop], { material: 'wall' }, [
          [start, 1],
          [end, 1],
          [end, 0],
          [start, 0],
        ])
        .face([fromTop, toTop, toOuter, fromOuter], this.#trim);
    }
    const lowAt = (place: Vector): number =>
      this.#isBridge(edge)
        ? place[2] - height - BRIDGE.depth
        : Math.min(place[2] - height, this.#groundAt(place)) - 3;
    const [start, end] = along(STONE.repeat);
    this.#addStonework(toOuter, fromOuter, [lowAt(toOuter), lowAt(fromOuter)], [-end, -start]);
    if (!edge.isOpenEnded) return;
    this.model
      .face([from, fromTop, fromOuter, raise(fromOuter, -height)], this.#trim)
      .face([to, raise(toOuter, -height), toOuter, toTop], this.#trim);
  }

  addBridge(span: Span): void {
    if (!this.#isBridge(span)) return;
    const { road, index } = span;
    const [near, far] = [sectionOf(road, index), sectionOf(road, index + 1)];
    const under = (section: CrossSection, side: number): Vector =>
      raise(pointAcross(section, side * (widthOf(section) / 2 + WALL.thickness)), -BRIDGE.depth);
    const [across, step] = [widthOf(near) / STONE.repeat, spacingOf(road) / STONE.repeat];
    for (const [from, to] of stripsOf(span)) {
      const [left, right] = [1 - 2 * from, 1 - 2 * to];
      this.model.face(
        [under(near, left), under(far, left), under(far, right), under(near, right)],
        { ...STONE, colour: 0xd0d0d0 },
        [
          [from * across, 0],
          [from * across, step],
          [to * across, step],
          [to * across, 0],
        ],
      );
    }

    // An abutment closes the road that stands on the ground, which is hollow.
    for (const [section, side] of [
      [near, -1],
      [far, 1],
    ] as const) {
      if (this.#isBridge({ road, index: index + side })) continue;
      const [from, to] = [under(section, side), under(section, side > 0 ? -1 : 1)];
      this.#addStonework(from, to, [this.#groundAt(from) - 3, this.#groundAt(to) - 3], [0, across]);
    }
    if (isRough(road) || index % BRIDGE.spansPerPillar > 0) return;
    for (const side of [1, -1]) this.#addPillar(raise(pointAcross(near, side * (widthOf(near) / 2 - 6)), -2));
  }

  /** No pillar stands on a road. */
  #addPillar(top: Vector): void {
    const [x, y, z] = top;
    const reach = BRIDGE.pillarRadius + WALL.thickness;
    const isOnRoad = SQUARE.some(([east, north]) =>
      this.layout.surface.over(x + reach * east, y + reach * north).some((floor) => floor.z < z - 8),
    );
    const foot = this.#groundAt(top) - 3;
    if (isOnRoad || foot >= z - BRIDGE.depth) return;
    const corner = (index: number): Vector =>
      scaleAndAdd(top, itemAtWrapped(SQUARE, index), BRIDGE.pillarRadius);
    const side = (2 * BRIDGE.pillarRadius) / STONE.repeat;
    for (const index of SQUARE.keys())
      this.#addStonework(corner(index), corner(index + 1), [foot, foot], [index * side, (index + 1) * side]);
  }

  /** A chequered banner over the start line, unless a bridge is in its way. */
  addGantry(): void {
    const { loop } = this.layout;
    if (
      clearancesOf(this.layout, 1)({ road: loop, index: 0 }) <
      GANTRY.height + GANTRY.banner + 2 * BRIDGE.depth
    )
      return;
    const section = sectionOf(loop, 0);
    const bottom = Math.max(section.left[2], section.right[2]) + GANTRY.height;
    const postAt = (side: number): Vector =>
      withZ(pointAcross(section, side * (widthOf(section) / 2 + WALL.thickness + GANTRY.post)), bottom);
    const [left, right] = [postAt(1), postAt(-1)];
    for (const post of [left, right]) {
      const foot = this.#isBridge({ road: loop, index: 0 })
        ? bottom - GANTRY.height - BRIDGE.depth
        : this.#groundAt(post) - 3;
      this.model.cylinder(
        withZ(post, foot),
        2,
        bottom + GANTRY.banner + 2 - foot,
        [GANTRY.post + 0.5, GANTRY.post],
        { material: 'paint', colour: GANTRY.colour },
        6,
      );
    }
    const forward = withZ(section.forward, 0);
    const ring = (end: Vector): Vector[] =>
      [
        [-1, 0],
        [-1, 1],
        [1, 1],
        [1, 0],
      ].map(([ahead = 0, up = 0]) => raise(scaleAndAdd(end, forward, 0.6 * ahead), up * GANTRY.banner));
    this.model.tube(ring(right), ring(left), { material: 'flag', repeat: GANTRY.banner });
  }
}

/** The walls, the sides of the road down to the ground, the bridges and the banner. */
export function roadStructures(layout: Layout, land: Pick<Land, 'heightAt'>, theme: Theme): ModelBuilder {
  const structures = new Structures(layout, land, theme);
  for (const edge of layout.edges) structures.addEdge(edge);
  // A span's first strip stands for all of it.
  for (const floor of layout.floors.filter((each, at, all) => each.index !== all[at - 1]?.index))
    structures.addBridge(floor);
  structures.addGantry();
  return structures.model;
}
