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

const LOOKED_UP = /^(?:Main|Stats|Levels|Textures)$/i;
const DEEPEST_LOOKED_UP = 4;

/**
 * Whether the game may read a block as a list, in which a key can be repeated. In the others it looks keys up by
 * name. `block` is the path from inside the top block.
 */
export const isList = (kind: ConfigKind, block: readonly string[]): boolean =>
  block.length > DEEPEST_LOOKED_UP ||
  (kind === 'cfg' && block.length > 0 && !LOOKED_UP.test(block[0] ?? '')) ||
  /^Priorities$/i.test(block.at(-1) ?? '');

/** Whether the order of a block's keys means something. That of objects numbers a script's record objects. */
export const isOrdered = (kind: ConfigKind, block: readonly string[]): boolean =>
  isList(kind, block) || (kind === 'ol' && block.length === 0);
