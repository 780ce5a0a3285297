// Scripts and their headers as they will be once the user's changes are applied.
import { type Files, pathsIn } from '../../../files';
import type { ChangedFile } from '../../../formats/game';
import { distinct } from '../../../lists';
import { ancestorsOf, foldCase, isAtOrInside } from '../../../paths';
import { ignoreRefusal } from '../../../problem';
import { filesOf } from '../../../source/tree-files';
import { RaidersGame } from '../game';
import { type Compilation, compile } from '../nerp/compile';
import { isSource } from '../nerp/names';
import { type FindInclude, preprocess } from '../nerp/preprocess/preprocess';
import { includesFrom, sourceFile } from '../nerp/script-files';
import { SourceFile } from '../nerp/source-map';

const EMPTY = new Uint8Array();

export class Sources {
  /** Every script's source, in any WAD or folder but the patch WAD. */
  readonly paths: readonly string[];
  readonly #game: RaidersGame | undefined;
  readonly #findInclude: FindInclude;
  /** Also finds the files that are gone, since a script that included one is affected too. */
  readonly #findFormerInclude: FindInclude;

  constructor(
    private readonly files: Files,
    changes: readonly ChangedFile[] = [],
  ) {
    // The patch WAD has the headers of the last Apply.
    const patchWad = RaidersGame.at(files, '')?.patchWad;
    const isKept = (path: string): boolean => patchWad === undefined || !isAtOrInside(path, patchWad);
    const all = pathsIn(files).filter(isKept);
    const present = filesOf(all, (path) => files.read(path));
    const changed = changes.flatMap(({ path }) => (isKept(path) ? [...ancestorsOf(path), path] : []));
    const edited = new Set(changes.flatMap(({ path, kind }) => (kind === 'reverted' ? [] : path)));

    this.paths = all.filter(isSource);
    this.#game = RaidersGame.at(present, '', (path) => edited.has(path));
    this.#findFormerInclude = includesFrom(
      filesOf(distinct([...all, ...changed]), (path) => files.read(path) ?? EMPTY),
    );
    const findInclude = includesFrom(present);
    this.#findInclude = (name, from) => {
      const found = findInclude(name, from);
      const meant = found && this.copyInUse(found.name);
      return meant !== undefined && edited.has(meant) && !edited.has(found?.name ?? '')
        ? this.#open(meant)
        : found;
    };
  }

  /** The same for every copy of one file. */
  idOf(path: string): string {
    const gamePath = this.#game?.gamePathOf(path);
    return foldCase(gamePath ?? `/${path}`);
  }

  /** Of all the copies of a file, the one that Apply makes the game read. */
  copyInUse(path: string): string {
    const gamePath = this.#game?.gamePathOf(path);
    return (gamePath === undefined ? undefined : this.#game?.copyToEdit(gamePath)) ?? path;
  }

  /** Whether a file is in the game's folder but no part of the game, as a backup or an exported mod is. */
  isBesideGame(path: string): boolean {
    return this.#game !== undefined && this.#game.gamePathOf(path) === undefined;
  }

  compile(path: string): Compilation {
    return compile(this.#open(path), this.#findInclude);
  }

  /** The files that a script includes, directly or through others, and those that it did before they went. */
  includesOf(path: string): string[] {
    const found = new Set<string | undefined>();
    const record: FindInclude = (name, from) => {
      const source = this.#findInclude(name, from);
      found.add(source?.name).add(this.#findFormerInclude(name, from)?.name);
      // A missing file must not hide the includes after it.
      return source ?? new SourceFile(name, '');
    };
    // A script that cannot be read must not stop changes that have nothing to do with it.
    ignoreRefusal(() => preprocess(this.#open(path), record));
    return [...found].filter((each) => each !== undefined);
  }

  #open(path: string): SourceFile {
    return sourceFile(path, this.files.read(path) ?? EMPTY);
  }
}
