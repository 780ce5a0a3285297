import { dirname } from 'node:path';
import type { REQUESTS } from '../../../core/games/racers/requests';
import { isTrackFile } from '../../../core/games/racers/track/folders';
import { extensionOf } from '../../../core/paths';
import { namesIn } from '../../disk/stat';
import { typedPath } from '../../workbench/browse';
import type { HandlersOf, WorkbenchGame } from '../../workbench/handlers/handlers';
import { job, openTyped, planTyping } from './token-editing';

/** The extension of the file that shows a folder to hold the rest of this one's track or model. */
function companionOf(file: string): string | undefined {
  if (isTrackFile(file)) return 'rab';
  return ['gdb', 'wdb', 'ddb'].includes(extensionOf(file)) ? 'mdb' : undefined;
}

export const workbench: WorkbenchGame = {
  /** A file of a track or a model opens with its whole folder, so that the rest is shown. */
  folderToOpen({ file, hasOwnProject }) {
    const companion = hasOwnProject ? undefined : companionOf(file);
    return companion && namesIn(dirname(file)).some((name) => extensionOf(name) === companion)
      ? dirname(file)
      : undefined;
  },
  handlers: ({ sessions, tasks }): HandlersOf<typeof REQUESTS> => ({
    tokens(request) {
      const session = sessions.current;
      return session.readWithRetry(() => openTyped(session.documents, tasks, request));
    },
    type(request) {
      const session = sessions.current;
      return session.enqueue(async () => {
        const { plan, report } = await planTyping(session.documents, tasks, request);
        await session.write(plan, request.gesture);
        return { version: session.documents.versionOf(request.path), report };
      });
    },
    buildTrack(request) {
      const session = sessions.current;
      const from = 'disk' in request.from ? { disk: typedPath(request.from.disk) } : request.from;
      return session.readWithRetry(() =>
        tasks.run('Building the track', job('planBuild'), {
          ...request,
          from,
          edited: session.documents.pendingEdits(),
        }),
      );
    },
    importScenery: ({ from, taken }) =>
      tasks.run('Reading the model', job('importScenery'), { from: typedPath(from), taken }),
    comparedTrack: ({ from, path }) => tasks.pool.run(job('trackBeside'), { from: typedPath(from), path }),
  }),
};
