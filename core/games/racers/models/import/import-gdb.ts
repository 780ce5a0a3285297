// Writes a model from imported meshes, with its materials, textures and visibility tree.
import type { ImportOptions } from '../../../../formats/models';
import { distinct, itemAt } from '../../../../lists';
import { once } from '../../../../memoize';
import { nameOf, parentOf, withExtension } from '../../../../paths';
import { asWarning, isError, note, type Problem, warning } from '../../../../problem';
import type { ImportedMesh } from '../../../../scene/imported';
import { type Geometry, type Part, triangleCountOf } from '../../../../scene/scene';
import { formatNumber, plural } from '../../../../units';
import { locateInFile } from '../../tokens/problems';
import { ModelFolder } from '../checks/folder';
import { checkModel } from '../checks/model-checks';
import { rigOf } from '../files/adb';
import { geometriesOf, type Model, readGdb, VERTICES } from '../files/gdb';
import { assertFits, type NewPart, writeGdb, writeOneLeafBdb } from '../files/gdb-write';
import { readSdb } from '../files/sdb';
import { MAX_NAME } from '../files/rules';
import { Library, libraryOf } from '../library';
import { filesEndingIn, findFile, isNamed, ModelLoader, peek, stemOf } from '../loader';
import { contextOf, type ModelContext } from '../uses';
import { BoneBinder } from './bones';
import { describeChange, looksTheSame } from './fingerprint';
import { ListWriter } from './lists';
import { type ChosenMaterial, isBlended, MaterialImporter, tintColours } from './materials';
import type { PendingFiles } from './pending-files';
import { sizeWarnings } from './size';
import { TextureImporter } from './textures';
import { bakeShading, sidesOf, visiblePartOf } from './vertices';

/** With a tree of one leaf, the game transforms the whole track in every frame, and again for each shadow. */
const MAX_SMOOTH_TRIANGLES = 20_000;

export interface GdbImport extends ImportOptions {
  /** The name of the imported file. */
  readonly source: string;
  readonly path: string;
  readonly like: string;
  /** In the model's own space. */
  readonly meshes: readonly ImportedMesh[];
}

/** A model that is there, or its empty place. */
interface Place extends ModelContext {
  readonly model?: Model;
  readonly library: Library;
  /** What each of its users is sure to have loaded. `library` also has what merely lies in the same folder. */
  readonly loaded: readonly Library[];
}

function placeAt(files: PendingFiles, path: string): Place {
  const [context, loader] = [contextOf(files, path), new ModelLoader(files)];
  // A new model must not lean on lists that merely happen to be in its folder.
  const library = files.read(path)
    ? libraryOf(loader, context.order, parentOf(path))
    : new Library(loader, context.order.steps);
  const loaded = context.users.map(({ order }) => new Library(loader, order.steps));
  return { ...context, library, loaded, model: peek(files, path, readGdb)?.value };
}

class GdbImporter {
  readonly #own: Place;
  readonly #like: Place;
  readonly #isLit: boolean;
  /** Notes that matter only if the model is written. */
  readonly #notes: Problem[] = [];

  constructor(
    private readonly files: PendingFiles,
    private readonly request: GdbImport,
  ) {
    this.#own = placeAt(files, request.path);
    this.#like = request.like === request.path ? this.#own : placeAt(files, request.like);
    const parts = request.meshes.flatMap((mesh) => mesh.parts);
    const wasLit = this.#like.model
      ? this.#like.model.vertexKind === VERTICES.lit
      : parts.every(({ material }) => material.lighting && material.definition !== undefined);
    this.#isLit =
      wasLit &&
      !request.bakesShading &&
      parts.every(
        ({ geometry }) => geometry.normals && (geometry.colours?.every((byte) => byte === 255) ?? true),
      );
  }

