import { dirname } from 'node:path';
import type { REQUESTS } from '../../../core/games/racers/requests';
import { isTrackFile } from '../../../core/games/racers/track/folders';
import { extensionOf } from '../../../core/paths';
import { namesIn } from '../../disk/stat';
import { typedPath } from '../../workbench/browse';
import type { HandlersOf, WorkbenchGame } from '../../workbench/handlers/handlers';
import { job, openTyped, planTyping } from './token-editing';

export const workbench: WorkbenchGame = {
  /** A track's file opens with its whole folder, so that the rest of the track is shown. */
  folderToOpen({ file, hasOwnProject }) {
    const isOfTrack = isTrackFile(file) && namesIn(dirname(file)).some((name) => extensionOf(name) === 'rab');
    return isOfTrack && !hasOwnProject ? dirname(file) : undefined;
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
    comparedTrack: ({ from, path }) => tasks.pool.run(job('trackBeside'), { from: typedPath(from), path }),
  }),
};
