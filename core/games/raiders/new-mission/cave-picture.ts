// A cave with one pixel for each cell.
import { mixColours } from '../../../pictures/picture';
import { cellOf, GROUND_COLOURS } from '../map';
import type { Cave } from '../mission/mission';
import { cellPositionOf } from '../mission/objects';
import { heightAt, isInner, PREDUG, TERRAIN } from '../terrain/grid';

const OBJECT_COLOURS = { building: 0x18a7a0, raider: 0xff9a1f };

const HIDDEN_BRIGHTNESS = 0.72;
const BRIGHTNESS_PER_STEP = 0.05;

/** What the colours that need explaining mean. */
export const CAVE_LEGEND = [
  ['Building', OBJECT_COLOURS.building],
  ['Raider', OBJECT_COLOURS.raider],
  ['Hidden cavern', mixColours(0, GROUND_COLOURS.floor, HIDDEN_BRIGHTNESS)],
  ['Crystal seam', GROUND_COLOURS['crystal seam']],
  ['Ore seam', GROUND_COLOURS['ore seam']],
  ['Recharge seam', GROUND_COLOURS['recharge seam']],
] as const;

/** Hidden caverns are darker, and slopes are lit from the top left. */
export function cavePicture({ grid, objects }: Cave) {
  // The last column and row are only corners.
  const [width, height] = [Math.max(1, grid.width - 1), Math.max(1, grid.height - 1)];
  const rgba = new Uint8ClampedArray(4 * width * height);
  function paint(x: number, y: number, colour: number, brightness = 1): void {
    const channels = [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
    rgba.set([...channels.map((channel) => channel * brightness), 0xff], 4 * (y * width + x));
  }
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = y * grid.width + x;
      const [predug = 0, terrain = 0] = isInner(grid, { x, y })
        ? [grid.predug[at], grid.terrain[at]]
        : [PREDUG.wall, TERRAIN.solid];
      const { ground, isHidden } = cellOf(x, y, predug, terrain, grid.path[at] ?? 0);
      const rise = heightAt(grid, at + grid.width + 1) - heightAt(grid, at);
      paint(
        x,
        y,
        GROUND_COLOURS[ground],
        (isHidden ? HIDDEN_BRIGHTNESS : 1) * (1 + BRIGHTNESS_PER_STEP * Math.sign(rise)),
      );
    }
  }
  for (const object of objects) {
    const [{ kind }, at] = [object.type, cellPositionOf(object)];
    if ((kind === 'building' || kind === 'raider') && isInner(grid, at))
      paint(at.x, at.y, OBJECT_COLOURS[kind]);
  }
  return { width, height, rgba };
}
