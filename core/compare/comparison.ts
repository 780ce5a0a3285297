// How two versions of a file differ, as values that the terminal prints and the app draws.
import type { Mesh } from '../games/battlefield/mesh/mesh';
import type { Picture } from '../pictures/picture';
import type { Path } from '../games/racers/paths/path';
import type { Span } from '../games/rivals/replay/time';
import type { Hunk, Items } from './hunks';

/** A version that does not exist is left out. */
export interface Pair<T> {
  readonly before?: T;
  readonly after?: T;
}

export interface LinesView extends Required<Pair<Items>> {
  readonly kind: 'lines';
  readonly hunks: readonly Hunk[];
  readonly firstNumber: number;
}

export interface PictureView extends Pair<Picture> {
  readonly kind: 'picture';
}

export interface PathView extends Pair<Path> {
  readonly kind: 'path';
}

export interface LaneChange extends Required<Pair<readonly Span[]>> {
  readonly slot: number;
  readonly lane: string;
  /** Where the two differ. */
  readonly spans: readonly Span[];
}

export interface ReplayView {
  readonly kind: 'replay';
  readonly frames: number;
  readonly lanes: readonly LaneChange[];
  readonly details: readonly ({ readonly name: string } & Pair<string>)[];
}

export interface MeshView extends Pair<Mesh> {
  readonly kind: 'mesh';
  /** Faces of the old mesh. */
  readonly removed: readonly number[];
  /** Faces of the new one. */
  readonly added: readonly number[];
  readonly repainted: readonly number[];
}

export interface Comparison {
  readonly summary: string;
  /** The bytes differ, and what they say does not. */
  readonly isAlike: boolean;
  /** None if only the bytes can be shown. */
  readonly view?: LinesView | PictureView | PathView | ReplayView | MeshView;
}

export type Compare = (path: string, versions: Pair<Uint8Array>) => Comparison;

export const readBoth = <From, To>(
  { before, after }: Pair<From>,
  read: (version: From) => To | undefined,
): Pair<To> => ({
  before: before === undefined ? undefined : read(before),
  after: after === undefined ? undefined : read(after),
});

export const onlyPacking = (what: string): Comparison => ({
  summary: `Only the packing differs: the ${what} are the same`,
  isAlike: true,
});

export interface FileDifference {
  readonly path: string;
  readonly status: 'added' | 'removed' | 'modified' | 'repacked';
  readonly summary: string;
}

/** They stay apart for colour-blind eyes. */
export const PAINTS = { before: 0x3aa7f0, after: 0xf0641e, repainted: 0xcc79a7 };
