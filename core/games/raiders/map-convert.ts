// One layer of a level as a table or a picture, and back.
import type { Converted, Converter } from '../../formats/conversion';
import { LIMITS } from '../../limits';
import { itemAt, range } from '../../lists';
import { extensionOf, withoutFolders } from '../../paths';
import { alphaAt, type Colour, colourAt, cssColour, fromIndices } from '../../pictures/picture';
import { readPng, writePng } from '../../pictures/png';
import { ignoreRefusal, refuse, requireIntact, warning } from '../../problem';
import { writeCsv } from '../../text/csv';
import { readNumberGrid } from '../../text/number-grid';
import { formatNumber } from '../../units';
import { type MapLayerFile, readLayer, writeLayer } from './map';
import { formatPosition, LAYERS, positionOf } from './terrain/grid';

const MAX_VALUE = 0xffff;
const GREY = 0x010101;
const GREYS = range(0, 0xff).map((value) => value * GREY);

/**
 * Far apart in hue, so that small values can be told apart. The channels' low bits hold the value, so no two are alike.
 * Only 0 is grey, since a grey stands for its own level.
 */
const COLOURS: readonly Colour[] = range(0, 0xff).map((value) => {
  const channel = (third: number): number =>
    (Math.round(140 + 110 * Math.cos(2.4 * value + (2 * Math.PI * third) / 3)) & ~7) |
    ((value >> (3 * third)) & 7);
  return value && (channel(0) << 16) | (channel(1) << 8) | channel(2);
});

const VALUES = new Map(
  [GREYS, COLOURS].flatMap((palette) => palette.map((colour, value) => [colour, value] as const)),
);

function assertSides(file: string, width: number, height: number): void {
  if (Math.min(width, height) >= 1 && Math.max(width, height) <= LIMITS.levelSide) return;
  const message = `It is ${formatNumber(width)} by ${formatNumber(height)} cells, and a map can be from 1 to ${formatNumber(LIMITS.levelSide)} each way.`;
  refuse({ code: 'bad-dimensions', file, message, remedy: 'Use one value or pixel for each cell.' });
}

function toPng(file: string, map: MapLayerFile): Uint8Array {
  const cell = map.cells.findIndex((value) => value > 0xff);
  if (cell >= 0) {
    const message = `Cell ${formatPosition(positionOf(map, cell))} holds ${itemAt(map.cells, cell)}, and a picture has colours only for 0 to 255.`;
    refuse({ code: 'no-conversion', file, message, remedy: 'Convert it to CSV.' });
  }
  // Heights are grey, as terrain programs expect.
  const isHeights = withoutFolders(file).toLowerCase().startsWith(LAYERS.surface.prefix.toLowerCase());
  return writePng(
    fromIndices(map.width, map.height, isHeights ? GREYS : COLOURS, Uint8Array.from(map.cells)),
  );
}

function fromPng(file: string, bytes: Uint8Array): MapLayerFile {
  const { width, height, rgba } = requireIntact(readPng(file, bytes));
  assertSides(file, width, height);
  const cells = Uint16Array.from({ length: width * height }, (_, pixel) => {
    const value = alphaAt(rgba, pixel) === 0 ? 0 : VALUES.get(colourAt(rgba, pixel));
    if (value !== undefined) return value;
    refuse({
      code: 'bad-colour',
      file,
      message: `The pixel at ${formatPosition(positionOf({ width, height }, pixel))} is ${cssColour(colourAt(rgba, pixel))}, which stands for no value.`,
      remedy:
        'Paint without smoothing, with colours picked from an exported map, or with the grey whose level is the value.',
    });
  });
  return { width, height, cells };
}

function fromCsv(file: string, bytes: Uint8Array): MapLayerFile {
  const rows = readNumberGrid(file, bytes, { min: 0, max: MAX_VALUE, isWhole: true });
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  assertSides(file, width, height);
  return { width, height, cells: Uint16Array.from(rows.flat()) };
}

export const mapConverter: Converter = {
  export(name, bytes, extension): Converted {
    const map = readLayer(name, bytes);
    assertSides(name, map.width, map.height);
    if (extension === 'png') return { bytes: toPng(name, map), notes: [] };
    const rows = range(0, map.height - 1).map((y) => [
      ...map.cells.subarray(y * map.width, (y + 1) * map.width),
    ]);
    return { bytes: writeCsv(rows), notes: [] };
  },
  import(name, bytes, { name: target, like }): Converted {
    const map = extensionOf(name) === 'png' ? fromPng(name, bytes) : fromCsv(name, bytes);
    const old = like && ignoreRefusal(() => readLayer(target, like));
    const message = `It is ${map.width} by ${map.height} cells, and the map that it replaces was ${old?.width} by ${old?.height}.`;
    const remedy = "All of a level's maps must have one size. Resize it in the level editor.";
    const isResized = old && (old.width !== map.width || old.height !== map.height);
    return {
      bytes: writeLayer(map, like),
      notes: isResized ? [warning({ code: 'map-size', file: name, message, remedy })] : [],
    };
  },
};
