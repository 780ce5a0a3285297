// The layers that are drawn under and over a navmesh on the map.
import {
  circle,
  dashed,
  type Layer,
  outlinedDots,
  outlineOf,
  polyline,
  type Segment,
  type Shape,
} from '../../../drawing/drawing';
import type { Mesh } from '../../../geometry/mesh';
import { type Box, boxOf, headingOf, lerp, subtract, type Vector, withZ } from '../../../geometry/vector';
import { memoize } from '../../../memoize';
import { type Picture, setPixel } from '../../../pictures/picture';
import { type AerialMap, highestOf } from '../files/ahm';
import type { Flag } from '../level/gameplay';
import { areaNamed, centreOfArea, flagOf, isHiddenFlag, type StrategicArea } from '../level/strategic-areas';
import type { GameLayer } from '../level/level';
import type { MapName } from '../level/settings';
import type { Terrain } from '../level/terrain';
import { onMap } from '../mesh/navmesh';
import { facesOf, sidesOf } from './drawing';
import { worldBox } from './scene';

export const OVERLAYS = {
  ground: 'Minimap or terrain',
  objects: 'Objects',
  missing: 'Objects that are missing',
  faces: 'Mesh',
  edges: 'Edges of faces',
  cells: 'Quadtree cells',
  graph: 'Clusters and portals',
  flags: 'Flags',
  spawns: 'Spawns',
  areas: 'Strategic areas',
  combat: 'Combat area',
  limits: 'Area and no-go outlines',
} as const;

export const OVERLAY_COLOURS = {
  flags: 0xf03c3c,
  spawns: 0xffffff,
  areas: 0xffb340,
  combat: 0xc56bff,
  objects: 0xb9b0c9,
  missing: 0xff6fb5,
  limits: 0x1fc8e0,
} as const;
/** The radii of the markers' dots, in pixels. */
export const MARKER_RADII = { flags: 3.5, spawns: 2, areas: 2.5 } as const;
/** An order position is often just where its flag is, so it is drawn large enough to show round that. */
export const ORDER_RADIUS = 5.5;
export const RIM = 0x17181b;

/** North up, with the highest cell white. */
export function aerialPicture(map: AerialMap): Picture {
  const { width, height, heights } = map;
  const [rgba, highest] = [new Uint8Array(4 * heights.length), highestOf(map) || 1];
  heights.forEach((metres, cell) => {
    const pixel = (height - 1 - Math.floor(cell / width)) * width + (cell % width);
    setPixel(rgba, pixel, 0x010101 * Math.round((255 * metres) / highest));
  });
  return { width, height, rgba };
}

const backdrop = (picture: Picture, box: Box, isSharp = false): Layer => [
  { kind: 'picture', picture, box, isNorthUp: true, isSharp, opacity: 0.85 },
];

const reliefOf = memoize((terrain: Terrain) => terrain.relief());

export function groundLayer(size?: number, minimap?: Picture, terrain?: Terrain, aerial?: AerialMap): Layer {
  if (aerial) return backdrop(aerialPicture(aerial), worldBox(aerial.width * aerial.cellSize), true);
  const picture = minimap ?? (terrain && reliefOf(terrain));
  return picture && size !== undefined ? backdrop(picture, worldBox(size)) : [];
}

const shownFlags = (flags: readonly Flag[]): Flag[] => flags.filter((flag) => !isHiddenFlag(flag));

/** Where along a link its arrow is. A link that goes both ways has one near each end. */
const ARROW_AT = 0.75;

function areaShapes({ areas, flags }: GameLayer, map: MapName): Shape[] {
  const placeOf = (area: StrategicArea | undefined): Vector | undefined => {
    const centre = area && centreOfArea(area, flags);
    return centre && onMap(centre);
  };
  const segment = (from?: Vector, to?: Vector): Segment[] => (from && to ? [[from, to]] : []);
  const links = areas.flatMap((area) =>
    area.neighbours.flatMap((name) => segment(placeOf(area), placeOf(areaNamed(areas, name)))),
  );
  const boxes = areas.flatMap(({ corners = [] }) => boxOf(corners.map(onMap)) ?? []);
  const toOrders = areas.flatMap((area) =>
    segment(placeOf(area), area.orders[map] && onMap(area.orders[map])),
  );
  const colour = OVERLAY_COLOURS.areas;
  const unflagged = areas.filter((area) => !flagOf(area, shownFlags(flags)));
  return [
    { kind: 'lines', segments: links, paint: RIM, width: 3, opacity: 0.6 },
    { kind: 'lines', segments: links, paint: colour, width: 1.4 },
    { kind: 'lines', segments: dashed(toOrders, 0.5), paint: colour, width: 1 },
    ...links.flatMap(([from, to]) =>
      [RIM, colour].map((each): Shape => ({
        kind: 'arrow',
        place: lerp(from, to, ARROW_AT),
        heading: headingOf(subtract(to, from)),
        colour: each,
        size: each === RIM ? 9 : 6.5,
      })),
    ),
    ...boxes.map((box) => polyline(outlineOf(box, box.min[2]), colour, 1.2)),
    ...outlinedDots(
      toOrders.map(([, order]) => order),
      colour,
      RIM,
      ORDER_RADIUS,
      true,
    ),
    ...unflagged.flatMap((area): Shape[] => {
      const place = placeOf(area);
      return place ? [{ kind: 'label', place, text: shortName(area.name) }] : [];
    }),
  ];
}

/** Strips the prefix that most flag names have, which names the level and the game mode. */
export const shortName = (name: string): string =>
  name.replace(/^CP(?:NAME)?_(?:[A-Z]+_)?(?:SP)?\d+p?_/i, '').replaceAll('_', ' ');

/** The combat area has no height, and is drawn at `z`. */
export function gameLayers(layer: GameLayer, map: MapName, z: number): Record<string, Layer> {
  const flags = shownFlags(layer.flags).map((flag) => ({ ...flag, place: onMap(flag.position) }));
  const flagPlaces = flags.map(({ place }) => place);
  const spawns = (forBots: boolean): Vector[] =>
    layer.spawns.filter(({ isForBots }) => isForBots === forBots).map(({ position }) => onMap(position));
  return {
    combat: layer.combatAreas.map(({ outline, boundsMesh }) =>
      polyline(
        [...outline, ...outline.slice(0, 1)].map((point) => withZ(onMap(point), z)),
        OVERLAY_COLOURS.combat,
        boundsMesh ? 2 : 1,
      ),
    ),
    areas: areaShapes(layer, map),
    spawns: [
      ...outlinedDots(spawns(false), 0x8d8f97, RIM, 1.5),
      ...outlinedDots(spawns(true), OVERLAY_COLOURS.spawns, RIM, MARKER_RADII.spawns),
    ],
    flags: [
      ...flags.map(({ place, radius }) => polyline(circle(place, radius), OVERLAY_COLOURS.flags, 1.2)),
      ...outlinedDots(flagPlaces, OVERLAY_COLOURS.flags, 0xffffff, MARKER_RADII.flags),
      ...flags.map(({ place, name }): Shape => ({ kind: 'label', place, text: shortName(name) })),
    ],
  };
}

export function highlightLayer(mesh: Mesh, faces: readonly number[], colour: number, ink: number): Layer {
  if (faces.length === 0) return [];
  return [
    { kind: 'faces', faces: facesOf(mesh, faces, () => colour), opacity: 0.7 },
    { kind: 'lines', segments: sidesOf(mesh, faces), paint: ink, width: faces.length > 50 ? 0.6 : 1.5 },
  ];
}
