// The software renderer's work for one pixel: texture, alpha test and blending. It allocates nothing.
import { clamp, mix } from '../geometry/vector';
import type { Picture } from '../pictures/picture';
import type { BlendFactor, Material } from './scene';

/** Channels are from 0 to 1. */
type Factor = (source: number, sourceAlpha: number, target: number) => number;

/** The screen has no alpha of its own, which counts as 1. */
const FACTORS: Readonly<Record<BlendFactor, Factor>> = {
  zero: () => 0,
  one: () => 1,
  'source colour': (source) => source,
  'target colour': (_source, _alpha, target) => target,
  'inverse source colour': (source) => 1 - source,
  'inverse target colour': (_source, _alpha, target) => 1 - target,
  'source alpha': (_source, alpha) => alpha,
  'target alpha': () => 1,
  'inverse source alpha': (_source, alpha) => 1 - alpha,
  'inverse target alpha': () => 0,
  'saturated source alpha': () => 0,
};

const texel = new Float64Array(4);

const wrap = (index: number, size: number, isClamped = false): number =>
  isClamped ? clamp(index, 0, size - 1) : ((index % size) + size) % size;

function sampleTexture({ width, height, rgba }: Picture, u: number, v: number, material: Material): void {
  const x = material.isNearest ? Math.floor(u * width) : u * width - 0.5;
  const y = material.isNearest ? Math.floor(v * height) : v * height - 0.5;
  const column = Math.floor(x);
  const row = Math.floor(y);
  const left = 4 * wrap(column, width, material.isClamped);
  const right = 4 * wrap(column + 1, width, material.isClamped);
  const upper = 4 * width * wrap(row, height, material.isClamped);
  const lower = 4 * width * wrap(row + 1, height, material.isClamped);
  for (let channel = 0; channel < 4; channel++) {
    const above = mix(rgba[upper + left + channel] ?? 0, rgba[upper + right + channel] ?? 0, x - column);
    const below = mix(rgba[lower + left + channel] ?? 0, rgba[lower + right + channel] ?? 0, x - column);
    texel[channel] = mix(above, below, y - row) / 255;
  }
}

/** `values` are U, V and the vertex colour's four bytes. Returns false if the pixel is left out. */
export function drawPixel(
  screen: Uint8ClampedArray,
  pixel: number,
  material: Material,
  values: Float64Array,
): boolean {
  const { texture, alphaTest, blend } = material;
  if (texture) sampleTexture(texture.picture, values[0] ?? 0, values[1] ?? 0, material);
  else texel.fill(1);
  if (texture?.isCutOut && (texel[3] ?? 0) < 0.5) return false;
  const alpha = Math.round((texel[3] ?? 0) * (values[5] ?? 0));
  if (alphaTest && (alpha >= alphaTest.min && alpha <= alphaTest.max) === Boolean(alphaTest.isInverted))
    return false;
  for (let channel = 0; channel < 3; channel++) {
    const source = ((texel[channel] ?? 0) * (values[2 + channel] ?? 0)) / 255;
    const target = (screen[4 * pixel + channel] ?? 0) / 255;
    const sourceShare = blend ? FACTORS[blend[0]](source, alpha / 255, target) : 1;
    const targetShare = blend ? FACTORS[blend[1]](source, alpha / 255, target) : 0;
    screen[4 * pixel + channel] = 255 * (source * sourceShare + target * targetShare);
  }
  screen[4 * pixel + 3] = blend ? Math.max(alpha, screen[4 * pixel + 3] ?? 0) : 255;
  return true;
}
