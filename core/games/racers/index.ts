import type { Game } from '../../formats/game';
import { nameOf } from '../../paths';
import { jam, longNameJam } from './archives/jam';
import { n64Rom } from './archives/n64-rom';
import { isRacersInstall, isReadByRacers } from './install';
import { modLayout } from './mod-layout';
import { TOKEN_EXTENSIONS } from './tokens/extensions';

const paths = () => import('./path-conversions');

export const racers = {
  id: 'racers',
  title: 'LEGO Racers',
  install: { program: 'LEGORacers.exe', isAt: isRacersInstall, reads: isReadByRacers },
  pictureHints: {
    extensions: ['tdb', 'idb', 'fdb', 'mdb', 'gdb', 'wdb', 'rab'],
    isOwnFolder: (_files, folder) => /^(?:GAMEDATA|MENUDATA)$/i.test(nameOf(folder)),
  },
  archives: [jam, longNameJam, n64Rom],
  fileKinds: { data: TOKEN_EXTENSIONS, strings: ['srf'], sound: ['pcm', 'tun', 'sbk'], archive: ['jam'] },
  mods: modLayout,
  conversions: [
    {
      extensions: TOKEN_EXTENSIONS,
      // A token stream can be read without knowing its kind.
      otherExtensions: ['bin'],
      exports: ['txt'],
      imports: ['txt'],
      load: async () => (await import('./tokens/convert')).tokenConverter,
    },
    {
      extensions: ['srf'],
      exports: ['json', 'csv'],
      imports: ['json', 'csv'],
      load: async () => (await import('./strings/convert')).stringsConverter,
    },
    {
      extensions: ['pcm', 'tun'],
      exports: ['wav'],
      imports: ['wav', 'pcm', 'tun'],
      load: async () => (await import('./sound/convert')).soundConverter,
    },
    {
      extensions: ['rrb'],
      exports: ['csv', 'json'],
      imports: ['csv', 'json', 'ghb'],
      load: async () => (await paths()).pathConverter,
    },
    { extensions: ['ghb'], exports: [], imports: ['rrb'], load: async () => (await paths()).ghostConverter },
    { extensions: ['bvb'], exports: ['obj'], imports: [], load: async () => (await paths()).meshConverter },
  ],
  models: {
    extensions: ['gdb', 'wdb', 'ddb', 'rab', 'bvb'],
    loadReader: async () => (await import('./models/reader')).modelReader,
    loadImporter: () => import('./models/import/import-model'),
  },
  load: async () => (await import('./code')).code,
  loadPictures: async (codec) => (await import('./picture-codec')).withRacersPictures(codec),
  loadJobs: () => import('./jobs'),
  loadRequests: () => import('./requests'),
} satisfies Game;
