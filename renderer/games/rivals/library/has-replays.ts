import { isReplayName } from '../../../../core/games/rivals/replay/name';
import { remembered } from '../../../../core/memoize';
import type { TreeIndex } from '../../../../core/source/explorer';

export const hasReplays = remembered(({ files }: TreeIndex) => files.some(({ path }) => isReplayName(path)));
