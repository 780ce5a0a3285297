// Who is where in a race, and who leads.
import { firstAfter, itemAt } from '../../../lists';
import { memoize } from '../../../memoize';
import { nameOf } from '../../../paths';
import { type Ghost, ghostPoseAt, ghostDuration, SAMPLE_MS } from '../paths/ghost';
import { atBodyHeight, LAPS, type Laps, lapsEnding, lapsOf, type Run, runOf } from '../paths/laps';
import { type Pose, valueAlong } from '../paths/path';
import { poseAt } from '../paths/playback';
import { type Gates, signedDistanceTo, linksOf } from './checkpoints';
import type { Course, Track } from './track';

export interface Crossing {
  readonly time: number;
  readonly checkpoint: number;
}

export const crossingsOf = memoize(({ positions, times }: Run, gates: Gates): Crossing[] => {
  const crossings: Crossing[] = [];
  for (let index = 1; index < positions.length; index++) {
    const [from, to] = [itemAt(positions, index - 1), itemAt(positions, index)];
    for (const { triangle, t } of gates.surface.crossed(atBodyHeight(from), atBodyHeight(to))) {
      if (triangle.material === crossings.at(-1)?.checkpoint) continue;
      crossings.push({ time: valueAlong(times, { index, t }), checkpoint: triangle.material });
    }
  }
  return crossings;
});

export interface Racer {
  /** The path of the racer's file. */
  readonly path: string;
  readonly name: string;
  readonly laps: Laps;
  readonly run: Run;
  /** Returns undefined once a ghost has vanished. */
  poseAt(ms: number): Pose | undefined;
}

const ghostRun = memoize(({ samples }: Ghost): Run => ({
  positions: samples.map(({ position }) => position),
  times: samples.map((_, sample) => sample * SAMPLE_MS),
}));

export function racersOf({ routes, ghost, course }: Track): Racer[] {
  const opponents = routes.map(({ path: file, value: { path } }): Racer => ({
    path: file,
    name: nameOf(file).replace(/\.rrb$/i, ''),
    laps: lapsOf(path, course.line),
    run: runOf(path),
    poseAt: (ms) => poseAt(path, ms),
  }));
  if (!ghost) return opponents;
  const own = ghost.value.ghost;
  let total = 0;
  const laps = lapsEnding(own.lapTimes.map((time) => (total += time)));
  const poseOf = (ms: number): Pose | undefined =>
    ms <= ghostDuration(own) ? ghostPoseAt(own, ms) : undefined;
  return [...opponents, { path: ghost.path, name: 'Ghost', laps, run: ghostRun(own), poseAt: poseOf }];
}

/** The race is played until a little after the last car has finished, so that the loop can be seen. */
export function raceLength(racers: readonly Racer[]): number {
  const ends = racers.map(({ laps, run }) => laps.ends[LAPS - 1] ?? run.times.at(-1) ?? 0);
  return Math.max(0, ...ends) + 10_000;
}

export interface Standing {
  readonly racer: Racer;
  /** The number of completed laps. */
  readonly lap: number;
  /** The completed laps, plus the fraction of the current one. */
  readonly progress: number;
  /** Of two cars with equal progress, the one nearer to its next gate leads. */
  readonly toNextGate: number;
}

/** Ranks as the game does, by the last gate passed. Without gates, the fraction of the lap's time is used. */
function standingOf(racer: Racer, { checkpoints, gates }: Course, ms: number): Standing {
  const { ends } = racer.laps;
  const lap = firstAfter(ends, (end) => end > ms);
  const [began, position] = [ends[lap - 1] ?? 0, racer.poseAt(ms)?.position];
  if (lap >= LAPS) return { racer, lap, progress: LAPS, toNextGate: began };
  if (!checkpoints || !gates || !position)
    return { racer, lap, progress: lap + (ms - began) / ((ends[lap] ?? Infinity) - began), toNextGate: 0 };

  const { all, fractions } = checkpoints.value;
  const crossings = crossingsOf(racer.run, gates);
  const last = crossings[firstAfter(crossings, ({ time }) => time > ms + 1) - 1];
  const checkpoint = last && all[last.checkpoint];
  const ahead = (checkpoint ? linksOf(checkpoint) : [0]).flatMap((link) => all[link] ?? []);
  const fraction = (last && fractions[last.checkpoint]) ?? 0;
  // Between the line and the first gate, the last gate passed is one of the lap before.
  const gateLap = last && last.time < began && fraction > 0.5 ? lap - 1 : lap;
  const progress = last ? gateLap + fraction : -1;
  const toNextGate = Math.min(...ahead.map((next) => signedDistanceTo(next, position)), Number.MAX_VALUE);
  return { racer, lap, progress, toNextGate };
}

export const standingsAt = (racers: readonly Racer[], course: Course, ms: number): Standing[] =>
  racers
    .map((racer) => standingOf(racer, course, ms))
    .sort((a, b) => b.progress - a.progress || a.toNextGate - b.toNextGate);
