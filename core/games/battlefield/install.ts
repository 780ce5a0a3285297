// Recognises the folders of Battlefield 2. See section 9 of docs/formats/bf2-navmesh.md.
import { type Files, findIn } from '../../files';
import { nameOf } from '../../paths';
import { SHIPPED, HEIGHTDATA_FILE } from './level/folders';

const ARCHIVE = /^(?:\w+_)?(?:client|server)\.zip$/i;
const MARKS = [
  HEIGHTDATA_FILE,
  SHIPPED,
  `server/${HEIGHTDATA_FILE}`,
  'server.zip',
  'client.zip',
  'Init.con',
  'Hud/Minimap',
  'mod.desc',
  'BF2.exe',
];

export const isBattlefieldArchive = (path: string): boolean => ARCHIVE.test(nameOf(path));

/** An install, a mod, a level, or one of their archives, packed or not. */
export const isBattlefieldFolder = (files: Files, folder: string): boolean =>
  isBattlefieldArchive(folder) || MARKS.some((mark) => findIn(files, folder, mark) !== undefined);
