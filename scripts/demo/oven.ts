// The kiln that stands beside the demo's track, in the files that importing it as scenery gives.
import { sceneryFiles } from '../../core/games/racers/design/build/imported-scenery';
import { texturedMaterial } from '../../core/games/racers/design/look/look';
import { smoothstep } from '../../core/geometry/vector';
import { itemAt, range } from '../../core/lists';
import { type Colour, mixColours } from '../../core/pictures/picture';
import { ModelBuilder } from '../../core/scene/model-builder';
import { type DemoFiles, noise } from './files';
import { inSixteenColours, type Painter, shaded, SIZE } from './textures';

/** From the ground up. */
const PROFILE = [
  { height: 0, radius: 46 },
  { height: 34, radius: 50 },
  { height: 66, radius: 38 },
  { height: 96, radius: 17 },
  { height: 132, radius: 12 },
];
const SIDES = 14;
const BRICKS = { material: 'brick', repeat: 36 };

const paint = (colour: Colour) => ({ material: 'paint', colour });
const STONE = paint(0xe9dfcd);

function brick(x: number, y: number): Colour {
  const [course, along] = [y >> 3, (x + 8 * (y >> 3)) % SIZE];
  const isMortar = y % 8 === 0 || along % 16 === 0;
  return isMortar
    ? shaded(0xdcc8ac, 2 * noise(x, y))
    : shaded(0xc44a24, 6 * noise(along >> 4, course) + 2 * noise(x, y));
}

const fire: Painter = (x, y) =>
  mixColours(0xf0641e, 0xffe066, Math.round(7 * smoothstep(y / SIZE + 0.2 * Math.sin(x / 3))) / 7);

const PAINTERS: Record<string, Painter> = { brick, fire };

/** Its door faces +X, as the front of a theme's prop does. */
function oven(): ModelBuilder {
  const model = new ModelBuilder();
  for (const [index, { height, radius }] of PROFILE.slice(1).entries()) {
    const below = itemAt(PROFILE, index);
    const band = [radius + 1.5, radius + 1.5] as const;
    model
      .cylinder([0, 0, below.height], 2, height - below.height, [below.radius, radius], BRICKS, SIDES)
      .cylinder([0, 0, height - 1.5], 2, 3, band, STONE, SIDES, paint(radius < 15 ? 0x3a3430 : STONE.colour));
  }
  model
    .box([40, -13, 0], [53, 13, 27], STONE, [0, 0, 3])
    .box([52, -9, 0], [53.6, 9, 22], { material: 'fire' }, [0, 0, 2.5]);
  for (const puff of range(0, 2)) {
    const [y, z, size] = [5 * puff ** 2 + 3 * puff, 138 + 17 * puff + 2 * puff ** 2, 8 + 3 * puff];
    const smoke = paint(mixColours(0xd4d4dc, 0xffffff, puff / 2));
    model
      .cylinder([0, y, z], 2, 0.4 * size, [0.55 * size, size], smoke, 8)
      .cylinder([0, y, z + 0.4 * size], 2, 0.6 * size, [size, size], smoke, 8)
      .cylinder([0, y, z + size], 2, 0.4 * size, [size, 0.55 * size], smoke, 8);
  }
  return model;
}

export function ovenFiles(): DemoFiles {
  const parts = oven().parts.map(({ material: name, geometry }) => {
    const painter = PAINTERS[name];
    return {
      material: texturedMaterial(name, painter && { name, picture: inSixteenColours(painter) }),
      geometry,
    };
  });
  return Object.fromEntries(sceneryFiles('OVEN', parts, () => true).files);
}
