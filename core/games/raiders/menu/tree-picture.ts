// A screen as boxes and arrows, in the pixels of the game's picture.
import { clamp } from '../../../geometry/vector';
import type { LevelEntry } from '../game';
import { SCREEN_HEIGHTS, SCREEN_WIDTH } from './icon-places';
import {
  type IconPosition,
  iconPositionOf,
  isAlwaysOpen,
  type Link,
  type MenuTree,
  type Screen,
} from './menu-tree';

/** A box has its top left corner where the icon has. */
export const BOX = { width: 92, height: 50 };

/** An icon that is further away is drawn here, so that it can be dragged back. */
const FURTHEST = 4000;
const GAP = 3;

export interface Box extends IconPosition {
  readonly level: LevelEntry;
  readonly isOpen: boolean;
}

export interface Arrow {
  readonly link: Link;
  /** An SVG path. */
  readonly path: string;
}

export const centreOf = ({ x, y }: IconPosition): IconPosition => ({
  x: x + BOX.width / 2,
  y: y + BOX.height / 2,
});

/** An icon that is off its screen already is not pulled on to it, since a mod may have a longer picture. */
export const keptOnScreen = (screen: Screen, from: IconPosition, to: IconPosition): IconPosition => ({
  x: Math.round(clamp(to.x, 0, Math.max(from.x, SCREEN_WIDTH - BOX.width))),
  y: Math.round(clamp(to.y, 0, Math.max(from.y, SCREEN_HEIGHTS[screen] - BOX.height))),
});

export const boxAt = (boxes: readonly Box[], { x, y }: IconPosition): Box | undefined =>
  boxes.findLast((box) => x >= box.x && x <= box.x + BOX.width && y >= box.y && y <= box.y + BOX.height);

/** Where the line from a box's middle to a point leaves the box. */
function edgeTowards(box: Box, point: IconPosition): string {
  const centre = centreOf(box);
  const [across, down] = [point.x - centre.x, point.y - centre.y];
  const share = Math.min(
    1,
    (BOX.width / 2 + GAP) / Math.abs(across),
    (BOX.height / 2 + GAP) / Math.abs(down),
  );
  return `${centre.x + share * across} ${centre.y + share * down}`;
}

/** A link that unlocks nothing is bent, so that it does not hide one in the other direction. */
function pathOf(from: Box, to: Box, isBent: boolean): string {
  const [start, end, bend] = [centreOf(from), centreOf(to), isBent ? 0.12 : 0];
  const middle = {
    x: (start.x + end.x) / 2 + bend * (end.y - start.y),
    y: (start.y + end.y) / 2 - bend * (end.x - start.x),
  };
  const [first, last] = [edgeTowards(from, isBent ? middle : end), edgeTowards(to, isBent ? middle : start)];
  return isBent ? `M${first}Q${middle.x} ${middle.y} ${last}` : `M${first}L${last}`;
}

/** `moved` is a box that is being dragged. */
export function pictureOf(tree: MenuTree, moved?: IconPosition & { readonly name: string }) {
  const boxes = tree.shown.map(({ level, unlockedBy }): Box => {
    const { x, y } = moved?.name === level.name ? moved : iconPositionOf(level);
    return {
      level,
      x: clamp(x, 0, FURTHEST),
      y: clamp(y, 0, FURTHEST),
      isOpen: !unlockedBy || isAlwaysOpen(level),
    };
  });
  const byLevel = new Map<LevelEntry | undefined, Box>(boxes.map((box) => [box.level, box]));
  const arrows = tree.links.flatMap((link): Arrow[] => {
    const [from, to] = [byLevel.get(link.from), byLevel.get(link.to?.level)];
    return from && to && from !== to ? [{ link, path: pathOf(from, to, !link.unlocks) }] : [];
  });
  return {
    boxes,
    arrows,
    width: boxes.reduce((max, { x }) => Math.max(max, x + BOX.width), SCREEN_WIDTH),
    height: boxes.reduce((max, { y }) => Math.max(max, y + BOX.height), SCREEN_HEIGHTS[tree.screen]),
  };
}
