import * as z from 'zod';
import type { ByteSource } from '../binary/byte-source';
import { extensionOf, foldCase } from '../paths';
import { wadNumber } from '../games/raiders/game';

export const MOD_DETAILS = z.object({
  name: z.string(),
  version: z.string(),
  author: z.string(),
  description: z.string(),
});

export type ModDetails = Readonly<z.infer<typeof MOD_DETAILS>>;

/** Where a game looks for a file: in `LEGO.JAM`, in the WADs and `Data`, or in its own folder. */
export const HOMES = ['jam', 'data', 'folder'] as const;

export type Home = (typeof HOMES)[number];

/** A file as the game asks for it, whichever archive or folder one install keeps it in. */
export interface GamePath {
  readonly path: string;
  readonly home?: Home;
}

export interface ModFile extends GamePath {
  /** Without it, the mod deletes the file. */
  readonly content?: ByteSource;
  /** The SHA-256 of the file that it was made from, or null for a new one. Other tools' packages do not say. */
  readonly original?: string | null;
  /** It may only be a stray, so it goes in only if the game has a file of its name. */
  readonly isOptional?: boolean;
}

export interface Mod extends ModDetails {
  readonly files: readonly ModFile[];
}

export const isRacersPath = (path: string): boolean => /^(GAMEDATA|MENUDATA)\//i.test(path);

const ARCHIVE_HOMES: Readonly<Record<string, Home | undefined>> = {
  jam: 'jam',
  wad: 'data',
  wadp: 'data',
  z64: 'jam',
  n64: 'jam',
  v64: 'jam',
};

export const homeOfArchive = (name: string): Home | undefined => ARCHIVE_HOMES[extensionOf(name)];

/** The community's tools unpack `LegoRR1.wad` to a folder `LegoRR1`. This is the number of that WAD. */
export const unpackedWadNumber = (folder: string): number | undefined => wadNumber(`${folder}.wad`);

/** Such a folder may lie in `Data`, hold a `Data`, or have been unpacked into another of its name. */
const UNPACKED_WAD = /^(?:(?:Data\/)?LegoRR(\d)\/)+(?:Data\/)?/i;

/**
 * From a path in a folder, with archives open in place. `home` is that of a file which gives no sign of its own.
 * Of two copies, the game reads the one of higher `rank`.
 */
export function gamePathOf(path: string, home?: Home): GamePath & { readonly rank: number } {
  const parts = path.split('/');
  const archive = parts.slice(0, -1).findIndex(homeOfArchive);
  const name = parts[archive];
  if (name !== undefined)
    return {
      path: parts.slice(archive + 1).join('/'),
      home: homeOfArchive(name),
      rank: 1 + (wadNumber(name) ?? 0),
    };
  const unpacked = home === undefined ? UNPACKED_WAD.exec(path) : null;
  // Beside the WAD that it came from, the folder is the one that has been edited.
  if (unpacked)
    return { path: path.slice(unpacked[0].length), home: 'data', rank: 1.5 + Number(unpacked[1]) };
  const isInArchive = home === 'jam' || home === 'data';
  if (/^Data\//i.test(path) && !isInArchive) return { path: parts.slice(1).join('/'), home: 'data', rank: 0 };
  return { path, home: isRacersPath(path) ? 'jam' : home, rank: 0 };
}

/** A name as rpm takes it. */
export const slugOf = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/[\s\\/:*?"<>|\p{Cc}]+/gu, '-')
    .replace(/^[._-]+|-+$/g, '');

export const isNamed = (mod: Pick<ModDetails, 'name'>, name: string): boolean =>
  foldCase(slugOf(mod.name)) === foldCase(slugOf(name));
