import type { MainGame } from '../../game';

export const racers: MainGame = {
  id: 'racers',
  commands: { names: ['path', 'track'], load: () => import('./usage') },
  loadWorkbench: () => import('./workbench'),
  loadJobs: () => import('./jobs'),
};
