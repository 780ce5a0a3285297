// What the checks of a folder's files all need, which is worked out once.
import type { Files } from '../../../../files';
import type { Part, Read } from '../../../../formats/loader';
import { getOrInsert } from '../../../../lists';
import { memoize, once } from '../../../../memoize';
import { folderLibrary, Library } from '../library';
import type { LoadOrder } from '../load-order';
import { findFile, ModelLoader, peek } from '../loader';
import { type User, usersIn } from '../uses';

export class ModelFolder {
  readonly users: readonly User[];
  readonly #libraries = new Map<LoadOrder, Library>();
  /** Every list here and in COMMON. */
  readonly anyLibrary = once(() => folderLibrary(new ModelLoader(this.files), this.path));

  constructor(
    readonly files: Files,
    readonly path: string,
  ) {
    this.users = usersIn(files, path);
  }

  read<T>(name: string | undefined, extension: string, read: Read<T>): Part<T> | undefined {
    return peek(this.files, findFile(this.files, this.path, name, extension), read);
  }

  /** Those in which a file is loaded by these users. Only a race's own order is complete enough to go by. */
  librariesOf(users: readonly User[]): Library[] {
    const libraryOf = ({ order }: User): Library =>
      order.isComplete
        ? getOrInsert(
            this.#libraries,
            order,
            () => new Library(new ModelLoader(this.files), order.steps, true),
          )
        : this.anyLibrary();
    return users.length > 0 ? users.map(libraryOf) : [this.anyLibrary()];
  }
}

const foldersIn = memoize<[Files], Map<string, ModelFolder>>(() => new Map());

export const modelFolderAt = (files: Files, path: string): ModelFolder =>
  getOrInsert(foldersIn(files), path, () => new ModelFolder(files, path));
