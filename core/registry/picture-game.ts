// All three games have BMP and TGA files, but only LEGO Racers has limits and ways of its own in reading them.
import { isBattlefieldFolder } from '../games/battlefield/install';
import { type Files, findIn, NO_FILES } from '../files';
import type { Site } from './formats';
import { recogniseGame } from './installs';
import { ancestorsOf, extensionOf, joinPath, nameOf, parentOf } from '../paths';
import { remembered } from '../memoize';

export type PictureGame = 'racers' | 'raiders' | 'battlefield';

const RACERS_ARCHIVE = /\.(?:jam|[nvz]64)$/i;
const RAIDERS_ARCHIVE = /\.wadp?$/i;
const RACERS_FOLDER = /^(?:GAMEDATA|MENUDATA)$/i;
/** One that a WAD is unpacked to, or one of the game's data. */
const RAIDERS_FOLDER = /^(?:LegoRR\d|WorldTextures|Mini-Figures|MiscAnims)$/i;
/** Names that other folders may well have, so they count only if nothing else tells. */
const LIKELY_RAIDERS_FOLDER = /^(?:Data|DATA|Levels|World|Interface|Languages)$/;

const RACERS_EXTENSIONS = ['tdb', 'idb', 'fdb', 'mdb', 'gdb', 'wdb', 'rab'];
const RAIDERS_EXTENSIONS = ['npl', 'nrn', 'ol', 'ptl', 'ae', 'lws', 'lwo'];

function gameOfNeighbours(names: readonly string[]): PictureGame | undefined {
  const extensions = new Set(names.map(extensionOf));
  if (RACERS_EXTENSIONS.some((each) => extensions.has(each))) return 'racers';
  return RAIDERS_EXTENSIONS.some((each) => extensions.has(each)) ? 'raiders' : undefined;
}

function gameOfFolder(files: Files, folder: string): PictureGame | undefined {
  if (RACERS_FOLDER.test(nameOf(folder))) return 'racers';
  if (RAIDERS_FOLDER.test(nameOf(folder))) return 'raiders';
  if (isBattlefieldFolder(files, folder)) return 'battlefield';
  const has = (name: string): boolean => findIn(files, folder, name) !== undefined;
  // The last two make a Cafeteria pack.
  if (has('Lego.cfg') || (has('script.txt') && has('info.xml'))) return 'raiders';
  return recogniseGame((inner) => files.list(joinPath(folder, inner)))?.id;
}

/** The innermost folder that tells has the last word. */
function gameAround(files: Files, path: string): PictureGame | undefined {
  const folders = ['', ...ancestorsOf(path)].reverse();
  // These are told by name, so that a large archive need not be listed for each of its pictures.
  if (folders.some((folder) => RACERS_ARCHIVE.test(folder))) return 'racers';
  if (folders.some((folder) => RAIDERS_ARCHIVE.test(folder))) return 'raiders';
  const own = gameOfNeighbours(files.list(parentOf(path)));
  if (own) return own;
  for (const folder of folders) {
    const game = gameOfFolder(files, folder);
    if (game) return game;
  }
  return folders.some((folder) => LIKELY_RAIDERS_FOLDER.test(nameOf(folder))) ? 'raiders' : undefined;
}

/** By folder, since one may hold thousands of pictures, each of which asks. */
const answersFor = remembered<[Files], Map<string, PictureGame | undefined>>(() => new Map());

/** The game whose files a picture lies among, if any. Without a site, only its name can tell. */
export function gameOfPicture(name: string, site: Site | undefined): PictureGame | undefined {
  if (!site) return gameAround(NO_FILES, name);
  const [answers, folder] = [answersFor(site.files), parentOf(site.path)];
  if (!answers.has(folder)) answers.set(folder, gameAround(site.files, site.path));
  return answers.get(folder);
}

/** A picture that lies in no game is taken to be meant for LEGO Racers. */
export const hasRacersLimits = (game: PictureGame | undefined): boolean =>
  game === undefined || game === 'racers';
