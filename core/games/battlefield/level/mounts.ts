// The one tree of files that a level's scripts see: the level, the mod's folder, and the archives that it mounts.
import { findIn } from '../../../files';
import type { Loader } from '../../../formats/loader';
import { LIMITS } from '../../../limits';
import { memoize, once } from '../../../memoize';
import { foldCase, isAtOrInside, isInside, joinPath, nameOf, parentOf, relativeTo } from '../../../paths';
import { note, type Problem, warning } from '../../../problem';
import { formatNumber } from '../../../units';
import { levelRootOf } from './folders';
import { ARCHIVE_LIST, archivesOf, type Mod, type MountedArchive } from './mod';
import { readScript, type Statement } from './scripts';

const OBJECTS = 'Objects';

/** A folder or archive, and the address under which scripts see its contents. */
interface Mount {
  readonly path: string;
  readonly at: string;
}

const isInclude = ({ command }: Statement): boolean => command === 'run' || command === 'include';

const NO_STATEMENTS: readonly Statement[] = [];

/** Memoized, so that what is worked out from a script's statements is kept while none of its files changes. */
const spliceIncludes = memoize((own: readonly Statement[], ...included: (readonly Statement[])[]) => {
  let next = 0;
  return own.flatMap((statement) => (isInclude(statement) ? (included[next++] ?? []) : statement));
});

/** Applies `..`, and takes either slash. An address that starts with a slash starts at the root. */
function resolveAddress(folder: string, relative: string): string {
  const parts = relative.split(/[\\/]/);
  return parts
    .filter((part) => part !== '' && part !== '.')
    .reduce((path, part) => (part === '..' ? parentOf(path) : joinPath(path, part)), parts[0] ? folder : '');
}

export class Mounts {
  /** Notes of the scripts that could not be found so far. Outside its mod, that is usual for a level. */
  readonly missingScripts: Problem[] = [];
  readonly #ofLevel: readonly Mount[];

  constructor(
    private readonly loader: Loader,
    server: string | undefined,
    readonly mod: Mod | undefined,
  ) {
    const root = levelRootOf(server ?? '');
    const parts = server === undefined ? [] : [...new Set([server, root])];
    const objects = parts.flatMap((part) =>
      ['objects_server.zip', OBJECTS].flatMap((name) => findIn(loader.files, part, name) ?? []),
    );
    this.#ofLevel = [
      ...objects.map((path) => ({ path, at: OBJECTS })),
      ...parts.map((path) => ({ path, at: `Levels/${nameOf(root) || 'level'}` })),
    ];
  }

  /** The mod's archives, in the order that they are tried. They are not opened until a script needs them. */
  readonly archives = once((): MountedArchive[] => {
    const { mod, loader } = this;
    if (!mod) return [];
    const list = findIn(loader.files, mod.folder, ARCHIVE_LIST);
    return archivesOf(loader.files, mod, new Mounts(loader, undefined, undefined).script(list));
  });

  *#all(): Generator<Mount> {
    yield* this.#ofLevel;
    for (const { path, at } of this.archives())
      if (path !== undefined) yield { path, at: resolveAddress('', at) };
    if (this.mod) yield { path: this.mod.folder, at: '' };
  }

  /** Every folder or file that is mounted at an address. The game reads the first. */
  *allAt(address: string): Generator<string> {
    for (const { path, at } of this.#all()) {
      if (!isAtOrInside(foldCase(address), foldCase(at))) continue;
      const found = findIn(this.loader.files, path, address.slice(at.length));
      if (found !== undefined) yield found;
    }
  }

  /** Everything that is mounted at or under `Objects`. */
  objectFolders(): string[] {
    const nested = [...this.#all()].filter(({ at }) => isInside(foldCase(at), foldCase(OBJECTS)));
    return [...this.allAt(OBJECTS), ...nested.map(({ path }) => path)];
  }

  /** Finds a file that a script names. */
  findFrom(script: string, relative: string): string | undefined {
    for (const { path, at } of this.#all()) {
      if (!isInside(script, path)) continue;
      const folder = parentOf(joinPath(at, relativeTo(path, script)));
      const [found] = this.allAt(resolveAddress(folder, relative));
      return found;
    }
    return findIn(this.loader.files, parentOf(script), relative);
  }

  /**
   * A script's statements, with those of the scripts that it runs or includes in their place. A script that cannot
   * be found is noted, unless `isExpected` says that its absence is reported in another way.
   */
  script(
    path: string | undefined,
    isExpected: (include: Statement) => boolean = () => false,
  ): readonly Statement[] {
    const { loader } = this;
    let includes = 0;

    const follow = (include: Statement, callers: readonly string[]): readonly Statement[] => {
      const { file, line, words } = include;
      const [name = ''] = words;
      const target = this.findFrom(file, name);
      if (++includes > LIMITS.scriptIncludes || callers.length > LIMITS.depth) {
        const message = `Scripts are run more than ${formatNumber(LIMITS.scriptIncludes)} times, or nested more than ${LIMITS.depth} deep. The rest are left out.`;
        const remedy = 'Run each script once.';
        loader.problems.push(warning({ code: 'too-many-scripts', file: path ?? file, message, remedy }));
      } else if (target === undefined) {
        const message = `The script ${name} cannot be found, so what it sets or places is left out.`;
        const remedy = 'Correct the path, or keep the level in the folder of its mod.';
        if (!isExpected(include))
          this.missingScripts.push(note({ code: 'missing-script', file, line, message, remedy }));
      } else if (callers.includes(target)) {
        const message = `${nameOf(target)} runs itself, which would never end, so this line is left out.`;
        loader.problems.push(
          warning({ code: 'script-loop', file, line, message, remedy: 'Delete the line.' }),
        );
      } else {
        return expand(target, callers);
      }
      return NO_STATEMENTS;
    };

    function expand(script: string, callers: readonly string[]): readonly Statement[] {
      const own = loader.at(script, readScript)?.value.statements ?? NO_STATEMENTS;
      const included = own.filter(isInclude).map((include) => follow(include, [...callers, script]));
      return included.length === 0 ? own : spliceIncludes(own, ...included.slice(0, LIMITS.scriptIncludes));
    }

    return path === undefined ? NO_STATEMENTS : expand(path, []);
  }
}
