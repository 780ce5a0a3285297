// Finds a material of the game's for each imported one: one that is there, one to change, or a new one.
import { sameVector } from '../../../../geometry/vector';
import { toByte, toLinear } from '../../../../model-files/srgb';
import { hasAlpha, type Picture } from '../../../../pictures/picture';
import { withoutCopyNumber } from '../../../../scene/imported';
import {
  alphaModeOf,
  type Geometry,
  type Material,
  MISSING_GREY,
  ORDINARY_BLEND,
  type Rgba,
  WHITE,
  whiteColoursFor,
} from '../../../../scene/scene';
import { AT_LEAST, formatMaterial, type MaterialDefinition, parseMaterial } from '../files/mdb';
import type { Library } from '../library';
import { type AlphaForm, hasSoftAlpha } from './fit-picture';
import type { ListWriter } from './lists';
import { firstName, gameName } from './names';
import type { TextureImporter } from './textures';

/** COMMON has these, and a material of the same name would replace them in the whole race. */
const RESERVED = /^(?:skid|skymat|streak|carshad\d)$/;

export interface MaterialSite {
  /** What the model can use now. */
  readonly library: Library;
  /** What each user of the model is sure to have loaded. */
  readonly loaded: readonly Library[];
  /** That of the model which the new one is made like. */
  readonly likeLibrary: Library;
  readonly list: ListWriter;
  readonly textures: TextureImporter;
  /** The old model's materials, and those that other models use. */
  readonly owned: ReadonlySet<string>;
  readonly shared: () => ReadonlySet<string>;
  readonly isLit: boolean;
  readonly isTrack: boolean;
}

export interface ChosenMaterial {
  readonly name: string;
  /** Undefined for a material that is not found here, and so is left alone. */
  readonly definition?: MaterialDefinition;
  /** What the vertex colours are to be multiplied by. */
  readonly tint: Rgba;
}

/** In linear light, as glTF does. */
export function tintColours(geometry: Geometry, tint: Rgba): Uint8Array {
  const own = geometry.colours ?? whiteColoursFor(geometry);
  if (sameVector(tint, WHITE)) return own;
  const tables = tint.map((factor, channel) =>
    new Uint8Array(256).map((_, byte) =>
      toByte(toLinear(byte, channel) * toLinear(factor, channel), channel),
    ),
  );
  return own.map((byte, at) => tables[at % 4]?.[byte] ?? 0);
}

export const isBlended = (definition: MaterialDefinition | undefined): boolean =>
  (definition?.blend ?? definition?.opacity) !== undefined;

export class MaterialImporter {
  readonly #claimed = new Map<string, string>();
  readonly #softPictures: ReadonlySet<Picture | undefined>;

  constructor(
    private readonly site: MaterialSite,
    all: readonly Material[],
  ) {
    const needsAlpha = (source: Material): boolean =>
      source.blend !== undefined || (source.alphaTest && this.#baseOf(source)?.alphaTest) !== undefined;
    this.#softPictures = new Set(
      all
        .filter((source) => source.texture && needsAlpha(source) && hasSoftAlpha(source.texture.picture))
        .map(({ texture }) => texture?.picture),
    );
  }

