import { dirname, join } from 'node:path';
import { isRaidersInstall } from '../../../core/games/raiders/install';
import { isBytecode, isScenario, isSource } from '../../../core/games/raiders/nerp/names';
import { extensionOf } from '../../../core/paths';
import { pathAndParents, namesIn } from '../../disk/stat';
import type { WorkbenchGame } from '../../workbench/handlers/handlers';

export const workbench: WorkbenchGame = {
  /** A script needs its header, its level and its other forms, a scenario its script, and a map its level's others. */
  folderToOpen({ file, hasOwnProject }) {
    const needsOthers = isScenario(file) || extensionOf(file) === 'map';
    if (!isSource(file) && !isBytecode(file) && (!needsOthers || hasOwnProject)) return undefined;
    const isInstall = (folder: string): boolean => isRaidersInstall((path) => namesIn(join(folder, path)));
    return pathAndParents(dirname(file)).find(isInstall) ?? dirname(file);
  },
};
