// Converts between ghosts and paths. See section 8 of docs/formats/racers-paths.md.
import { distance } from '../../../geometry/vector';
import { itemAt, lastOf, minBy, range } from '../../../lists';
import { refuse } from '../../../problem';
import type { Ground } from '../collision/ground';
import { type Ghost, ghostPoseAt, ghostDuration, SAMPLE_MS } from './ghost';
import { type FinishLine, LAPS, lapsOf } from './laps';
import { newPoint, type Path, type PathPoint, startPoint, TICK_MS } from './path';
import { poseAt } from './playback';
import { quantize } from './quantize';
import { normalizeRotation } from './rotation';

/** A sample's 250 ms are not a whole number of ticks, so the ghost is resampled. */
const NODE_MS = 4 * TICK_MS;
/** The samples stop just short of the line, so the loop point is sought within this time of one lap before the end. */
const SEARCH_MS = 2000;
const AIRBORNE_ABOVE = 2;

export function pathFromGhost(name: string, ghost: Ghost, ground: Ground | undefined): Path {
  const count = Math.floor(ghostDuration(ghost) / NODE_MS);
  const nodes = range(1, count).map((step): PathPoint => {
    const { position, rotation } = ghostPoseAt(ghost, step * NODE_MS);
    const height = position[2] - (ground?.floorAt(position)?.z ?? position[2]);
    return newPoint({ position, rotation }, NODE_MS, height > AIRBORNE_ABOVE ? 0 : 4);
  });
  const lapBack = count * NODE_MS - (ghost.lapTimes.at(-1) ?? 0);
  const near = range(0, count - 2).filter((node) => Math.abs((node + 1) * NODE_MS - lapBack) <= SEARCH_MS);
  const loop = minBy(near, (node) => distance(itemAt(nodes, node).position, lastOf(nodes).position));
  if (loop === undefined || !ghost.lapTimes.at(-1)) {
    const message =
      'The ghost is shorter than its last lap time, or has none, so no lap of it can be made to repeat.';
    refuse({ code: 'no-loop', file: name, message, remedy: 'Use a ghost of a whole race.' });
  }
  const draft = nodes.map((point, node) => ({ point, isLoop: node === loop }));
  return quantize([{ point: startPoint(ghost.start) }, ...draft]).path;
}

export function ghostFromPath(name: string, path: Path, line: FinishLine | undefined): Ghost {
  const { ends, times } = lapsOf(path, line);
  const finish = ends[LAPS - 1];
  if (finish === undefined) {
    const message =
      'The path does not cross the finish line three times, so it has no lap times to give a ghost.';
    refuse({ code: 'no-laps', file: name, message, remedy: 'Check the path, and fix its problems.' });
  }
  const samples = range(0, Math.floor(finish / SAMPLE_MS)).map((sample) => {
    const { position, rotation } = poseAt(path, sample * SAMPLE_MS);
    return { position, rotation: normalizeRotation(rotation) };
  });
  const { position, rotation } = itemAt(path.points, 0);
  return { start: { position, rotation }, samples, lapTimes: times };
}
