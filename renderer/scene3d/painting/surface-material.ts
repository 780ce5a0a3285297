// A scene's material for three.js. Its own materials work in linear light, and the games multiply bytes as they are.
import * as three from 'three';
import { getOrInsert } from '../../../core/lists';
import { type BlendFactor, type Material, ORDINARY_BLEND } from '../../../core/scene/scene';
import { SLOPE_LIGHT, SLOPE_SHADE } from '../../../core/scene/shading';
import { prune } from './prune';
import { Textures } from './textures';

const VERTEX = `
attribute vec4 tint;
uniform vec2 scroll;
uniform float seconds;
INTERPOLATION varying vec4 vTint;
varying vec2 vUv;
varying vec3 vPlace;
void main() {
  vTint = tint;
  vUv = uv + seconds * scroll;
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

export interface SurfaceOptions {
  readonly scroll: readonly [u: number, v: number];
  readonly isBackdrop: boolean;
  /** It lies on other surfaces, and hides nothing. */
  readonly isOverlay: boolean;
}

const OVERLAY_OPACITY = 130;

export const asDrawn = (material: Material, { isOverlay }: SurfaceOptions): Material =>
  isOverlay ? { ...material, opacity: OVERLAY_OPACITY, blend: ORDINARY_BLEND, side: 'both' } : material;

function surfaceMaterial(
  material: Material,
  map: three.Texture,
  seconds: three.IUniform<number>,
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
      map: { value: map },
      seconds,
      scroll: { value: new three.Vector2(...scroll) },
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

/** Entities share a material where they can, since three.js sets up each one again in every frame. */
export class SurfaceMaterials {
  /** The time of the frame, by which textures scroll. */
  readonly seconds = { value: 0 };
  readonly #textures = new Textures();
  readonly #made = new Map<Material, Map<string, three.ShaderMaterial>>();

  get(material: Material, options: SurfaceOptions): three.ShaderMaterial {
    const variants = getOrInsert(this.#made, material, () => new Map<string, three.ShaderMaterial>());
    return getOrInsert(variants, JSON.stringify(options), () =>
      surfaceMaterial(asDrawn(material, options), this.#textures.get(material), this.seconds, options),
    );
  }

  keepOnly(materials: readonly Material[]): void {
    prune(this.#made, materials, (variants) => variants.forEach((variant) => variant.dispose()));
    this.#textures.keepOnly(materials);
  }
}
