// What is installed in a game, and the changes that can be made to that. See docs/storage.md.
import * as z from 'zod';
import type { KeyChange } from '../compare/comparison';
import type { Problem } from '../problem';
import { MOD_DETAILS, PATCH_DETAILS } from './mod';

const INSTALLED = MOD_DETAILS.extend({
  enabled: z.boolean(),
  /** The name of the mod's copy in the vault. */
  stored: z.string().regex(/^[\w-]+\.zip$/),
  files: z.int(),
  /** How many of the files were made from originals that differ from this game's. */
  mismatches: z.int(),
  /** If the mod is a patch, whose copy has its script. `home` tells the game that it is for. */
  patch: PATCH_DETAILS.extend({ home: z.string() }).optional(),
});

/** A group of mods that conflict with each other in the same places of a file. */
const CONTEST = z.object({ mods: z.array(z.string()), clashes: z.int(), winner: z.string() });

/** A file that several mods change. */
const OVERLAP = z.object({
  path: z.string(),
  mods: z.array(z.string()),
  /** The number of conflicts. With none, the mods merge cleanly. */
  clashes: z.int(),
  /** The winner of the last contest, which overrides the others in every conflict that it is in. */
  winner: z.string().optional(),
  /** In the order of their winners' rank. Version 0.1.0 stored none: read them with `clashGroupsOf`. */
  contests: z.array(CONTEST).optional(),
  /** The first few conflicts. `mod` has the later side, and `against` the earlier. */
  disputes: z.array(
    z.object({
      where: z.string(),
      earlier: z.string(),
      later: z.string(),
      mod: z.string(),
      against: z.array(z.string()).optional(),
    }),
  ),
});

/** For each path, the mod with priority in that file, or several, of which later ones override earlier ones. */
export const WINNERS = z.record(z.string(), z.union([z.string(), z.array(z.string())]));

export const MOD_RECORD = z.object({
  /** Later mods override earlier ones. */
  mods: z.array(INSTALLED),
  /** The paths for which the user has overridden that order. */
  winners: WINNERS,
  overlaps: z.array(OVERLAP),
  /** The files that the mods delete. */
  deleted: z.array(z.string()),
  /** Applied edits that a mod happens to make too, and that must stay when the mod is removed. */
  shared: z.array(z.string()),
});

export const MOD_CHANGE = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('install'), from: z.string().min(1) }),
  z.object({ kind: z.literal('uninstall'), name: z.string() }),
  z.object({ kind: z.literal('switch'), name: z.string(), enabled: z.boolean() }),
  z.object({ kind: z.literal('move'), name: z.string(), to: z.int().nonnegative() }),
  z.object({ kind: z.literal('switchAllOff') }),
  // Only the winners change.
  z.object({ kind: z.literal('rebuild') }),
]);

export type Installed = z.infer<typeof INSTALLED>;
export type ClashGroup = z.infer<typeof CONTEST>;
export type Winners = Readonly<z.infer<typeof WINNERS>>;
export type Overlap = z.infer<typeof OVERLAP>;
export type ModRecord = z.infer<typeof MOD_RECORD>;
export type ModChange = z.infer<typeof MOD_CHANGE>;

export const NO_MODS: ModRecord = { mods: [], winners: {}, overlaps: [], deleted: [], shared: [] };

/** How a file of the game would differ from what it is now. */
export interface FileEffect {
  readonly path: string;
  readonly kind: 'added' | 'replaced' | 'removed' | 'edited';
  /** Those of an edited file. */
  readonly keys?: readonly KeyChange[];
}

/** The effects that a change would have. */
export interface ModPreview {
  /** The mod that is being changed. */
  readonly mod?: Installed;
  /** The files that the mod changes, if it will be enabled. */
  readonly paths: readonly string[];
  readonly effects: readonly FileEffect[];
  /** The overlaps that are new, or whose result would change. */
  readonly overlaps: readonly Overlap[];
  /** The paths of new conflicts for which no winner has been chosen. */
  readonly undecided: readonly string[];
  /** The conflicts in those paths. */
  readonly undecidedContests: readonly (ClashGroup & { readonly path: string })[];
  readonly notes: readonly Problem[];
}
