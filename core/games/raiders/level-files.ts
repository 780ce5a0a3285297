// The files of a level that no config names, found beside its script by their usual names.
import type { Files } from '../../files';
import { foldCase, joinPath, nameOf, parentOf, withExtension } from '../../paths';
import { type Problem, warning } from '../../problem';

interface Kind {
  readonly what: string;
  readonly pattern: RegExp;
  /** Of several that fit the pattern, the first of these is the level's own, and the rest are spares. */
  preferred(stem: string): string[];
}

const mapKind = (prefix: string, what: string): Kind => ({
  what,
  pattern: new RegExp(`^${prefix}.*\\.map$`, 'i'),
  preferred: (stem) => [`${prefix}_${stem}.map`, `${prefix}${stem}.map`, `${prefix}.map`],
});

/** By their keys in a level's block of the config. */
const KINDS: Readonly<Record<string, Kind>> = {
  SurfaceMap: mapKind('High', 'height map'),
  TerrainMap: mapKind('Surf', 'terrain map'),
  PredugMap: mapKind('Dugg', 'predug map'),
  PathMap: mapKind('Path', 'path map'),
  BlockPointersMap: mapKind('Tuto', 'block pointer map'),
  OListFile: { what: 'object list', pattern: /\.ol$/i, preferred: (stem) => [`${stem}.ol`, 'ObjectList.ol'] },
};

export interface LevelFiles {
  /** By key. */
  readonly paths: ReadonlyMap<string, string>;
  /** One for each kind of which there are several files, and none is clearly the level's. */
  readonly warnings: readonly Problem[];
}

export function filesBeside(files: Files, script: string): LevelFiles {
  const folder = parentOf(script);
  const names = files.list(folder);
  const stem = withExtension(nameOf(script), '').slice(0, -1);
  const spelled = (wanted: string): string[] => names.filter((name) => foldCase(name) === foldCase(wanted));
  const paths = new Map(spelled(`${stem}.txt`).map((name) => ['NERPMessageFile', joinPath(folder, name)]));
  const warnings: Problem[] = [];

  for (const [key, kind] of Object.entries(KINDS)) {
    const candidates = names.filter((name) => kind.pattern.test(name));
    const [chosen] = candidates.length === 1 ? candidates : kind.preferred(stem).flatMap(spelled);
    if (chosen !== undefined) paths.set(key, joinPath(folder, chosen));
    else if (candidates.length > 1) {
      warnings.push(
        warning({
          code: 'ambiguous-level-file',
          file: script,
          message: `The level is simulated without its ${kind.what}, which could be ${candidates.toSorted().join(' or ')}.`,
          remedy: `Name the right one ${kind.preferred(stem)[0] ?? ''}, or move the others to another folder.`,
        }),
      );
    }
  }
  return { paths, warnings };
}
