import { MARKER } from '../../formats/mod-layout';
import { foldCase, joinPath, withExtension } from '../../paths';
import { wadNumber } from './install';
import { isSource } from './nerp/names';

/**
 * Tells the files that Apply makes from others: bytecode from the sources among `paths`, and our WAD.
 * They follow what they are made from, so reverting them too would tie them to a stale state.
 */
export function madeByApply(
  disk: { has(path: string): boolean },
  paths: readonly string[],
): (path: string) => boolean {
  const sources = paths.filter(isSource);
  const compiled = new Set(sources.map((path) => foldCase(withExtension(path, 'npl'))));
  return (path) => {
    const [top = ''] = path.split('/');
    return compiled.has(foldCase(path)) || (wadNumber(top) !== undefined && disk.has(joinPath(top, MARKER)));
  };
}
