import type { RequestOf } from '../../../core/endpoint';
import type { REQUESTS } from '../../../core/games/rivals/requests';
import type { JobTools } from '../../../core/job';
import { type FormatTools, unlessOverwriting } from '../../operations/tools';
import { sortReplays, zipReplays } from './copies';
import { exportDataset } from './dataset';
import { findMoments, readClip } from './moments';
import { findInputs, folderFingerprint, readReplayIndex } from './replay-index';

type Request<M extends keyof typeof REQUESTS> = RequestOf<(typeof REQUESTS)[M]>;

export const JOBS = {
  readIndex: ({ folder, index }: { folder: string; index: string }, tools: JobTools) =>
    readReplayIndex(folder, index, tools),
  fingerprint: (folder: string, { progress }: FormatTools) => folderFingerprint(folder, progress),
  findMoments: (request: Request<'findMoments'>, { progress }: FormatTools) => findMoments(request, progress),
  readClip,
  findInputs: ({ paths, sequence }: Request<'findInputs'>, { progress }: FormatTools) =>
    findInputs(paths, sequence, progress),
  sortReplays: ({ replays, to, by }: Request<'sortReplays'>, tools: FormatTools) =>
    sortReplays(replays, to, by, tools),
  zipReplays: ({ replays, to }: Request<'zipReplays'>, tools: FormatTools) => zipReplays(replays, to, tools),
  exportDataset: ({ replays, to, options, overwrite = true }: Request<'exportDataset'>, tools: FormatTools) =>
    exportDataset(
      replays,
      to,
      { ...options, validation: options.validation ?? 0, clean: options.clean ?? false },
      { ...tools, unlessForced: unlessOverwriting(overwrite) },
    ),
};
