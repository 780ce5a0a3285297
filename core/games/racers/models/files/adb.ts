// The ADB file: clips for a skeleton. See section 8 of docs/formats/racers-models.md.
import { scale as scaleVector } from '../../../../geometry/vector';
import { itemAt, lastOf, range } from '../../../../lists';
import { memoize } from '../../../../memoize';
import { valueAt } from '../../../../scene/pose';
import type { Clip, Keys, Rig } from '../../../../scene/scene';
import { type Entry, type EntryFile, readEntries } from '../../tokens/entries';
import { errorAt, type TokenProblem } from '../../tokens/problems';
import type { Model } from './gdb';
import { duplicateNames, duplicateSections, runOutOfRange, withProblems } from './rules';
import { conjugate, type Skeleton } from './sdb';

const ADB = { pools: 0x27, channels: 0x2b, clips: 0x2c };
const POOL = { positions: 0x28, rotations: 0x29, frames: 0x2a };
const CLIP = { firstChannel: 0x2b, loopFrames: 0x2e, framesPerSecond: 0x2f };

interface FrameKeys {
  readonly frames: readonly number[];
  readonly values: readonly (readonly number[])[];
}

export interface Animation extends EntryFile {
  readonly channels: readonly { readonly rotation: FrameKeys; readonly position: FrameKeys }[];
  readonly clips: readonly Entry[];
}

function rowsOf(list: Entry | undefined, width: number): number[][] {
  const numbers = list?.numbersInside ?? [];
  return range(0, numbers.length / width - 1).map((row) => numbers.slice(width * row, width * (row + 1)));
}

export function readAdb(name: string, bytes: Uint8Array): Animation {
  const entries = readEntries(name, bytes);
  const { top } = entries;
  const [pools, list, clips] = [top.child(ADB.pools), top.child(ADB.channels), top.records(ADB.clips)];
  const frames = pools?.child(POOL.frames)?.numbersInside.map((frame) => frame & 0xffff) ?? [];
  const rotations = rowsOf(pools?.child(POOL.rotations), 4).map(conjugate);
  const positions = rowsOf(pools?.child(POOL.positions), 3);
  const problems: TokenProblem[] = [...duplicateSections(top, Object.values(ADB)), ...duplicateNames(clips)];

  function keysOf(
    pool: number[][],
    what: string,
    token: number,
    [first = 0, firstFrame = 0, count = 0]: number[],
  ): FrameKeys {
    const found = [
      ...runOutOfRange(token, what, first, count, pool.length),
      // One key holds for the whole clip, so its frame is never read.
      ...(count > 1 ? runOutOfRange(token + 1, 'frame number', firstFrame, count, frames.length) : []),
    ];
    problems.push(...found);
    const length = found.length > 0 ? 0 : Math.max(0, count);
    return {
      values: pool.slice(first, first + length),
      frames: frames.slice(firstFrame, firstFrame + length),
    };
  }
  const channels = rowsOf(list, 6).map((row, index) => {
    const token = (list?.open ?? 0) + 1 + 6 * index;
    return {
      rotation: keysOf(rotations, 'rotation', token, row),
      position: keysOf(positions, 'position', token + 3, row.slice(3)),
    };
  });
  return { ...entries, channels, clips, problems: withProblems(name, entries, problems) };
}

/** The problems are at the animation's tokens. */
export function checkClipsAgainstSkeleton(
  { channels, clips }: Animation,
  { bones }: Skeleton,
  skeletonName: string,
): TokenProblem[] {
  return clips.flatMap((clip) => {
    const first = clip.number(CLIP.firstChannel) ?? 0;
    if (first >= 0 && first + bones.length <= channels.length) return [];
    const message = `The clip "${clip.name}" needs a channel for each of the ${bones.length} bones of ${skeletonName}, from channel ${first} on, but there are ${channels.length}. The game uses stray data.`;
    return errorAt(
      'too-few-channels',
      clip.first,
      message,
      'Add channels. One of six zeros leaves its bone alone.',
    );
  });
}

/** The game blends toward whichever of q and −q is nearer. With that choice made here, plain interpolation agrees. */
function takeShortWay(rotations: readonly (readonly number[])[]): (readonly number[])[] {
  let sign = 1;
  return rotations.map((rotation, index) => {
    const before = rotations[index - 1];
    if (before && rotation.reduce((dot, part, at) => dot + part * itemAt(before, at), 0) <= 0) sign = -sign;
    return rotation.map((part) => sign * part);
  });
}

/** Keys from the start of the loop to its end. Beyond its last key, the game blends round to the first. */
function loopKeys(
  { frames, values }: FrameKeys,
  loop: number,
  msPerFrame: number,
  adjust: (values: FrameKeys['values']) => FrameKeys['values'],
): Keys | undefined {
  if (values.length === 0) return undefined;
  if (values.length === 1 || !(loop * msPerFrame > 0))
    return { times: [0], values: adjust(values.slice(0, 1)) };
  const keys = frames.map((frame, index) => ({ frame, value: itemAt(values, index) }));
  const [first, last] = [itemAt(keys, 0), lastOf(keys)];
  const wrapped = [{ ...last, frame: last.frame - loop }, ...keys, { ...first, frame: first.frame + loop }];
  const rising: typeof keys = [];
  for (const key of wrapped.slice(last.frame - loop < first.frame ? 0 : 1))
    if (key.frame > (rising.at(-1)?.frame ?? -Infinity)) rising.push(key);
  const all = { times: rising.map(({ frame }) => frame), values: adjust(rising.map(({ value }) => value)) };
  const kept = [0, ...all.times.filter((frame) => frame > 0 && frame < loop), loop];
  return { times: kept.map((frame) => frame * msPerFrame), values: kept.map((frame) => valueAt(all, frame)) };
}

function clipOf(entry: Entry, { channels }: Animation, boneCount: number, scale: number): Clip {
  const [first, loop] = [
    entry.number(CLIP.firstChannel) ?? 0,
    Math.max(0, entry.number(CLIP.loopFrames) ?? 0),
  ];
  const rate = entry.number(CLIP.framesPerSecond) ?? 30;
  const msPerFrame = rate > 0 ? 1000 / rate : 0;
  return {
    name: entry.name,
    ms: loop * msPerFrame,
    channels: channels.slice(Math.max(0, first), first + boneCount).map(({ position, rotation }) => ({
      position: loopKeys(position, loop, msPerFrame, (all) =>
        all.map((each) => each.map((part) => scale * part)),
      ),
      rotation: loopKeys(rotation, loop, msPerFrame, takeShortWay),
    })),
  };
}

/** A model's scale applies to its bones' offsets too. */
export const rigOf = memoize(
  (skeleton: Skeleton, animation: Animation | undefined, model: Model | undefined): Rig => {
    const scale = model?.scale ?? 1;
    return {
      bones: skeleton.bones.map((bone) => ({ ...bone, position: scaleVector(bone.position, scale) })),
      clips: animation?.clips.map((clip) => clipOf(clip, animation, skeleton.bones.length, scale)) ?? [],
    };
  },
);
