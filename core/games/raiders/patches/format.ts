import type { PatchFormat } from '../../../formats/patch';
import { DATA_HOME, patchFoldersIn } from '../cafeteria';
import { readPatch } from './read';
import { writePatch } from './write';

export const cafeteriaPatches: PatchFormat = {
  home: DATA_HOME,
  title: 'Cafeteria patch',
  refusalCode: 'cafeteria-patch',
  foldersIn: patchFoldersIn,
  read: readPatch,
  write: writePatch,
};
