// Checks the shape of a track's roads, whether they come from a design or from a model.
import { flatDistance, toDegrees } from '../../../../geometry/vector';
import { itemAt, minBy, range, runsOf } from '../../../../lists';
import { formatNumber } from '../../../../units';
import { DESIGN_LIMITS } from '../design';
import type { Layout, Overlap, Span } from '../road/layout';
import { type Finding, formatPlace, refusal, round } from './problems';
import { curvatureAt, fullWidthOf, type Road, sectionOf, spacingOf, upOf, widthOf } from '../road/road';
import { ADVICE, GAME, SOUND } from './rules';

export function* checkLength(length: number): Generator<Finding> {
  if (length <= DESIGN_LIMITS.length) return;
  const message = `The road is over ${formatNumber(DESIGN_LIMITS.length)} units long, more than the game's collision mesh can hold.`;
  yield refusal('too-long', message, 'Make it shorter. A usual lap has 3,000 to 5,500 units.');
}

/** Says what is wrong with a section, given how bad it is and where it is. */
type Describe = (value: number, where: string) => Pick<Finding, 'severity' | 'code' | 'message' | 'remedy'>;

export class RoadChecker {
  /** `locate` names the place of a span. */
  constructor(
    private readonly layout: Layout,
    private readonly locate: (span: Span) => { where: string } & Pick<Finding, 'point'>,
  ) {}

