import * as z from 'zod';
import type { GamePath, ModDetails, ModFile, ModLayout } from '../formats/mod-layout';
import { GAMES } from '../games';
import { foldCase } from '../paths';
import { gameOfArchive } from '../registry/installs';
import { alternatives } from '../units';

export const MOD_DETAILS = z.object({
  name: z.string(),
  version: z.string(),
  author: z.string(),
  description: z.string(),
});

export interface Mod extends ModDetails {
  readonly files: readonly ModFile[];
}

export const MOD_LAYOUTS = GAMES.flatMap(({ mods }) => mods ?? []);

/** The home of a file that belongs beside the game's executable. */
export const GAME_FOLDER = 'folder';

export const HOMES = [...MOD_LAYOUTS.map(({ home }) => home), GAME_FOLDER];

/** The folders' names, for the message "A mod has its files under …". */
export const MOD_FOLDERS = alternatives(MOD_LAYOUTS.flatMap(({ folders }) => folders));

export const layoutOfArchive = (name: string): ModLayout | undefined => gameOfArchive(name)?.mods;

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

export const isNamed = (mod: Pick<ModDetails, 'name'>, name: string): boolean =>
  foldCase(slugOf(mod.name)) === foldCase(slugOf(name));
