import { isReplayName } from '../../../../core/games/rivals/replay/file-names';
import { memoize } from '../../../../core/memoize';
import type { TreeIndex } from '../../../../core/source/explorer';

export const hasReplays = memoize(({ files }: TreeIndex) => files.some(({ path }) => isReplayName(path)));
