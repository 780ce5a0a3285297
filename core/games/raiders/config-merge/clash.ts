// When two changes to one key cannot both be kept.
import { type MergeConflict, quote, type Versions } from '../../../compare/three-way';
import { booleanOf } from '../config';
import type { KeyPath } from '../config-edits';
import { formatPath } from '../config-language/read-keys';

/** A side that has removed the key has no value. */
export interface Clash {
  readonly path: KeyPath;
  readonly earlier: string | undefined;
  readonly later: string | undefined;
  /** It is about the order of a block's keys, which the values list. */
  readonly isOrder?: boolean;
}

/** A merge under way. Each of its clashes has gone to the later side. */
export interface Draft {
  readonly text: string;
  readonly clashes: readonly Clash[];
}

const NUMBER = /^[-+]?(?:\d+\.?\d*|\.\d+)$/;

/** Editors write `13.5` back as `13.500000`, and the game takes `yes` for `TRUE`. */
function meaningOf(value: string | undefined): string | number | boolean | undefined {
  return booleanOf(value) ?? (NUMBER.test(value ?? '') ? Number(value) : value);
}

export const isSameValue = (a: string | undefined, b: string | undefined): boolean =>
  a === b || meaningOf(a) === meaningOf(b);

export function mergeValue(path: KeyPath, { base, earlier, later }: Versions<string | undefined>) {
  if (isSameValue(earlier, base) && later !== base) return { value: later, clashes: [] };
  if (isSameValue(later, base)) return { value: earlier, clashes: [] };
  return { value: later, clashes: isSameValue(earlier, later) ? [] : [{ path, earlier, later }] };
}

export const conflictOf = ({ path, earlier = '', later = '', isOrder }: Clash): MergeConflict => ({
  where: quote([`${isOrder ? 'the order of ' : ''}${formatPath(path)}`], ''),
  earlier: quote([earlier], ''),
  later: quote([later], ''),
});
