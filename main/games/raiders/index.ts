import type { MainGame } from '../../game';

export const raiders: MainGame = {
  id: 'raiders',
  commands: { names: ['nerp', 'config', 'level'], load: () => import('./usage') },
  checkInstall: async (folder, tools) => (await import('./saved-games')).checkAgainstOriginal(folder, tools),
  loadWorkbench: () => import('./workbench'),
};
