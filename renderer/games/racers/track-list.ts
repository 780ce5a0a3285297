import { trackFolders } from '../../../core/games/racers/track/folders';
import { remembered } from '../../../core/memoize';
import type { TreeIndex } from '../../../core/source/explorer';

export const tracksIn = remembered(({ byPath }: TreeIndex) => trackFolders(byPath.keys()));
