import { MARKER } from '../../formats/mod-layout';
import { foldCase, joinPath } from '../../paths';
import { wadNumber } from './install';
import { bytecodeKey, isSource } from './nerp/names';

/**
 * Returns a test for the files that Apply generates: bytecode for the sources in `paths`, and the patch WAD.
 * They are rebuilt from their inputs, so reverting them too would pin them to a stale state.
 */
export function generatedFileTest(disk: { has(path: string): boolean }, paths: readonly string[]) {
  const compiled = new Set(paths.filter(isSource).map(bytecodeKey));
  return (path: string): boolean => {
    const [top = ''] = path.split('/');
    return compiled.has(foldCase(path)) || (wadNumber(top) !== undefined && disk.has(joinPath(top, MARKER)));
  };
}
