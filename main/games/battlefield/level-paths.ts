// Whether a path that the user has typed is a level, or a part of one.
import { isMeshFolder } from '../../../core/games/battlefield/level/folders';
import { error, Refusal } from '../../../core/problem';
import { namesIn, pathAndParents, slashPath } from '../../disk/stat';
import type { DiskFiles } from '../../operations/disk-files';

export function refuseNonLevel(address: string, files: DiskFiles): never {
  const message = 'This is not a Battlefield 2 level.';
  const remedy = 'Name its server.zip or its folder.';
  throw new Refusal([
    ...files.withRelativePaths(files.damage),
    error({ code: 'not-a-level', file: address, message, remedy }),
  ]);
}

const isLevelMark = (name: string): boolean => /^(heightdata\.con|server\.zip)$/i.test(name);

/** The level on disk that takes its meshes from this folder. What is written anywhere else in it is an export. */
export function levelChangedBy(folder: string): string | undefined {
  const level = pathAndParents(folder).find((each) => namesIn(each).some(isLevelMark));
  return level !== undefined && isMeshFolder(slashPath(level, folder)) ? level : undefined;
}
