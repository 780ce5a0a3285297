// Where icons go on a screen. All figures are pixels of the game's picture.
import { minBy, range } from '../../../lists';
import { type IconPosition, iconPositionOf, isSameLevel, type MenuTree, type Screen } from './menu-tree';

export const SCREEN_WIDTH = 640;

/** The training screen does not scroll. For the other, this is a little beyond retail's last icon. */
export const SCREEN_HEIGHTS: Readonly<Record<Screen, number>> = { missions: 2200, training: 480 };

/** About as near as retail's icons come to each other, and so about their size. */
export const ICON_SPACING = 100;

const [MARGIN, TOP, STEP] = [20, 100, 20];

const distance = (a: IconPosition, b: IconPosition): number => Math.hypot(a.x - b.x, a.y - b.y);

export const iconsOverlap = (a: IconPosition, b: IconPosition): boolean => distance(a, b) < ICON_SPACING;

/** The free place that is nearest to the wanted one, or on a full screen the least crowded. */
export function freePlaceNear(tree: MenuTree, name: string, wanted: IconPosition): IconPosition {
  const others = tree.shown.flatMap(({ level }) =>
    isSameLevel(level.name, name) ? [] : iconPositionOf(level),
  );
  const crowdingAt = (place: IconPosition): number =>
    others.reduce((worst, other) => Math.max(worst, ICON_SPACING - distance(place, other)), 0);
  const steps = (from: number, to: number): number[] =>
    range(from / STEP, to / STEP).map((step) => STEP * step);
  const [right, bottom] = [SCREEN_WIDTH - ICON_SPACING - MARGIN, SCREEN_HEIGHTS[tree.screen] - ICON_SPACING];
  const fits = wanted.x >= 0 && wanted.x <= right && wanted.y >= 0 && wanted.y <= bottom;
  if (fits && crowdingAt(wanted) === 0) return wanted;
  const places = steps(TOP, bottom).flatMap((y) => steps(MARGIN, right).map((x) => ({ x, y })));
  const cost = (place: IconPosition): number =>
    SCREEN_HEIGHTS.missions * crowdingAt(place) + distance(place, wanted);
  return minBy(places, cost) ?? wanted;
}

export const placeBelow = (above: IconPosition | undefined): IconPosition =>
  above ? { x: above.x, y: above.y + ICON_SPACING } : { x: (SCREEN_WIDTH - ICON_SPACING) / 2, y: TOP };
