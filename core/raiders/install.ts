// What Rock Raiders reads from its install folder. See docs/formats/rock-raiders-files.md.
import { isExportName } from '../exports';
import { isProgram } from '../programs';

const WAD = /^LegoRR\d\.wad$/i;
const IN_GAME_FOLDER = /^(?:Data|Saves)(?:\/|$)/i;

export const isRaidersWad = (path: string): boolean => WAD.test(path);

export function isReadByRaiders(path: string): boolean {
  if (IN_GAME_FOLDER.test(path)) return !isExportName(path);
  return isRaidersWad(path) || (!path.includes('/') && isProgram(path));
}
