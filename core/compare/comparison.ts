// How two versions of a file differ, as values that the terminal prints and the app draws.
import type { Picture } from '../pictures/picture';
import type { Hunk, Items } from './hunks';

/** A version that does not exist is left out. */
export interface Pair<T> {
  readonly before?: T;
  readonly after?: T;
}

/** What the app draws. A game may have kinds of its own, each with a component in its row of the page's list. */
export interface ComparisonView {
  readonly kind: string;
}

export interface LinesView extends Required<Pair<Items>> {
  readonly kind: 'lines';
  readonly hunks: readonly Hunk[];
  readonly firstNumber: number;
}

export interface PictureView extends Pair<Picture> {
  readonly kind: 'picture';
}

/** A key that was added has no `before`, and one that was removed no `after`. */
export interface KeyChange extends Pair<string> {
  readonly key: string;
  /** The key is a block that has its keys in another order. The two values list them. */
  readonly isOrder?: boolean;
}

export interface KeysView {
  readonly kind: 'keys';
  readonly changes: readonly KeyChange[];
}

export interface Comparison<View extends ComparisonView = ComparisonView> {
  readonly summary: string;
  /** The bytes differ, but their meaning is the same. */
  readonly isAlike: boolean;
  /** Undefined if only the bytes can be shown. */
  readonly view?: View;
  /** What `diff` prints of a game's own view, and adds to its JSON. */
  readonly details?: { readonly lines: readonly string[]; readonly json: object };
  /** A comparison of the same two versions in their text form. */
  readonly asText?: { readonly title: string; readonly view: LinesView | undefined };
}

export const isLinesView = (view: ComparisonView | undefined): view is LinesView => view?.kind === 'lines';

export const isKeysView = (view: ComparisonView | undefined): view is KeysView => view?.kind === 'keys';

export const isPictureView = (view: ComparisonView | undefined): view is PictureView =>
  view?.kind === 'picture';

export type Compare<View extends ComparisonView = ComparisonView> = (
  path: string,
  versions: Pair<Uint8Array>,
) => Comparison<View>;

export const readBoth = <From, To>(
  { before, after }: Pair<From>,
  read: (version: From) => To | undefined,
): Pair<To> => ({
  before: before === undefined ? undefined : read(before),
  after: after === undefined ? undefined : read(after),
});

export const onlyPacking = (what: string): Comparison<never> => ({
  summary: `Only the packing differs: the ${what} are the same`,
  isAlike: true,
});

export interface FileDifference {
  readonly path: string;
  readonly status: 'added' | 'removed' | 'modified' | 'repacked';
  readonly summary: string;
}

/** Colour-blind users can distinguish these colours. */
export const DIFF_COLOURS = { before: 0x3aa7f0, after: 0xf0641e, repainted: 0xcc79a7 };
