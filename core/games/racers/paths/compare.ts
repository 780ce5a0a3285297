import { type Compare, type LinesView, type Pair, readBoth } from '../../../compare/comparison';
import { formatSeconds, plural } from '../../../units';
import { compareTokens } from '../tokens/compare';
import type { Path, PathPoint } from './path';
import { readRrb } from './rrb';
import { flyingLap } from './speed';

export interface PathView extends Pair<Path> {
  readonly kind: 'path';
}

const placeOf = ({ position }: PathPoint): string => position.map((value) => value.toFixed(2)).join();

/** The indices of the points at positions where the other path has no point. */
export function movedPoints({ points }: Path, other: Path | undefined): number[] {
  const known = new Set(other?.points.map(placeOf));
  return points.flatMap((point, index) => (known.has(placeOf(point)) ? [] : index));
}

export const comparePaths: Compare<PathView | LinesView> = (name, versions) => {
  const tokens = compareTokens(name, versions);
  if (tokens.isAlike) return tokens;
  const { before, after } = readBoth(versions, (bytes) => readRrb(name, bytes).path);
  const lapOf = (path: Path | undefined): string => {
    const ms = path && flyingLap(path, undefined);
    return ms === undefined ? 'none' : formatSeconds(ms);
  };
  const moved = after ? movedPoints(after, before).length : 0;
  return {
    summary: `${plural(moved, 'node')} moved or added; lap ${lapOf(before)} → ${lapOf(after)}`,
    isAlike: false,
    view: { kind: 'path', before, after },
    asText: { title: 'Tokens', view: tokens.view },
  };
};
