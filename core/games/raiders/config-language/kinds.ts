// The files that are in the config's syntax.
import { extensionOf, foldCase, withoutFolders } from '../../../paths';

/** `cfg` is `Lego.cfg`, or a piece of one; `ol` lists objects, `ptl` events, and `ae` describes a unit's model. */
export type ConfigKind = 'cfg' | 'ol' | 'ptl' | 'ae';

export function kindOf(path: string): ConfigKind {
  const extension = extensionOf(path);
  return extension === 'ol' || extension === 'ptl' || extension === 'ae' ? extension : 'cfg';
}

export const isMainConfig = (path: string): boolean =>
  foldCase(withoutFolders(path)) === foldCase('Lego.cfg');

/** Mods bring pieces of a config, with no top block, for their loader to paste in. */
export const mayBePiece = (path: string): boolean => kindOf(path) === 'cfg' && !isMainConfig(path);
