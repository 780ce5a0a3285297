// What LEGO Racers reads from its install folder. See section 3 of docs/formats/racers-jam.md.
import { isExportName } from '../../export-names';
import type { ListFolder } from '../../formats/game';
import { findName, foldCase, nameOf } from '../../paths';
import { isProgram } from '../../programs';

/**
 * What Brickyard keeps in the folder of a track that it has built. A name in a JAM has only 12 characters, too few
 * for `.track.json`.
 */
export const DESIGN_FILE = 'TRACK.JSON';
export const RECORD_FILE = 'BUILD.JSON';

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
  // A design and its record come and go with their track, though the game opens neither.
  const isOfTrack = [DESIGN_FILE, RECORD_FILE].includes(foldCase(nameOf(path)));
  if (IN_GAME_FOLDER.test(path)) return isOfTrack || (!isExportName(path) && !CONVERTED.test(path));
  return BESIDE_PROGRAM.test(path) || (!path.includes('/') && isProgram(path));
}
