import { basename, dirname } from 'node:path';
import { PAIRED_EXTENSIONS, HEIGHTDATA_FILE } from '../../../core/games/battlefield/level/folders';
import type { REQUESTS } from '../../../core/games/battlefield/requests';
import { jobsOf } from '../../../core/job';
import { extensionOf, findName, withExtension } from '../../../core/paths';
import { pathAndParents, namesIn } from '../../disk/stat';
import { typedPath } from '../../workbench/browse';
import { type HandlersOf, runOutput, type WorkbenchGame } from '../../workbench/handlers/handlers';
import type { JOBS } from './jobs';

const job = jobsOf<typeof JOBS>('battlefield');

/** The folder that has the rest of a level, or at least the other file of a mesh's pair. */
function levelFolderOf(file: string): string | undefined {
  const has = (folder: string, name: string): boolean => findName(namesIn(folder), name) !== undefined;
  const [name, folder, paired] = [basename(file), dirname(file), PAIRED_EXTENSIONS[extensionOf(file)]];
  if (/^(server|client)\.zip$/i.test(name))
    return has(folder, 'server.zip') && has(folder, 'client.zip') ? folder : undefined;
  if (paired === undefined) return undefined;
  return (
    pathAndParents(folder)
      .slice(0, 3)
      .find((each) => has(each, HEIGHTDATA_FILE)) ??
    (has(folder, withExtension(name, paired)) ? folder : undefined)
  );
}

export const workbench: WorkbenchGame = {
  folderToOpen: ({ file, hasOwnProject }) => (hasOwnProject ? undefined : levelFolderOf(file)),
  handlers(parts): HandlersOf<typeof REQUESTS> {
    const { sessions, tasks } = parts;
    const levelAt = ({ path, game }: { path: string; game?: string }) => ({
      path,
      game: game === undefined ? undefined : typedPath(game),
      edited: sessions.current.documents.pendingEdits(),
    });
    return {
      levelObjects: (request) =>
        sessions.current.readWithRetry(() =>
          tasks.run('Finding the objects', job('levelObjects'), levelAt(request)),
        ),
      changedObjects: (request) =>
        sessions.current.readWithRetry(() =>
          tasks.run('Comparing the objects', job('changedObjects'), {
            ...levelAt(request),
            original: sessions.current.documents.editsToOriginal(),
          }),
        ),
      exportLevel: (request) =>
        runOutput(parts, 'Exporting the level', job('exportLevel'), { ...request, ...levelAt(request) }),
    };
  },
};