  run(): void {
    const { files, request } = this;
    const { path, source } = request;
    assertFits(source, triangleCountOf(request.meshes.flatMap((mesh) => mesh.parts)), 'triangles');
    const parts = this.#partsOf(this.#bindBones());
    const { model: old } = this.#own;
    const pair = old && this.#comparable(old, parts);
    if (pair && this.#own === this.#like && !old.problems.some(isError) && looksTheSame(...pair)) return;

    const isWhite = parts.every(({ geometry }) => geometry.colours?.every((byte) => byte === 255));
    const vertexKind = this.#isLit
      ? VERTICES.lit
      : isWhite && this.#like.model?.vertexKind === VERTICES.white
        ? VERTICES.white
        : VERTICES.coloured;
    const likeScale = this.#like.model?.scale ?? 1;
    const bytes = writeGdb(source, {
      materials: this.#materialList(parts),
      scale: likeScale || 1,
      vertexKind,
      parts,
    });
    const model = readGdb(path, bytes);
    files.write(path, bytes, pair ? describeChange(...pair) : plural(triangleCountOf(parts), 'triangle'));
    this.#writeTrees(model);
    this.#copyRig();
    files.notes.push(...this.#notes);
    if (!old && stemOf(path).length > MAX_NAME) {
      const message = `The game reads only ${MAX_NAME} characters of a model's name, so no scene or car can load this one.`;
      files.notes.push(
        warning({ code: 'long-name', file: path, message, remedy: 'Give it a shorter name.' }),
      );
    }
    const problems = checkModel(new ModelFolder(files, parentOf(path)), { path, value: model }, false);
    files.notes.push(...[...model.problems, ...locateInFile(path, model.file, problems)].map(asWarning));
  }

  #bindBones(): ImportedMesh[] {
    const { files, request } = this;
    const { model, skeleton: path } = this.#like;
    const isJointed = model?.hasBones === true && this.#like.trees.length === 0;
    const skeleton = isJointed ? peek(files, path, readSdb)?.value : undefined;
    const old = model ? [...geometriesOf(model).values()] : [];
    const binder = isJointed && new BoneBinder(skeleton ? rigOf(skeleton, undefined, model).bones : [], old);
    const imported = request.meshes.flatMap(({ parts }) => parts.map(({ geometry }) => geometry));
    if (this.#own === this.#like)
      this.#notes.push(...sizeWarnings(request.path, binder ? binder.oldAtRest : old, imported));
    const bind = (mesh: ImportedMesh, geometry: Geometry): Geometry => {
      const shaded = request.bakesShading ? bakeShading(geometry) : geometry;
      return binder ? binder.bind(mesh, shaded) : { ...shaded, bones: undefined };
    };
    const meshes = request.meshes.map((mesh) => ({
      ...mesh,
      parts: mesh.parts.map((part) => ({ ...part, geometry: bind(mesh, part.geometry) })),
    }));
    if (binder && skeleton && binder.guessed > 0) {
      const message = `${plural(binder.guessed, 'vertex', 'vertices')} had no bone of ${nameOf(path ?? '')}. Each was given that of the nearest vertex of the old model.`;
      const remedy = `To choose, weight them to ${skeleton.bones.map(({ name }) => name).join(', ')}.`;
      this.#notes.push(warning({ code: 'bones-guessed', file: request.path, message, remedy }));
    }
    if (!binder && request.meshes.some(({ joints }) => joints)) {
      const message = 'The skeleton was left out, since the game has none for this model.';
      this.#notes.push(
        warning({
          code: 'skeleton-dropped',
          file: request.path,
          message,
          remedy: 'To keep the bones, import over a model that has them.',
        }),
      );
    }
    return meshes;
  }

  #partsOf(meshes: readonly ImportedMesh[]): (NewPart & ChosenMaterial)[] {
    const { files, request } = this;
    const { library, loaded, users, model } = this.#own;
    const [materialList, textureList] = [
      new ListWriter(files, 'materials', request.path, users),
      new ListWriter(files, 'textures', request.path, users),
    ];
    const textures = new TextureImporter({
      files,
      library,
      loaded,
      list: textureList,
      owned: new Set(
        model?.materials.flatMap((name) => library.findMaterial(name)?.definition.texture ?? []),
      ),
      keepsSize: request.keepsAll === true,
    });
    const others = (): string[] =>
      filesEndingIn(files, parentOf(request.path), 'gdb').filter((path) => path !== request.path);
    const site = {
      library,
      loaded,
      likeLibrary: this.#like.library,
      list: materialList,
      textures,
      owned: new Set([...(model?.materials ?? []), ...(this.#like.model?.materials ?? [])]),
      shared: once(
        () => new Set(others().flatMap((path) => peek(files, path, readGdb)?.value.materials ?? [])),
      ),
      isLit: this.#isLit,
      isTrack: this.#like.trees.length > 0,
    };
    const byMaterial = Map.groupBy(
      meshes.flatMap(({ parts }) => parts),
      ({ material }) => material,
    );
    const importer = new MaterialImporter(site, [...byMaterial.keys()]);
    const parts = [...byMaterial].flatMap(([source, own]) => {
      const geometries = own.map(({ geometry }) => geometry);
      const chosen = importer.choose(source, geometries);
      this.#warnOfMissingUvs(source.name, chosen, geometries);
      this.#warnOfLostTransparency(source.name, chosen);
      return geometries
        .map((geometry) =>
          this.#isLit
            ? { ...geometry, colours: undefined }
            : { ...geometry, colours: tintColours(geometry, chosen.tint), normals: undefined },
        )
        .flatMap((geometry) => sidesOf(geometry, source, chosen.definition))
        .map((geometry) => ({
          ...chosen,
          material: chosen.name,
          geometry,
          isBlended: isBlended(chosen.definition),
        }));
    });
    this.#noteTwoSided([...byMaterial].filter(([{ side }]) => side === 'both').flatMap(([, own]) => own));
    textureList.write();
    materialList.write();
    return parts;
  }

  #noteTwoSided(parts: readonly Part[]): void {
    const message = `The game draws one side of a triangle, so ${plural(triangleCountOf(parts), 'two-sided one')} took two each.`;
    const remedy = "For a closed shape, turn on Backface Culling in Blender's material settings.";
    if (parts.length > 0)
      this.files.notes.push(note({ code: 'two-sided', file: this.request.source, message, remedy }));
  }

  #warnOfMissingUvs(material: string, { definition }: ChosenMaterial, geometries: readonly Geometry[]): void {
    if (definition?.texture === undefined || geometries.every(({ uvs }) => uvs)) return;
    const message = `A mesh with the material "${material}" has no UVs, so it shows only one pixel of its texture.`;
    this.files.notes.push(
      warning({
        code: 'no-uvs',
        file: this.request.source,
        message,
        remedy: 'Unwrap it, and export it again.',
      }),
    );
  }

  #warnOfLostTransparency(material: string, { definition }: ChosenMaterial): void {
    const old = this.#own.library.findMaterial(material)?.definition;
    const isReplaced = this.#own.model?.materials.includes(material) === true;
    if (!isReplaced || !isBlended(old) || old?.opacity === 255 || isBlended(definition)) return;
    const message = `The material "${material}" was see-through, and no longer is.`;
    const remedy =
      'To keep that, use glTF with the material set to Alpha Blend. An OBJ has no alpha in its vertices.';
    this.files.notes.push(warning({ code: 'transparency-lost', file: this.request.source, message, remedy }));
  }

