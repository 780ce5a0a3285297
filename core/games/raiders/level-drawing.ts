// A level's map as shapes. Its rows run southwards, so Y is negative.
import { type Face, type Layer, outlinedDots, type Shape } from '../../drawing/drawing';
import type { Box, Vector } from '../../geometry/vector';
import { type Colour, mixColours } from '../../pictures/picture';
import type { Level } from './level';
import { type Cell, GROUND_COLOURS } from './map';

const [OBJECT, POINTER, LIT] = [0x1f6fe0, 0xffffff, 0xffa23d];

type Block = Pick<Cell, 'x' | 'y'>;

const middleOf = ({ x, y }: Block): Vector => [x + 0.5, -y - 0.5, 0];

const colourOf = ({ ground, isHidden }: Cell): Colour =>
  mixColours(GROUND_COLOURS[ground], GROUND_COLOURS['solid rock'], isHidden ? 0.55 : 0);

function square({ x, y }: Block, colour: Colour): Face[] {
  const corner = (right: number, down: number): Vector => [x + right, -y - down, 0];
  return [
    { corners: [corner(0, 0), corner(0, 1), corner(1, 1)], colour },
    { corners: [corner(0, 0), corner(1, 1), corner(1, 0)], colour },
  ];
}

/** The last column and row are corners only. */
export const levelBox = ({ map }: Level): Box => ({
  min: [0, 1 - (map?.height ?? 2), 0],
  max: [(map?.width ?? 2) - 1, 0, 0],
});

export function levelGround(level: Level): Layer {
  const { min, max } = levelBox(level);
  const cells = level.map?.cells.filter(({ x, y }) => x < max[0] && -y > min[1]) ?? [];
  const faces = cells.flatMap((cell) => square(cell, colourOf(cell)));
  const objects = level.objects
    .filter(({ type }) => !/^tvcamera$/i.test(type))
    .flatMap((object) => {
      const colour = /crystal/i.test(object.type) ? GROUND_COLOURS['crystal seam'] : OBJECT;
      const dot = outlinedDots([middleOf(object)], colour, POINTER, 2.5);
      return dot.map((shape) => ({ ...shape, opacity: object.isHidden ? 0.5 : 1 }));
    });
  return [{ kind: 'faces', faces }, ...objects];
}

/** The colour of each kind of ground that the level has. */
export function groundLegend({ map }: Level): [Colour, string][] {
  const colours = new Map(
    map?.cells.map((cell) => [`${cell.ground}${cell.isHidden ? ' (hidden)' : ''}`, colourOf(cell)]),
  );
  return [...colours].sort().map(([title, colour]) => [colour, title]);
}

export function levelPointers({ blockPointers }: Level, lit: readonly number[]): Layer {
  return [...(blockPointers?.cells ?? [])].flatMap(([pointer, cells]): Shape[] => {
    const isLit = lit.includes(pointer);
    const faces = cells.flatMap((cell) => square(cell, isLit ? LIT : POINTER));
    return [
      { kind: 'faces', faces, opacity: isLit ? 0.95 : 0.3 },
      { kind: 'label', place: middleOf(cells[0] ?? { x: 0, y: 0 }), text: String(pointer) },
    ];
  });
}

/** The cell at a place on the map. */
export function describeCell({ map, blockPointers }: Level, [east, north]: Vector) {
  const isThere = ({ x, y }: Block): boolean => x === Math.floor(east) && y === Math.floor(-north);
  const cell = map?.cells.find(isThere);
  if (!cell) return undefined;
  const [pointer] = [...(blockPointers?.cells ?? [])].find(([, cells]) => cells.some(isThere)) ?? [];
  const details = [cell.ground, cell.isHidden && 'hidden', pointer && `pointer ${pointer}`];
  return { place: middleOf(cell), title: `${cell.x}, ${cell.y}: ${details.filter(Boolean).join(', ')}` };
}
