// The shapes that a new track can start from.
import { DEFAULT_POINT, type Design, newDesign } from '../design';

/** X and Y, then the height and the banking if they are not 0. */
type Row = readonly [x: number, y: number, z?: number, bank?: number];

// prettier-ignore
export const SHAPES = {
  loop: { title: 'Blank loop', points: [[0, -360], [360, 0], [0, 360], [-360, 0]] },
  oval: {
    title: 'Banked oval',
    points: [[0, -260], [300, -260], [484, -184, 0, 10], [560, 0, 0, 14], [484, 184, 0, 10], [300, 260], [0, 260],
      [-300, 260], [-484, 184, 0, 10], [-560, 0, 0, 14], [-484, -184, 0, 10], [-300, -260]],
  },
  eight: {
    title: 'Figure of eight',
    points: [[-420, -270], [-190, -190], [0, 0], [190, 190], [420, 270, 4], [620, 150, 8, -8], [620, -150, 12, -8],
      [420, -270, 16], [190, -190, 22], [0, 0, 28], [-190, 190, 22], [-420, 270, 12], [-620, 150, 4, 8], [-620, -150, 0, 8]],
  },
  hills: {
    title: 'Hill circuit',
    points: [[-100, -480], [200, -480], [480, -430, 6, 6], [610, -220, 18, 8], [480, -30, 34], [400, 170, 50, -5],
      [430, 400, 62, 8], [210, 530, 66, 10], [10, 390, 56], [-130, 190, 42, -8], [-340, 220, 30], [-560, 200, 20, 8],
      [-640, -60, 10, 6], [-590, -350, 2, 6], [-380, -480]],
  },
} satisfies Record<string, { title: string; points: readonly Row[] }>;

export type ShapeName = keyof typeof SHAPES;

export function designOfShape(name: string, shape: ShapeName): Design {
  const rows: readonly Row[] = SHAPES[shape].points;
  return newDesign(
    name,
    rows.map(([x, y, z = 0, bank = 0]) => ({ ...DEFAULT_POINT, x, y, z, bank })),
  );
}
