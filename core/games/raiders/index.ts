import { findIn } from '../../files';
import type { Game } from '../../formats/game';
import { extensionOf, nameOf } from '../../paths';
import { generatedFileTest, isHeader } from './generated-files';
import { findCopies, findOverrides, isRaidersInstall, isReadByRaiders } from './install';
import { modLayout } from './mod-layout';
import { isSource } from './nerp/names';
import { wad } from './wad';

/** Matches a folder that a WAD is unpacked to, or one of the game's data folders. */
const OWN_FOLDER = /^(?:LegoRR\d|WorldTextures|Mini-Figures|MiscAnims)$/i;

const LEVEL_EXTENSIONS = ['cfg', 'ol', 'ptl', 'ae', 'map', 'npl', 'nrn', 'nrm'];

export const raiders = {
  id: 'raiders',
  title: 'LEGO Rock Raiders',
  install: {
    program: 'LegoRR.exe',
    isAt: isRaidersInstall,
    reads: isReadByRaiders,
    overrides: findOverrides,
    copies: findCopies,
  },
  pictureHints: {
    extensions: ['npl', 'nrn', 'ol', 'ptl', 'ae', 'lws', 'lwo'],
    isOwnFolder(files, folder) {
      const has = (name: string): boolean => findIn(files, folder, name) !== undefined;
      // The last two make a Cafeteria pack.
      return OWN_FOLDER.test(nameOf(folder)) || has('Lego.cfg') || (has('script.txt') && has('info.xml'));
    },
    likelyFolders: /^(?:Data|DATA|Levels|World|Interface|Languages)$/,
  },
  archives: [wad],
  fileKinds: {
    text: ['ol', 'ptl', 'ae', 'scenario'],
    code: ['nrn', 'nrm', 'npl', 'h'],
    mesh: ['map'],
    archive: ['wad', 'wadp'],
  },
  conversions: [
    {
      extensions: ['map'],
      isOnlyOnRequest: true,
      exports: ['csv', 'png'],
      imports: ['csv', 'png'],
      load: async () => (await import('./map-convert')).mapConverter,
    },
  ],
  mods: modLayout,
  isReviewed: (path) => LEVEL_EXTENSIONS.includes(extensionOf(path)),
  build: {
    isNeeded: (changes, isInstall) =>
      isInstall || changes.some(({ path }) => isSource(path) || isHeader(path)),
    outputTestFor: generatedFileTest,
  },
  load: async () => (await import('./code')).code,
  loadJobs: () => import('./jobs'),
} satisfies Game;
