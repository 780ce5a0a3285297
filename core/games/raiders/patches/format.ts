import type { PatchFormat } from '../../../formats/patch';
import { LIMITS } from '../../../limits';
import { extensionOf } from '../../../paths';
import { ignoreRefusal } from '../../../problem';
import { DATA_HOME, patchFoldersIn } from '../cafeteria';
import { changedKeys } from './changed-keys';
import { readEntries } from './config-text';
import { readPatch } from './read';
import { writePatch } from './write';

export const cafeteriaPatches: PatchFormat = {
  home: DATA_HOME,
  title: 'Cafeteria patch',
  refusalCode: 'cafeteria-patch',
  foldersIn: patchFoldersIn,
  read: readPatch,
  write: writePatch,
  changedKeys(path, before, after) {
    if (extensionOf(path) !== 'cfg' || Math.max(before.length, after.length) > LIMITS.textBytes)
      return undefined;
    return ignoreRefusal(() => changedKeys(readEntries(path, before), readEntries(path, after)));
  },
};
