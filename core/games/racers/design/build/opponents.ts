// The five opponents, each on a racing line of its own. See section 7 of docs/formats/racers-new-track.md.
import { arcsAlong, locate } from '../../../../geometry/polyline';
import { mix, scaleAndAdd, smoothstep, subtract, UP, type Vector } from '../../../../geometry/vector';
import { itemAt, itemAtWrapped, lastOf, range } from '../../../../lists';
import { limitSpeeds } from '../../paths/drive';
import {
  newPoint,
  type Path,
  type PathPoint,
  type Pose,
  RIDE_HEIGHT,
  startPoint,
  TICK_MS,
} from '../../paths/path';
import { quantize } from '../../paths/quantize';
import { rotationFacing } from '../../paths/rotation';
import { type Layout, onSurface } from '../road/layout';
import { curvatureAt, pointAcross, type Road, sectionAt, spacingOf, upOf, widthOf } from '../road/road';
import { type GridPlace, HALF_CAR } from './grid';

/**
 * By slot, from 1. The speed is the top one, in units a second; a player's is 120. The lane runs from −1 at the
 * right to 1 at the left, and is on the side of the slot, so that no two cars cross after the start.
 */
const OPPONENTS = [
  { speed: 105, lane: 0 },
  { speed: 102, lane: -0.33 },
  { speed: 99, lane: 0.33 },
  { speed: 96, lane: -0.66 },
  { speed: 93, lane: 0.66 },
];
/** The share of the road's width by which every line swings in to the apex of a bend, and out before and after it. */
const SWING = 0.34;
const MAX_SPEED = 118;
const FROM_WALL = 10.5;
/** A car drifts from its slot to its lane over this distance. */
const DRIFT = 200;
/** In a bend of this radius, a car does 71% of its top speed. */
const SLOWING_RADIUS = 62;
const NODE_MS = 8 * TICK_MS;
const MAX_SAG = 0.5;
const STEP = 6;

/** The curvature at each section, as a mean over the road around it. */
function meanCurvatures(loop: Road, reach: number): number[] {
  const own = range(0, loop.sections.length - 2).map((index) => curvatureAt(loop, index));
  const count = Math.ceil(reach / spacingOf(loop));
  const steps = range(-count, count - 1).map((step) => ({ step, weight: count - Math.abs(step + 0.5) }));
  return own.map(
    (_, index) =>
      steps.reduce((sum, { step, weight }) => sum + weight * itemAtWrapped(own, index + step), 0) /
      count ** 2,
  );
}

class Driver {
  readonly #curvatures: number[];
  readonly #swings: number[];

  constructor(private readonly layout: Layout) {
    const [near, far] = [meanCurvatures(layout.loop, 90), meanCurvatures(layout.loop, 320)];
    this.#curvatures = meanCurvatures(layout.loop, 30);
    this.#swings = near.map((curvature, index) => Math.tanh(300 * (curvature - 0.8 * itemAt(far, index))));
  }

