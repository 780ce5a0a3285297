// A path's pace, as a percentage of the one that it came with. It is a speed and not a lap time, so that a shortcut
// which the user has drawn stays a gain.
import { sameBytes } from '../../../binary/byte-source';
import { lastOf } from '../../../lists';
import { parentOf } from '../../../paths';
import { asWarning, ignoreRefusal, type Problem, valueOrProblems } from '../../../problem';
import type { Progress } from '../../../progress';
import { loopSpan, type Path, refusePath, timesOf } from '../paths/path';
import { type PathFile, readRrb, writeRrb } from '../paths/rrb';
import { flyingLap, retime } from '../paths/speed';
import { variantOf } from '../track/variants';
import { isOnlyRetimed, sharesMostNodes } from './same-line';

export const PERCENTS = { min: 25, max: 200 };
/** Times are whole ticks, so a pace is never met more closely than this. */
const SAME_PERCENT = 0.2;

export interface PathVersions {
  readonly path: string;
  readonly bytes: Uint8Array;
  /** As the game had it, before any edit. */
  readonly original?: Uint8Array;
  /** For a path with no original: the speed that counted as 100% when its pace was last set. */
  readonly keptSpeed?: number;
}

export interface Pace {
  readonly percent: number;
  /** The mean speed that counts as 100%, in units a second. */
  readonly fullSpeed: number;
  /** The time of a lap at 100%. */
  readonly fullLapMs: number;
}

function speedOf(file: string, path: Path): number {
  const span = loopSpan(path);
  if (!span?.length)
    refusePath(
      'The path has no lap that repeats, so it has no pace.',
      'Open its track, and fix its loop.',
      file,
    );
  return (1000 * span.length) / span.ms;
}

/**
 * A path with no original is compared with its racer's other paths on that track. If those are new too, it is
 * compared with itself, as it was before its pace was first set.
 */
export function measurePaces(
  all: readonly PathVersions[],
  progress: Progress,
): { paces: Map<string, Pace>; problems: Problem[] } {
  const racerOf = ({ path }: PathVersions): string => `${parentOf(path)} ${variantOf(path)?.slot ?? ''}`;
  const [paces, problems] = [new Map<string, Pace>(), new Array<Problem>()];
  progress.begin(all.length);
  for (const own of Map.groupBy(all, racerOf).values()) {
    const read = own.map((versions) => {
      progress.advance();
      const { path: file, bytes, original } = versions;
      const measure = (contents: Uint8Array) => {
        const { path } = readRrb(file, contents);
        return { speed: speedOf(file, path), lapMs: flyingLap(path, undefined) ?? 0 };
      };
      const now = valueOrProblems(() => measure(bytes));
      problems.push(...now.problems.map(asWarning));
      const was =
        original && (sameBytes(original, bytes) ? now.value : ignoreRefusal(() => measure(original)));
      return { ...versions, now: now.value, was };
    });
    const speeds = read.flatMap(({ was }) => was?.speed ?? []);
    const usual =
      speeds.length > 0 ? speeds.reduce((total, speed) => total + speed) / speeds.length : undefined;
    for (const { path, now, was, keptSpeed } of read) {
      if (!now) continue;
      const fullSpeed = was?.speed ?? usual ?? keptSpeed ?? now.speed;
      const factor = now.speed / fullSpeed;
      paces.set(path, { percent: 100 * factor, fullSpeed, fullLapMs: now.lapMs * factor });
    }
  }
  return { paces, problems };
}

const atPercent = (file: PathFile, percent: number): Uint8Array =>
  percent === 100 ? file.file.bytes : writeRrb(retime(file.path, percent / 100).path, file);

function hasOriginalLine(now: PathFile, was: PathFile): boolean {
  const percent = Math.round((100 * lastOf(timesOf(was.path))) / lastOf(timesOf(now.path)));
  if (!(percent >= PERCENTS.min && percent <= PERCENTS.max)) return isOnlyRetimed(now.path, was.path);
  const unedited = atPercent(was, percent);
  if (sameBytes(unedited, now.file.bytes)) return true;
  // A change of speed slides nearly every node, and an edit, however small, leaves most where they were.
  return (
    !sharesMostNodes(now.path, readRrb('unedited.RRB', unedited).path) && isOnlyRetimed(now.path, was.path)
  );
}

export interface WantedPace extends PathVersions, Pick<Pace, 'fullSpeed'> {
  readonly percent: number;
}

/** A path that has its original line is made from the original, so that rounding never adds up. */
function withPace({ path: file, bytes, original, fullSpeed, percent }: WantedPace): Uint8Array {
  const now = readRrb(file, bytes);
  const was = original && (sameBytes(original, bytes) ? now : ignoreRefusal(() => readRrb(file, original)));
  if (was && loopSpan(was.path) && hasOriginalLine(now, was)) return atPercent(was, percent);
  const ofNow = (percent * fullSpeed) / speedOf(file, now.path);
  return Math.abs(ofNow - 100) < SAME_PERCENT ? bytes : atPercent(now, ofNow);
}

/** The new bytes of the paths that change. */
export function setPaces(wanted: readonly WantedPace[], progress: Progress): Map<string, Uint8Array> {
  progress.begin(wanted.length);
  const changed = wanted.flatMap((each) => {
    progress.advance();
    const bytes = withPace(each);
    return sameBytes(bytes, each.bytes) ? [] : [[each.path, bytes] as const];
  });
  return new Map(changed);
}

/** The whole percentage that some paces share, or undefined if they differ. */
export function commonPercent(percents: readonly number[]): number | undefined {
  const [only, ...others] = new Set(percents.map(Math.round));
  return others.length === 0 ? only : undefined;
}
