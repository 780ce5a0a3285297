// The main route as one closed line, on which a place is a distance from checkpoint 0.
import { arcsAlong, locate } from '../../../geometry/polyline';
import type { Vector } from '../../../geometry/vector';
import { itemAt, lastOf, wrap } from '../../../lists';
import { loopSpan, positionsOf, valueAlong } from '../paths/path';
import { follow, NO_LINK } from '../track/checkpoints';
import type { Course, Track } from '../track/track';
import { type Frame, frameAlong, legsOf, nearestOn, STEPS_PER_LEG } from './legs';

export const MIN_CHECKPOINTS = 3;

export class Lap {
  readonly length: number;
  readonly #arcs: readonly number[];

  /** The last point is the first again. `route` has the checkpoints that the line was made from, if it was. */
  constructor(
    private readonly course: Course,
    private readonly points: readonly Vector[],
    readonly route: readonly number[] = [],
  ) {
    this.#arcs = arcsAlong(points);
    this.length = lastOf(this.#arcs);
  }

  arcOf(place: Vector): number {
    return valueAlong(this.#arcs, nearestOn(this.points, place));
  }

  arcOfCheckpoint(index: number): number {
    return itemAt(this.#arcs, STEPS_PER_LEG * this.route.indexOf(index));
  }

  at(arc: number): Frame {
    return frameAlong(this.points, locate(this.#arcs, this.ahead(0, arc)));
  }

  /** How far a car drives from one place to the other. */
  ahead(from: number, to: number): number {
    return wrap(to - from, this.length);
  }

  /** The short way from one place to the other, which is negative if it is against the race. */
  offset(from: number, to: number): number {
    return this.ahead(from, to + this.length / 2) - this.length / 2;
  }

  /** The branch by which a car can go round a place, as the checkpoints at which it leaves and rejoins. */
  bypassOf(arc: number): { fork: number; end: number } | undefined {
    const all = this.course.checkpoints?.value.all ?? [];
    const branches = this.route.flatMap((fork) =>
      itemAt(all, fork)
        .next.slice(1)
        .flatMap((link) => {
          const end =
            link === NO_LINK ? undefined : follow(all, link, (each) => this.route.includes(each)).end;
          return end === undefined ? [] : { fork, end };
        }),
    );
    return branches.find(({ fork, end }) => {
      const start = this.arcOfCheckpoint(fork);
      return this.ahead(start, arc) <= this.ahead(start, this.arcOfCheckpoint(end));
    });
  }
}

/** A track whose checkpoints do not lead round is measured along an opponent's path. */
export function lapOf({ course, routes }: Track): Lap | undefined {
  const route = course.checkpoints?.value.mainRoute ?? [];
  const legs = route.flatMap(
    (index) => legsOf(course).find(({ from, link }) => from === index && link === 0) ?? [],
  );
  if (legs.length >= MIN_CHECKPOINTS && legs.length === route.length && lastOf(legs).to === 0) {
    const points = legs.flatMap((leg) => leg.points.slice(0, -1));
    const lap = new Lap(course, [...points, itemAt(points, 0)], route);
    if (lap.length > 0) return lap;
  }
  const path = routes.map(({ value }) => value.path).find((each) => loopSpan(each)?.length);
  return path && new Lap(course, positionsOf(path).slice(path.loop.index));
}
