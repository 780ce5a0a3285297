// Where in one install each file of a mod goes, spelled so that the game finds it.
import { ancestorsOf, foldCase, joinPath, parentOf } from '../paths';
import { refuse } from '../problem';
import { wadNumber } from '../games/raiders/game';
import { judgeName } from '../edits/incoming-files';
import type { Tree } from '../source/tree';
import type { GamePath, Home } from './mod';

export class Placer {
  /** Each path that there is, or that has been given out, by its folded form. */
  readonly #spellings = new Map<string, { path: string; isFile: boolean }>();
  /** The archives and folders in which a game looks, in its order. None if this is not that game. */
  readonly #layers: Readonly<Record<Home | 'anywhere', readonly string[]>>;

  /**
   * `original` is the game before Brickyard wrote to it. `disk` only lends its spellings. `currentPath` is for a
   * package that names an entry of a ZIP as the first release did.
   */
  constructor(
    private readonly original: Tree,
    disk: Tree,
    private readonly currentPath = (path: string): string => path,
  ) {
    for (const [path, { kind }] of [...disk, ...original])
      this.#spellings.set(foldCase(path), { path, isFile: kind === 'file' });
    const tops = [...original.keys()].filter((path) => !path.includes('/'));
    const named = (...names: string[]): string[] => tops.filter((top) => names.includes(foldCase(top)));
    // An install that runs from loose files has an empty archive, or none.
    const filled = new Set(
      [...original].flatMap(([path, { kind }]) => (kind === 'file' ? ancestorsOf(path).slice(0, 1) : [])),
    );
    const isLoose = named('GAMEDATA', 'MENUDATA').length > 0;
    const jam = named('LEGO.JAM').filter(
      (path) => original.get(path)?.kind === 'archive' && (filled.has(path) || !isLoose),
    );
    const wads = tops
      .filter((top) => wadNumber(top) !== undefined)
      .sort((a, b) => (wadNumber(b) ?? 0) - (wadNumber(a) ?? 0));
    const data = wads.length + named('DATA').length > 0 ? [...wads, named('DATA')[0] ?? 'Data'] : [];
    const archives = tops.filter((top) => original.get(top)?.kind === 'archive');
    const isRacers = jam.length > 0 || isLoose || named('LEGORACERS.EXE').length > 0;
    this.#layers = {
      jam: isRacers ? [...jam, ''] : [],
      data,
      folder: [''],
      // Any other archive in a game's folder is an export, which the game does not read.
      anywhere: isRacers || data.length > 0 ? [...jam, ...data, ''] : ['', ...archives],
    };
  }

  get isGame(): boolean {
    return this.#layers.jam.length + this.#layers.data.length > 0;
  }

  suits({ home }: GamePath): boolean {
    return this.#layers[home ?? 'anywhere'].length > 0;
  }

  /** The original file that the game reads for this path. */
  find({ path, home }: GamePath): string | undefined {
    return this.#layers[home ?? 'anywhere']
      .flatMap((layer) => this.#spellings.get(foldCase(this.currentPath(joinPath(layer, path))))?.path ?? [])
      .find((each) => this.original.get(each)?.kind === 'file');
  }

  /** `mod` is named if the path cannot be had. */
  place(mod: string, file: GamePath): string {
    const { jam, data } = this.#layers;
    const homes = { jam: jam[0], data: data.at(-1), folder: '' };
    const layer = (file.home ? homes[file.home] : (homes.data ?? homes.jam)) ?? '';
    const parts = joinPath(layer, file.path).split('/');
    return (
      this.find(file) ??
      parts.reduce((folder, name, index) => this.#enter(mod, folder, name, index === parts.length - 1), '')
    );
  }

  #enter(mod: string, folder: string, typed: string, isFile: boolean): string {
    const known = this.#spellings.get(foldCase(joinPath(folder, typed)));
    if (known?.isFile === isFile) return known.path;
    const { name, fault } = judgeName(this.original, folder, typed);
    const path = joinPath(folder, name);
    const why = known
      ? `There is a ${known.isFile ? 'file' : 'folder or archive'} of that name in ${parentOf(known.path) || 'the game'}.`
      : fault;
    if (why !== undefined)
      refuse({
        code: 'bad-name',
        file: path,
        message: `${mod} cannot add this. ${why}`,
        remedy: 'Unpack the mod, rename or delete that, and install the folder.',
      });
    this.#spellings.set(foldCase(path), { path, isFile });
    return path;
  }
}
