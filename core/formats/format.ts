// What Brickyard must be told of a kind of file. `core/registry/formats.ts` holds them all.
import type { ByteSource } from '../binary/byte-source';
import type { Compare } from '../compare/comparison';
import type { Merge } from '../compare/three-way';
import type { Files } from '../files';
import type { Problem } from '../problem';
import type { Progress } from '../progress';
import type { Reference } from './references';

/** What `info` and the inspector say of a file, beyond its format and size. */
export type Facts = Readonly<
  Record<string, string | number | boolean | readonly string[] | readonly number[]>
>;

/** A file among its neighbours, for formats that refer to other files. */
export interface FileContext {
  readonly files: Files;
  /** Its own path in those. */
  readonly path: string;
  /** True if its neighbours are being checked too, and false if the user named this file. */
  readonly isOneOfMany?: boolean;
  /** The file as it was before the user changed it. */
  readonly original?: Uint8Array;
}

/** A check has come across the file, which may be there for another purpose than the format's. */
export const isUnasked = (site: FileContext | undefined): boolean =>
  site !== undefined && site.isOneOfMany !== false;

/** What search and "Used by" know of a file. */
export interface Contents {
  /** As its editor shows it, line for line, unless it is a summary. */
  readonly text: string;
  readonly isSummary?: boolean;
  /** It is mostly numbers, which are indexed in another way than words. */
  readonly isNumeric?: boolean;
  readonly references?: readonly Reference[];
}

export interface Format {
  readonly id: string;
  readonly title: string;
  /** The id of the editor that opens it unless the user picks another. */
  readonly editor: string;
  /** The text editor may open it too. */
  readonly isText?: boolean;
  /** The most bytes that it reads, if that is not the limit for any whole file. A larger file opens as hex. */
  readonly largest?: number;
  /** It is detected by content alone, so it is tried late, and not for the entries of an archive. */
  readonly hasAnyName?: boolean;
  detect(name: string, source: ByteSource): boolean;
  describe(name: string, source: ByteSource, site?: FileContext): Facts;
  /** What `info --json` gives instead, where flat facts cannot say it all. */
  readonly details?: (name: string, source: ByteSource) => object;
  check(name: string, source: ByteSource, progress: Progress, site?: FileContext): readonly Problem[];
  /** Apply compiles it and refuses any error, so the check before Apply leaves it out. */
  readonly isCompiled?: boolean;
  /** Whether the file may name others, and so is checked before an Apply that deletes any. */
  readonly refersToFiles?: (name: string) => boolean;
  /** `typed` is the text that the user has typed for a binary file. */
  readonly contents?: (path: string, bytes: Uint8Array, typed?: string) => Contents;
  /** A text for each node or face, by which a note finds its own again after an edit. */
  readonly parts?: (path: string, bytes: Uint8Array) => string[];
  /** Without these, versions are compared as bytes, and the later one wins whole. */
  readonly compare?: Compare;
  readonly merge?: Merge;
  /** For a script: why it would not compile among these files. */
  readonly compileError?: (path: string, bytes: Uint8Array, files: Files) => Problem | undefined;
}
