// The start grid, and the camera that looks at it. See sections 2 and 7 of docs/formats/racers-new-track.md.
import { normalize, scaleAndAdd, subtract, UP, type Vector } from '../../../../geometry/vector';
import { formatFloats, formatList, writeTokens } from '../../tokens/entries';
import { type Layout, onSurface } from '../road/layout';
import { pointAcross, sectionAt, upOf, widthOf } from '../road/road';

/** The slots of each row, left and right. Slots 1 and 2 are the two players' in a race of two. */
const ROWS = [
  { behind: 15, slots: [1, 2] },
  { behind: 33, slots: [3, 4] },
  { behind: 51, slots: [5, 0] },
];
const SLOT = { aside: 8, above: 0.5 };
export const HALF_CAR = 4;
const CAMERA = { behind: 120, above: 25 };

export interface GridPlace {
  readonly slot: number;
  /** From the start line, and so negative. */
  readonly distance: number;
  readonly offset: number;
  /** On the road's surface. */
  readonly place: Vector;
  readonly forward: Vector;
  readonly up: Vector;
}

export function gridOf({ loop, driven }: Layout): GridPlace[] {
  const places = ROWS.flatMap(({ behind, slots }) =>
    slots.map((slot, column): GridPlace => {
      const section = sectionAt(loop, -behind);
      const offset =
        (column === 0 ? 1 : -1) * Math.max(0, Math.min(SLOT.aside, widthOf(section) / 2 - HALF_CAR - 0.5));
      const place = onSurface(driven, pointAcross(section, offset));
      return { slot, distance: -behind, offset, place, forward: section.forward, up: upOf(section) };
    }),
  );
  return places.sort((a, b) => a.slot - b.slot);
}

export function writeGrid(grid: readonly GridPlace[]): Uint8Array {
  const records = grid.map(
    ({ slot, place, forward, up }) =>
      `k_27 ${slot} { k_28 ${formatFloats(scaleAndAdd(place, UP, SLOT.above))} k_29 ${formatFloats([...forward, ...up])} }`,
  );
  return writeTokens(formatList(0x27, records));
}

/** The RAB's keys for the camera of the first two seconds. Under a bridge, it keeps below the deck. */
export function cameraKeys({ loop, overlaps }: Layout): string {
  const headroom = overlaps.reduce(
    (least, { road, index, gap }) =>
      road === loop && gap > 0 && (1 - index / (loop.sections.length - 1)) * loop.length < CAMERA.behind + 20
        ? Math.min(least, gap)
        : least,
    Infinity,
  );
  const eye = scaleAndAdd(sectionAt(loop, -CAMERA.behind).centre, UP, Math.min(CAMERA.above, headroom / 2));
  const direction = normalize(subtract(sectionAt(loop, -33).centre, eye));
  return `k_29 ${formatFloats(eye)} k_28 ${formatFloats([...direction, 0, 0, -1])}`;
}
