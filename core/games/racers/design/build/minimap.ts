// The minimap of a new track. It is painted from the roads' centre lines, so that even a very long one shows.
import { type Box, boxOf, flatDistance, lerp, mix } from '../../../../geometry/vector';
import { range } from '../../../../lists';
import { setPixel } from '../../../../pictures/picture';
import { withPalette } from '../../../../pictures/reduce';
import { writeWindowsBmp } from '../../../../pictures/windows-bmp';
import { formatFloats, writeTokens } from '../../tokens/entries';
import { coverageOf } from '../../track/minimap';
import type { Layout } from '../road/layout';
import { type CrossSection, sectionAt, widthOf } from '../road/road';

const SIZE = 128;
const MARGIN = 0.05;
/** In pixels. */
const MIN_HALF_WIDTH = 1.3;
const GREYS = { low: 170, high: 245, steps: 10 };
const LINE_COLOUR = 0xe03020;

/** A square, so that the picture's pixels are square too. */
function boundsAround({ min, max }: Box): Box {
  const [x, y] = lerp(min, max, 0.5);
  const half = Math.ceil((0.5 + MARGIN) * Math.max(max[0] - min[0], max[1] - min[1]));
  return {
    min: [Math.round(x) - half, Math.round(y) - half, 0],
    max: [Math.round(x) + half, Math.round(y) + half, 0],
  };
}

export function minimapOf({ loop, roads }: Layout): { files: Record<string, Uint8Array>; keys: string } {
  const edges = roads.flatMap(({ sections }) => sections.flatMap(({ left, right }) => [left, right]));
  const box = boxOf(edges) ?? { min: [0, 0, 0], max: [1, 1, 0] };
  const bounds = boundsAround(box);
  const { min, max } = coverageOf(bounds);
  const pixelSize = (max[0] - min[0]) / SIZE;
  const rgba = new Uint8Array(4 * SIZE ** 2);
  for (let pixel = 0; pixel < SIZE ** 2; pixel++) setPixel(rgba, pixel, 0);

  function dot([x, y]: CrossSection['centre'], radius: number, colour: number): void {
    const [across, up] = [(x - min[0]) / pixelSize, (y - min[1]) / pixelSize];
    const within = (middle: number): number[] =>
      range(Math.max(0, Math.floor(middle - radius)), Math.min(SIZE - 1, middle + radius));
    for (const row of within(up))
      for (const column of within(across))
        if (flatDistance([column + 0.5, row + 0.5, 0], [across, up, 0]) <= radius)
          setPixel(rgba, (SIZE - 1 - row) * SIZE + column, colour);
  }
  const radiusOf = (section: CrossSection): number =>
    Math.max(MIN_HALF_WIDTH, widthOf(section) / 2 / pixelSize);

  // Higher road is lighter, and is painted last, which shows the bridges.
  const samples = roads.flatMap((road) =>
    range(0, (2 * road.length) / pixelSize).map((step) => sectionAt(road, (step * pixelSize) / 2)),
  );
  for (const section of samples.sort((a, b) => a.centre[2] - b.centre[2])) {
    const share =
      box.max[2] - box.min[2] < 1 ? 1 : (section.centre[2] - box.min[2]) / (box.max[2] - box.min[2]);
    dot(
      section.centre,
      radiusOf(section),
      0x010101 * Math.round(mix(GREYS.low, GREYS.high, Math.round(share * GREYS.steps) / GREYS.steps)),
    );
  }
  const line = sectionAt(loop, 0);
  for (const step of range(0, 16)) dot(lerp(line.left, line.right, step / 16), 1, LINE_COLOUR);

  return {
    files: {
      'IGD_MAP.BMP': writeWindowsBmp(withPalette({ width: SIZE, height: SIZE, rgba }, 256, []), 8),
      'IGD_MAP.MDB': writeTokens('k_27 [1] { k_27 "igd_map" { k_2C "igd_map" } }'),
      'IGD_MAP.TDB': writeTokens('k_27 [1] { k_27 "igd_map" { k_28 k_2A k_2C 0 0 0 } }'),
      'LOCAL.WDB': writeTokens('k_27 [1] { "igd_map" } k_28 [2] { "local" "igd_map" }'),
      // An MDB cannot be empty.
      'LOCAL.MDB': writeTokens('k_27 [1] { k_27 "nt_local" { } }'),
    },
    keys: `k_46 ${formatFloats([bounds.min[0], bounds.max[1], bounds.max[0], bounds.min[1]])}`,
  };
}
