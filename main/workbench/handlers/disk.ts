// Files on the user's machine, apart from the open source.
import type { JobInput } from '../../workers/jobs';
import { browse, typedPath } from '../browse';
import { Library } from '../../games/rivals/library';
import type { Handlers, Parts } from './handlers';

type Writing = 'pack' | 'saveFile' | 'saveFiles' | 'sortReplays' | 'zipReplays' | 'exportDataset';

export function diskHandlers({ desk, tasks, user }: Parts) {
  const library = new Library(user, tasks);

  function write<Name extends Writing>(title: string, name: Name, request: JobInput<Name>) {
    const work = () => tasks.run(title, name, { ...request, to: typedPath(request.to) });
    return desk.session?.exporting(work) ?? work();
  }

  return {
    browse: ({ folder }) => browse(folder),
    suggestArchiveName: ({ from }) => tasks.pool.run('suggestArchiveName', from),
    pack: (request) => write('Packing', 'pack', request),
    saveFile: (request) => write('Saving', 'saveFile', request),
    saveFiles: (request) => write('Saving', 'saveFiles', request),
    readFile: ({ from }) => tasks.run('Reading', 'readFile', typedPath(from)),

    library: () => library.read(),
    saveLibrary: ({ folders, base }) => library.keep(folders.map(typedPath), base),
    findInputs: (request) => tasks.run('Searching inputs', 'findInputs', request),
    sortReplays: (request) => write('Copying replays', 'sortReplays', request),
    zipReplays: (request) => write('Packing replays', 'zipReplays', request),
    exportDataset: (request) => write('Exporting a dataset', 'exportDataset', request),
  } satisfies Partial<Handlers>;
}
