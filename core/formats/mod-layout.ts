// Where a game keeps the files that mods change, and how its community packs them.
import type { ByteSource } from '../binary/byte-source';
import type { ProblemDetails } from '../problem';

export interface ModDetails {
  readonly name: string;
  readonly version: string;
  readonly author: string;
  readonly description: string;
}

/** A file as the game asks for it, whichever archive or folder one install keeps it in. */
export interface GamePath {
  readonly path: string;
  /** Where the game looks for it: the `home` of a layout, or `folder` for beside the game's program. */
  readonly home?: string;
}

export interface ModFile extends GamePath {
  /** Without it, the mod deletes the file. */
  readonly content?: ByteSource;
  /** The SHA-256 of the file that it was made from, or null for a new one. Other tools' packages do not say. */
  readonly original?: string | null;
  /** It may only be a stray, so it goes in only if the game has a file of its name. */
  readonly isOptional?: boolean;
}

export interface Packed {
  readonly path: string;
  readonly content: ByteSource;
}

/** A file or folder at the top of an install. */
export interface TopEntry {
  readonly name: string;
  readonly isArchive: boolean;
  readonly holdsFiles: boolean;
}

export interface ModLayout {
  /** Packages store this, so it never changes. */
  readonly home: string;
  /** The folders that a mod has the game's files in. */
  readonly folders: readonly string[];
  /** Matches the name of a folder that an archive of the game has been unpacked to. */
  readonly unpackedArchive?: RegExp;
  /** Extensions of the files that lie beside the game's program. */
  readonly besideProgram?: readonly string[];
  /** Its community's mods come with no manifest, and are known by their archives, packed or not. */
  readonly needsNoManifest?: boolean;
  /** Its files can be checked without the rest of the game. */
  readonly checksFilesAlone?: boolean;
  /** Of two copies of a file, the game reads the one of higher rank. A loose file has 0, and an archive 1 unless this says. */
  rankOfArchive?(name: string): number;
  /** For a path outside any archive. `home` is what is already known of it. */
  locate(path: string, home: string | undefined): { path: string; rank: number } | undefined;
  /** The archives and folders that the game looks in, in its order, and the one that takes new files. None if this is not its install. */
  layersIn(top: readonly TopEntry[]): { layers: string[]; forNewFiles: string } | undefined;
  /** Whether mods cannot be installed while the file of this name is no archive. */
  isMainArchive(name: string): boolean;
  /** A mod as an archive that the game reads before its own. */
  readonly overlay: {
    readonly title: string;
    readonly hint: string;
    readonly howToUse: string;
    /** `taken` has the names at the top of the install. */
    fileName(taken: readonly string[]): string;
  };
  /** Another mod manager's manifest, which names an archive beside it. */
  readonly foreignManifest?: ForeignManifest;
  /** Refuses a package that copying its files would not install. It has none if it is one file that is not opened. */
  refusePackage?(name: string, files: readonly Packed[]): void;
}

export interface ForeignManifest {
  /** As in "It has no …". */
  readonly title: string;
  isNamed(path: string): boolean;
  read(
    file: string,
    bytes: Uint8Array,
  ): {
    readonly details: ModDetails;
    readonly archive: string;
    readonly canUnpack: boolean;
    /** Why it cannot be installed, if neither its archive nor the unpacked files can be had. */
    readonly failure: ProblemDetails;
  };
}

/** The entry that marks an archive as one that Apply rewrites. It is no part of any mod. */
export const MARKER = 'Brickyard.txt';
