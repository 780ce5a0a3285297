// Finds a texture of the game's for each imported picture: one that is there, one to replace, or a new one.
import { sameBytes } from '../../../../binary/byte-source';
import { getOrInsert } from '../../../../lists';
import { foldCase, joinPath, parentOf } from '../../../../paths';
import type { Picture } from '../../../../pictures/picture';
import { warning } from '../../../../problem';
import type { Texture } from '../../../../scene/scene';
import { formatTexture } from '../files/tdb';
import type { Library } from '../library';
import { fileNameFor, findFile } from '../loader';
import { type AlphaForm, type Fit, fitPicture, type Fitted, samePicture } from './fit-picture';
import type { ListWriter } from './lists';
import { firstName, gameName } from './names';
import type { PendingFiles } from './pending-files';

export interface ChosenTexture {
  readonly name: string;
  readonly isCutOut: boolean;
}

export interface TextureSite {
  readonly files: PendingFiles;
  /** What the model can use now. */
  readonly library: Library;
  /** What each user of the model is sure to have loaded. */
  readonly loaded: readonly Library[];
  readonly list: ListWriter;
  /** The textures that the old model shows, which the new one may replace. */
  readonly owned: ReadonlySet<string>;
  readonly keepsSize: boolean;
}

export class TextureImporter {
  readonly #chosen = new Map<Picture, Map<AlphaForm, ChosenTexture>>();
  /** Folded, since each is a file's name too. */
  readonly #claimed = new Set<string>();

  constructor(private readonly site: TextureSite) {}

  /** A texture that is there already is taken in any form that shows the same. */
  choose({ name, picture }: Texture, form: AlphaForm, cutoff: number): ChosenTexture {
    const forms = getOrInsert(this.#chosen, picture, () => new Map<AlphaForm, ChosenTexture>());
    return getOrInsert(forms, form, () => {
      const fit = { form, cutoff, keepsSize: this.site.keepsSize };
      // An export puts its own name before those of its pictures, and the file may have been renamed since.
      const known = [name, name.replace(/^.*-/, '')].find((each) => this.site.library.findTexture(each));
      const wanted = known ?? gameName(name, 'texture').toLowerCase();
      const chosen = firstName(wanted, (candidate) => this.#take(candidate, picture, fit));
      this.#claimed.add(foldCase(chosen.name));
      return chosen;
    });
  }

  #take(name: string, picture: Picture, fit: Fit): ChosenTexture | undefined {
    const { files, library, loaded, list, owned } = this.site;
    const folder = parentOf(list.path);
    const [found, old] = [library.findTexture(name), library.texture(name)];
    const canUse = owned.has(name) || loaded.every((each) => each.findTexture(name));
    if (old && canUse && samePicture(old.picture, picture) && !(old.isCutOut && fit.form === 'none'))
      return { name, isCutOut: old.isCutOut === true };
    const mayReplace = found && owned.has(name) && parentOf(found.list.path) === folder;
    if (this.#claimed.has(foldCase(name)) || (found && !mayReplace)) return undefined;

    const fitted = fitPicture(picture, {
      ...fit,
      old: found && old && { picture: old.picture, definition: found.definition },
    });
    const path = findFile(files, folder, `${name}.`, fitted.definition.extension);
    const inTheWay = path !== undefined && path !== old?.file ? files.read(path) : undefined;
    if (inTheWay && !sameBytes(inTheWay, fitted.bytes)) return undefined;
    this.#write(path ?? joinPath(folder, fileNameFor(`${name}.`, fitted.definition.extension)), fitted);
    const keys = formatTexture(fitted.definition);
    if (!found || keys !== formatTexture(found.definition)) list.set(name, keys, found?.list.path);
    return { name, isCutOut: fitted.definition.colourKey !== undefined };
  }

  #write(path: string, { bytes, summary, losses }: Fitted): void {
    const { files } = this.site;
    files.write(path, bytes, summary);
    const remedy = 'To choose what is lost, make that change in a paint program and import again.';
    for (const message of losses)
      files.notes.push(warning({ code: 'texture-reduced', file: path, message, remedy }));
  }
}
