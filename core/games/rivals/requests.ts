import * as z from 'zod';
import { anyFile, count, diskPath, takes } from '../../endpoint';
import { LIMITS } from '../../limits';
import type { Outcome, Problem } from '../../problem';
import { DATASET_FORMATS, DATASET_FORMS } from './dataset-options';
import { COUNTERS } from './inputs/counters';
import type { Clip } from './inputs/overlay';
import type { Moment } from './inputs/tally';
import type { ReplayIndex } from './library/library';
import type { Profile } from './library/profile';
import type { Hit } from './library/sequence';

export interface LibraryState extends ReplayIndex {
  readonly folders: readonly string[];
  /** The game's own replay folders that have not been added to the library. */
  readonly gameFolders: readonly string[];
}

export interface MomentsFound {
  /** A list for each of the players that were asked for. */
  readonly moments: readonly (readonly Moment[])[];
  readonly problems: readonly Problem[];
}

const player = { path: diskPath, slot: count };
const profileChange = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('names'), names: z.array(z.string()).readonly() }),
  z.object({ kind: z.literal('save'), name: z.string(), query: z.string() }),
  z.object({ kind: z.literal('remove'), name: z.string() }),
]);
const inputFilter = z.object({
  steps: z.array(count).readonly(),
  within: count,
  isNegated: z.boolean().optional(),
});
const copyRequest = { replays: z.array(anyFile), to: diskPath };

/** How the library page was left. */
export const LIBRARY_VIEW = z.object({
  query: z.string(),
  tab: z.enum(['games', 'sets', 'progress', 'technique']),
});
export type LibraryViewState = z.infer<typeof LIBRARY_VIEW>;

export const REQUESTS = {
  library: takes({}).gives<LibraryState>(),
  // `base` is the list as this page last saw it, so that folders added by another page are kept.
  saveLibrary: takes({ folders: z.array(diskPath), base: z.array(diskPath).optional() }),
  // A cheap way to tell whether the library need be read again.
  libraryFingerprint: takes({}).gives<string>(),
  libraryView: takes({}).gives<LibraryViewState>(),
  saveLibraryView: takes(LIBRARY_VIEW.shape),
  replayProfile: takes({}).gives<Profile>(),
  changeReplayProfile: takes({ change: profileChange }).gives<Profile>(),
  findMoments: takes({
    players: z.array(z.object(player)),
    counter: z.enum(COUNTERS.map(({ name }) => name)),
  }).gives<MomentsFound>(),
  readClip: takes({ ...player, title: z.string(), from: count, to: count }).gives<Clip>(),
  findInputs: takes({
    paths: z.array(diskPath),
    sequence: z.union([inputFilter, z.array(inputFilter).readonly()]),
  }).gives<[string, Hit[]][]>(),
  sortReplays: takes({ ...copyRequest, by: z.array(z.enum(['version', 'stage'])) }).gives<Outcome>(),
  zipReplays: takes(copyRequest).gives<Outcome>(),
  exportDataset: takes({
    ...copyRequest,
    // Unless this is false, an earlier dataset in the folder is replaced.
    overwrite: z.boolean().optional(),
    options: z.object({
      form: z.enum(DATASET_FORMS),
      format: z.enum(DATASET_FORMATS),
      test: z.number().min(0).max(1),
      validation: z.number().min(0).max(1).optional(),
      seed: count,
      clean: z.boolean().optional(),
      fps: z.number().min(0.1).max(1000).optional(),
      offset: z.int().min(-LIMITS.replayFrames).max(LIMITS.replayFrames),
    }),
  }).gives<Outcome>(),
};
