// What Rock Raiders reads from its install folder. See docs/formats/rock-raiders-files.md.
import { isExportName } from '../../export-names';
import { type Files, findIn } from '../../files';
import type { ListFolder, OverrideFinder } from '../../formats/game';
import { MARKER } from '../../formats/mod-layout';
import { findName, foldCase, isInside, joinPath, relativeTo } from '../../paths';
import { isProgram } from '../../programs';

const IN_GAME_FOLDER = /^(?:Data|Saves)(?:\/|$)/i;

export const wadNumber = (name: string): number | undefined => {
  const digit = /^LegoRR(\d)\.wad$/i.exec(name)?.[1];
  return digit === undefined ? undefined : Number(digit);
};

export const isRaidersWad = (path: string): boolean => wadNumber(path) !== undefined;

/** Sorts WAD names in the order that the game searches them. */
export const byPriority = (a: string, b: string): number => (wadNumber(b) ?? 0) - (wadNumber(a) ?? 0);

/** A name for a WAD that overrides all of `names`. The game's own two WADs count even if they are not listed. */
export const freeWadName = (names: readonly string[]): string =>
  `LegoRR${Math.min(9, 1 + Math.max(1, ...names.flatMap((name) => wadNumber(name) ?? [])))}.wad`;

export function isRaidersInstall(list: ListFolder): boolean {
  const names = list('');
  const data = findName(names, 'Data');
  return names.some(isRaidersWad) || (data !== undefined && findName(list(data), 'Lego.cfg') !== undefined);
}

/** The WADs and `Data`, in the order that they are tried. */
export function layersIn(files: Files, root: string): string[] {
  const wads = files.list(root).filter(isRaidersWad).sort(byPriority);
  return [...wads.map((name) => joinPath(root, name)), findIn(files, root, 'Data') ?? joinPath(root, 'Data')];
}

/** The patch WAD's copy stands for the one that it is made from, since Apply would undo any edit to it. */
export function findOverrides(files: Files): OverrideFinder {
  const layers = layersIn(files, '');
  const patch = layers.slice(0, -1).find((layer) => findIn(files, layer, MARKER) !== undefined);
  return (path) => {
    const own = layers.find((layer) => isInside(path, layer));
    if (own === undefined) return undefined;
    const holders = layers.filter((layer) => findIn(files, layer, relativeTo(own, path)) !== undefined);
    // A file is in the patch WAD because the first of its other copies would hide it.
    const first = holders[0] === patch ? (holders[2] ?? holders[1] ?? patch) : holders[0];
    if (first === undefined || first === own) return undefined;
    return own === patch ? `made by Apply from ${first}` : `overridden by ${first}`;
  };
}

/** The patch WAD's copies are left out, since they go with the changes that they are made from. */
export function findCopies(files: Files): (path: string) => string[] {
  const all = layersIn(files, '');
  const layers = all.filter((layer) => !isRaidersWad(layer) || findIn(files, layer, MARKER) === undefined);
  return (path) => {
    const own = layers.find((layer) => isInside(foldCase(path), foldCase(layer)));
    if (own === undefined) return [];
    return layers.flatMap((layer) => findIn(files, layer, relativeTo(own, path)) ?? []);
  };
}

export function isReadByRaiders(path: string): boolean {
  if (IN_GAME_FOLDER.test(path)) return !isExportName(path);
  return isRaidersWad(path) || (!path.includes('/') && isProgram(path));
}
