// glTF's colours are linear, and those of scenes are sRGB bytes.
import { clamp } from '../geometry/vector';

const LINEAR = Float32Array.from({ length: 256 }, (_, byte) =>
  byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
);

/** Channel 3 is alpha, which is linear in both. */
export const toLinear = (byte: number, channel: number): number =>
  channel === 3 ? byte / 255 : (LINEAR[byte] ?? 1);

export function toByte(linear: number, channel: number): number {
  const value = clamp(linear, 0, 1);
  if (channel === 3) return Math.round(255 * value);
  return Math.round(255 * (value <= 0.0031308 ? 12.92 * value : 1.055 * value ** (1 / 2.4) - 0.055));
}
