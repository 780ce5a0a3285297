// Files on the user's machine, apart from the open source.
import { browse, typedPath } from '../browse';
import { type Handlers, type Parts, runOutput } from './handlers';

export const diskHandlers = (parts: Parts) =>
  ({
    browse: ({ folder }) => browse(folder),
    suggestArchiveName: ({ from }) => parts.tasks.pool.run('suggestArchiveName', from),
    pack: (request) => runOutput(parts, 'Packing', 'pack', request),
    saveFile: (request) => runOutput(parts, 'Saving', 'saveFile', request),
    saveFiles: (request) => runOutput(parts, 'Saving', 'saveFiles', request),
    readFile: ({ from }) => parts.tasks.run('Reading', 'readFile', typedPath(from)),
  }) satisfies Partial<Handlers>;
