import type { Game } from '../../formats/game';
import { isBattlefieldArchive, isBattlefieldFolder } from './install';

const converters = () => import('./convert');

export const battlefield = {
  id: 'battlefield',
  title: 'Battlefield 2',
  readsArchive: isBattlefieldArchive,
  signs: { isOwnFolder: isBattlefieldFolder },
  readsRenamedPng: true,
  fileKinds: { text: ['con'], mesh: ['qtr', 'qti', 'vbf', 'clb', 'cls'] },
  conversions: [
    {
      extensions: ['qtr', 'qti', 'vbf'],
      exports: ['obj'],
      imports: [],
      otherWay: {
        message: 'A navmesh is a pair of files, which are made together.',
        remedy: 'Use "brickyard navmesh build".',
      },
      load: async () => (await converters()).navmeshConverter,
    },
    {
      extensions: ['clb', 'cls'],
      exports: ['json'],
      imports: [],
      load: async () => (await converters()).clusterConverter,
    },
    {
      extensions: ['ahm'],
      exports: ['png', 'json'],
      imports: [],
      load: async () => (await converters()).aerialConverter,
    },
    {
      extensions: ['dds'],
      exports: ['png'],
      imports: [],
      load: async () => (await converters()).ddsConverter,
    },
  ],
  load: async () => (await import('./code')).code,
  loadJobs: () => import('./jobs'),
} satisfies Game;
