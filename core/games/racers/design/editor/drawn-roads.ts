// Makes a loop or a shortcut from clicks on the map.
import { flatDistance, mix, type Vector } from '../../../../geometry/vector';
import { itemAtWrapped } from '../../../../lists';
import { DEFAULT_POINT, type Design, type LoopPosition, SURFACES } from '../design';
import { coordinatesOf, withLoop } from '../edits';
import { checkPoints, withBridges } from '../checks/checks';
import { distanceOf, type Road, sectionAt } from '../road/road';

const SHORTCUT = { ...DEFAULT_POINT, width: 36, surface: 'dirt', grip: SURFACES.dirt.grip } as const;

/** The level loop through some clicks. */
export function withClicks(design: Design, clicks: readonly Vector[]): Design {
  const apart = clicks.filter((click, index) => flatDistance(click, itemAtWrapped(clicks, index + 1)) > 2);
  return withLoop(
    design,
    apart.map((click) => ({ ...DEFAULT_POINT, ...coordinatesOf(click) })),
  );
}

/** Where the loop crosses itself, it gets a bridge. */
export function withDrawnLoop(design: Design, clicks: readonly Vector[]): Design {
  const level = withClicks(design, clicks);
  return [...checkPoints(level)].length > 0 ? level : withBridges(level);
}

/** It may be drawn from either end, and runs the way of the race. */
export function withDrawnShortcut(
  design: Design,
  loop: Road,
  ends: readonly [LoopPosition, LoopPosition],
  clicks: readonly Vector[],
): Design {
  const isBackwards = distanceOf(loop, ends[0]) > distanceOf(loop, ends[1]);
  const [from, to] = isBackwards ? [ends[1], ends[0]] : ends;
  const heightAt = (position: LoopPosition): number => sectionAt(loop, distanceOf(loop, position)).centre[2];
  const points = (isBackwards ? clicks.toReversed() : clicks).map((click, index) => ({
    ...SHORTCUT,
    ...coordinatesOf(click),
    z: Math.round(mix(heightAt(from), heightAt(to), (index + 1) / (clicks.length + 1))) + 0,
  }));
  return { ...design, shortcuts: [...design.shortcuts, { from, to, points }] };
}
