// The textures and materials that are loaded at some moment, by name.
import type { Part } from '../../../formats/loader';
import { getOrInsert } from '../../../lists';
import { memoize, once } from '../../../memoize';
import { parentOf } from '../../../paths';
import { bleedIntoClear } from '../../../pictures/bleed';
import {
  opaque,
  type Picture,
  type PictureFile,
  upsideDown,
  withTransparentColour,
} from '../../../pictures/picture';
import { type Material, MISSING_GREY, type Texture } from '../../../scene/scene';
import { readPicture } from '../pictures/read';
import { type TokenProblem, warningAt } from '../tokens/problems';
import { type ListedMaterial, type MaterialList, materialOf, MDB, readMdb } from './files/mdb';
import { type ListedTexture, readTdb, type TextureDefinition, type TextureList } from './files/tdb';
import type { LoadOrder, LoadStep } from './load-order';
import { commonFolderOf, filesEndingIn, findFile, ModelLoader, stemOf } from './loader';

export type FoundTexture = ListedTexture & { readonly list: Part<TextureList> };
export type FoundMaterial = ListedMaterial & { readonly list: Part<MaterialList> };

function readTexture(name: string, bytes: Uint8Array) {
  const picture = readPicture(name, bytes);
  return { picture, problems: picture.damage ? [picture.damage] : [] };
}

const prepare = memoize(
  (file: PictureFile, { colourKey, isFlipped, mipmaps = 1 }: TextureDefinition): Picture => {
    const keyed = mipmaps > 1 ? opaque(file) : withTransparentColour(file, colourKey);
    const picture = colourKey === undefined ? keyed : bleedIntoClear(keyed);
    return isFlipped ? upsideDown(picture) : picture;
  },
);

/** Only where everything that is loaded is known is this certain, since a mod holds just a part of the game. */
export function unknownName(
  kind: 'material' | 'texture',
  token: number,
  name: string,
  isCertain: boolean,
): TokenProblem {
  const list = kind === 'material' ? 'MDB' : 'TDB';
  const stops = kind === 'material' ? 'stops with "Material assignment failed"' : 'stops';
  const message = isCertain
    ? `No ${list} that the race has loaded by then has the ${kind} "${name}", so the game ${stops}.`
    : `No ${list} here has the ${kind} "${name}". Unless one that is loaded earlier does, the game ${stops}.`;
  const problem = warningAt(
    `unknown-${kind}`,
    token,
    message,
    `Add it to the ${list}, or correct the name. Letter case counts.`,
  );
  return isCertain ? { ...problem, severity: 'error' } : problem;
}

export class Library {
  readonly #textures = new Map<string, FoundTexture>();
  readonly #materials = new Map<string, FoundMaterial>();
  readonly #made = new Map<FoundMaterial, Material>();

  /** `fallback` is asked for the names that the steps lack. */
  constructor(
    private readonly loader: ModelLoader,
    steps: readonly LoadStep[],
    readonly isComplete = false,
    private readonly fallback?: () => Library,
  ) {
    const { files } = loader;
    for (const { folder, textures, materials } of steps) {
      // The first texture of a name stays, and the last material.
      for (const list of textures.flatMap(
        (name) => loader.at(findFile(files, folder, name, 'TDB'), readTdb) ?? [],
      ))
        for (const texture of list.value.all)
          getOrInsert(this.#textures, texture.entry.name, () => ({ ...texture, list }));
      for (const list of materials.flatMap(
        (name) => loader.at(findFile(files, folder, name, 'MDB'), readMdb) ?? [],
      ))
        for (const material of list.value.all)
          this.#materials.set(material.entry.name, { ...material, list });
    }
  }

  findTexture(name: string): FoundTexture | undefined {
    return this.#textures.get(name) ?? this.fallback?.().findTexture(name);
  }

  findMaterial(name: string): FoundMaterial | undefined {
    return this.#materials.get(name) ?? this.fallback?.().findMaterial(name);
  }

  /** Finds the file without reading it. */
  pictureOf({ list, entry, definition }: FoundTexture): string | undefined {
    return findFile(this.loader.files, parentOf(list.path), `${entry.name}.`, definition.extension);
  }

  texture(name: string): Texture | undefined {
    const found = this.findTexture(name);
    const file = found && this.loader.named(found.list, `${name}.`, found.definition.extension, readTexture);
    if (!found || !file) return undefined;
    const isCutOut = found.definition.colourKey !== undefined;
    return { name, picture: prepare(file.value.picture, found.definition), isCutOut, file: file.path };
  }

  /** One whose texture cannot be had is grey. */
  material(name: string): Material | undefined {
    const found = this.findMaterial(name);
    return found && getOrInsert(this.#made, found, () => this.#make(found));
  }

  #make({ list, entry, definition }: FoundMaterial): Material {
    const wanted = definition.texture;
    if (wanted !== undefined && !this.findTexture(wanted))
      this.loader.report(list, [
        unknownName('texture', entry.child(MDB.texture)?.first ?? 0, wanted, this.isComplete),
      ]);
    const texture = wanted === undefined ? undefined : this.texture(wanted);
    const material = {
      ...materialOf(entry.name, definition, texture),
      origin: { file: list.path, token: entry.first },
    };
    return wanted === undefined || texture
      ? material
      : { ...material, colour: MISSING_GREY, isShadedBySlope: true, isMissing: true };
  }
}

function allListsIn({ files }: ModelLoader, folder: string | undefined): LoadStep[] {
  const stems = (extension: string): string[] => filesEndingIn(files, folder ?? '', extension).map(stemOf);
  return folder === undefined ? [] : [{ folder, textures: stems('tdb'), materials: stems('mdb') }];
}

/** Every list of a folder, and then those of COMMON. Their own problems are not reported. */
export function folderLibrary({ files }: ModelLoader, folder: string): Library {
  const quiet = new ModelLoader(files);
  const common = once(() => new Library(quiet, allListsIn(quiet, commonFolderOf(files, folder))));
  return new Library(quiet, allListsIn(quiet, folder), false, common);
}

/** Where the order is not wholly known, names that it lacks are looked for in the folder. */
export function libraryOf(loader: ModelLoader, { steps, isComplete }: LoadOrder, folder: string): Library {
  return new Library(
    loader,
    steps,
    isComplete,
    isComplete ? undefined : once(() => folderLibrary(loader, folder)),
  );
}
