import { dirname } from 'node:path';
import { isReplayName } from '../../../core/games/rivals/replay/file-names';
import type { REQUESTS } from '../../../core/games/rivals/requests';
import { typedPath } from '../../workbench/browse';
import { type HandlersOf, runOutput, type WorkbenchGame } from '../../workbench/handlers/handlers';
import { job, Library } from './library';
import { readProfile, updateProfile } from './profile-file';
import { shareReplayMarks } from './shared-marks';
import { readView, saveView } from './view-file';

export const workbench: WorkbenchGame = {
  /** A replay opens in its folder's project if there is one (the library makes them), so its edits stay together. */
  folderToOpen: ({ file, hasOwnProject, hasProject }) =>
    isReplayName(file) && !hasOwnProject && hasProject({ folder: dirname(file) }) ? dirname(file) : undefined,
  shareMarks: shareReplayMarks,
  handlers(parts): HandlersOf<typeof REQUESTS> {
    const library = new Library(parts.user, parts.tasks);
    return {
      library: () => library.read(),
      saveLibrary: ({ folders, base }) => library.saveFolders(folders.map(typedPath), base),
      libraryFingerprint: () => library.fingerprint(),
      libraryView: () => readView(parts.user.home),
      saveLibraryView: (view) => saveView(parts.user.home, view),
      replayProfile: () => readProfile(parts.user.home),
      changeReplayProfile: ({ change }) => updateProfile(parts.user.home, change),
      findMoments: (request) => parts.tasks.run('Reading replays', job('findMoments'), request),
      readClip: (request) => parts.tasks.run('Reading a replay', job('readClip'), request),
      findInputs: (request) => parts.tasks.run('Searching inputs', job('findInputs'), request),
      sortReplays: (request) => runOutput(parts, 'Copying replays', job('sortReplays'), request),
      zipReplays: (request) => runOutput(parts, 'Packing replays', job('zipReplays'), request),
      exportDataset: (request) => runOutput(parts, 'Exporting a dataset', job('exportDataset'), request),
    };
  },
};
