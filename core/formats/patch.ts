// A patch is a mod that is a script. It is stored as it came, and run again whenever the list of mods changes.
import type { Problem } from '../problem';
import type { ModDetails, ModFile, Packed } from './mod-layout';

/** How patches refer to each other. What a patch does not give is empty. */
export interface PatchDetails {
  readonly uid: string;
  readonly priority: string;
  /** The uid of a patch that must be switched on, and come before this one. */
  readonly dependency: string;
  /** The uid of a patch that must not be switched on together with this one. */
  readonly incompatible: string;
}

/** The game as a patch finds it. Paths are those that the game asks for, in any letter case. */
export interface PatchTarget {
  /** The files of the original, and those of the mods that come earlier. */
  readonly paths: readonly string[];
  /** The original, as changed by the patches that this one depends on. */
  read(path: string): Uint8Array | undefined;
  /** The versions that other mods, earlier in the list, have of a file. */
  earlierVersions(path: string): Uint8Array[];
}

export interface PatchedFile {
  readonly path: string;
  /** What the patch started from, which may have parts of earlier mods. Undefined if there was no file. */
  readonly before: Uint8Array | undefined;
  readonly after: Uint8Array | undefined;
}

export interface PatchResult {
  readonly files: readonly PatchedFile[];
  /** One for each command that did nothing. */
  readonly notes: readonly Problem[];
}

export interface Patch {
  readonly home: string;
  readonly details: ModDetails & PatchDetails;
  /** The patch's own files that it needs, from which it can be read again. */
  readonly sources: readonly Packed[];
  /** The files that it adds or deletes, as far as that is known without a game. */
  readonly files: readonly ModFile[];
  /** The files that it edits by key. */
  readonly edited: readonly string[];
  readonly notes: readonly Problem[];
  run(target: PatchTarget): PatchResult;
}

export interface WrittenPatch {
  readonly entries: readonly Packed[];
  /** The changed files that it carries, whole or by key. */
  readonly files: readonly ModFile[];
  readonly notes: readonly Problem[];
}

export interface PatchFormat {
  /** That of the game's mod layout. */
  readonly home: string;
  readonly title: string;
  /** The code of the problem about a package that is such a patch, but cannot be installed as one. */
  readonly refusalCode: string;
  /** The folders among these files that are patches. The top is ''. */
  foldersIn(files: readonly Packed[]): string[];
  /** `files` start at the top of the patch. `defaults` stand in for a name or version that it lacks. */
  read(name: string, files: readonly Packed[], defaults: ModDetails): Patch;
  write(name: string, details: ModDetails & PatchDetails, files: readonly ModFile[]): WrittenPatch;
}

/** The code of the note about a command that did nothing. */
export const IDLE_COMMAND = 'idle-command';