  /** Reports the worst section of each run in which `excess` is positive. */
  #worstOf(
    road: Road,
    valueAt: (index: number) => number,
    excess: (value: number, index: number) => number,
    describe: Describe,
  ): Finding[] {
    const values = range(0, road.sections.length - 2).map(valueAt);
    const excessAt = (index: number): number => excess(itemAt(values, index), index);
    const runs = runsOf([...values.keys()].filter((index) => excessAt(index) > 0)).map((run) =>
      range(...run),
    );
    const [first, last] = [runs[0], runs.at(-1)];
    // A run may go on over the start line.
    if (road.isLoop && first !== last && first?.[0] === 0 && last?.at(-1) === values.length - 1)
      first.push(...(runs.pop() ?? []));
    return runs.map((run) => {
      const index = minBy(run, (each) => -excessAt(each)) ?? 0;
      const { where, point } = this.locate({ road, index });
      return { ...describe(itemAt(values, index), where), at: sectionOf(road, index).centre, point };
    });
  }

  #checkBends(road: Road): Finding[] {
    const radiusAt = (index: number): number => 1 / Math.abs(curvatureAt(road, index));
    const halfAt = (index: number): number =>
      Math.max(...[index, index + 1].map((each) => widthOf(sectionOf(road, each)))) / 2;
    const folds = this.#worstOf(
      road,
      radiusAt,
      (radius, index) => 1.05 * halfAt(index) - radius,
      (radius, where) =>
        refusal(
          'road-folds',
          `The bend near ${where} has a radius of ${round(radius)}, no more than half the road's width, so its inner edge folds over.`,
          'Move the points apart there, or make the road narrower.',
        ),
    );
    if (folds.length > 0) return folds;
    return this.#worstOf(
      road,
      radiusAt,
      (radius) => ADVICE.radius - 0.5 - radius,
      (radius, where) => ({
        severity: 'warning',
        code: 'too-tight',
        message: `The bend near ${where} is too tight: its radius is ${round(radius)}, and cars scrape the wall below ${ADVICE.radius}.`,
        remedy: 'Move the points apart there.',
      }),
    );
  }

  #checkWidth(road: Road): Finding[] {
    const least = road.isLoop ? ADVICE.width : ADVICE.shortcutWidth;
    const widthAt = (index: number): number => fullWidthOf(sectionOf(road, index));
    return this.#worstOf(
      road,
      widthAt,
      (width) => least - 0.5 - width,
      (width, where) => ({
        severity: 'warning',
        code: 'too-narrow',
        message: `The road near ${where} is too narrow: it is ${round(width)} wide, and a car is 8.`,
        remedy: `Make it at least ${least}.`,
      }),
    );
  }

  #checkTilt(road: Road): Finding[] {
    const tiltAt = (index: number): number => {
      const [from, to] = [sectionOf(road, index), sectionOf(road, index + 1)];
      const tilt = toDegrees(Math.acos(Math.min(1, upOf(from)[2])));
      // An edge is steeper than the middle on the inside of a bend, and where the banking changes.
      const edges = (['left', 'right'] as const).map((side) => {
        const along = (to[side][2] - from[side][2]) / flatDistance(from[side], to[side]);
        return toDegrees(Math.atan(Math.hypot(along, (from.left[2] - from.right[2]) / widthOf(from))));
      });
      return Math.max(...edges) > SOUND.tilt ? Math.max(...edges) : tilt;
    };
    return this.#worstOf(
      road,
      tiltAt,
      (tilt) => tilt - ADVICE.tilt - 0.5,
      (tilt, where) => ({
        severity: tilt > SOUND.tilt ? 'error' : 'warning',
        code: 'too-steep',
        message: `The road near ${where} is too steep: slope and banking come to ${round(tilt)}°, and cars slide down beyond 30°.`,
        remedy: `Keep them to ${ADVICE.tilt}°, with less banking or a longer climb.`,
      }),
    );
  }

  #checkRange(road: Road): Finding[] {
    const edgesAt = (index: number) => [sectionOf(road, index).left, sectionOf(road, index).right];
    const beyond = (z: number): number => Math.max(z + 1 - GAME.highest, GAME.lowest + 1 - z);
    const heightAt = (index: number): number => minBy(edgesAt(index), ([, , z]) => -beyond(z))?.[2] ?? 0;
    const reachAt = (index: number): number =>
      Math.max(...edgesAt(index).flatMap(([x, y]) => [Math.abs(x), Math.abs(y)]));
    const far = this.#worstOf(
      road,
      reachAt,
      (reach) => reach - GAME.extent,
      (reach, where) => ({
        severity: 'warning',
        code: 'out-of-range',
        message: `The road near ${where} is ${round(reach)} from the middle of the world. A time trial's ghost cannot go beyond ${round(GAME.extent)}.`,
        remedy: `Keep X and Y within ±${GAME.extent}, unless the track is for races only.`,
      }),
    );
    return [
      ...this.#worstOf(road, heightAt, beyond, (z, where) => ({
        severity: 'warning',
        code: 'out-of-range',
        message: `The road near ${where} is at a height of ${round(z)}. The game puts back any car that gets there, so no lap can be finished.`,
        remedy: `Keep heights between ${GAME.lowest} and ${GAME.highest}.`,
      })),
      ...far.slice(0, 4),
    ];
  }

  /** The tightest place of each crossing, as the lower road sees it. */
  get crossings(): Overlap[] {
    const { overlaps, roads } = this.layout;
    const order = ({ road, index }: Span): number => roads.indexOf(road) * 1e6 + index;
    const isNear = (a: Span, b: Span): boolean => {
      const steps = Math.abs(order(a) - order(b));
      const apart = Math.min(steps, Math.abs(a.road.sections.length - 1 - steps)) * spacingOf(a.road);
      return apart < 30 + 2 * widthOf(sectionOf(a.road, a.index));
    };
    const [tight, seen, found] = [
      overlaps.filter(({ gap }) => Math.abs(gap) < ADVICE.headroom - 0.5),
      new Array<Overlap>(),
      new Array<Overlap>(),
    ];
    for (const overlap of tight.sort((a, b) => Math.abs(a.gap) - Math.abs(b.gap)).slice(0, 2000)) {
      const isSame = (earlier: Overlap): boolean =>
        (isNear(earlier, overlap) && isNear(earlier.other, overlap.other)) ||
        (isNear(earlier, overlap.other) && isNear(earlier.other, overlap));
      if (!seen.some(isSame)) found.push(overlap);
      seen.push(overlap);
    }
    return found;
  }

  checkCrossing(crossing: Overlap): Finding {
    const [{ where, point }, other] = [this.locate(crossing), this.locate(crossing.other)];
    const gap = Math.abs(crossing.gap);
    const isCut = gap < SOUND.headroom;
    return {
      severity: isCut ? 'error' : 'warning',
      code: isCut ? 'road-crosses-itself' : 'low-headroom',
      message: isCut
        ? `The road near ${where} cuts through the road near ${other.where}. They meet at ${formatPlace(crossing.place)}, ${gap < 0.5 ? 'at one height' : `only ${round(gap)} apart in height`}.`
        : `There is too little headroom at ${formatPlace(crossing.place)}, where the road near ${where} crosses the road near ${other.where}: ${round(gap)}.`,
      remedy: `Put at least ${ADVICE.headroom} between them, or move them apart.`,
      at: crossing.place,
      point,
    };
  }

  checkRoads(): Finding[] {
    const { loop, roads } = this.layout;
    if (loop.length < SOUND.length) {
      const message = `The lap is only ${round(loop.length)} units long, and a car is 9.`;
      return [
        refusal('too-short', message, `Make it at least ${SOUND.length}. A usual lap has 3,000 to 5,500.`),
      ];
    }
    return [
      ...checkLength(roads.reduce((total, { length }) => total + length, 0)),
      ...roads.flatMap((road) => [
        ...this.#checkBends(road),
        ...this.#checkTilt(road),
        ...this.#checkWidth(road),
        ...this.#checkRange(road),
      ]),
    ];
  }
}
