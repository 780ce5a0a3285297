import { trackFolders } from '../../../core/games/racers/track/folders';
import { memoize } from '../../../core/memoize';
import type { TreeIndex } from '../../../core/source/explorer';

export const tracksIn = memoize(({ byPath }: TreeIndex) => trackFolders(byPath.keys()));
