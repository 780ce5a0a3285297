// Materials to and from glTF's. What glTF cannot say goes in `extras`, as the game's own definition.
import {
  type Document,
  type Material as GltfMaterial,
  type Texture as GltfTexture,
  type vec4,
} from '@gltf-transform/core';
import { KHRMaterialsUnlit, type Transform } from '@gltf-transform/extensions';
import { getOrInsert } from '../lists';
import { joinPath } from '../paths';
import {
  alphaModeOf,
  baseColourOf,
  type Material,
  ORDINARY_BLEND,
  plainMaterial,
  rgbaOf,
  type Texture,
  WHITE,
} from '../scene/scene';
import { type ExportedPictures, textureNameOf } from './side-files';
import { toByte, toLinear } from './srgb';
import { readTexturePicture } from './texture-pictures';

const ALPHA_MODES = { opaque: 'OPAQUE', 'cut-out': 'MASK', blend: 'BLEND' } as const;
const CLAMP = 33071;
const MAG_FILTERS = { nearest: 9728, linear: 9729 } as const;
const MIN_FILTERS = { nearest: 9728, linear: 9987 } as const;

export class MaterialWriter {
  readonly #textures = new Map<object, GltfTexture>();
  readonly #unlit = new Map<Material, GltfMaterial>();
  readonly #lit = new Map<Material, GltfMaterial>();

  constructor(
    private readonly document: Document,
    private readonly pictures: ExportedPictures,
  ) {}

  write(material: Material, isLit: boolean): GltfMaterial {
    return getOrInsert(isLit ? this.#lit : this.#unlit, material, () => this.#create(material, isLit));
  }

  #create(material: Material, isLit: boolean): GltfMaterial {
    const { name, texture, opacity, alphaTest, definition, isMissing, standsFor } = material;
    const [red, green, blue, alpha] = baseColourOf(material, isLit);
    const written = this.document
      .createMaterial(name)
      .setBaseColorFactor([red, green, blue, opacity ?? alpha].map(toLinear) as vec4)
      .setMetallicFactor(0)
      .setAlphaMode(ALPHA_MODES[alphaModeOf(material)])
      .setAlphaCutoff(alphaTest ? alphaTest.min / 255 : 0.5)
      .setDoubleSided(material.side === 'both')
      .setExtras({
        ...(definition !== undefined && { name, definition }),
        ...(isMissing && { isMissing }),
        ...(standsFor && { standsFor }),
      });
    if (!isLit)
      written.setExtension(
        KHRMaterialsUnlit.EXTENSION_NAME,
        this.document.createExtension(KHRMaterialsUnlit).createUnlit(),
      );
    const info = texture && written.setBaseColorTexture(this.#textureOf(texture)).getBaseColorTextureInfo();
    const filter = material.isNearest ? 'nearest' : 'linear';
    info?.setMagFilter(MAG_FILTERS[filter]).setMinFilter(MIN_FILTERS[filter]);
    if (material.isClamped) info?.setWrapS(CLAMP).setWrapT(CLAMP);
    return written;
  }

  #textureOf(texture: Texture): GltfTexture {
    const file = this.pictures.fileOf(texture);
    return getOrInsert(this.#textures, file, () =>
      this.document
        .createTexture(texture.name)
        .setMimeType('image/png')
        .setURI(encodeURIComponent(file.path))
        .setImage(new Uint8Array(file.bytes)),
    );
  }
}

export interface ReadMaterial {
  readonly material: Material;
  /** Which set of UVs the texture uses, and how they are moved first. */
  readonly uvSet: number;
  readonly uvTransform?: Transform | null;
}

export class MaterialReader {
  readonly #textures = new Map<GltfTexture, Texture>();
  readonly #materials = new Map<GltfMaterial | null, ReadMaterial>();

  /** `file` is the glTF's name. */
  constructor(private readonly file: string) {}

  read(source: GltfMaterial | null): ReadMaterial {
    return getOrInsert(this.#materials, source, () =>
      source ? this.#convert(source) : { material: plainMaterial('default'), uvSet: 0 },
    );
  }

  #convert(source: GltfMaterial): ReadMaterial {
    const base = source.getBaseColorFactor();
    // Blender writes an Emission shader, the usual way to get flat colours there, as a black material that glows.
    const glows = !source.getBaseColorTexture() && base.slice(0, 3).every((part) => part === 0);
    const picture = glows ? source.getEmissiveTexture() : source.getBaseColorTexture();
    const info = glows ? source.getEmissiveTextureInfo() : source.getBaseColorTextureInfo();
    const colour = rgbaOf((glows ? [...source.getEmissiveFactor(), base[3]] : base).map(toByte));
    const { name, definition, isMissing, standsFor } = source.getExtras();
    const mode = source.getAlphaMode();
    const material: Material = {
      name: typeof name === 'string' ? name : source.getName(),
      texture: picture ? this.#textureOf(picture) : undefined,
      colour,
      usesVertexColours: true,
      blend: mode === 'BLEND' ? ORDINARY_BLEND : undefined,
      alphaTest: mode === 'MASK' ? { min: Math.round(255 * source.getAlphaCutoff()), max: 255 } : undefined,
      side: source.getDoubleSided() ? 'both' : 'front',
      isNearest: info?.getMagFilter() === MAG_FILTERS.nearest,
      isClamped: info?.getWrapS() === CLAMP && info.getWrapT() === CLAMP,
      lighting: source.getExtension(KHRMaterialsUnlit.EXTENSION_NAME)
        ? undefined
        : { ambient: WHITE, diffuse: WHITE },
      isMissing: isMissing === true,
      standsFor: typeof standsFor === 'string' ? standsFor : undefined,
      definition: typeof definition === 'string' ? definition : undefined,
    };
    const uvTransform = info?.getExtension<Transform>('KHR_texture_transform');
    return { material, uvSet: uvTransform?.getTexCoord() ?? info?.getTexCoord() ?? 0, uvTransform };
  }

  #textureOf(source: GltfTexture): Texture {
    return getOrInsert(this.#textures, source, () => {
      const label = source.getName() || source.getURI().replace(/^embedded-\d+$/, '') || 'texture';
      const picture = readTexturePicture(
        joinPath(this.file, `${label}.png`),
        source.getImage() ?? new Uint8Array(),
      );
      return { name: textureNameOf(label, this.file), picture };
    });
  }
}
