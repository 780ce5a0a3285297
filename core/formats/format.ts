// The interface that each file format implements. `core/registry/formats.ts` lists them all.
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
  /** The file's own path in `files`. */
  readonly path: string;
  /** True if its neighbours are being checked too, and false if the user named this file. */
  readonly isOneOfMany?: boolean;
  /** Whether the user has changed a file, and not applied that yet. */
  readonly isEdited?: (path: string) => boolean;
  /** The file as it was before the user changed it. */
  readonly original?: Uint8Array;
}

/** Whether the file is checked as part of a folder, where it may not be meant to have this format. */
export const isCheckedInBulk = (site: FileContext | undefined): boolean =>
  site !== undefined && site.isOneOfMany !== false;

/** What search and "Used by" know of a file. */
export interface Contents {
  /** The text as the editor shows it, line for line, unless it is a summary. */
  readonly text: string;
  readonly isSummary?: boolean;
  /** The text is mostly numbers, which are indexed differently from words. */
  readonly isNumeric?: boolean;
  readonly references?: readonly Reference[];
}

export interface EditedText {
  readonly bytes: Uint8Array;
  /** For a binary file that is edited as text: that text, with its comments and layout. */
  readonly typed?: string;
}

/** The lines of `Contents.text`, and the way back from them to a file. */
export interface EditableText extends Pick<Contents, 'isNumeric'> {
  readonly lines: readonly string[];
  /** Refuses lines that the file cannot hold. */
  readonly write: (lines: readonly string[]) => EditedText;
}

export interface Format {
  readonly id: string;
  readonly title: string;
  /** The id of the default editor. */
  readonly editor: string;
  /** The text editor may also open files of this format. */
  readonly isText?: boolean;
  /** The size limit in bytes, if it differs from `LIMITS.wholeFileBytes`. A larger file opens as hex. */
  readonly largest?: number;
  /** The format is detected by content alone, so it is tried late, and not for the entries of an archive. */
  readonly hasAnyName?: boolean;
  detect(name: string, source: ByteSource): boolean;
  describe(name: string, source: ByteSource, site?: FileContext): Facts;
  /** What `info --json` prints instead of the facts, for data that is not flat. */
  readonly details?: (name: string, source: ByteSource) => object;
  check(name: string, source: ByteSource, progress: Progress, site?: FileContext): readonly Problem[];
  /** Apply compiles these files and refuses any error, so the check before Apply skips them. */
  readonly isCompiled?: boolean;
  /** Its game's `review` checks it before Apply, together with the files that it belongs with. */
  readonly isReviewedByGame?: boolean;
  /** Whether the file may name others, and so is checked before an Apply that deletes any. */
  readonly refersToFiles?: (name: string) => boolean;
  /** `typed` is the text that the user has typed for a binary file. */
  readonly contents?: (path: string, bytes: Uint8Array, typed?: string) => Contents;
  /** Without this, a replacement across files leaves the file alone. */
  readonly editable?: (path: string, bytes: Uint8Array, typed?: string) => EditableText;
  /** A string for each node or face, by which a note finds its node or face again after an edit. */
  readonly parts?: (path: string, bytes: Uint8Array) => string[];
  /** Without `compare` and `merge`, versions are compared as bytes, and the later one overrides the earlier. */
  readonly compare?: Compare;
  readonly merge?: Merge;
  /** Returns the error that a script would have if it were compiled among these files. */
  readonly compileError?: (path: string, bytes: Uint8Array, files: Files) => Problem | undefined;
}
