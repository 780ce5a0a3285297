import { basename, dirname } from 'node:path';
import { PAIRED_EXTENSIONS, HEIGHTDATA_FILE } from '../../../core/games/battlefield/level/folders';
import { extensionOf, findName, withExtension } from '../../../core/paths';
import { pathAndParents, namesIn } from '../../disk/stat';
import type { WorkbenchGame } from '../../workbench/handlers/handlers';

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
};
