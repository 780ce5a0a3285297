// How far two copies of a file are apart, in a few words.
import { sameBytes } from '../../../binary/byte-source';
import { compareBytes } from '../../../compare/bytes';
import { compareText } from '../../../compare/lines';
import { LIMITS } from '../../../limits';
import { extensionOf } from '../../../paths';
import { looksLikeText } from '../../../text/text';
import { plural } from '../../../units';
import { isBlock, isReadByGame, parseConfig, type Property } from '../config';

/** The value that the game reads for each path. */
function valuesOf(bytes: Uint8Array): Map<string, string> {
  const values = new Map<string, string>();
  function add(properties: readonly Property[], prefix: string, depth: number, isLastRead: boolean): void {
    for (const property of isLastRead ? properties : properties.toReversed()) {
      const path = `${prefix} ${property.key.toLowerCase()}`;
      if (!isBlock(property)) values.set(path, property.value);
      else if (depth < LIMITS.depth) add(property.children, path, depth + 1, isLastRead);
    }
  }
  const tops = parseConfig(bytes).filter(isReadByGame);
  const isWildcard = ({ key }: Property): boolean => key.includes('*');
  for (const { children } of tops.filter(isWildcard)) add(children, '', 0, true);
  for (const { children } of tops.filter((top) => !isWildcard(top)).reverse()) add(children, '', 0, false);
  return values;
}

function byKeys(here: ReadonlyMap<string, string>, there: ReadonlyMap<string, string>): string {
  const shared = [...here].filter(([path]) => there.has(path));
  const changed = shared.filter(([path, value]) => there.get(path) !== value).length;
  const parts = [
    changed > 0 && plural(changed, 'value differs', 'values differ'),
    here.size > shared.length && `${plural(here.size - shared.length, 'key is', 'keys are')} only here`,
    there.size > shared.length && `${plural(there.size - shared.length, 'key is', 'keys are')} only there`,
  ];
  return parts.filter(Boolean).join(', ') || 'The two have the same keys and values';
}

/** A sentence without its full stop, or undefined if the two are identical. */
export function describeDifference(path: string, here: Uint8Array, there: Uint8Array): string | undefined {
  if (sameBytes(here, there)) return undefined;
  const versions = { before: there, after: here };
  const isText = (bytes: Uint8Array): boolean =>
    bytes.length <= LIMITS.textBytes && looksLikeText(bytes.subarray(0, 4096));
  if (!isText(here) || !isText(there)) return `Compared with it: ${compareBytes(path, versions).summary}`;
  if (['cfg', 'ol', 'ptl', 'ae'].includes(extensionOf(path))) {
    const [own, other] = [valuesOf(here), valuesOf(there)];
    if (own.size + other.size > 0) return byKeys(own, other);
  }
  const { summary, isAlike } = compareText(path, versions);
  return isAlike ? summary : `Compared with it: ${summary}`;
}
