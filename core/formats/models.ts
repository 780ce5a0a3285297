// How a game's models are shown, and made from those of 3D programs. Writing glTF and OBJ is the same for all games.
import type { Files } from '../files';
import type { Problem } from '../problem';
import type { ImportedScene } from '../scene/imported';
import type { Scene3d } from '../scene/scene';

/** The first is the default. */
export const MODEL_EXTENSIONS = ['glb', 'gltf', 'obj'];

/** The first line of a model that is exported as OBJ. */
export const MODEL_OBJ_HEADER = '# Exported by Brickyard. Y is up.';

/** Like a `Conversion`, this is chosen by file names alone. Unlike one, it reads and writes many files. */
export interface Models {
  /** The extensions of the files that can be shown in 3D, exported, and imported over. */
  readonly extensions: readonly string[];
  loadReader(): Promise<ModelReader>;
  loadImporter(): Promise<ModelImporter>;
}

export interface ModelAddress {
  /** A file, or a folder that the game treats as one thing. */
  readonly path: string;
  /** Chooses among the scenes of a file that has several, such as a list of drivers. */
  readonly item?: string;
}

export interface OpenedModel {
  readonly title: string;
  readonly scene: Scene3d;
  readonly problems: readonly Problem[];
}

export interface ModelReader {
  /** The file that stands for a folder, if the folder is a scene of this game. */
  fileOfFolder(files: Files, folder: string): string | undefined;
  /** Never refuses: what cannot be read is left out, and is among the problems. */
  openModel(files: Files, address: ModelAddress): OpenedModel;
  /** The models and scenes that show a picture. */
  modelsUsing(files: Files, picture: string): string[];
}

export interface ImportOptions {
  /** The axis that is up in an OBJ. */
  readonly up?: 'y' | 'z';
  /** Light and shade are painted into the vertex colours. */
  readonly bakesShading?: boolean;
  /** Pictures keep their size. */
  readonly keepsAll?: boolean;
}

export interface ImportTarget extends ModelAddress, ImportOptions {
  /** The path of the model whose scale and skeleton are kept, if that is not the target itself. */
  readonly like?: string;
}

export interface ImportedFile {
  readonly path: string;
  readonly bytes: Uint8Array;
  readonly isNew: boolean;
  /** What the file becomes, as in "120 triangles, was 24". */
  readonly summary: string;
}

/** It has no files if the import is just what is there already. */
export interface ModelImport {
  readonly files: readonly ImportedFile[];
  readonly notes: readonly Problem[];
}

export interface ModelImporter {
  importModel(files: Files, imported: ImportedScene, target: ImportTarget): ModelImport;
}
