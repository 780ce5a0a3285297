// Gives each enabled mod's version of each file that it changes. For a patch, that means running it.
import { readAll } from '../binary/byte-source';
import type { Patch, PatchTarget } from '../formats/patch';
import { foldCase } from '../paths';
import type { Problem } from '../problem';
import { isSameFile, type OptionalBytes } from '../registry/merge';
import type { ModFileVersion } from './merge-versions';
import { gamePathOf, type Mod } from './mod';
import type { Placer } from './placer';

export interface ModResult {
  readonly versions: readonly ModFileVersion[];
  /** The number of files that it changes. One may have several copies, and so several versions. */
  readonly files: number;
  readonly notes: readonly Problem[];
}

/** A mod's files, by their case-folded game paths. */
type Contents = ReadonlyMap<string, { readonly path: string; readonly bytes: OptionalBytes }>;

interface AddedMod {
  readonly name: string;
  readonly contents: Contents;
  /** The patch that it depends on, then the one that that depends on, and so on. */
  readonly ancestors: readonly AddedMod[];
}

export class FileVersions {
  /** The files that patches have edited by key. */
  readonly edited = new Set<string>();
  readonly #mods: AddedMod[] = [];

  constructor(
    private readonly placer: Placer,
    private readonly readOriginal: (path: string) => OptionalBytes,
  ) {}

  /** Mods are added in the order of the list. `dependency` is the name of an earlier one. */
  add(mod: Mod, dependency?: string): ModResult {
    const parent = this.#mods.find(({ name }) => name === dependency);
    return mod.patch
      ? this.#run(mod.name, mod.patch, parent ? [parent, ...parent.ancestors] : [])
      : this.#copy(mod);
  }

  #copy({ name, files }: Mod): ModResult {
    const versions = files.flatMap((file) => {
      const { content } = file;
      const path = content ? this.placer.place(name, file) : this.placer.find(file);
      return path === undefined ? [] : { path, mod: name, bytes: content && readAll(content) };
    });
    const contents = versions.map(({ path, bytes }) => ({ path: gamePathOf(path).path, bytes }));
    this.#remember(name, contents, []);
    return { versions, files: files.length, notes: [] };
  }

  #run(name: string, patch: Patch, ancestors: readonly AddedMod[]): ModResult {
    const { home } = patch;
    const { files, notes } = patch.run(this.#target(home, ancestors));
    for (const path of patch.edited) this.edited.add(this.placer.place(name, { path, home }));
    const changed = files.filter(({ before, after }) => !isSameFile(before, after));
    const dependsOn = ancestors.map((ancestor) => ancestor.name);
    const versions = changed.flatMap(({ path: gamePath, before, after }) => {
      const top = this.placer.place(name, { path: gamePath, home });
      const isOriginal = isSameFile(before, this.readOriginal(top));
      // The game would read the next copy in place of a deleted one.
      const hidden = after ? [] : this.placer.copiesOf({ path: gamePath, home }).slice(1);
      return [
        { path: top, mod: name, bytes: after, dependsOn, ...(!isOriginal && { base: { bytes: before } }) },
        ...hidden.map((path) => ({ path, mod: name, bytes: undefined })),
      ];
    });
    this.#remember(
      name,
      changed.map(({ path, after }) => ({ path, bytes: after })),
      ancestors,
    );
    return { versions, files: changed.length, notes };
  }

  #remember(
    name: string,
    files: readonly { path: string; bytes: OptionalBytes }[],
    ancestors: readonly AddedMod[],
  ): void {
    this.#mods.push({ name, ancestors, contents: new Map(files.map((file) => [foldCase(file.path), file])) });
  }

  #target(home: string, ancestors: readonly AddedMod[]): PatchTarget {
    const { placer, readOriginal } = this;
    const others = this.#mods.filter((mod) => !ancestors.includes(mod));
    const filesIn = (mods: readonly AddedMod[], path: string) =>
      mods.flatMap(({ contents }) => contents.get(foldCase(path)) ?? []);
    const added = this.#mods.flatMap(({ contents }) => Array.from(contents.values(), ({ path }) => path));
    return {
      paths: [...placer.gamePathsIn(home), ...added],
      read(path) {
        const [[inherited], original] = [filesIn(ancestors, path), placer.find({ path, home })];
        if (inherited) return inherited.bytes;
        return original === undefined ? undefined : readOriginal(original);
      },
      earlierVersions: (path) => filesIn(others, path).flatMap(({ bytes }) => (bytes ? [bytes] : [])),
    };
  }
}
