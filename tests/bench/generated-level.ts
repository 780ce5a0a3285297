import { range } from '../../core/lists';
import { noise } from '../../scripts/demo/files';
import { madeUpLevel } from '../support/made-up-levels';

const KINDS = ['house', 'house', 'tower', 'fence', 'fence', 'crate', 'pole', 'pole', 'pole', 'house'];

/** Rolling hills with a lake in each hollow, and 2,000 objects to the square kilometre, spread evenly: the worst case for tiles. */
export function townOf(side: number) {
  const heightAt = (x: number, z: number) =>
    15 +
    6 * Math.sin(x / 70) * Math.cos(z / 55) +
    1.2 * Math.sin(x / 17 + z / 23) +
    0.3 * Math.sin(x / 5) * Math.sin(z / 6);
  const placed = range(1, Math.round((2000 * side ** 2) / 1e6)).map((index) => {
    const [x, z] = [1, 2].map((axis) => (noise(index, axis) - 0.5) * side);
    return {
      template: KINDS[index % KINDS.length],
      position: [x, heightAt(x, z), z],
      yaw: Math.round(360 * noise(index, 3)),
    };
  });
  const size = 2 ** Math.ceil(Math.log2(side));
  return {
    files: madeUpLevel({
      size,
      heightAt,
      placed,
      flags: [
        [0, 40],
        [side / 3, side / 3],
      ],
    }),
    placed,
  };
}

export const areaFlag = (side: number): string => `--area=${-side / 2}/${-side / 2},${side / 2}/${side / 2}`;
