import type { Game } from '../../formats/game';
import type * as converters from './convert';
import { isBattlefieldArchive, isBattlefieldFolder } from './install';

const exportOnly = (extensions: string[], exports: string[], converter: keyof typeof converters) => ({
  extensions,
  exports,
  imports: [],
  load: async () => (await import('./convert'))[converter],
});

export const battlefield = {
  id: 'battlefield',
  title: 'Battlefield 2',
  readsArchive: isBattlefieldArchive,
  pictureHints: { isOwnFolder: isBattlefieldFolder },
  readsRenamedPng: true,
  fileKinds: { text: ['con'], mesh: ['qtr', 'qti', 'vbf', 'clb', 'cls', 'collisionmesh'] },
  conversions: [
    {
      ...exportOnly(['qtr', 'qti', 'vbf'], ['obj'], 'navmeshConverter'),
      otherWay: {
        message: 'A navmesh is a pair of files, which are made together.',
        remedy: 'Use "brickyard navmesh build".',
      },
    },
    exportOnly(['clb', 'cls'], ['json'], 'clusterConverter'),
    exportOnly(['ahm'], ['png', 'json'], 'aerialConverter'),
    exportOnly(['dds'], ['png'], 'ddsConverter'),
  ],
  load: async () => (await import('./code')).code,
  loadJobs: () => import('./jobs'),
  loadRequests: () => import('./requests'),
} satisfies Game;
