// Finds the files of a level that no config lists, by their default names beside its script or one of its maps.
import type { Files } from '../../files';
import { findName, foldCase, joinPath, nameOf, parentOf, withoutExtension } from '../../paths';
import { type Problem, warning } from '../../problem';
import { LAYERS } from './terrain/grid';

interface Kind {
  /** If set, the user is warned when this file cannot be chosen. */
  readonly what?: string;
  readonly pattern: RegExp;
  /** If several files match the pattern, the first of these names is used and the rest count as backups. */
  preferred(stem: string): string[];
}

const mapKind = (prefix: string, what: string): Kind => ({
  what,
  pattern: new RegExp(`^${prefix}.*\\.map$`, 'i'),
  preferred: (stem) => [`${prefix}_${stem}.map`, `${prefix}${stem}.map`, `${prefix}.map`],
});

/** The kinds of level file, by their key in a level's config block. */
const KINDS: Readonly<Record<string, Kind>> = {
  ...Object.fromEntries(Object.values(LAYERS).map(({ key, prefix, title }) => [key, mapKind(prefix, title)])),
  OListFile: { what: 'object list', pattern: /\.ol$/i, preferred: (stem) => [`${stem}.ol`, 'ObjectList.ol'] },
  PTLFile: { pattern: /\.ptl$/i, preferred: (stem) => [`${stem}.ptl`] },
};

const MAP_PREFIX = new RegExp(
  `^(?:${Object.values(LAYERS)
    .map(({ prefix }) => prefix)
    .join('|')})_?(?=.*\\.map$)`,
  'i',
);

/** The name that a level's files share: `Pond` for `Pond.npl` and for `Surf_Pond.map`. */
const stemOf = (file: string): string => withoutExtension(nameOf(file).replace(MAP_PREFIX, ''));

/** The bytecode of the same name as a file, or else the only one beside it. */
export function bytecodeBeside(files: Files, file: string): string | undefined {
  const all = files.list(parentOf(file)).filter((name) => /\.npl$/i.test(name));
  const name = findName(all, `${stemOf(file)}.npl`) ?? (all.length === 1 ? all[0] : undefined);
  return name && joinPath(parentOf(file), name);
}

/** The names that are of the same kind of level file as this one. None, if it is of no known kind. */
export function namesLike(names: readonly string[], name: string): string[] {
  const kind = Object.values(KINDS).find(({ pattern }) => pattern.test(name));
  return names.filter((each) => kind?.pattern.test(each));
}

/** Returns the paths by config key, and a warning for each kind that has several equally likely files. */
export function filesBeside(files: Files, file: string) {
  const folder = parentOf(file);
  const names = files.list(folder);
  const stem = stemOf(file);
  const findNamed = (wanted: string): string[] => names.filter((name) => foldCase(name) === foldCase(wanted));
  const paths = new Map(findNamed(`${stem}.txt`).map((name) => ['NERPMessageFile', joinPath(folder, name)]));
  const warnings: Problem[] = [];
  for (const [key, kind] of Object.entries(KINDS)) {
    const candidates = kind.pattern.test(nameOf(file))
      ? [nameOf(file)]
      : names.filter((name) => kind.pattern.test(name));
    const [chosen] = candidates.length === 1 ? candidates : kind.preferred(stem).flatMap(findNamed);
    if (chosen !== undefined) paths.set(key, joinPath(folder, chosen));
    else if (candidates.length > 1 && kind.what !== undefined) {
      const message = `The level is simulated without its ${kind.what}, which could be ${candidates.toSorted().join(' or ')}.`;
      const remedy = `Name the right one ${kind.preferred(stem)[0] ?? ''}, or move the others to another folder.`;
      warnings.push(warning({ code: 'ambiguous-level-file', file, message, remedy }));
    }
  }
  return { paths, warnings };
}
