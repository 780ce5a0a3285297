// What is installed in a game, and the changes that can be made to that. See docs/storage.md.
import * as z from 'zod';
import type { Problem } from '../problem';
import { MOD_DETAILS } from './mod';

const INSTALLED = MOD_DETAILS.extend({
  enabled: z.boolean(),
  /** The name of its copy in the vault. */
  stored: z.string().regex(/^[\w-]+\.zip$/),
  files: z.int(),
  /** How many of them were made from other originals than this game's. */
  mismatches: z.int(),
});

/** Mods that clash with one another in the same places of a file. */
const CONTEST = z.object({ mods: z.array(z.string()), clashes: z.int(), winner: z.string() });

/** A file that several mods change. */
const OVERLAP = z.object({
  path: z.string(),
  mods: z.array(z.string()),
  /** With none, they are merged. */
  clashes: z.int(),
  /** That of the last contest, who wins every clash that it is in. */
  winner: z.string().optional(),
  /** In the order of their winners' rank. Version 0.1.0 stored none: read them with `contestsOf`. */
  contests: z.array(CONTEST).optional(),
  /** The first few. `mod` has the later side, and `against` the earlier. */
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

/** By path, the mod that wins its clashes in that file; or several, of which a later one beats an earlier. */
export const WINNERS = z.record(z.string(), z.union([z.string(), z.array(z.string())]));

export const MOD_RECORD = z.object({
  /** A later one lies over an earlier. */
  mods: z.array(INSTALLED),
  /** By path, where the user has chosen against that order. */
  winners: WINNERS,
  overlaps: z.array(OVERLAP),
  /** The files that the mods delete. */
  deleted: z.array(z.string()),
  /** Applied edits that a mod happens to make too, and that must outlast it. */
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
export type Contest = z.infer<typeof CONTEST>;
export type Winners = Readonly<z.infer<typeof WINNERS>>;
export type Overlap = z.infer<typeof OVERLAP>;
export type ModRecord = z.infer<typeof MOD_RECORD>;
export type ModChange = z.infer<typeof MOD_CHANGE>;

export const NO_MODS: ModRecord = { mods: [], winners: {}, overlaps: [], deleted: [], shared: [] };

/** What a change would come to. */
export interface ModPreview {
  /** The mod that it is about. */
  readonly mod?: Installed;
  /** The files that it changes, if it is to be on. */
  readonly paths: readonly string[];
  /** Those that are new, or that come out otherwise than now. */
  readonly overlaps: readonly Overlap[];
  /** The paths of new clashes for which no winner has been named. */
  readonly undecided: readonly string[];
  /** Those clashes. */
  readonly undecidedContests: readonly (Contest & { readonly path: string })[];
  readonly notes: readonly Problem[];
}
