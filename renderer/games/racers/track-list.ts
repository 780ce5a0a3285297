import { isDesignName } from '../../../core/games/racers/design/names';
import { trackFolders } from '../../../core/games/racers/track/folders';
import { memoize } from '../../../core/memoize';
import { extensionOf, parentOf } from '../../../core/paths';
import type { TreeIndex } from '../../../core/source/explorer';
import type { Workspace } from '../../state/workspace.svelte';

export const tracksIn = memoize(({ byPath }: TreeIndex) => trackFolders(byPath.keys()));

export const driverListsIn = memoize(({ files }: TreeIndex) =>
  files.flatMap(({ path }) => (extensionOf(path) === 'ddb' ? path : [])),
);

export const designsIn = memoize(({ files }: TreeIndex) =>
  files.flatMap(({ path }) => (isDesignName(path) ? path : [])),
);

/** The folder that has the game's own tracks, and so gets new ones. A source that is one track has none. */
export function tracksFolderOf(workspace: Workspace): string | undefined {
  const own = tracksIn(workspace.tree).filter(
    (folder) => folder !== '' && workspace.enclosingExport(folder) === undefined,
  );
  const first = own.find((folder) => /(?:^|\/)GAMEDATA\/[^/]+$/i.test(folder)) ?? own[0];
  return first === undefined ? undefined : parentOf(first);
}
