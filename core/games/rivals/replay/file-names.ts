import { extensionOf } from '../../../paths';

export const isReplayName = (path: string): boolean => extensionOf(path) === 'roa';

/** The last part of a path on disk, which may use either kind of slash. */
export const fileNameOf = (path: string): string =>
  path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
