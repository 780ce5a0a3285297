// What LEGO Racers reads from its install folder. See section 3 of docs/formats/racers-jam.md.
import { isExportName } from '../../export-names';
import { isProgram } from '../../programs';

const BESIDE_PROGRAM = /^(?:(?:LEGO|MOD)\.JAM|[^/]+\.(?:tun|pcm|avi))$/i;
const IN_GAME_FOLDER = /^(?:GAMEDATA|MENUDATA|Save)(?:\/|$)/i;
/** What token files and sounds are converted to. */
const CONVERTED = /\.(?:txt|wav)$/i;

export function isReadByRacers(path: string): boolean {
  if (IN_GAME_FOLDER.test(path)) return !isExportName(path) && !CONVERTED.test(path);
  return BESIDE_PROGRAM.test(path) || (!path.includes('/') && isProgram(path));
}
