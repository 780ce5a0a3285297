// Paints a minimap from the floor.
import type { FilesEdit } from '../../../formats/loader';
import { Surface, type Triangle } from '../../../geometry/surface';
import {
  lerp,
  type Box,
  boxOf,
  dot,
  flatDistance,
  subtract,
  mix,
  type Vector,
} from '../../../geometry/vector';
import { range } from '../../../lists';
import { nameOf } from '../../../paths';
import { type Colour, type Picture, setPixel } from '../../../pictures/picture';
import { withPalette } from '../../../pictures/reduce';
import { writeTga } from '../../../pictures/tga';
import { writeWindowsBmp } from '../../../pictures/windows-bmp';
import { refuse } from '../../../problem';
import { positionsOf } from '../paths/path';
import { writeGameBmp } from '../pictures/game-bmp';
import { applySplices } from '../tokens/entries';
import { coverageOf, TDB, withBounds } from '../track/minimap';
import type { Track } from '../track/track';

export interface MinimapOptions {
  /** The names of the surfaces to leave out. */
  readonly hidden: readonly string[];
  /** Leaves out floor that is far from every path, since a mesh may hold ground that no car reaches. */
  readonly isNearPathsOnly: boolean;
  readonly fitsBounds: boolean;
}

const DEFAULT_SIZE = { width: 128, height: 128 };
const SAMPLES = 4;
const MARGIN = 0.04;
const NEAR_PATH = 45;
const GREYS = { low: 150, high: 245, steps: 12 };
const LINE = { colour: 0xe03020, reach: 45 };

/** Returns a test for whether a position is near a path, using a coarse grid. */
function nearPaths({ routes }: Track): (place: Vector) => boolean {
  const cell = NEAR_PATH / 4;
  const keyOf = (x: number, y: number): number => Math.round(x / cell) * 100_003 + Math.round(y / cell);
  const disc = range(-4, 4).flatMap((x) =>
    range(-4, 4).flatMap((y) => (Math.hypot(x, y) <= 4 ? [[x * cell, y * cell] as const] : [])),
  );
  const near = new Set<number>();
  for (const positions of routes.map(({ value }) => positionsOf(value.path))) {
    for (const [index, to] of positions.entries()) {
      for (const [x, y] of [to, lerp(positions[index - 1] ?? to, to, 0.5)])
        for (const [east, north] of disc) near.add(keyOf(x + east, y + north));
    }
  }
  return ([x, y]) => near.has(keyOf(x, y));
}

function boundsAround(corners: readonly Vector[]): Box | undefined {
  const box = boxOf(corners);
  if (!box) return undefined;
  const [x, y] = [MARGIN * (box.max[0] - box.min[0]), MARGIN * (box.max[1] - box.min[1])];
  return {
    min: [Math.floor(box.min[0] - x), Math.floor(box.min[1] - y), 0],
    max: [Math.ceil(box.max[0] + x), Math.ceil(box.max[1] + y), 0],
  };
}

/** Higher ground is lighter, and the finish line is marked. Nothing is blended with the transparent colour. */
export function paintMinimap(track: Track, options: MinimapOptions): { picture: Picture; bounds: Box } {
  const { hidden, isNearPathsOnly, fitsBounds } = options;
  const { ground, minimap, line, manifest } = track.course;
  const isWanted = isNearPathsOnly && track.routes.length > 0 ? nearPaths(track) : () => true;
  const floors: Triangle[] =
    ground?.floors.triangles.filter((each) => !hidden.includes(ground.materialOf(each).name)) ?? [];
  const corners = floors.flatMap((triangle) => triangle.corners);
  const shown = corners.filter(isWanted);
  const bounds =
    (fitsBounds && manifest ? undefined : minimap.bounds) ?? boundsAround(shown.length > 2 ? shown : corners);
  if (!bounds || floors.length === 0) {
    const message = 'There is no floor to paint a map from.';
    refuse({ code: 'no-floor', file: minimap.path, message, remedy: 'Tick at least one surface.' });
  }

  const { width, height } = minimap.picture ?? DEFAULT_SIZE;
  const { min, max } = coverageOf(bounds);
  const surface = new Surface(floors);
  const heights = boxOf(corners) ?? bounds;
  const pixelSize = Math.max((max[0] - min[0]) / width, (max[1] - min[1]) / height);
  const placeOf = (column: number, row: number): Vector => [
    mix(min[0], max[0], column / width),
    mix(min[1], max[1], row / height),
    0,
  ];
  const offsets = range(0, SAMPLES - 1).map((sample) => (sample + 0.5) / SAMPLES);
  function colourOf(column: number, row: number): Colour | undefined {
    const places = offsets.flatMap((x) => offsets.map((y) => placeOf(column + x, row + y)));
    const covered = places.flatMap((place) =>
      isWanted(place) ? (surface.over(place[0], place[1])[0]?.z ?? []) : [],
    );
    if (2 * covered.length < places.length) return undefined;
    const middle = placeOf(column + 0.5, row + 0.5);
    const isOnLine =
      line &&
      Math.abs(dot(subtract(middle, line.position), line.forward)) < 0.8 * pixelSize &&
      flatDistance(middle, line.position) < LINE.reach;
    const t = (Math.max(...covered) - heights.min[2]) / (heights.max[2] - heights.min[2] || 1);
    const grey = Math.round(mix(GREYS.low, GREYS.high, Math.round(t * GREYS.steps) / GREYS.steps));
    return isOnLine ? LINE.colour : 0x010101 * grey;
  }

  const transparentColour = minimap.transparentColour ?? 0;
  const rgba = new Uint8Array(4 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [column, fromSouth] = [pixel % width, Math.floor(pixel / width)];
    const colour = colourOf(column, fromSouth);
    const row = minimap.isNorthUp ? height - 1 - fromSouth : fromSouth;
    setPixel(
      rgba,
      row * width + column,
      colour === transparentColour ? colour ^ 1 : (colour ?? transparentColour),
    );
  }
  return { picture: { width, height, rgba }, bounds };
}

/** Writes the picture in the old one's format, with its bounds, and sets a transparent colour if there is none. */
export function replaceMinimap(
  { course: { minimap, manifest } }: Track,
  { picture, bounds }: { picture: Picture; bounds: Box },
): FilesEdit {
  const indexed = withPalette(picture, 256, []);
  const write = minimap.picture?.container === 'bmp-game' ? writeGameBmp : writeWindowsBmp;
  const files = new Map([
    [minimap.path, /\.tga$/i.test(minimap.path) ? writeTga(picture, 32) : write(indexed, 8)],
  ]);
  if (manifest) files.set(manifest.path, withBounds(manifest.value, bounds));
  if (minimap.listing && minimap.transparentColour === undefined) {
    const { list, entry } = minimap.listing;
    files.set(
      list.path,
      applySplices(list.value.file, entry.setValues(TDB.transparentColour, 'int', [0, 0, 0])),
    );
  }
  return { label: `Paint ${nameOf(minimap.path)}`, files };
}
