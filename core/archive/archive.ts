import type { ByteRange, ByteSource } from '../binary/byte-source';
import type { Problem } from '../problem';

/** How an entry's stored bytes become its content. Absent, they are the content. A format may add fields. */
export interface Packing {
  readonly kind: string;
  /** Of the content, where the archive stores one. */
  readonly crc?: number;
}

export interface Unpacker {
  readonly kind: string;
  /** `file` is the name that problems give the entry. */
  contentAt(file: string, archive: ByteSource, extent: Extent, packing: Packing): ByteSource;
}

/** Where an entry lies in its archive: enough to read it without parsing the tables again. */
export interface Extent {
  readonly offset: number;
  readonly storedSize: number;
  readonly size: number;
  readonly packing?: Packing;
}

export interface ArchiveEntry {
  /** Unique in any letter case, and safe to create on any system. */
  readonly path: string;
  /** As the archive spells it, with `/`. Differs from `path` only where that had to be escaped. */
  readonly storedPath: string;
}

export interface ArchiveFile extends ArchiveEntry, Extent {}

export interface DraftFile {
  readonly path: string;
  readonly content: ByteSource;
  /** Set when the content is known to be that of the rebuilt archive's entry at this path. */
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
  /** The name that problems give it. */
  readonly name: string;
  readonly format: ArchiveFormat;
  readonly source: ByteSource;
  /** The intact entries, in the archive's own order. */
  readonly files: readonly ArchiveFile[];
  readonly folders: readonly ArchiveEntry[];
  /** Why the other entries are missing. */
  readonly damage: readonly Problem[];
  /** What the game would stumble over, going by the tables alone. */
  check(): Problem[];
  skeleton(): Skeleton;
  /** The pieces of an archive with the draft's files, and all else as it is here. */
  rebuild(name: string, draft: Draft): ByteSource[];
}

/** How a format names what is added to it. */
export interface NameRules {
  /** The spelling that a new name is stored in. */
  spell(name: string): string;
  /** Why a name, so spelled, cannot be stored. */
  fault(name: string): string | undefined;
}

export interface ArchiveFormat {
  readonly id: string;
  readonly title: string;
  /** In lower case. */
  readonly extensions: readonly string[];
  /** The usual extension as the game spells it, if that is not in lower case. */
  readonly spelling?: string;
  readonly names: NameRules;
  readonly keepsEmptyFolders: boolean;
  readonly unpacker?: Unpacker;
  detect(source: ByteSource): boolean;
  /** Reads tables, not data. Damage is reported in the result, never thrown. */
  read(name: string, source: ByteSource): Archive;
  /** Where entries now go by other paths than in the first release: for the layout files which that wrote. */
  readonly readWithFirstNames?: (name: string, source: ByteSource) => Archive;
  /** The pieces of a new archive. A format without this is only read. */
  readonly build?: (name: string, draft: Draft) => ByteSource[];
}
