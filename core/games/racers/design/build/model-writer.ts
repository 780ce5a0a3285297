// Writes parts as the game's models, with one list of their materials and one of their textures.
import { crc32 } from '../../../../binary/crc32';
import { distinct, getOrInsert } from '../../../../lists';
import { hasAlpha } from '../../../../pictures/picture';
import type { Material, Part, Texture } from '../../../../scene/scene';
import { VERTICES } from '../../models/files/gdb';
import { writeGdb } from '../../models/files/gdb-write';
import { formatMaterial, parseMaterial } from '../../models/files/mdb';
import { LIST } from '../../models/files/rules';
import { formatTexture } from '../../models/files/tdb';
import { fitPicture } from '../../models/import/fit-picture';
import { firstName, gameName } from '../../models/import/names';
import { formatList, formatRecord, writeTokens } from '../../tokens/entries';

/** The names of materials and textures are global in a race, so each gets a prefix that the game's own lack. */
export class ModelWriter {
  readonly files = new Map<string, Uint8Array>();
  /** The keys of each, by name. */
  readonly #materials = new Map<string, string>();
  readonly #textures = new Map<string, string>();
  readonly #textureNames = new Map<string, string>();

  /** `source` is what a refusal names. */
  constructor(
    private readonly source: string,
    private readonly prefix: string,
  ) {}

  #nameFor(wanted: string, isFree: (name: string) => boolean): string {
    const name = this.prefix + gameName(wanted.replace(/^nt(?=..)/, ''), 'x').toLowerCase();
    return firstName(name, (candidate) => (isFree(candidate) ? candidate : undefined));
  }

  /** A picture is written once, however many models bring it. */
  #addTexture({ name: wanted, picture, isCutOut }: Texture, showsAlpha: boolean): string {
    const form = isCutOut ? 'key' : showsAlpha && hasAlpha(picture) ? 'soft' : 'none';
    return getOrInsert(this.#textureNames, [form, picture.width, crc32(picture.rgba)].join(), () => {
      const name = this.#nameFor(wanted, (candidate) => !this.#textures.has(candidate));
      const { bytes, definition } = fitPicture(picture, { form, cutoff: 128, keepsSize: true });
      this.files.set(`${name.toUpperCase()}.${definition.extension}`, bytes);
      this.#textures.set(name, formatTexture(definition));
      return name;
    });
  }

  #addMaterial(material: Material, receivesShadows: boolean): string {
    const showsAlpha = (material.blend ?? material.alphaTest) !== undefined;
    const keys = formatMaterial({
      ...parseMaterial(material.definition ?? ''),
      texture: material.texture && this.#addTexture(material.texture, showsAlpha),
      usesVertexColours: true,
      receivesShadows,
    });
    const name = this.#nameFor(
      material.name,
      (candidate) => (this.#materials.get(candidate) ?? keys) === keys,
    );
    this.#materials.set(name, keys);
    return name;
  }

  /** Cars cast their shadows on the parts that are `road`. */
  addModel(name: string, parts: readonly Part[], road: readonly Part[] = []): Uint8Array {
    const named = [...road, ...parts].map((part) => ({
      material: this.#addMaterial(part.material, road.includes(part)),
      geometry: part.geometry,
      isBlended: part.material.blend !== undefined,
    }));
    const materials = distinct(named.map(({ material }) => material));
    const bytes = writeGdb(this.source, { materials, scale: 1, vertexKind: VERTICES.coloured, parts: named });
    this.files.set(`${name.toUpperCase()}.GDB`, bytes);
    return bytes;
  }

  /** Adds the two lists, and gives all the files. */
  finish(name: string): Map<string, Uint8Array> {
    const listOf = (records: ReadonlyMap<string, string>): Uint8Array =>
      writeTokens(
        formatList(
          LIST,
          Array.from(records, ([own, keys]) => formatRecord(own, keys)),
        ),
      );
    return this.files
      .set(`${name.toUpperCase()}.MDB`, listOf(this.#materials))
      .set(`${name.toUpperCase()}.TDB`, listOf(this.#textures));
  }
}
