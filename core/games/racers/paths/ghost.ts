// The GHB file: a time trial's record run, as a pose every quarter of a second.
import { bytesOfHex } from '../../../binary/writer';
import { lerp, vectorOf } from '../../../geometry/vector';
import { itemAt } from '../../../lists';
import { refuse } from '../../../problem';
import { formatNumber } from '../../../units';
import { type EntryFile, readEntries, applySplices } from '../tokens/entries';
import { type Column, readRows, replaceRows } from '../tokens/rows';
import type { Pose } from './path';
import { lerpRotation, rotationBytes, rotationOfBytes } from './rotation';
import { poseIn } from './rrb';

const KEY = { ghost: 0x2c, samples: 0x27, start: 0x28, startRotation: 0x29, lapTimes: 0x2a };
const COLUMNS: readonly Column[] = ['int16', 'int16', 'int16', 'int8', 'int8', 'int8', 'int8'];
const STEPS_PER_UNIT = 32;

export const SAMPLE_MS = 250;
const MAX_SAMPLES = 961;

export interface Ghost {
  /** The pose that is shown before the race begins. */
  readonly start: Pose;
  readonly samples: readonly Pose[];
  /** Their sum is the time to beat, whatever the samples show. */
  readonly lapTimes: readonly number[];
}

export interface GhostFile extends EntryFile {
  readonly ghost: Ghost;
}

export function readGhb(name: string, bytes: Uint8Array): GhostFile {
  const entries = readEntries(name, bytes);
  const top = entries.top.children.find(({ keyword }) => keyword === KEY.ghost) ?? entries.top;
  const list = top.child(KEY.samples);
  const samples = (list ? readRows(list, COLUMNS) : []).map((row) => ({
    position: vectorOf(row.map((value) => value / STEPS_PER_UNIT)),
    rotation: rotationOfBytes(row.slice(3)),
  }));
  const lapTimes = top.child(KEY.lapTimes)?.numbers ?? [0, 0, 0];
  const start = poseIn(name, top, KEY.start, KEY.startRotation);
  return { ...entries, top, ghost: { start, samples, lapTimes } };
}

/** The template for a new file: one sample, packed as the game's own ghosts are. */
const RETAIL_FORM = bytesOfHex(`
  2C 05 2A 04 00000000 04 00000000 04 00000000 2B 04 00000000 28 03 00000000 03 00000000 03 00000000
  29 14 0400 03 00000000 00000000 00000000 00000000
  27 07 04 01000000 08 16 17 07 0D 0D 0D 0B 0B 0B 0B 05 14 0100 17 0000 0000 0000 00 00 00 00 06 06`);

export function writeGhb(name: string, { start, samples, lapTimes }: Ghost, like?: GhostFile): Uint8Array {
  if (samples.length > MAX_SAMPLES) {
    const message = `The run needs ${formatNumber(samples.length)} samples, and a ghost holds at most ${MAX_SAMPLES}: four minutes.`;
    refuse({ code: 'list-too-long', file: name, message, remedy: 'Make it faster.' });
  }
  const rows = samples.map(({ position, rotation }, sample) => {
    const steps = position.map((value) => Math.round(value * STEPS_PER_UNIT) + 0);
    if (steps.every((step) => Math.abs(step) < 2 ** 15)) return [...steps, ...rotationBytes(rotation)];
    const message = `At ${(sample * SAMPLE_MS) / 1000} s the car is over 1,024 units from the middle, where a ghost cannot go.`;
    return refuse({ code: 'out-of-range', file: name, message, remedy: 'Keep the run nearer the middle.' });
  });
  const { file, top } = like?.top.child(KEY.samples) ? like : readGhb('new.GHB', RETAIL_FORM);
  const list = top.child(KEY.samples);
  return applySplices(file, [
    ...top.setValues(KEY.lapTimes, 'int', lapTimes),
    ...top.setValues(KEY.start, 'float', start.position),
    ...top.setValues(KEY.startRotation, 'float', start.rotation),
    ...(list ? replaceRows(list, COLUMNS, rows) : []),
  ]);
}

/** A ghost does not loop, and vanishes after this many ms. */
export const ghostDuration = ({ samples }: Ghost): number =>
  SAMPLE_MS * Math.max(0, Math.min(samples.length, MAX_SAMPLES) - 1);

/** After the ghost's end, this gives the pose at which it vanished. */
export function ghostPoseAt(ghost: Ghost, time: number): Pose {
  const { samples, start } = ghost;
  if (samples.length < 2) return samples[0] ?? start;
  const place = Math.max(0, Math.min(Math.floor(time), ghostDuration(ghost))) / SAMPLE_MS;
  const index = Math.min(Math.floor(place), samples.length - 2);
  const [from, to] = [itemAt(samples, index), itemAt(samples, index + 1)];
  return {
    position: lerp(from.position, to.position, place - index),
    rotation: lerpRotation(from.rotation, to.rotation, place - index),
  };
}
