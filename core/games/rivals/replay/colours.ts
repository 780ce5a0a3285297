// A player's colour code. See section 5 of docs/formats/rivals-replay.md.
import { range } from '../../../lists';
import type { Colour } from '../../../pictures/picture';
import { hexDigits } from '../../../units';

export function coloursIn(code: string): Colour[] {
  if (!/^[0-9A-F]+$/i.test(code)) return [];
  const count = Math.floor((code.length / 2 - 1) / 3);
  return range(0, count - 1).map((index) => parseInt(code.slice(6 * index, 6 * index + 6), 16));
}

export function colourCode(colours: readonly Colour[]): string {
  let sum = 0;
  for (const [index, colour] of colours.entries()) {
    const [red, green, blue] = [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
    sum += (101 + index) * red + (102 + index) * green + (103 + index) * blue;
  }
  const padding = colours.length % 2 === 0 ? '00' : '';
  return colours.map((colour) => hexDigits(colour, 6)).join('') + hexDigits(sum % 256, 2) + padding;
}

export function isValidColourCode(code: string): boolean {
  const colours = coloursIn(code);
  return colours.length > 0 && colourCode(colours) === code.toUpperCase();
}
