import { MARKER } from '../../formats/mod-layout';
import { extensionOf, foldCase, joinPath } from '../../paths';
import { wadNumber } from './install';
import { bytecodeKey, isBytecode, isSource } from './nerp/names';

export const isHeader = (path: string): boolean => ['h', 'hpp', 'inc'].includes(extensionOf(path));

/** `#include` takes any name, so only the game's own kinds of data are ruled out. */
export const mayBeIncluded = (path: string): boolean =>
  !/^(?:cfg|ol|ptl|ae|map|npl|wad|bmp|wav|avi|flh|lw[os]|uv|x)$/.test(extensionOf(path));

/**
 * Returns a test for the files that Apply generates: bytecode for the sources and headers in `paths`, and the patch WAD.
 * They are rebuilt from their inputs, so reverting them too would pin them to a stale state.
 */
export function generatedFileTest(disk: { has(path: string): boolean }, paths: readonly string[]) {
  const compiled = new Set(paths.filter(isSource).map(bytecodeKey));
  // Only compiling tells which scripts include a header.
  const hasHeader = paths.some(isHeader);
  return (path: string): boolean => {
    const [top = ''] = path.split('/');
    if (compiled.has(foldCase(path)) || (hasHeader && isBytecode(path))) return true;
    return wadNumber(top) !== undefined && disk.has(joinPath(top, MARKER));
  };
}
