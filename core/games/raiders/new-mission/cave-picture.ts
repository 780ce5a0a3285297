// A cave with one pixel for each cell, in the level editor's colours.
import { mixColours, type Picture, setPixel } from '../../../pictures/picture';
import { colourAt } from '../drawing/cell-looks';
import { hiddenColourOf, HIGHLIGHT, OBJECT_COLOURS, SHADOW } from '../drawing/colours';
import { styleOf } from '../drawing/level-picture';
import type { Cave } from '../mission/mission';
import { cellPositionOf } from '../mission/objects';
import { cellsIn, visibleArea } from '../terrain/areas';
import { heightAt, isInner } from '../terrain/grid';
import { GROUND_COLOURS } from '../terrain/ground';
import { startOf } from '../terrain/rock';

const SLOPE_SHADING = 0.05;

/** What the colours that need explaining mean. */
export const CAVE_LEGEND = [
  ['Building', OBJECT_COLOURS.building],
  ['Raider', OBJECT_COLOURS.raider],
  ['Hidden cavern', hiddenColourOf('floor')],
  ['Crystal seam', GROUND_COLOURS['crystal seam']],
  ['Ore seam', GROUND_COLOURS['ore seam']],
  ['Recharge seam', GROUND_COLOURS['recharge seam']],
] as const;

/** Slopes are lit from the top left. */
export function cavePicture({ grid, objects }: Cave): Picture {
  const [width, height] = [Math.max(1, grid.width - 1), Math.max(1, grid.height - 1)];
  const [rgba, start, style] = [new Uint8Array(4 * width * height), startOf(grid), styleOf({})];
  cellsIn(grid, visibleArea(grid)).forEach((cell, pixel) => {
    const rise = heightAt(grid, cell + grid.width + 1) - heightAt(grid, cell);
    setPixel(
      rgba,
      pixel,
      mixColours(
        colourAt(grid, start, cell, style),
        rise > 0 ? HIGHLIGHT : SHADOW,
        rise === 0 ? 0 : SLOPE_SHADING,
      ),
    );
  });
  for (const object of objects) {
    const [{ kind }, at] = [object.type, cellPositionOf(object)];
    if ((kind === 'building' || kind === 'raider') && isInner(grid, at))
      setPixel(rgba, at.y * width + at.x, OBJECT_COLOURS[kind]);
  }
  return { width, height, rgba };
}
