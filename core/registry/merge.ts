// Three-way merging of whole files.
import { fromBytes, sameBytes } from '../binary/byte-source';
import type { Merged } from '../compare/three-way';
import { LIMITS } from '../limits';
import { ignoreRefusal } from '../problem';
import { formatSize } from '../units';
import type { Formats } from './formats';

/** No bytes means no file. */
export type OptionalBytes = Uint8Array | undefined;

export const isSameFile = (a: OptionalBytes, b: OptionalBytes): boolean =>
  a && b ? sameBytes(a, b) : a === b;

/** Files that cannot be merged give a single conflict, about the whole file. */
export function mergeFiles(
  formats: Formats,
  path: string,
  base: OptionalBytes,
  earlier: OptionalBytes,
  later: OptionalBytes,
): Merged {
  if (isSameFile(base, later)) return { bytes: earlier, disputes: [] };
  if (isSameFile(base, earlier) || isSameFile(earlier, later)) return { bytes: later, disputes: [] };
  if (base && earlier && later) {
    const mergeOf = (bytes: Uint8Array) => formats.of(path, fromBytes(bytes)).merge;
    const merge = mergeOf(base);
    const canMerge = (bytes: Uint8Array): boolean =>
      bytes.length <= LIMITS.textBytes && mergeOf(bytes) === merge;
    const merged =
      [base, earlier, later].every(canMerge) && ignoreRefusal(() => merge?.(path, base, earlier, later));
    if (merged) return merged;
  }
  const describe = (bytes: OptionalBytes) => (bytes ? `a file of ${formatSize(bytes.length)}` : 'no file');
  const [one, other] = [describe(earlier), describe(later)];
  const dispute = {
    where: 'the whole file',
    earlier: one,
    later: one === other ? 'another of that size' : other,
  };
  return { bytes: later, isWholeFileConflict: true, disputes: [dispute] };
}
