import type { MainGame } from '../../game';

export const raiders: MainGame = {
  id: 'raiders',
  commands: { names: ['nerp', 'level'], load: () => import('./usage') },
  loadWorkbench: () => import('./workbench'),
};
