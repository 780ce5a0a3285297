// A whole level as named layers, for a picture of it.
import { ALL_HEIGHTS, type Frame, type Layer, type Shape } from '../../../drawing/drawing';
import { clamp } from '../../../geometry/vector';
import type { Colour } from '../../../pictures/picture';
import { depthSettingOf, maxSlopeOf, type Mission, settingOf } from '../mission/mission';
import { visibleArea } from '../terrain/areas';
import type { GroundStyle } from './cell-looks';
import { legendOf } from './descriptions';
import { groundLayer } from './ground-layer';
import { monsterLayer, objectLayer, pointerLayer } from './overlays';

/** In pixels. */
const LONGER_SIDE = 1400;
const CELL = { min: 2, max: 32 };
const LEGEND = { width: 170, row: 20, margin: 16 };

/** The style that shows everything, with a level's own settings. */
export function styleOf(mission: Pick<Mission, 'entry'>): GroundStyle {
  const cellSize = Math.abs(settingOf(mission, 'BlockSize'));
  return {
    hidden: new Set(),
    maxSlope: maxSlopeOf(mission),
    step: depthSettingOf(mission, 'RoughLevel') / cellSize,
    depth: depthSettingOf(mission, 'DigDepth') / cellSize,
  };
}

/** A column of swatches, from `left` cells across. `scale` is in pixels a cell. */
function legendLayer(entries: readonly [Colour, string][], left: number, scale: number): Layer {
  return entries.flatMap(([colour, text], row): Shape[] => {
    const [x, y] = [left + LEGEND.margin / scale, -(LEGEND.margin + row * LEGEND.row) / scale];
    return [
      { kind: 'dots', places: [[x, y, 0]], colour: 0, radius: 6.5, isSquare: true },
      { kind: 'dots', places: [[x, y, 0]], colour, radius: 6, isSquare: true },
      { kind: 'label', place: [x + 4 / scale, y - 10 / scale, 0], text },
    ];
  });
}

/** Each cell is a whole number of pixels. */
export function pictureOf(
  mission: Mission,
  hasLegend: boolean,
): { layers: Map<string, Layer>; frame: Frame } {
  const [{ grid }, style, area] = [mission, styleOf(mission), visibleArea(mission.grid)];
  const scale = clamp(Math.floor(LONGER_SIDE / Math.max(area.width, area.height)), CELL.min, CELL.max);
  const legend = hasLegend ? legendOf(mission, style) : [];
  const width = area.width * scale + (hasLegend ? LEGEND.width : 0);
  const height = Math.max(area.height * scale, legend.length * LEGEND.row + LEGEND.margin);
  return {
    layers: new Map([
      ['ground', groundLayer(grid, area, style)],
      ['monsters', monsterLayer(grid)],
      ['pointers', pointerLayer(grid, [])],
      ['objects', objectLayer(mission)],
      ['legend', legendLayer(legend, area.width, scale)],
    ]),
    frame: {
      centre: [width / scale / 2, -height / scale / 2, 0],
      scale,
      width,
      height,
      isMirrored: false,
      heights: ALL_HEIGHTS,
    },
  };
}