  /** The old and the new parts, without what their materials do not show. */
  #comparable(old: Model, parts: readonly (NewPart & ChosenMaterial)[]): [NewPart[], NewPart[]] {
    const definitions = new Map(parts.map(({ name, definition }) => [name, definition]));
    const visible = (material: string, geometry: Geometry): NewPart => ({
      material,
      geometry: visiblePartOf(
        geometry,
        definitions.get(material) ?? this.#own.library.findMaterial(material)?.definition,
      ),
    });
    return [
      Array.from(geometriesOf(old), ([entry, geometry]) => visible(old.materials[entry] ?? '', geometry)),
      parts.map(({ material, geometry }) => visible(material, geometry)),
    ];
  }

  /** A scene's tables and animations point into the list by number, so then the old entries keep their places. */
  #materialList(parts: readonly NewPart[]): string[] {
    const used = distinct(parts.map(({ material }) => material));
    const isPointedInto = this.#own.users.some(({ world }) =>
      world?.value.models.some(({ levels, bindings }) =>
        levels.some(
          ({ model, table }) =>
            isNamed(this.request.path, model) && (table !== undefined || bindings.length > 0),
        ),
      ),
    );
    const kept = this.#like.model?.materials.filter((name) => isPointedInto || used.includes(name)) ?? [];
    return [...kept, ...used.filter((name) => !kept.includes(name))];
  }

  /** The game does not check a tree's command numbers, so an old tree would crash it. */
  #writeTrees({ commands, drawn }: Model): void {
    const { files, request } = this;
    const trees =
      this.#own.trees.length === 0 && this.#like.trees.length > 0
        ? [withExtension(request.path, 'BDB')]
        : this.#own.trees;
    for (const tree of trees)
      files.write(tree, writeOneLeafBdb(commands.length), 'one leaf, which always draws the whole model');
    if (trees.length === 0 || drawn.triangles.length <= MAX_SMOOTH_TRIANGLES) return;
    const message = `The game draws all ${formatNumber(drawn.triangles.length)} triangles in every frame, which may be slow above ${formatNumber(MAX_SMOOTH_TRIANGLES)}.`;
    files.notes.push(note({ code: 'heavy-track', file: request.path, message, remedy: 'Make it simpler.' }));
  }

  /** A jointed model that is written to a new place is a heap there without its skeleton. */
  #copyRig(): void {
    const { files, request } = this;
    if (this.#own.skeleton !== undefined || !this.#like.model?.hasBones) return;
    for (const [index, from] of [this.#like.skeleton, this.#like.animation].entries()) {
      const [bytes, extension] = [
        from === undefined ? undefined : files.read(from),
        itemAt(['SDB', 'ADB'], index),
      ];
      if (bytes && !findFile(files, parentOf(request.path), `${stemOf(request.path)}.`, extension))
        files.write(withExtension(request.path, extension), bytes, `a copy of ${nameOf(from ?? '')}`);
    }
  }
}

export const importGdb = (files: PendingFiles, request: GdbImport): void =>
  new GdbImporter(files, request).run();
