// A scene's material for three.js. Its own materials work in linear light, and the games multiply bytes as they are.
import * as three from 'three';
import type { Picture } from '../../../core/pictures/picture';
import type { BlendFactor, Material } from '../../../core/scene/scene';
import { SLOPE_LIGHT, SLOPE_SHADE } from '../../../core/scene/shading';

const VERTEX = `
attribute vec4 tint;
uniform vec2 scroll;
INTERPOLATION varying vec4 vTint;
varying vec2 vUv;
varying vec3 vPlace;
void main() {
  vTint = tint;
  vUv = uv + scroll;
  vPlace = (modelMatrix * vec4(position, 1.0)).xyz;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  #ifdef BACKDROP
  gl_Position.z = 0.0;
  #endif
}`;

const FRAGMENT = `
uniform sampler2D map;
uniform vec3 alphaTest;
uniform bool isCutOut, isBlended, isShadedBySlope;
INTERPOLATION varying vec4 vTint;
varying vec2 vUv;
varying vec3 vPlace;
void main() {
  vec4 texel = texture2D(map, vUv);
  vec4 colour = texel * vTint;
  vec3 slope = cross(dFdx(vPlace), dFdy(vPlace));
  float alpha = floor(255.0 * colour.a + 0.5);
  bool isInRange = alpha >= alphaTest.x && alpha <= alphaTest.y;
  if ((isCutOut && texel.a < 0.5) || isInRange == (alphaTest.z > 0.0)) discard;
  if (isShadedBySlope) colour.rgb *= ${SLOPE_SHADE.base} + ${SLOPE_SHADE.range} * dot(normalize(slope), vec3(${SLOPE_LIGHT.join()}));
  gl_FragColor = vec4(colour.rgb, isBlended ? colour.a : 1.0);
}`;

/** The screen's alpha is always 1, which settles the last three. */
const FACTORS: Readonly<Record<BlendFactor, three.BlendingDstFactor>> = {
  zero: three.ZeroFactor,
  one: three.OneFactor,
  'source colour': three.SrcColorFactor,
  'target colour': three.DstColorFactor,
  'inverse source colour': three.OneMinusSrcColorFactor,
  'inverse target colour': three.OneMinusDstColorFactor,
  'source alpha': three.SrcAlphaFactor,
  'inverse source alpha': three.OneMinusSrcAlphaFactor,
  'target alpha': three.OneFactor,
  'inverse target alpha': three.ZeroFactor,
  'saturated source alpha': three.ZeroFactor,
};

export const SIDES = { front: three.FrontSide, back: three.BackSide, both: three.DoubleSide };

const WHITE_PIXEL: Picture = { width: 1, height: 1, rgba: Uint8Array.of(255, 255, 255, 255) };

/** Pictures on the graphics card. One stays there for as long as any material has it. */
export class Textures {
  readonly #byPicture = new Map<Picture, Map<string, three.DataTexture>>();

  get({ texture, isNearest = false, isClamped = false }: Material): three.DataTexture {
    const picture = texture?.picture ?? WHITE_PIXEL;
    const kinds = this.#byPicture.get(picture) ?? new Map<string, three.DataTexture>();
    const kind = `${String(isNearest)} ${String(isClamped)}`;
    const known = kinds.get(kind);
    if (known) return known;
    const made = new three.DataTexture(picture.rgba, picture.width, picture.height);
    // Smaller copies keep a distant road from shimmering, but would smear a colour key into its neighbours.
    made.generateMipmaps = !isNearest && !texture?.isCutOut;
    made.magFilter = isNearest ? three.NearestFilter : three.LinearFilter;
    made.minFilter = made.generateMipmaps ? three.LinearMipmapLinearFilter : made.magFilter;
    made.wrapS = made.wrapT = isClamped ? three.ClampToEdgeWrapping : three.RepeatWrapping;
    made.anisotropy = 4;
    made.needsUpdate = true;
    this.#byPicture.set(picture, kinds.set(kind, made));
    return made;
  }

  keepOnly(materials: readonly Material[]): void {
    const used = new Set(materials.map(({ texture }) => texture?.picture ?? WHITE_PIXEL));
    for (const [picture, kinds] of this.#byPicture) {
      if (used.has(picture)) continue;
      for (const texture of kinds.values()) texture.dispose();
      this.#byPicture.delete(picture);
    }
  }
}

export interface SurfaceOptions {
  readonly scroll: three.Vector2;
  readonly isBackdrop: boolean;
  /** It lies on other surfaces, and hides nothing. */
  readonly isOverlay: boolean;
}

export function surfaceMaterial(
  material: Material,
  textures: Textures,
  { scroll, isBackdrop, isOverlay }: SurfaceOptions,
): three.ShaderMaterial {
  const { texture, blend, alphaTest: { min, max, isInverted = false } = { min: 0, max: 255 } } = material;
  // Faces are pushed back a little, so that lines on them show.
  const offset = isOverlay ? -1 : 1;
  return new three.ShaderMaterial({
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    defines: { INTERPOLATION: material.isFlat ? 'flat' : 'smooth', BACKDROP: isBackdrop },
    uniforms: {
      map: { value: textures.get(material) },
      scroll: { value: scroll },
      alphaTest: { value: new three.Vector3(min, max, Number(isInverted)) },
      isCutOut: { value: texture?.isCutOut === true },
      isBlended: { value: blend !== undefined },
      isShadedBySlope: { value: material.isShadedBySlope === true },
    },
    blending: blend ? three.CustomBlending : three.NoBlending,
    blendSrc: FACTORS[blend?.[0] ?? 'one'],
    blendDst: FACTORS[blend?.[1] ?? 'zero'],
    blendSrcAlpha: three.ZeroFactor,
    blendDstAlpha: three.OneFactor,
    depthTest: !isBackdrop,
    depthWrite: !isBackdrop && !isOverlay,
    polygonOffset: true,
    polygonOffsetFactor: offset,
    polygonOffsetUnits: offset,
  });
}
