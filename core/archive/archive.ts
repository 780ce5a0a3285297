import type { ByteRange, ByteSource } from '../binary/byte-source';
import type { Problem } from '../problem';

/** How an entry is compressed or encoded. An entry without one is stored as is. A format may add fields. */
export interface Packing {
  readonly kind: string;
  /** The checksum of the content, if the archive stores one. */
  readonly crc?: number;
}

export interface Unpacker {
  readonly kind: string;
  /** `file` is the entry's name in problems. */
  contentAt(file: string, archive: ByteSource, extent: Extent, packing: Packing): ByteSource;
}

/** Where an entry is in its archive: enough to read it without parsing the tables again. */
export interface Extent {
  readonly offset: number;
  readonly storedSize: number;
  readonly size: number;
  readonly packing?: Packing;
}

export interface ArchiveEntry {
  /** Unique in any letter case, and safe to create on any system. */
  readonly path: string;
  /** The path as the archive stores it, with `/`. It differs from `path` only if that had to be escaped. */
  readonly storedPath: string;
}

export interface ArchiveFile extends ArchiveEntry, Extent {}

export interface DraftFile {
  readonly path: string;
  readonly content: ByteSource;
  /** Set when the content is known to equal the old archive's entry at this path. */
  readonly unchanged?: boolean;
}

/** What an archive is to hold. Every folder above a file or folder is listed. */
export interface Draft {
  readonly files: readonly DraftFile[];
  readonly folders: readonly string[];
}

/** The bytes of an archive that its extracted files do not hold: tables, gaps, a trailer. */
export interface Skeleton {
  readonly source: ByteSource;
  readonly ranges: readonly ByteRange[];
}

export interface Archive {
  /** The archive's name in problems. */
  readonly name: string;
  readonly format: ArchiveFormat;
  readonly source: ByteSource;
  /** The intact entries, in the archive's own order. */
  readonly files: readonly ArchiveFile[];
  readonly folders: readonly ArchiveEntry[];
  /** Why the other entries are missing. */
  readonly damage: readonly Problem[];
  /** Finds what the game would fail on, judging by the tables alone. */
  check(): Problem[];
  skeleton(): Skeleton;
  /** Returns the pieces of an archive that has the draft's files and is otherwise like this one. */
  rebuild(name: string, draft: Draft): ByteSource[];
}

/** A format's rules for the names of new entries. */
export interface NameRules {
  /** Converts a new name to the form in which it is stored. */
  normalizeName(name: string): string;
  /** Explains why a name in that form cannot be stored, if it cannot. */
  nameError(name: string): string | undefined;
}

export interface ArchiveFormat {
  readonly id: string;
  readonly title: string;
  /** In lower case. */
  readonly extensions: readonly string[];
  /** The default extension as the game writes it, if that is not in lower case. */
  readonly defaultExtension?: string;
  readonly names: NameRules;
  readonly keepsEmptyFolders: boolean;
  readonly unpacker?: Unpacker;
  detect(source: ByteSource): boolean;
  /** Reads tables, not data. Damage is reported in the result, never thrown. */
  read(name: string, source: ByteSource): Archive;
  /** Reads entries under the paths that the first release gave them, for the layout files that it wrote. */
  readonly readWithFirstNames?: (name: string, source: ByteSource) => Archive;
  /** Returns the pieces of a new archive. A format without this is read-only. */
  readonly build?: (name: string, draft: Draft) => ByteSource[];
}