  #valueAt(values: readonly number[], distance: number): number {
    const steps = distance / spacingOf(this.layout.loop);
    const index = Math.floor(steps);
    return mix(itemAtWrapped(values, index), itemAtWrapped(values, index + 1), steps - index);
  }

  #placeAt(distance: number, lane: number, start: GridPlace): Vector {
    const section = sectionAt(this.layout.loop, distance);
    const half = widthOf(section) / 2;
    // On a narrow road the lines keep apart, and go nearer to the walls.
    const room = Math.max(half - FROM_WALL, Math.min(4, half - HALF_CAR - 0.5));
    const own = room * (lane + SWING * this.#valueAt(this.#swings, distance));
    return pointAcross(section, mix(start.offset, own, smoothstep((distance - start.distance) / DRIFT)));
  }

  #poseAt(distance: number, lane: number, start: GridPlace): Pose {
    const [behind, here, ahead] = [-2, 0, 2].map((step) => this.#placeAt(distance + step, lane, start)) as [
      Vector,
      Vector,
      Vector,
    ];
    return {
      position: scaleAndAdd(onSurface(this.layout.driven, here), UP, RIDE_HEIGHT),
      rotation: rotationFacing(subtract(ahead, behind), upOf(sectionAt(this.layout.loop, distance))),
    };
  }

  /** The time in ms at which each distance is reached, over two laps and the braking for what follows. */
  #timetable(lane: number, start: GridPlace, topSpeed: number) {
    const end = 2 * this.layout.loop.length + DRIFT;
    const distances = range(0, Math.ceil((end - start.distance) / STEP)).map(
      (step) => start.distance + step * STEP,
    );
    const arcs = arcsAlong(distances.map((distance) => this.#placeAt(distance, lane, start)));
    const limits = distances.map((distance, step) =>
      step === 0 ? 0 : topSpeed / Math.hypot(1, SLOWING_RADIUS * this.#valueAt(this.#curvatures, distance)),
    );
    const speeds = limitSpeeds(limits, arcs);
    let total = 0;
    const times = arcs.map((arc, step) =>
      step === 0
        ? 0
        : (total +=
            (2000 * (arc - itemAt(arcs, step - 1))) / (itemAt(speeds, step - 1) + itemAt(speeds, step))),
    );
    return {
      timeAt: (distance: number): number => {
        const { index, t } = locate(distances, distance);
        return mix(itemAt(times, index - 1), itemAt(times, index), t);
      },
      distanceAt: (time: number): number => {
        const { index, t } = locate(times, time);
        const [from, to] = [itemAt(speeds, index - 1), itemAt(speeds, index)];
        return itemAt(distances, index - 1) + (STEP * t * (from + mix(from, to, t))) / (from + to);
      },
    };
  }

  /** The time of a flying lap, in ms. */
  lapAt(lane: number, start: GridPlace, topSpeed: number): number {
    const { timeAt } = this.#timetable(lane, start, topSpeed);
    return timeAt(2 * this.layout.loop.length) - timeAt(this.layout.loop.length);
  }

  /** One lap from the grid, and one that repeats. Each is stretched a little, so that a node falls on the line. */
  drive(lane: number, start: GridPlace, topSpeed: number): Path {
    const { length } = this.layout.loop;
    const { timeAt, distanceAt } = this.#timetable(lane, start, topSpeed);
    const poseAt = (time: number): Pose => this.#poseAt(distanceAt(time), lane, start);
    // The game moves a car straight from node to node, which over a crest or a dip needs more of them.
    function pointsBetween(from: number, to: number, duration: number): PathPoint[] {
      const [before, middle, after] = [poseAt(from), poseAt((from + to) / 2), poseAt(to)];
      const sag = Math.abs(mix(before.position[2], after.position[2], 0.5) - middle.position[2]);
      if (sag < MAX_SAG || duration <= NODE_MS / 4) return [newPoint(after, duration, 4)];
      return [
        ...pointsBetween(from, (from + to) / 2, duration / 2),
        ...pointsBetween((from + to) / 2, to, duration / 2),
      ];
    }
    const laps = [0, 1].map((lap) => {
      const [from, to] = [lap === 0 ? 0 : timeAt(length), timeAt((lap + 1) * length)];
      const count = Math.round((to - from) / NODE_MS);
      return range(1, count).flatMap((node) =>
        pointsBetween(mix(from, to, (node - 1) / count), mix(from, to, node / count), NODE_MS),
      );
    });
    const first = startPoint({
      ...this.#poseAt(start.distance, lane, start),
      rotation: rotationFacing(start.forward, start.up),
    });
    const loopPoint = lastOf(itemAt(laps, 0));
    return quantize([first, ...laps.flat()].map((point) => ({ point, isLoop: point === loopPoint }))).path;
  }
}

/** The paths of slots 1 to 5. */
export function opponentsOf(layout: Layout, grid: readonly GridPlace[]): Path[] {
  const driver = new Driver(layout);
  const laps = OPPONENTS.map(({ lane }, index) => driver.lapAt(lane, itemAt(grid, index + 1), 100));
  // Each speed makes up for the length of its lane, so that the cars finish in the order of their slots.
  return OPPONENTS.map(({ lane, speed }, index) =>
    driver.drive(
      lane,
      itemAt(grid, index + 1),
      Math.min(MAX_SPEED, (speed * itemAt(laps, index)) / itemAt(laps, 0)),
    ),
  );
}
