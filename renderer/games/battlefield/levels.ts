import { entryFileOf, findLevels } from '../../../core/games/battlefield/level/folders';
import { memoize } from '../../../core/memoize';
import type { TreeIndex } from '../../../core/source/explorer';
import type { Workspace } from '../../state/workspace.svelte';

export const levelsIn = memoize(({ byPath }: TreeIndex) => findLevels(byPath.keys()));

export function openLevel(workspace: Workspace, server: string, isPreview = false): void {
  const path = entryFileOf(workspace.names, server);
  if (path !== undefined) workspace.openFile(path, { editor: 'navmesh', isPreview });
}
