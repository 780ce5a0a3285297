import type { MainGame } from '../../game';

export const rivals: MainGame = {
  id: 'rivals',
  commands: { names: ['replay'], load: () => import('./usage') },
  loadWorkbench: () => import('./workbench'),
  loadJobs: () => import('./jobs'),
};
