// Reads single moments out of replays on disk.
import type { RequestOf } from '../../../core/endpoint';
import { findCounter } from '../../../core/games/rivals/inputs/counters';
import { type Clip, clipOf } from '../../../core/games/rivals/inputs/overlay';
import { momentsOf } from '../../../core/games/rivals/inputs/tally';
import { humanInSlot } from '../../../core/games/rivals/replay/replay';
import type { MomentsFound, REQUESTS } from '../../../core/games/rivals/requests';
import { asWarning, type Problem, valueOrProblems } from '../../../core/problem';
import type { Progress } from '../../../core/progress';
import { readReplayFile } from './files';

type Request<M extends keyof typeof REQUESTS> = RequestOf<(typeof REQUESTS)[M]>;

/** A file that has gone or changed since it was indexed gives a warning, and no moments. */
export function findMoments({ players, counter }: Request<'findMoments'>, progress: Progress): MomentsFound {
  const wanted = findCounter(counter);
  const problems: Problem[] = [];
  progress.begin(players.length);
  const moments = players.map(({ path, slot }) => {
    progress.advance();
    const found = valueOrProblems(() => {
      const replay = readReplayFile(path);
      return wanted && momentsOf(replay, humanInSlot(replay, slot), wanted);
    });
    problems.push(...found.problems.map(asWarning));
    return found.value ?? [];
  });
  return { moments, problems };
}

export const readClip = ({ path, slot, title, from, to }: Request<'readClip'>): Clip =>
  clipOf(title, humanInSlot(readReplayFile(path), slot).inputs, { from, to });
