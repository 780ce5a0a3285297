// What LEGO Racers reads from its install folder. See section 3 of docs/formats/racers-jam.md.
import { isExportName } from '../../export-names';
import type { ListFolder } from '../../formats/game';
import { findName } from '../../paths';
import { isProgram } from '../../programs';

const BESIDE_PROGRAM = /^(?:(?:LEGO|MOD)\.JAM|[^/]+\.(?:tun|pcm|avi))$/i;
const IN_GAME_FOLDER = /^(?:GAMEDATA|MENUDATA|Save)(?:\/|$)/i;
/** The extensions that token files and sounds are exported with. */
const CONVERTED = /\.(?:txt|wav)$/i;

/** An install that runs from loose files has no LEGO.JAM, so any two of the three files are enough. */
export function isRacersInstall(list: ListFolder): boolean {
  const names = list('');
  return ['LEGORacers.exe', 'GolDP.dll', 'LEGO.JAM'].filter((name) => findName(names, name)).length >= 2;
}

export function isReadByRacers(path: string): boolean {
  if (IN_GAME_FOLDER.test(path)) return !isExportName(path) && !CONVERTED.test(path);
  return BESIDE_PROGRAM.test(path) || (!path.includes('/') && isProgram(path));
}
