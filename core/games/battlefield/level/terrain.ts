// See section 9.1 of docs/formats/bf2-navmesh.md.
import type { Mesh } from '../../../geometry/mesh';
import { clamp, mix, type Vector } from '../../../geometry/vector';
import { memoize } from '../../../memoize';
import { mixColours, type Picture, setPixel } from '../../../pictures/picture';
import { refuse } from '../../../problem';
import { formatNumber } from '../../../units';
import { numberIn, numbersIn, type Statement } from './scripts';

export interface World {
  /** The length of the world's side, in metres. */
  readonly size: number;
  readonly seaLevel?: number;
  /** The number of height samples along one side of the primary terrain. */
  readonly samples?: number;
  readonly metresPerValue?: number;
}

const settingsIn = memoize((statements: readonly Statement[]): World => {
  const word = (command: string): string | undefined =>
    statements.find((each) => each.command === command)?.words[0];
  const [samples, scale] = [numberIn(word('heightmap.setsize')), numbersIn(word('heightmap.setscale'), 3)];
  const size =
    numberIn(word('heightmapcluster.setheightmapsize')) ?? ((samples ?? 1) - 1) * (scale?.[0] ?? 0);
  const seaLevel = numberIn(word('heightmapcluster.setseawaterlevel'));
  return { size, seaLevel, samples, metresPerValue: scale?.[1] };
});

export function worldIn(name: string, statements: readonly Statement[]): World {
  const world = settingsIn(statements);
  if (world.size <= 0)
    refuse({
      code: 'no-world',
      file: name,
      message: 'The file does not say how large the world is.',
      remedy: 'Add a heightmapcluster.setHeightmapSize line.',
    });
  return world;
}

/** How far a navmesh's ground is above the terrain, in metres. */
export const GROUND_OFFSET = 0.2;

export class Terrain {
  readonly #values: DataView;
  /** Along one side. */
  readonly samples: number;

  constructor(
    name: string,
    bytes: Uint8Array,
    readonly world: World,
  ) {
    this.samples = world.samples ?? Math.sqrt(bytes.length / 2);
    if (bytes.length !== 2 * this.samples ** 2 || !Number.isInteger(this.samples) || this.samples < 2) {
      const message = `The heightmap has ${formatNumber(bytes.length)} bytes, which does not match the ${this.samples} × ${this.samples} heights of Heightdata.con.`;
      refuse({ code: 'bad-terrain', file: name, message, remedy: 'Copy both files from the level again.' });
    }
    this.#values = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** The distance between samples, in metres. */
  get spacing(): number {
    return this.world.size / (this.samples - 1);
  }

  /** Row 0 is the south edge. */
  sample(column: number, row: number): number {
    const last = this.samples - 1;
    const index = clamp(row, 0, last) * this.samples + clamp(column, 0, last);
    return this.#values.getUint16(2 * index, true) * (this.world.metresPerValue ?? 0);
  }

  heightAt(x: number, z: number): number {
    const across = (x / this.world.size + 0.5) * (this.samples - 1);
    const up = (z / this.world.size + 0.5) * (this.samples - 1);
    const [column, row] = [Math.floor(across), Math.floor(up)];
    const along = (each: number): number =>
      mix(this.sample(column, each), this.sample(column + 1, each), across - column);
    return mix(along(row), along(row + 1), up - row);
  }

  /** Draws a shaded relief, lit from the north-west, with north up. */
  relief(): Picture {
    const side = this.samples - 1;
    const rgba = new Uint8Array(4 * side * side);
    for (let row = 0; row < side; row++) {
      for (let column = 0; column < side; column++) {
        const here = this.sample(column, row);
        const fall = this.sample(column + 1, row) - this.sample(column, row + 1);
        const light = clamp(0.5 + (0.35 * fall * side) / this.world.size, 0, 1);
        const colour =
          here < (this.world.seaLevel ?? -Infinity)
            ? mixColours(0x3c5266, 0x8aa4b8, light)
            : mixColours(0x2a2a2a, 0xe4e2dc, light);
        setPixel(rgba, (side - 1 - row) * side + column, colour);
      }
    }
    return { width: side, height: side, rgba };
  }
}

/** The axis along which a mesh would fit the terrain far better if it were mirrored. A flat level gives no sign. */
export function mirrorAxisOf(mesh: Mesh, terrain: Terrain): 'x' | 'z' | undefined {
  function fractionOnGround(xSign: number, zSign: number): number {
    let count = 0;
    for (let vertex = 0; vertex < mesh.vertexCount; vertex++) {
      const ground = terrain.heightAt(xSign * mesh.x(vertex), zSign * mesh.z(vertex));
      if (Math.abs(mesh.y(vertex) - GROUND_OFFSET - ground) <= 0.5) count++;
    }
    return count / mesh.vertexCount;
  }
  const [asItIs, x, z] = [fractionOnGround(1, 1), fractionOnGround(-1, 1), fractionOnGround(1, -1)];
  if (!(Math.max(x, z) > Math.max(0.5, asItIs + 0.2))) return undefined;
  return x > z ? 'x' : 'z';
}

/** Moves a point on the map. One that is on the ground keeps its height over the terrain, and any other its height. */
export function followGround(
  terrain: Terrain | undefined,
  [fromX, y, fromZ]: Vector,
  x: number,
  z: number,
): Vector {
  const above = y - (terrain?.heightAt(fromX, fromZ) ?? Infinity);
  return [x, terrain && Math.abs(above) < 1 ? terrain.heightAt(x, z) + above : y, z];
}
