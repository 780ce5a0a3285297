import { extensionOf } from '../../../core/paths';
import type { MainGame } from '../../game';

export const battlefield: MainGame = {
  id: 'battlefield',
  commands: { names: ['navmesh'], load: () => import('./usage') },
  loadWorkbench: () => import('./workbench'),
  loadJobs: () => import('./jobs'),
  convert: async (from, to, tools) =>
    extensionOf(to) === 'obj'
      ? (await import('./navmesh-commands')).convertToObj(from, to, tools)
      : undefined,
};
