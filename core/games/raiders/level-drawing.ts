// A level's map as shapes. Its rows run southwards, so Y is negative.
import { type Face, type Layer, outlinedDots, type Shape } from '../../drawing/drawing';
import type { Box, Vector } from '../../geometry/vector';
import { type Colour, mixColours } from '../../pictures/picture';
import type { Level } from './level';
import type { Ground } from './map';

const COLOURS: Record<Ground, Colour> = {
  'solid rock': 0x2b2733,
  'hard rock': 0x4a4257,
  'loose rock': 0x6a5b70,
  dirt: 0x8a6f5c,
  'ore seam': 0xa86a2c,
  'crystal seam': 0x4fae5e,
  'recharge seam': 0xd9d95a,
  lava: 0xd9481f,
  water: 0x2f78c4,
  floor: 0xcbbfae,
  rubble: 0xa99c88,
  'power path': 0xf2efe6,
  'slug hole': 0x5d7040,
};
const [OBJECT, POINTER, LIT] = [0x1f6fe0, 0xffffff, 0xffa23d];

interface Block {
  readonly x: number;
  readonly y: number;
}

const middleOf = ({ x, y }: Block): Vector => [x + 0.5, -y - 0.5, 0];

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
  const faces = cells.flatMap((cell) =>
    square(cell, mixColours(COLOURS[cell.ground], COLOURS['solid rock'], cell.isHidden ? 0.55 : 0)),
  );
  const objects = level.objects
    .filter(({ type }) => !/^tvcamera$/i.test(type))
    .flatMap((object) => {
      const dot = outlinedDots(
        [middleOf(object)],
        /crystal/i.test(object.type) ? COLOURS['crystal seam'] : OBJECT,
        POINTER,
        2.5,
      );
      return dot.map((shape) => ({ ...shape, opacity: object.isHidden ? 0.5 : 1 }));
    });
  return [{ kind: 'faces', faces }, ...objects];
}

export function levelPointers({ blockPointers }: Level, lit: readonly number[]): Layer {
  return [...(blockPointers?.cells ?? [])].flatMap(([pointer, cells]): Shape[] => {
    const isLit = lit.includes(pointer);
    return [
      {
        kind: 'faces',
        faces: cells.flatMap((cell) => square(cell, isLit ? LIT : POINTER)),
        opacity: isLit ? 0.95 : 0.3,
      },
      { kind: 'label', place: middleOf(cells[0] ?? { x: 0, y: 0 }), text: String(pointer) },
    ];
  });
}

/** The cell at a place on the map. */
export function describeCell(
  { map, blockPointers }: Level,
  [east, north]: Vector,
): { place: Vector; title: string } | undefined {
  const isThere = ({ x, y }: Block): boolean => x === Math.floor(east) && y === Math.floor(-north);
  const cell = map?.cells.find(isThere);
  if (!cell) return undefined;
  const [pointer] = [...(blockPointers?.cells ?? [])].find(([, cells]) => cells.some(isThere)) ?? [];
  const parts = [
    `${cell.x}, ${cell.y}: ${cell.ground}`,
    cell.isHidden && 'hidden',
    pointer && `pointer ${pointer}`,
  ];
  return { place: middleOf(cell), title: parts.filter(Boolean).join(', ') };
}
