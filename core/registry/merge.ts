// Two versions of one file, merged against the one that both were made from.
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

function mergeByFormat(
  formats: Formats,
  path: string,
  ...versions: [Uint8Array, Uint8Array, Uint8Array]
): Merged | undefined {
  const merge = formats.of(path, fromBytes(versions[0])).merge;
  const suits = (bytes: Uint8Array): boolean =>
    bytes.length <= LIMITS.textBytes && formats.of(path, fromBytes(bytes)).merge === merge;
  return versions.every(suits) ? ignoreRefusal(() => merge?.(path, ...versions)) : undefined;
}

/** What cannot be merged is one dispute, about the whole file. */
export function mergeFiles(
  formats: Formats,
  path: string,
  base: OptionalBytes,
  earlier: OptionalBytes,
  later: OptionalBytes,
): Merged {
  if (isSameFile(base, later)) return { bytes: earlier, disputes: [] };
  if (isSameFile(base, earlier) || isSameFile(earlier, later)) return { bytes: later, disputes: [] };
  const inWords = (bytes: OptionalBytes): string =>
    bytes ? `its own ${formatSize(bytes.length)}` : 'deleted';
  return (
    (base && earlier && later && mergeByFormat(formats, path, base, earlier, later)) ?? {
      bytes: later,
      isWhole: true,
      disputes: [{ where: 'the whole file', earlier: inWords(earlier), later: inWords(later) }],
    }
  );
}
