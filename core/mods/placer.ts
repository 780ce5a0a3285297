// Decides where each file of a mod goes in an install, in the letter case that the game will find.
import { validateName } from '../edits/incoming-files';
import type { GamePath } from '../formats/mod-layout';
import { ancestorsOf, foldCase, isInside, joinPath, parentOf, relativeTo } from '../paths';
import { refuse } from '../problem';
import type { Tree } from '../source/tree';
import { GAME_FOLDER, MOD_LAYOUTS } from './mod';

export class Placer {
  /** Every existing or assigned path, by its case-folded form. */
  readonly #spellings = new Map<string, { path: string; isFile: boolean }>();
  /** For each home, the archives and folders that the game searches, in order, and the one for new files. */
  readonly #homes = new Map([[GAME_FOLDER, { layers: [''], forNewFiles: '' }]]);
  /** The same, for a file whose home is not known. */
  readonly #anywhere: { layers: string[]; forNewFiles: string };

  /**
   * `original` is the game before Brickyard wrote to it. `disk` is used only for letter case. `currentPath` is
   * for a package that names an entry of a ZIP as the first release did.
   */
  constructor(
    private readonly original: Tree,
    disk: Tree,
    private readonly currentPath = (path: string): string => path,
  ) {
    for (const [path, { kind }] of [...disk, ...original])
      this.#spellings.set(foldCase(path), { path, isFile: kind === 'file' });
    const tops = [...original.keys()].filter((path) => !path.includes('/'));
    const filled = new Set(
      [...original].flatMap(([path, { kind }]) => (kind === 'file' ? ancestorsOf(path).slice(0, 1) : [])),
    );
    const top = tops.map((name) => ({
      name,
      isArchive: original.get(name)?.kind === 'archive',
      holdsFiles: filled.has(name),
    }));
    for (const layout of MOD_LAYOUTS) {
      const found = layout.layersIn(top);
      if (found) this.#homes.set(layout.home, found);
    }
    const ofGames = [...this.#homes.values()].slice(1);
    const archives = top.filter(({ isArchive }) => isArchive).map(({ name }) => name);
    this.#anywhere = {
      // Any other archive in a game's folder is an export, which the game does not read.
      layers: this.isGame
        ? [...ofGames.flatMap(({ layers }) => layers).filter(Boolean), '']
        : ['', ...archives],
      forNewFiles: ofGames.at(-1)?.forNewFiles ?? '',
    };
  }

  get isGame(): boolean {
    return this.#homes.size > 1;
  }

  suits({ home }: GamePath): boolean {
    return this.#placesOf(home) !== undefined;
  }

  /** The original file that the game reads for this path. */
  find(file: GamePath): string | undefined {
    return this.copiesOf(file)[0];
  }

  /** Every original file for this path, starting with the one that the game reads. */
  copiesOf({ path, home }: GamePath): string[] {
    return (this.#placesOf(home)?.layers ?? [])
      .flatMap((layer) => this.#spellings.get(foldCase(this.currentPath(joinPath(layer, path))))?.path ?? [])
      .filter((each) => this.original.get(each)?.kind === 'file');
  }

  /** The paths by which the game can ask for the original files of a home. */
  gamePathsIn(home: string): string[] {
    const files = [...this.original].flatMap(([path, { kind }]) => (kind === 'file' ? path : []));
    return (this.#placesOf(home)?.layers ?? []).flatMap((layer) =>
      files.filter((path) => isInside(path, layer)).map((path) => relativeTo(layer, path)),
    );
  }

  /** Returns the path to install a file at. `mod` is named in the refusal if that path cannot be used. */
  place(mod: string, file: GamePath): string {
    const parts = joinPath(this.#placesOf(file.home)?.forNewFiles ?? '', file.path).split('/');
    const last = parts.length - 1;
    return (
      this.find(file) ?? parts.reduce((folder, name, at) => this.#enter(mod, folder, name, at === last), '')
    );
  }

  #placesOf(home: string | undefined) {
    return home === undefined ? this.#anywhere : this.#homes.get(home);
  }

  #enter(mod: string, folder: string, typed: string, isFile: boolean): string {
    const known = this.#spellings.get(foldCase(joinPath(folder, typed)));
    if (known?.isFile === isFile) return known.path;
    const { name, nameError } = validateName(this.original, folder, typed);
    const path = joinPath(folder, name);
    const why = known
      ? `There is a ${known.isFile ? 'file' : 'folder or archive'} of that name in ${parentOf(known.path) || 'the game'}.`
      : nameError;
    const remedy = 'Unpack the mod, rename or delete that, and install the folder.';
    if (why !== undefined)
      refuse({ code: 'bad-name', file: path, message: `${mod} cannot add this. ${why}`, remedy });
    this.#spellings.set(foldCase(path), { path, isFile });
    return path;
  }
}
