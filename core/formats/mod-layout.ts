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
  /** Where the game looks for the file: the `home` of a layout, or `folder` for the game's own folder. */
  readonly home?: string;
}

export interface ModFile extends GamePath {
  /** Undefined if the mod deletes the file. */
  readonly content?: ByteSource;
  /** The SHA-256 of the original file, or null for a new file. Other tools' packages do not record it. */
  readonly original?: string | null;
  /** The original itself, while a mod is being made. */
  readonly before?: ByteSource;
  /** The file may not be game data, so it is installed only if the game has a file of that name. */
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
  /** The folders under which a mod keeps the game's files. */
  readonly folders: readonly string[];
  /** Matches the name of a folder that an archive of the game has been unpacked to. */
  readonly unpackedArchive?: RegExp;
  /** The extensions of files that belong beside the game's executable. */
  readonly besideProgram?: readonly string[];
  /** The community's mods have no manifest, and are recognised by their archives, packed or unpacked. */
  readonly needsNoManifest?: boolean;
  /** The game's files can be checked one at a time, without the rest of the install. */
  readonly checksFilesAlone?: boolean;
  /** The game reads the copy of a file with the highest rank. A loose file has 0, and an archive 1 by default. */
  rankOfArchive?(name: string): number;
  /** Finds the game's path for a file outside any archive. `home` is the file's home, if already known. */
  locate(path: string, home: string | undefined): { path: string; rank: number } | undefined;
  /** The archives and folders that the game searches, in order, and the one for new files. Undefined for another game. */
  layersIn(top: readonly TopEntry[]): { layers: string[]; forNewFiles: string } | undefined;
  /** Whether the file of this name must be a readable archive before mods can be installed. */
  isMainArchive(name: string): boolean;
  /** How to export a mod as an archive that overrides the game's own. */
  readonly overlay: {
    readonly title: string;
    readonly hint: string;
    readonly howToUse: string;
    /** `taken` has the names at the top of the install. */
    fileName(taken: readonly string[]): string;
  };
  /** How to export a mod as a patch, which the game's code writes. */
  readonly patchForm?: {
    readonly title: string;
    readonly hint: string;
    readonly extension: string;
  };
  /** Another mod manager's manifest, which names an archive beside it. */
  readonly foreignManifest?: ForeignManifest;
  /** Refuses a package that cannot be installed by copying its files. `files` is empty for an unopened file. */
  refusePackage?(name: string, files: readonly Packed[]): void;
}

export interface ForeignManifest {
  /** The manifest's name in the message "It has no …". */
  readonly title: string;
  isNamed(path: string): boolean;
  read(
    file: string,
    bytes: Uint8Array,
  ): {
    readonly details: ModDetails;
    readonly archive: string;
    readonly canUnpack: boolean;
    /** The error to report if neither the mod's archive nor its unpacked files are available. */
    readonly failure: ProblemDetails;
  };
}

/** The entry that marks an archive as one that Apply rewrites. It is no part of any mod. */
export const MARKER = 'Brickyard.txt';
