// What Rock Raiders reads from its install folder. See docs/formats/rock-raiders-files.md.
import { isExportName } from '../../export-names';
import type { ListFolder } from '../../formats/game';
import { findName } from '../../paths';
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

export function isReadByRaiders(path: string): boolean {
  if (IN_GAME_FOLDER.test(path)) return !isExportName(path);
  return isRaidersWad(path) || (!path.includes('/') && isProgram(path));
}
