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

  /** Like the game, this ignores the name's own extension. A missing file is reported only if `by` is given. */
  load<T>(name: string | undefined, extension: string, read: Read<T>, by?: Part<unknown>) {
    if (!name) return undefined;
    const { files, folder } = this;
    const candidates = [withExtension(nameOf(name), extension)];
    const reference = { name, place: {}, folder, candidates, isNeeded: true };
    if (by) this.problems.push(...missingFiles(by.path, files, [reference]));
    return this.at(findIn(files, folder, candidates.join()), read);
  }
}
