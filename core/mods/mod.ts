import * as z from 'zod';
import type { GamePath, ModDetails, ModFile, ModLayout } from '../formats/mod-layout';
import type { Patch } from '../formats/patch';
import { GAMES } from '../games';
import { extensionOf, foldCase } from '../paths';
import { gameOfArchive } from '../registry/installs';
import { alternatives } from '../units';

export const MOD_DETAILS = z.object({
  name: z.string(),
  version: z.string(),
  author: z.string(),
  description: z.string(),
});

export const PATCH_DETAILS = z.object({
  uid: z.string(),
  priority: z.string(),
  dependency: z.string(),
  incompatible: z.string(),
});

/** What the maker of a mod says about it. Only a patch has the optional details. */
export const EXPORT_DETAILS = MOD_DETAILS.extend(PATCH_DETAILS.partial().shape);

export type ExportDetails = z.infer<typeof EXPORT_DETAILS>;

export interface Mod extends ModDetails {
  readonly files: readonly ModFile[];
  /** If the mod is a script. What it changes then comes from running that. */
  readonly patch?: Patch;
}

export const MOD_LAYOUTS = GAMES.flatMap(({ mods }) => mods ?? []);

/** The home of a file that belongs beside the game's executable. */
export const GAME_FOLDER = 'folder';

export const HOMES = [...MOD_LAYOUTS.map(({ home }) => home), GAME_FOLDER];

/** The folders' names, for the message "A mod has its files under …". */
export const MOD_FOLDERS = alternatives(MOD_LAYOUTS.flatMap(({ folders }) => folders));

export const layoutOfArchive = (name: string): ModLayout | undefined => gameOfArchive(name)?.mods;

/** The layout whose patches have this file's extension. */
export const layoutOfPatch = (name: string): ModLayout | undefined =>
  MOD_LAYOUTS.find(({ patchForm }) => patchForm?.extension === extensionOf(name));

export const homeOfArchive = (name: string): string | undefined => layoutOfArchive(name)?.home;

/**
 * Converts a path in a folder, with archives open in place, to the path that the game asks for. `home` is the
 * default for a path that does not show its own. Of two copies, the game reads the one with the higher `rank`.
 */
export function gamePathOf(path: string, home?: string): GamePath & { readonly rank: number } {
  const parts = path.split('/');
  for (const [index, name] of parts.slice(0, -1).entries()) {
    const layout = layoutOfArchive(name);
    if (!layout) continue;
    return {
      path: parts.slice(index + 1).join('/'),
      home: layout.home,
      rank: layout.rankOfArchive?.(name) ?? 1,
    };
  }
  for (const layout of MOD_LAYOUTS) {
    const found = layout.locate(path, home);
    if (found) return { ...found, home: layout.home };
  }
  return { path, home, rank: 0 };
}

/** Converts a name to one that rpm accepts. */
export const slugOf = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/[\s\\/:*?"<>|\p{Cc}]+/gu, '-')
    .replace(/^[._-]+|-+$/g, '');

/** The uid of a patch that is given none. It has no version in it, so that an update replaces the patch. */
export const defaultUid = ({ author, name }: Pick<ModDetails, 'author' | 'name'>): string =>
  [author, name].map(slugOf).filter(Boolean).join('.');

export const isNamed = (mod: Pick<ModDetails, 'name'>, name: string): boolean =>
  foldCase(slugOf(mod.name)) === foldCase(slugOf(name));
