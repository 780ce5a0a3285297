import { trackFolders } from '../../../core/games/racers/track/folders';
import { memoize } from '../../../core/memoize';
import { extensionOf } from '../../../core/paths';
import type { TreeIndex } from '../../../core/source/explorer';

export const tracksIn = memoize(({ byPath }: TreeIndex) => trackFolders(byPath.keys()));

export const driverListsIn = memoize(({ files }: TreeIndex) =>
  files.flatMap(({ path }) => (extensionOf(path) === 'ddb' ? path : [])),
);
