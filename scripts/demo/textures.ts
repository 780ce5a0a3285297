import { writeGameBmp } from '../../core/games/racers/pictures/game-bmp';
import { type Colour, type Picture, setPixel } from '../../core/pictures/picture';
import { withPalette } from '../../core/pictures/reduce';

export const SIZE = 64;

export type Painter = (x: number, y: number) => Colour;

export function painted(colourAt: Painter, alphaAt: Painter = () => 255): Picture {
  const rgba = new Uint8Array(4 * SIZE * SIZE);
  for (let y = 0; y < SIZE; y++) {
    for (let x = 0; x < SIZE; x++) setPixel(rgba, y * SIZE + x, colourAt(x, y), alphaAt(x, y));
  }
  return { width: SIZE, height: SIZE, rgba };
}

export const inSixteenColours = (painter: Painter) => withPalette(painted(painter), 16, []);

export const bitmap = (painter: Painter): Uint8Array => writeGameBmp(inSixteenColours(painter), 4);

export const shaded = (colour: Colour, steps: number): Colour => colour + 0x050505 * Math.round(steps);
