// The files that go with a model's own: those that an import names, and those that an export writes.
import { escapeName } from '../archive/safe-names';
import { findIn } from '../files';
import type { FileContext } from '../formats/format';
import { getOrInsert } from '../lists';
import { foldCase, parentOf, withoutFolders } from '../paths';
import type { Picture } from '../pictures/picture';
import { writePng } from '../pictures/png';
import { refuse } from '../problem';
import type { Texture } from '../scene/scene';

export interface ModelPlace {
  readonly name: string;
  /** Where the file is. That of a file dropped on a browser is not known. */
  readonly site?: FileContext;
}

export interface ModelSource extends ModelPlace {
  readonly bytes: Uint8Array;
}

/** A web address, a drive, the root, or the folder above. */
const LEADS_OUTSIDE = /^(?:[a-z][a-z\d+.-]*:|[\\/])|(?:^|[\\/])\.\.(?:[\\/]|$)/i;

export const leadsOutside = (relative: string): boolean => LEADS_OUTSIDE.test(relative);

/** A stranger's model must not be able to pull other files of the user's into a mod. */
export function readSideFile({ name, site }: ModelPlace, relative: string): Uint8Array | undefined {
  if (leadsOutside(relative)) {
    const where = /^[a-z]{2,}:\/\//i.test(relative) ? 'a web address' : 'outside its folder';
    const message = `It names ${relative.slice(0, 200)}, which is ${where}.`;
    const remedy =
      'Put that file beside the model and export it again, or export one .glb, which holds everything.';
    refuse({ code: 'outside-file', file: name, message, remedy });
  }
  const path = site && findIn(site.files, parentOf(site.path), relative);
  return path === undefined ? undefined : site?.files.read(path);
}

export function requireSideFile(source: ModelPlace, relative: string): Uint8Array {
  const bytes = readSideFile(source, relative);
  if (bytes) return bytes;
  const message = `It names ${relative}, which is not ${source.site ? 'in its folder' : 'among what was dropped'}.`;
  const remedy = source.site
    ? 'Put that file there, or export one .glb.'
    : 'Use Import, which can read its folder.';
  refuse({ code: 'missing-file', file: source.name, message, remedy });
}

export interface ExportedFile {
  /** A name, without a folder. */
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** Gives out names that differ even to Windows, which ignores letter case. */
export class UniqueNames {
  readonly #counts = new Map<string, number>();

  take(wanted: string): string {
    const count = (this.#counts.get(foldCase(wanted)) ?? 0) + 1;
    this.#counts.set(foldCase(wanted), count);
    return count === 1 ? wanted : this.take(`${wanted}.${String(count - 1).padStart(3, '0')}`);
  }
}

/** An export's pictures. Their names start with its own, so that they replace nothing else in the folder. */
export class ExportedPictures {
  readonly #files = new Map<Picture, ExportedFile>();
  readonly #names = new UniqueNames();

  constructor(private readonly stem: string) {}

  get all(): ExportedFile[] {
    return [...this.#files.values()];
  }

  fileOf({ name, picture }: Texture): ExportedFile {
    return getOrInsert(this.#files, picture, () => ({
      path: `${this.stem}-${this.#names.take(escapeName(name))}.png`,
      bytes: writePng(picture),
    }));
  }
}

/** Undoes `ExportedPictures`' naming, and drops the folder and extension. */
export function textureNameOf(file: string, modelName: string): string {
  const stemOf = (path: string): string => withoutFolders(path).replace(/\.[a-z]{3,4}$/i, '');
  const [own, prefix] = [stemOf(file), `${stemOf(modelName)}-`];
  return own.startsWith(prefix) ? own.slice(prefix.length) : own;
}
