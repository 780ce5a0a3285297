// What Rock Raiders reads from its install folder. See docs/formats/rock-raiders-files.md.
import { isExportName } from '../../export-names';
import { isProgram } from '../../programs';

const IN_GAME_FOLDER = /^(?:Data|Saves)(?:\/|$)/i;

export const wadNumber = (name: string): number | undefined => {
  const digit = /^LegoRR(\d)\.wad$/i.exec(name)?.[1];
  return digit === undefined ? undefined : Number(digit);
};

export const isRaidersWad = (path: string): boolean => wadNumber(path) !== undefined;

export function isReadByRaiders(path: string): boolean {
  if (IN_GAME_FOLDER.test(path)) return !isExportName(path);
  return isRaidersWad(path) || (!path.includes('/') && isProgram(path));
}
