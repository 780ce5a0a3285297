// The MAB file: materials that take turns in one entry of a model's material list.
import { range } from '../../../../lists';
import { type EntryFile, readEntries } from '../../tokens/entries';
import type { TokenProblem } from '../../tokens/problems';
import { runOutOfRange, withProblems } from './rules';

const MAB = { keys: 0x27, tracks: 0x28 };
const TRACK = { keys: 0x27, frameCount: 0x29, framesPerSecond: 0x2a };

export interface MaterialKey {
  readonly material: string;
  readonly frame: number;
  readonly token: number;
}

export interface MaterialTracks extends EntryFile {
  readonly keys: readonly MaterialKey[];
  readonly tracks: readonly {
    readonly keys: readonly MaterialKey[];
    readonly frameCount: number;
    readonly framesPerSecond: number;
  }[];
}

export function readMab(name: string, bytes: Uint8Array): MaterialTracks {
  const entries = readEntries(name, bytes);
  const { top } = entries;
  const list = top.child(MAB.keys);
  const keys = range(0, (list?.stringsInside.length ?? 0) - 1).map((index): MaterialKey => {
    const token = (list?.open ?? 0) + 1 + 2 * index;
    return { material: top.tokens.string(token) ?? '', frame: top.tokens.number(token + 1), token };
  });
  const problems: TokenProblem[] = [];
  const tracks = top.records(MAB.tracks).map((track) => {
    const key = track.child(TRACK.keys);
    const [first = 0, count = 1] = key?.numbers ?? [];
    problems.push(...runOutOfRange(key?.first ?? track.start, 'key', first, count, keys.length));
    return {
      keys: keys.slice(first, first + count),
      frameCount: Math.max(1, track.number(TRACK.frameCount) ?? 1),
      framesPerSecond: track.number(TRACK.framesPerSecond) ?? 30,
    };
  });
  return { ...entries, keys, tracks, problems: withProblems(name, entries, problems) };
}
