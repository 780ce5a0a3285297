import { type Files, findIn } from '../../../files';
import { Loader, type Part, type Read } from '../../../formats/loader';
import { missingFiles } from '../../../formats/references';
import { nameOf, withExtension } from '../../../paths';

/** Reads the files of a track's folder. */
export class TrackLoader extends Loader {
  constructor(
    files: Files,
    readonly folder: string,
  ) {
    super(files);
  }

  /** The game drops the name's own extension. If the file `by` has named it, its absence is a problem. */
  named<T>(
    name: string | undefined,
    extension: string,
    read: Read<T>,
    by?: Part<unknown>,
  ): Part<T> | undefined {
    if (!name) return undefined;
    const { files, folder } = this;
    const candidates = [withExtension(nameOf(name), extension)];
    if (by)
      this.problems.push(
        ...missingFiles(by.path, files, [{ name, place: {}, folder, candidates, isNeeded: true }]),
      );
    return this.at(findIn(files, folder, candidates.join()), read);
  }
}
