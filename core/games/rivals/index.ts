import type { Game } from '../../formats/game';

export const rivals = {
  id: 'rivals',
  title: 'Rivals of Aether',
  fileKinds: { replay: ['roa'] },
  load: async () => (await import('./code')).code,
  loadJobs: () => import('./jobs'),
  loadRequests: () => import('./requests'),
} satisfies Game;
