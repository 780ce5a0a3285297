import { type Files, findIn } from '../../../files';
import { Loader, type Part, type Read } from '../../../formats/loader';
import { MISSING_FILE } from '../../../formats/references';
import {
  extensionOf,
  foldCase,
  joinPath,
  nameOf,
  parentOf,
  withExtension,
  withoutExtension,
} from '../../../paths';
import { warning } from '../../../problem';
import type { EntryFile } from '../tokens/entries';
import { locateInFile, type TokenProblem } from '../tokens/problems';

/** A file's name without its extension, as other files name it. */
export const stemOf = (path: string): string => withoutExtension(nameOf(path));

export const isNamed = (path: string, name: string | undefined): boolean =>
  name !== undefined && foldCase(stemOf(path)) === foldCase(name);

/** The game's own name for a file: in capitals, and with this extension in place of any other. */
export const fileNameFor = (name: string, extension: string): string =>
  withExtension(nameOf(name), extension).toUpperCase();

export function findFile(
  files: Files,
  folder: string,
  name: string | undefined,
  extension: string,
): string | undefined {
  return name ? findIn(files, folder, withExtension(nameOf(name), extension)) : undefined;
}

export const filesEndingIn = (files: Files, folder: string, extension: string): string[] =>
  files.list(folder).flatMap((name) => (extensionOf(name) === extension ? joinPath(folder, name) : []));

/** The folder of what all races share, which is beside each track's. */
export const commonFolderOf = (files: Files, folder: string): string | undefined =>
  findIn(files, parentOf(folder), 'COMMON');

/** Reads the files that a model, a scene or a car is made of. */
export class ModelLoader extends Loader {
  /** Reads a file that another names, from that one's folder, and reports it if it is missing. */
  named<T>(
    by: Part<unknown>,
    name: string | undefined,
    extension: string,
    read: Read<T>,
  ): Part<T> | undefined {
    const folder = parentOf(by.path);
    const path = findFile(this.files, folder, name, extension);
    if (name && path === undefined) {
      const message = `This names ${fileNameFor(name, extension)}, which is not in ${nameOf(folder) || 'its folder'}.`;
      this.problems.push(
        warning({
          code: MISSING_FILE,
          file: by.path,
          message,
          remedy: 'Add that file, or correct the name.',
        }),
      );
    }
    return this.at(path, read);
  }

  report({ path, value }: Part<EntryFile>, problems: readonly TokenProblem[]): void {
    this.problems.push(...locateInFile(path, value.file, problems));
  }
}

/** Reads a file whose own problems are of no interest here. */
export const peek = <T>(files: Files, path: string | undefined, read: Read<T>): Part<T> | undefined =>
  new Loader(files).at(path, read);