  /** The name that a material had in the game, where a 3D program has not changed it beyond adding `.001`. */
  #nameOf({ name }: Material): string {
    const plain = withoutCopyNumber(name);
    return this.site.owned.has(plain) || this.site.library.findMaterial(plain)
      ? plain
      : gameName(name, 'material');
  }

  /** The keys that an export carried along, or else those of the game's material of that name. */
  #baseOf(source: Material): MaterialDefinition | undefined {
    const name = this.#nameOf(source);
    if (source.definition !== undefined) return parseMaterial(source.definition);
    return this.site.likeLibrary.findMaterial(name)?.definition;
  }

  /** `geometries` are all that have the material. */
  choose(source: Material, geometries: readonly Geometry[]): ChosenMaterial {
    const { library, owned } = this.site;
    const name =
      source.standsFor !== undefined && owned.has(source.standsFor) ? source.standsFor : this.#nameOf(source);
    const isPlaceholder = !source.texture && sameVector(source.colour, MISSING_GREY);
    const isLeftAlone =
      name === source.standsFor ||
      (isPlaceholder &&
        (source.isMissing === true || (owned.has(name) && (library.material(name)?.isMissing ?? true)))) ||
      (source.isMissing === true && this.#canUse(name));
    if (isLeftAlone) return { name, definition: library.findMaterial(name)?.definition, tint: WHITE };
    const { definition, tint } = this.#define(source, geometries);
    return { name: firstName(name, (candidate) => this.#take(candidate, definition)), definition, tint };
  }

  /** The game's own keys are kept, except where the imported material plainly differs from them. */
  #define(source: Material, geometries: readonly Geometry[]): { definition: MaterialDefinition; tint: Rgba } {
    const { texture, colour, isNearest, isClamped, alphaTest } = source;
    const [mode, base] = [alphaModeOf(source), this.#baseOf(source)];
    const keepsAlpha = isBlended(base)
      ? mode === 'blend'
      : mode === 'cut-out' || (mode === 'opaque' && !base?.alphaTest);
    const definition: MaterialDefinition = {
      ...(base ?? { isNearest, isClamped, receivesShadows: this.site.isTrack && mode !== 'blend' }),
    };
    if (!keepsAlpha)
      Object.assign(definition, { blend: undefined, opacity: undefined, alphaTest: undefined });
    if (definition.opacity !== undefined) definition.opacity = colour[3];
    let tint: Rgba = [colour[0], colour[1], colour[2], definition.opacity === undefined ? colour[3] : 255];
    if (this.site.isLit) {
      // An OBJ's material, which has no `lighting`, has no colour beside its texture either.
      const hidesColour = texture && !(definition.usesVertexColours && source.lighting);
      const isAsExported =
        sameVector(tint.slice(0, 3), definition.diffuse ?? WHITE) || (hidesColour && sameVector(tint, WHITE));
      if (!isAsExported) Object.assign(definition, { ambient: tint, diffuse: tint, usesVertexColours: true });
      tint = WHITE;
    }

    const colours = geometries.map((geometry) => tintColours(geometry, tint));
    const hasVertexAlpha =
      mode !== 'opaque' && colours.some((all) => all.some((byte, at) => at % 4 === 3 && byte < 255));
    if (hasVertexAlpha || colours.some((all) => all.some((byte, at) => at % 4 < 3 && byte < 255)))
      definition.usesVertexColours = true;

    const showsAlpha = texture !== undefined && mode !== 'opaque' && hasAlpha(texture.picture);
    const form: AlphaForm = this.#softPictures.has(texture?.picture) ? 'soft' : showsAlpha ? 'key' : 'none';
    const chosen = texture && this.site.textures.choose(texture, form, Math.max(1, alphaTest?.min ?? 128));
    definition.texture = chosen?.name;
    // A colour key needs no key in the material, and blending would only hide what is drawn later.
    const isOnlyCutOut = chosen?.isCutOut === true && !hasVertexAlpha;
    if (mode === 'blend' && !isBlended(definition) && !isOnlyCutOut) definition.blend = ORDINARY_BLEND;
    if (alphaTest && (showsAlpha || hasVertexAlpha) && !isOnlyCutOut)
      definition.alphaTest ??= { comparison: AT_LEAST, value: alphaTest.min };
    return { definition, tint };
  }

  /** Another car's material is in the folder too, but is loaded only when that car races. */
  #canUse(name: string): boolean {
    const { library, loaded, owned } = this.site;
    return [library, ...(owned.has(name) ? [] : loaded)].every((each) => each.findMaterial(name));
  }

  /** A material is changed only if that can affect no other model. */
  #take(name: string, definition: MaterialDefinition): string | undefined {
    const { library, list, owned, shared } = this.site;
    const [keys, found] = [formatMaterial(definition), library.findMaterial(name)];
    if (this.#claimed.has(name)) return this.#claimed.get(name) === keys ? name : undefined;
    if (!found || !this.#canUse(name) || keys !== formatMaterial(found.definition)) {
      const isFree = found
        ? owned.has(name) && found.list.path === list.path && !shared().has(name)
        : !RESERVED.test(name);
      if (!isFree) return undefined;
      list.set(name, keys);
    }
    this.#claimed.set(name, keys);
    return name;
  }
}
