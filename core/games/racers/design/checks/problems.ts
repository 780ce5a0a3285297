import type { Vector } from '../../../../geometry/vector';
import type { Problem, Severity } from '../../../../problem';
import { formatNumber } from '../../../../units';
import { type Design, placeOf, type PointId, pointsIn, pointTitle } from '../design';
import type { Layout, Span } from '../road/layout';
import { sectionOf } from '../road/road';

/** A problem with its place on the map. */
export interface DesignProblem {
  readonly problem: Problem;
  readonly at?: Vector;
  readonly point?: PointId;
  readonly repair?: () => Design;
}

export interface Finding extends Omit<DesignProblem, 'problem'> {
  readonly severity: Severity;
  readonly code: string;
  readonly message: string;
  readonly remedy: string;
  readonly fix?: Problem['fix'];
}

/** A measure as a message gives it. */
export const round = (value: number): string => formatNumber(Math.round(value));

export const formatPlace = ([x, y]: Vector): string => `x ${Math.round(x)}, y ${Math.round(y)}`;

export const refusal = (code: string, message: string, remedy: string, more?: Partial<Finding>): Finding => ({
  severity: 'error',
  code,
  message,
  remedy,
  ...more,
});

export const inFile = (file: string, { at, point, repair, ...details }: Finding): DesignProblem => ({
  problem: { ...details, file },
  at,
  point,
  repair,
});

/** With its coordinates, by which it is found in a file that does not number its points. */
export function describePoint(design: Design, id: PointId): string {
  const point = pointsIn(design, id.shortcut)[id.index];
  if (!point) return `shortcut ${id.shortcut ?? 0}`;
  return `${pointTitle(id)} (${formatPlace(placeOf(point))})`;
}

export function pointNear(design: Design, { branches }: Layout, { road, index }: Span): PointId {
  const nearest = Math.round(sectionOf(road, index).position);
  if (road.isLoop) return { index: nearest % design.points.length };
  const shortcut = branches.findIndex((branch) => branch.road === road);
  return { shortcut, index: Math.min(Math.max(0, nearest - 1), pointsIn(design, shortcut).length - 1) };
}
