// Random-looking numbers that are the same on every machine, so that a design or a seed always gives the same bytes.
import { mix, smoothstep } from './vector';

/** From 0 to 1, for whole numbers. */
export function random(x: number, y = 0): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 0x9e37, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** From 0 to 1, changing smoothly between whole numbers. With a period, it repeats, as a texture must. */
export function smoothNoise(x: number, y: number, period = 2 ** 30): number {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const at = (right: number, down: number): number =>
    random((column + right) % period, (row + down) % period);
  const across = smoothstep(x - column);
  return mix(mix(at(0, 0), at(1, 0), across), mix(at(0, 1), at(1, 1), across), smoothstep(y - row));
}
