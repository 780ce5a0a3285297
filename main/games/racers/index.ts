import type { MainGame } from '../../game';

export const racers: MainGame = {
  id: 'racers',
  commands: { name: 'path', load: () => import('./usage') },
  loadWorkbench: () => import('./workbench'),
  loadJobs: () => import('./jobs'),
};
