import { writeGameBmp } from '../../core/games/racers/pictures/game-bmp';
import { formatList } from '../../core/games/racers/tokens/entries';
import { type Colour, type Picture, setPixel } from '../../core/pictures/picture';
import { withPalette } from '../../core/pictures/reduce';
import { writeTga } from '../../core/pictures/tga';
import { type DemoFiles, noise, tokenFile } from './files';

const SIZE = 64;
export const SEE_THROUGH = 0xff00ff;

type Painter = (x: number, y: number) => Colour;

function painted(colourAt: Painter, alphaAt: Painter = () => 255): Picture {
  const rgba = new Uint8Array(4 * SIZE * SIZE);
  for (let y = 0; y < SIZE; y++) {
    for (let x = 0; x < SIZE; x++) setPixel(rgba, y * SIZE + x, colourAt(x, y), alphaAt(x, y));
  }
  return { width: SIZE, height: SIZE, rgba };
}

export const bitmap = (painter: Painter): Uint8Array =>
  writeGameBmp(withPalette(painted(painter), 16, []), 4);

const shaded = (colour: Colour, steps: number): Colour => colour + 0x050505 * Math.round(steps);

function wall(x: number, y: number): Colour {
  const [course, along] = [y >> 3, (x + 8 * (y >> 3)) % SIZE];
  const isMortar = y % 8 === 0 || along % 16 === 0;
  return isMortar
    ? shaded(0xcfc4b2, 2 * noise(x, y))
    : shaded(0xa8462a, 6 * noise(along >> 4, course) + 2 * noise(x, y));
}

const PAINTERS: Record<string, Painter> = {
  wall,
  road: (x, y) => (Math.abs(x - 31.5) < 2 && y % 32 < 18 ? 0xe8d9a8 : shaded(0x45474d, 4 * noise(x, y))),
  grass: (x, y) => shaded(0x3f7a35, 7 * noise(x, y >> 2)),
  clay: (x, y) => shaded(0xb9773f, 3 * noise(x, y) + 2 * Math.sin(x / 3 + Math.sin(y / 7))),
  fence: (x, y) =>
    x % 16 < 10 && y > Math.abs((x % 16) - 4.5) + 4 ? shaded(0xdcd3c0, 3 * noise(x, y >> 3)) : SEE_THROUGH,
};

const smoke = painted(
  (x, y) => shaded(0xb0b0b4, 8 * noise(x >> 2, y >> 2)),
  (x, y) => Math.max(0, 255 - 8 * Math.hypot(x - 31.5, y - 31.5)),
);

export function textureFiles(): DemoFiles {
  const names = Object.keys(PAINTERS);
  const textures = names.map((name) => `k_27 "${name}" { k_2A ${name === 'fence' ? 'k_2C 255 0 255' : ''} }`);
  const bitmaps = Object.entries(PAINTERS).map(
    ([name, painter]) => [`${name.toUpperCase()}.BMP`, bitmap(painter)] as const,
  );
  return {
    ...Object.fromEntries(bitmaps),
    'SMOKE.TGA': writeTga(smoke, 32),
    'KILN.TDB': tokenFile(formatList(0x27, [...textures, 'k_27 "smoke" { k_2B }'])),
    'KILN.MDB': tokenFile(
      formatList(
        0x27,
        names.map((name) => `k_27 "${name}" { k_2C "${name}" k_2D }`),
      ),
    ),
  };
}
