import { entryFileOf, findLevels, levelRootOf } from '../../../core/games/battlefield/level/folders';
import { memoize } from '../../../core/memoize';
import { nameOf } from '../../../core/paths';
import type { TreeIndex } from '../../../core/source/explorer';
import type { Workspace } from '../../state/workspace.svelte';

export const levelsIn = memoize(({ byPath }: TreeIndex) => findLevels(byPath.keys()));

export function openLevel(workspace: Workspace, server: string, isPreview = false): void {
  const path = entryFileOf(workspace.names, server);
  if (path !== undefined) workspace.openFile(path, { editor: 'navmesh', isPreview });
}

export const levelTitle = ({ source }: Workspace, server: string): string =>
  (nameOf(levelRootOf(server)) || source.title).replaceAll('_', ' ');
