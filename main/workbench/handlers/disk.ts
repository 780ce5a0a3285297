// Files on the user's machine, apart from the open source.
import { browse, typedPath } from '../browse';
import { Library } from '../library';
import type { Handlers, Parts } from './handlers';

const withTypedTarget = <T extends { to: string }>(request: T): T => ({
  ...request,
  to: typedPath(request.to),
});

export function diskHandlers({ tasks, user }: Parts) {
  const library = new Library(user, tasks);
  return {
    browse: ({ folder }) => browse(folder),
    suggestArchiveName: ({ from }) => tasks.pool.run('suggestArchiveName', from),
    pack: (request) => tasks.run('Packing', 'pack', request),
    saveFile: (request) => tasks.run('Saving', 'saveFile', withTypedTarget(request)),
    saveFiles: (request) => tasks.run('Saving', 'saveFiles', withTypedTarget(request)),
    readFile: ({ from }) => tasks.run('Reading', 'readFile', typedPath(from)),

    library: () => library.read(),
    saveLibrary: ({ folders, base }) => library.keep(folders.map(typedPath), base),
    findInputs: (request) => tasks.run('Searching inputs', 'findInputs', request),
    sortReplays: (request) => tasks.run('Copying replays', 'sortReplays', withTypedTarget(request)),
    zipReplays: (request) => tasks.run('Packing replays', 'zipReplays', withTypedTarget(request)),
    exportDataset: (request) => tasks.run('Exporting a dataset', 'exportDataset', withTypedTarget(request)),
  } satisfies Partial<Handlers>;
}
